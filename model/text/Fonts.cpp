#include "model/text/Fonts.h"

#include "model/base/Unicode.h"

#include <unictype.h>
#include <uniwidth.h>

namespace footlight::text {

namespace {

std::optional<Font> nearestStyle(const std::vector<SharedFace>& faces, const movie::TextRun& style)
{
    if (faces.empty())
        return std::nullopt;
    const SharedFace face = std::ranges::min(faces, {}, [&](const SharedFace& each) {
        return std::pair(each->isItalic() != style.italic, std::abs(each->weight() - (style.bold ? 700 : 400)));
    });
    return Font{face, std::clamp(style.fontSize, 1, largestFontSize),
                style.bold && face->weight() < 600 && !face->hasColors(),
                style.italic && !face->isItalic() && !face->hasColors()};
}

bool covers(const Face& face, std::u32string_view letter)
{
    return std::ranges::all_of(
        letter, [&](char32_t character) { return face.glyphFor(character) != 0 || !needsGlyph(character); });
}

/// Whether it is meant as a picture. Symbols that are older than emoji, such as a heart, say so with a selector.
bool isEmoji(std::u32string_view letter)
{
    constexpr char32_t asText = 0xfe0e;
    constexpr char32_t asEmoji = 0xfe0f;
    if (letter.find(asText) != std::u32string_view::npos)
        return false;
    return letter.find(asEmoji) != std::u32string_view::npos || (letter.front() >= 0x1f1e6 && letter.front() <= 0x1faff)
           || (letter.front() >= 0x231a && letter.front() <= 0x2b55 && uc_is_property_pattern_syntax(letter.front())
               && uc_width(letter.front(), "") == 2);
}

} // namespace

bool needsGlyph(char32_t character)
{
    return character > ' ' && !uc_is_property_default_ignorable_code_point(character)
           && !uc_is_property_white_space(character);
}

Fonts::Fonts(FontSource& source)
    : m_source(source)
{
}

Result<std::vector<SharedFace>> Fonts::facesIn(const FontBytes& bytes)
{
    if (const File* known = m_files.find(bytes.get()))
        return known->faces;
    return m_files.keep(bytes.get(), {bytes, Face::open(bytes)}, bytes ? bytes->size() : 0).faces;
}

std::vector<SharedFace> Fonts::usableFacesIn(const FontBytes& bytes)
{
    Result<std::vector<SharedFace>> faces = facesIn(bytes);
    return faces ? *std::move(faces) : std::vector<SharedFace>();
}

std::vector<std::string> Fonts::familiesIn(std::span<const movie::CastFonts::Entry> members)
{
    std::vector<std::string> families;
    for (const auto& [name, file] : members) {
        for (const SharedFace& face : usableFacesIn(file.bytes))
            families.push_back(face->family().empty() ? name : face->family());
    }
    return families;
}

FontBytes Fonts::builtIn(bool bold, bool italic)
{
    FontBytes& bytes = m_builtIn[(bold ? 1 : 0) + (italic ? 2 : 0)];
    if (!bytes)
        bytes = m_source.builtIn(bold, italic);
    return bytes;
}

bool Fonts::isBuiltIn(const Face& face)
{
    return std::ranges::count(m_builtIn, face.bytes()) > 0;
}

FontBytes Fonts::remembered(const std::string& question, const std::function<FontBytes()>& ask)
{
    if (const FontBytes* known = m_answers.find(question))
        return *known;
    return m_answers.keep(question, ask(), question.size());
}

std::optional<Font> Fonts::find(const movie::TextRun& style, const movie::CastFonts& cast)
{
    std::vector<SharedFace> faces;
    for (const movie::CastFonts::Entry& entry : style.font.empty() ? cast.entries().first(0) : cast.entries()) {
        for (const SharedFace& face : usableFacesIn(entry.file.bytes)) {
            if (face->answersTo(style.font) || equalFolded(entry.name, style.font))
                faces.push_back(face);
        }
    }
    if (!faces.empty())
        return nearestStyle(faces, style);
    if (style.font.empty() || equalFolded(style.font, builtInFamily))
        return nearestStyle(usableFacesIn(builtIn(style.bold, style.italic)), style);
    const std::string question = std::string{'n', style.bold ? 'b' : '-', style.italic ? 'i' : '-'} + style.font;
    return nearestStyle(
        usableFacesIn(remembered(question, [&] { return m_source.installed(style.font, style.bold, style.italic); })),
        style);
}

Font Fonts::choose(const movie::TextRun& style, const movie::CastFonts& cast)
{
    const std::optional<Font> found = find(style, cast);
    return found ? *found : nearestStyle(usableFacesIn(builtIn(style.bold, style.italic)), style).value();
}

std::optional<Font> Fonts::showing(std::u32string_view letter, const Font& chosen, const movie::TextRun& style,
                                   const movie::CastFonts& cast)
{
    const bool prefersColor = isEmoji(letter);
    std::optional<Font> secondBest;
    const auto suits = [&](const std::optional<Font>& font) {
        if (!font || !covers(*font->face, letter))
            return false;
        secondBest = secondBest ? secondBest : font;
        return !prefersColor || font->face->hasColors();
    };
    if (suits(chosen))
        return chosen;
    if (auto font = nearestStyle(usableFacesIn(builtIn(style.bold, style.italic)), style); suits(font))
        return font;
    for (const movie::CastFonts::Entry& entry : cast.entries()) {
        for (const SharedFace& face : usableFacesIn(entry.file.bytes)) {
            const std::optional<Font> own = nearestStyle({face}, style);
            if (!suits(own))
                continue;
            // Its family may have the style in another file.
            const std::optional<Font> styled
                = find({0, face->family(), style.fontSize, style.bold, style.italic}, cast);
            return suits(styled) ? styled : own;
        }
    }
    std::string question{'c', style.bold ? 'b' : '-', style.italic ? 'i' : '-'};
    for (const char32_t character : letter)
        appendCharacter(question, character);
    const FontBytes bytes
        = remembered(question, [&] { return m_source.covering(letter, prefersColor, style.bold, style.italic); });
    const std::optional<Font> installed = nearestStyle(usableFacesIn(bytes), style);
    return suits(installed) ? installed : secondBest;
}

} // namespace footlight::text
