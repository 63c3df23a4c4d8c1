#include "model/text/Shaping.h"

#include "model/base/Unicode.h"
#include "model/text/LineBreaks.h"

#include <fribidi.h>
#include <hb.h>
#include <unigbrk.h>

namespace footlight::text {

namespace {

/// Letters that are shaped together.
struct Stretch {
    int start = 0;
    int end = 0;
    hb_script_t script = HB_SCRIPT_COMMON;
};

bool isControl(char32_t character)
{
    return character < ' ' || (character >= 0x7f && character < 0xa0) || character == 0x2028 || character == 0x2029;
}

class Shaper {
public:
    Shaper(const ParagraphSpec& spec, Fonts& fonts)
        : m_spec(spec)
        , m_fonts(fonts)
        , m_buffer(hb_buffer_create(), hb_buffer_destroy)
    {
        for (std::size_t byte = 0; byte < spec.text.size();)
            m_characters.push_back(nextCharacter(spec.text, byte));
        m_shaped.letters.resize(m_characters.size());
        m_shaped.glyphs.reserve(m_characters.size());
    }

    ShapedText run() &&
    {
        numberOf(m_fonts.choose(m_spec.styles.front(), m_spec.cast));
        if (m_characters.empty())
            return std::move(m_shaped);
        findBoundaries();
        findDirections();
        for (std::size_t index = 0; index < m_spec.styles.size(); ++index) {
            const movie::TextRun& style = m_spec.styles[index];
            const int end = index + 1 < m_spec.styles.size() ? m_spec.styles[index + 1].start : count();
            chooseFonts(style, end);
            for (Stretch stretch{.end = style.start}; stretch.end < end;) {
                stretch = stretchFrom(stretch.end, end);
                shapeStretch(stretch);
            }
        }
        return std::move(m_shaped);
    }

private:
    int count() const { return static_cast<int>(m_characters.size()); }
    const std::uint32_t* codes() const { return reinterpret_cast<const std::uint32_t*>(m_characters.data()); }

    std::uint16_t numberOf(const Font& font)
    {
        // Looking among the latest keeps a text of a thousand sizes quick.
        constexpr std::size_t nearby = 16;
        std::vector<Font>& fonts = m_shaped.fonts;
        for (std::size_t back = 1; back <= std::min(fonts.size(), nearby); ++back) {
            if (fonts[fonts.size() - back] == font)
                return static_cast<std::uint16_t>(fonts.size() - back);
        }
        if (fonts.size() <= UINT16_MAX)
            fonts.push_back(font);
        return static_cast<std::uint16_t>(fonts.size() - 1);
    }

    void findBoundaries()
    {
        std::vector<char> graphemes(m_characters.size());
        const std::vector<bool> lines = lineBreaksIn(m_characters);
        u32_grapheme_breaks(codes(), m_characters.size(), graphemes.data());
        for (std::size_t index = 0; index < m_characters.size(); ++index) {
            Letter& letter = m_shaped.letters[index];
            letter.character = m_characters[index];
            letter.takesCaret = graphemes[index] != 0;
            letter.mayBeginLine = letter.takesCaret && lines[index];
        }
    }

    void findDirections()
    {
        constexpr char32_t firstHebrew = 0x590;
        if (std::ranges::max(m_characters) < firstHebrew)
            return;
        std::vector<FriBidiCharType> types(m_characters.size());
        std::vector<FriBidiBracketType> brackets(m_characters.size());
        std::vector<FriBidiLevel> levels(m_characters.size());
        fribidi_get_bidi_types(codes(), count(), types.data());
        fribidi_get_bracket_types(codes(), count(), types.data(), brackets.data());
        FriBidiParType direction = FRIBIDI_PAR_ON;
        if (fribidi_get_par_embedding_levels_ex(types.data(), brackets.data(), count(), &direction, levels.data()) == 0)
            throw std::bad_alloc();
        m_shaped.isRightToLeft = FRIBIDI_IS_RTL(direction);
        for (std::size_t index = 0; index < levels.size(); ++index)
            m_shaped.letters[index].level = static_cast<std::uint8_t>(levels[index]);
    }

    void chooseFonts(const movie::TextRun& style, int end)
    {
        const Font chosen = m_fonts.choose(style, m_spec.cast);
        const std::uint16_t own = numberOf(chosen);
        for (int start = style.start, next = start; start < end; start = next) {
            for (++next; next < end && !m_shaped.letters[next].takesCaret;)
                ++next;
            const std::u32string_view letter = std::u32string_view(m_characters).substr(start, next - start);
            std::uint16_t number = own;
            if (letter.size() > 1 || letter.front() > 0x2000 || chosen.face->glyphFor(letter.front()) == 0) {
                const std::optional<Font> font = m_fonts.showing(letter, chosen, style, m_spec.cast);
                number = font && *font != chosen ? numberOf(*font) : own;
            }
            for (int index = start; index < next; ++index)
                m_shaped.letters[index].font = number;
        }
    }

