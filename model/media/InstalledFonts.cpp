#include "model/media/InstalledFonts.h"

#include "model/base/Unicode.h"
#include "model/media/SimilarFonts.h"
#include "model/text/FontTables.h"

#include <QFile>

#include <fontconfig/fontconfig.h>

namespace footlight::media {

namespace {

using FontPattern = std::unique_ptr<FcPattern, void (*)(FcPattern*)>;
using FontList = std::unique_ptr<FcFontSet, void (*)(FcFontSet*)>;

/// Empty if it has no more of them.
std::string_view stringIn(const FcPattern* font, const char* property, int number = 0)
{
    FcChar8* value = nullptr;
    return FcPatternGetString(font, property, number, &value) == FcResultMatch ? reinterpret_cast<const char*>(value)
                                                                               : "";
}

FontPattern patternFor(const std::string& family)
{
    return {FcPatternBuild(nullptr, FC_FAMILY, FcTypeString, family.c_str(), nullptr), FcPatternDestroy};
}

bool isInstalledFamily(const std::string& family)
{
    const FontList found(FcFontList(nullptr, patternFor(family).get(), nullptr), FcFontSetDestroy);
    return found && found->nfont > 0;
}

bool isOfFamily(const FcPattern* font, const std::string& family)
{
    for (int number = 0; !stringIn(font, FC_FAMILY, number).empty(); ++number) {
        if (equalFolded(stringIn(font, FC_FAMILY, number), family))
            return true;
    }
    return false;
}

std::string contentsOfFont(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
}

} // namespace

class InstalledFonts::Ranking {
public:
    Ranking(const std::string& family, bool bold, bool italic)
    {
        const FontPattern wanted = patternFor(family);
        FcPatternAddInteger(wanted.get(), FC_WEIGHT, bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
        FcPatternAddInteger(wanted.get(), FC_SLANT, italic ? FC_SLANT_ITALIC : FC_SLANT_ROMAN);
        FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
        FcDefaultSubstitute(wanted.get());
        FcResult result = FcResultMatch;
        m_fonts.reset(FcFontSort(nullptr, wanted.get(), FcFalse, nullptr, &result));
    }

    /// The file of the first that suits, and its place in that.
    std::optional<std::pair<std::string, int>> first(const std::function<bool(const FcPattern*)>& suits) const
    {
        for (const FcPattern* font : m_fonts ? std::span(m_fonts->fonts, m_fonts->nfont) : std::span<FcPattern*>()) {
            const std::string_view format = stringIn(font, FC_FONTFORMAT);
            int index = 0;
            FcPatternGetInteger(font, FC_INDEX, 0, &index);
            // The high half of the index names a style of a variable font.
            if ((format == "TrueType" || format == "CFF") && suits(font))
                return std::pair(std::string(stringIn(font, FC_FILE)), index & 0xffff);
        }
        return std::nullopt;
    }

private:
    FontList m_fonts{nullptr, FcFontSetDestroy};
};

text::FontBytes InstalledFonts::builtIn(bool bold, bool italic)
{
    constexpr const char* styles[2][2] = {{"Regular", "Italic"}, {"Bold", "BoldItalic"}};
    return std::make_shared<const std::string>(
        contentsOfFont(QStringLiteral(":/fonts/OpenSans-%1.ttf").arg(QLatin1String(styles[bold][italic]))));
}

text::FontBytes InstalledFonts::installed(const std::string& family, bool bold, bool italic)
{
    // Qt's menus offer these three, and add the maker's name in brackets where two make one family.
    const bool isGeneric
        = equalFolded(family, "Sans Serif") || equalFolded(family, "Serif") || equalFolded(family, "Monospace");
    std::string name = family.ends_with(']') ? family.substr(0, family.rfind(" [")) : family;
    // Director names an embedded font so, which may have been in a cast that is missing.
    if (name.ends_with(" *"))
        name.resize(name.size() - 2);
    if (!isGeneric && !isInstalledFamily(name)) {
        const std::vector<std::string_view> others = familiesLike(name);
        const auto other = std::ranges::find_if(others, [](auto each) { return isInstalledFamily(std::string(each)); });
        if (other == others.end())
            return nullptr;
        name = *other;
    }
    const auto found = rankingFor(name, bold, italic).first([&](const FcPattern* font) {
        return isGeneric || isOfFamily(font, name);
    });
    return found ? fileOf(found->first, found->second) : nullptr;
}

text::FontBytes InstalledFonts::covering(std::u32string_view characters, bool prefersColor, bool bold, bool italic)
{
    const auto found = rankingFor(prefersColor ? "emoji" : std::string(text::builtInFamily), bold, italic)
                           .first([&](const FcPattern* font) {
                               FcCharSet* known = nullptr;
                               return FcPatternGetCharSet(font, FC_CHARSET, 0, &known) == FcResultMatch
                                      && std::ranges::all_of(characters, [&](char32_t each) {
                                             return FcCharSetHasChar(known, each) || !text::needsGlyph(each);
                                         });
                           });
    return found ? fileOf(found->first, found->second) : nullptr;
}

const InstalledFonts::Ranking& InstalledFonts::rankingFor(const std::string& family, bool bold, bool italic)
{
    std::shared_ptr<const Ranking>& ranking = m_rankings[{foldCase(family), bold, italic}];
    if (!ranking)
        ranking = std::make_shared<const Ranking>(family, bold, italic);
    return *ranking;
}

text::FontBytes InstalledFonts::fileOf(const std::string& path, int index)
{
    text::FontBytes& file = m_files[{path, index}];
    if (!file) {
        std::string bytes = contentsOfFont(QFile::decodeName(path.c_str()));
        file = std::make_shared<const std::string>(bytes.starts_with("ttcf") ? text::faceOfCollection(bytes, index)
                                                                             : std::move(bytes));
    }
    return file;
}

} // namespace footlight::media
