#include "model/publish/CutFonts.h"

#include "model/base/Unicode.h"
#include "model/publish/Strings.h"
#include "model/text/HarfBuzz.h"

#include <QString>
#include <QtEndian>

#include <QList>
#include <hb-ot.h>
#include <hb-subset.h>

namespace footlight::publish {

namespace {

/// Those that shaping, or a script that changes case, may put in their place too.
void addForms(std::set<char32_t>& characters, std::string_view words)
{
    const QString text = QString::fromUtf8(QByteArrayView(words));
    for (const QString& cased : {text, text.toUpper(), text.toLower()}) {
        for (const QString& form :
             {cased, cased.normalized(QString::NormalizationForm_C), cased.normalized(QString::NormalizationForm_D)}) {
            for (const char32_t character : form.toUcs4())
                characters.insert({character, QChar::mirroredChar(character)});
        }
    }
}

/// Its license may forbid that, and Apple's own layout tables cannot be cut.
bool mayBeCut(hb_face_t* face)
{
    const std::string metrics = text::takeBytes(hb_face_reference_table(face, HB_TAG('O', 'S', '/', '2')));
    return (metrics.size() <= 8 || (metrics[8] & 1) == 0)
           && text::takeBytes(hb_face_reference_table(face, HB_TAG('m', 'o', 'r', 'x'))).empty();
}

/// Whether a `kern` table is of the usual kind, a single list of pairs.
bool isPlainKerning(std::string_view table)
{
    return table.size() >= 18 && table.starts_with(std::string_view("\0\0\0\1", 4)) && table[8] == 0;
}

/// The subsetter leaves that table alone, and it is most of what would be left of some fonts.
std::string cutKerning(std::string_view table, const hb_map_t* keptGlyphs)
{
    constexpr std::size_t headerSize = 18;
    constexpr std::size_t pairSize = 6;
    const auto keptAt = [&](std::size_t at) { return hb_map_get(keptGlyphs, qFromBigEndian<quint16>(&table[at])); };
    const std::size_t end = std::min(table.size(), headerSize + pairSize * qFromBigEndian<quint16>(&table[10]));
    std::string cut(table.substr(0, headerSize));
    for (std::size_t at = headerSize; at + pairSize <= end; at += pairSize) {
        if (keptAt(at) == HB_MAP_VALUE_INVALID || keptAt(at + 2) == HB_MAP_VALUE_INVALID)
            continue;
        cut += table.substr(at, pairSize);
        qToBigEndian(keptAt(at) << 16 | keptAt(at + 2), &cut[cut.size() - pairSize]);
    }
    qToBigEndian(static_cast<quint16>(cut.size() - 4), &cut[6]);
    qToBigEndian(static_cast<quint16>((cut.size() - headerSize) / pairSize), &cut[10]);
    return cut;
}

} // namespace

void Repertoire::add(const movie::Movie& movie, const std::string& name)
{
    std::string words = " \u00a0-\u2010\u25cc\ufffd";
    std::string names = name;
    bool hasScripts = false;
    bool hasTexts = false;
    bool mayShowAnything = std::ranges::any_of(movie.score().spans(), &movie::Span::editable);
    for (const movie::Member* member : movie.members()) {
        const auto* text = member->as<movie::Text>();
        const std::string script = member->script ? foldCase(member->script->contents()) : "";

        names += member->name;
        hasScripts = hasScripts || member->script;
        hasTexts = hasTexts || text || script.find("#text") != std::string::npos
                   || script.find("#field") != std::string::npos;
        mayShowAnything = mayShowAnything || (text && text->editable) || script.find("editable") != std::string::npos
                          || script.find("numtochar") != std::string::npos;
    }
    for (const movie::Text& text : textsInEveryLanguage(movie)) {
        const auto isListed = [](const auto& style) { return style.list != movie::ListStyle::None; };
        words += text.text;
        words += isListed(text) || std::ranges::any_of(text.runs, isListed) ? "\u20220123456789." : "";
        // A variable in braces is filled in as a script would do it.
        hasScripts = hasScripts || text.text.find('{') != std::string::npos;
    }
    // A sprite can be given words of its own with no script.
    for (const movie::Language& language : movie.settings().languages) {
        for (const auto& [original, translation] : language.words)
            words += original + translation;
    }
    isOpen = isOpen || (hasTexts && mayShowAnything);
    if (hasScripts && hasTexts) {
        for (const movie::Marker& marker : movie.score().settings().markers)
            names += marker.name;
        for (const movie::Span* span : movie.score().spans())
            names += span->name;
        for (const std::string& string : stringsIn(movie))
            names += string;
        names += wordsForScriptsIn(movie);
        // For numbers, symbols and `the key`.
        for (char32_t character = ' '; character <= 0x17f; ++character)
            appendCharacter(names, character);
        words += names;
    }
    addForms(characters, words);
}

std::string cutFont(const std::string& bytes, const Repertoire& repertoire)
{
    const auto blob = text::blobOver(bytes);
    const text::Held<hb_face_t> face(hb_face_create(blob.get(), 0), hb_face_destroy);
    const text::Held<hb_subset_input_t> input(hb_subset_input_create_or_fail(), hb_subset_input_destroy);
    if (!input || hb_face_count(blob.get()) != 1 || !mayBeCut(face.get()))
        return bytes;
    hb_set_t* wanted = hb_subset_input_unicode_set(input.get());
    // All emoji would take ten megabytes.
    if (repertoire.isOpen && hb_ot_color_has_png(face.get()) == 0)
        hb_face_collect_unicodes(face.get(), wanted);
    for (const char32_t character : repertoire.characters)
        hb_set_add(wanted, character);
    for (const auto kind : {HB_SUBSET_SETS_LAYOUT_FEATURE_TAG, HB_SUBSET_SETS_NAME_ID, HB_SUBSET_SETS_NAME_LANG_ID}) {
        hb_set_clear(hb_subset_input_set(input.get(), kind));
        hb_set_invert(hb_subset_input_set(input.get(), kind));
    }
    constexpr hb_tag_t kern = HB_TAG('k', 'e', 'r', 'n');
    std::string kerning = text::takeBytes(hb_face_reference_table(face.get(), kern));
    const bool keepsNumbers = !kerning.empty() && !isPlainKerning(kerning);
    hb_subset_input_set_flags(input.get(), HB_SUBSET_FLAGS_NO_HINTING | HB_SUBSET_FLAGS_NAME_LEGACY
                                               | HB_SUBSET_FLAGS_NOTDEF_OUTLINE
                                               | (keepsNumbers ? HB_SUBSET_FLAGS_RETAIN_GIDS : 0));
    const text::Held<hb_subset_plan_t> plan(hb_subset_plan_create_or_fail(face.get(), input.get()),
                                            hb_subset_plan_destroy);
    const text::Held<hb_face_t> cut(plan ? hb_subset_plan_execute_or_fail(plan.get()) : nullptr, hb_face_destroy);
    if (!cut)
        return bytes;
    if (isPlainKerning(kerning))
        kerning = cutKerning(kerning, hb_subset_plan_old_to_new_glyph_mapping(plan.get()));
    if (!kerning.empty())
        hb_face_builder_add_table(cut.get(), kern, text::blobOver(kerning).get());
    return text::takeBytes(hb_face_reference_blob(cut.get()));
}

} // namespace footlight::publish