    /// As far as the font, the direction and the script stay the same.
    Stretch stretchFrom(int start, int limit) const
    {
        hb_unicode_funcs_t* unicode = hb_unicode_funcs_get_default();
        const Letter& first = m_shaped.letters[start];
        Stretch stretch{start, start};
        for (; stretch.end < limit; ++stretch.end) {
            const Letter& letter = m_shaped.letters[stretch.end];
            const hb_script_t script = hb_unicode_script(unicode, letter.character);
            const bool hasScript
                = script != HB_SCRIPT_COMMON && script != HB_SCRIPT_INHERITED && script != HB_SCRIPT_UNKNOWN;
            if (letter.font != first.font || letter.level != first.level
                || (hasScript && stretch.script != HB_SCRIPT_COMMON && script != stretch.script))
                break;
            stretch.script = hasScript ? script : stretch.script;
        }
        return stretch;
    }

    void shapeStretch(const Stretch& stretch)
    {
        const Letter& first = m_shaped.letters[stretch.start];
        const Font& font = m_shaped.fonts[first.font];
        hb_buffer_t* buffer = m_buffer.get();
        hb_buffer_clear_contents(buffer);
        hb_buffer_add_utf32(buffer, codes(), count(), stretch.start, stretch.end - stretch.start);
        hb_buffer_set_direction(buffer, first.isRightToLeft() ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
        hb_buffer_set_script(buffer, stretch.script);
        // Spaced letters must not join into ligatures.
        const hb_feature_t apart[] = {{HB_TAG('l', 'i', 'g', 'a'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END},
                                      {HB_TAG('c', 'l', 'i', 'g'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END}};
        hb_shape(font.face->font(), buffer, apart,
                 m_spec.charSpacing != 0 && !font.face->hasColors() ? std::size(apart) : 0);
        if (first.isRightToLeft())
            hb_buffer_reverse_clusters(buffer);

        unsigned length = 0;
        const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer, &length);
        const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer, nullptr);
        for (unsigned start = 0, end = 0; start < length; start = end) {
            while (end < length && infos[end].cluster == infos[start].cluster)
                ++end;
            addCluster({infos + start, infos + end}, places + start,
                       end < length ? static_cast<int>(infos[end].cluster) : stretch.end);
        }
    }

    /// Glyphs that stand together for the letters up to `end`.
    void addCluster(std::span<const hb_glyph_info_t> infos, const hb_glyph_position_t* places, int end)
    {
        const int start = static_cast<int>(infos.front().cluster);
        Letter& first = m_shaped.letters[start];
        first.beginsGlyphs = true;
        if (isControl(first.character))
            return;
        const Font& font = m_shaped.fonts[first.font];
        const double scale = font.pixelsPerUnit();
        const std::size_t firstGlyph = m_shaped.glyphs.size();
        double width = 0;
        for (const hb_glyph_info_t& info : infos) {
            const hb_glyph_position_t& place = *places++;
            m_shaped.glyphs.push_back({info.codepoint, start, static_cast<float>(width + place.x_offset * scale),
                                       static_cast<float>(-place.y_offset * scale)});
            // Where movies' lines break depends on this rounding: widths down to a 64th, and kerning to the nearest.
            const int plain = place.x_advance == 0 ? 0 : font.face->advance(info.codepoint);
            width += (std::floor(plain * scale * 64) + std::floor((place.x_advance - plain) * scale * 64 + 0.5)) / 64;
        }
        width += m_spec.charSpacing;

        const std::span letters = std::span(m_shaped.letters).subspan(start, std::max(end - start, 1));
        const auto isVisible = [&](const Letter& letter) { return &letter == &first || letter.takesCaret; };
        const double share
            = std::floor(64 * width / static_cast<double>(std::ranges::count_if(letters, isVisible))) / 64;
        for (Letter& letter : letters.subspan(1)) {
            letter.advance = static_cast<float>(letter.takesCaret ? share : 0);
            letter.mayBeginLine = false;
        }
        const double whole = width;
        for (const Letter& letter : letters.subspan(1))
            width -= letter.advance;
        first.advance = static_cast<float>(width);
        for (Glyph& glyph : std::span(m_shaped.glyphs).subspan(firstGlyph))
            glyph.x -= static_cast<float>(first.isRightToLeft() ? whole : 0);
    }

    const ParagraphSpec& m_spec;
    Fonts& m_fonts;
    std::unique_ptr<hb_buffer_t, void (*)(hb_buffer_t*)> m_buffer;
    std::u32string m_characters;
    ShapedText m_shaped;
};

} // namespace

ShapedText shape(const ParagraphSpec& spec, Fonts& fonts)
{
    return Shaper(spec, fonts).run();
}

} // namespace footlight::text
