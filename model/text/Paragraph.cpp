#include "model/text/Paragraph.h"

#include "model/text/LineBreaks.h"

#include <fribidi.h>

#include <numeric>
#include <utility>

namespace footlight::text {

namespace {

constexpr char32_t softHyphen = 0xad;
constexpr char32_t lineSeparator = 0x2028;
constexpr double tabStop = 80;

/// Puts as many words on each line as fit. A word that is longer than a line is broken wherever it can be.
class LineBreaker {
public:
    LineBreaker(Paragraph& paragraph, const ParagraphSpec& spec)
        : m_paragraph(paragraph)
        , m_letters(paragraph.letters)
        , m_room(spec.wrapWidth)
        , m_tabs(spec.tabs)
    {
    }

    Line lineFrom(int start)
    {
        const int count = static_cast<int>(m_letters.size());
        Line fitting{start, start}; // Up to the last place where a line may end.
        Line anywhere = fitting; // Up to the last whole glyph.
        double x = 0;
        double inked = 0;
        int lastInked = -1;
        for (int index = start;; ++index) {
            const bool mustEnd = index == count || (index > start && m_letters[index - 1].character == lineSeparator);
            const bool mayEnd = mustEnd || (lastInked >= 0 && m_letters[index].mayBeginLine);
            const bool isBetweenGlyphs
                = mustEnd || (index > start && m_letters[index].beginsGlyphs && m_letters[index].takesCaret);
            if (mayEnd || (isBetweenGlyphs && fitting.end == start)) {
                const bool isHyphenated = !mustEnd && mayEnd && m_letters[index - 1].character == softHyphen;
                const Line line{start, index, 0,           inked + (isHyphenated ? hyphenWidth(index - 1) : 0),
                                0,     0,     isHyphenated};
                // What fills a line alone stays on it, with the spaces that follow.
                const bool isForced = fitting.end == start && (anywhere.end == start || lastInked < anywhere.end);
                const bool isAlone = fitting.end == start;
                const bool endsLoneWord = isAlone
                                          && (mustEnd || hangsAtLineEnd(m_letters[index].character)
                                              || hangsAtLineEnd(m_letters[index - 1].character));
                if (!isForced && !fits(line.width, endsLoneWord ? -1 : lastInked))
                    return isAlone ? anywhere : fitting;
                if (mayEnd)
                    fitting = line;
                else if (isForced || fits(line.width, lastInked))
                    anywhere = line;
            }
            if (mustEnd)
                return fitting;
            Letter& letter = m_letters[index];
            if (letter.character == '\t')
                letter.advance = static_cast<float>(tabWidth(index, x));
            x += letter.advance;
            if (!hangsAtLineEnd(letter.character)) {
                inked = x;
                lastInked = index;
            }
            // An endless word need not be measured to its end.
            if (m_room && fitting.end > start && inked > *m_room)
                return fitting;
        }
    }

private:
    double tabWidth(int index, double x) const
    {
        const auto stop = std::ranges::find_if(m_tabs, [x](const movie::TabStop& each) { return each.position > x; });
        if (stop == m_tabs.end())
            return (std::floor(x / tabStop) + 1) * tabStop - x;
        if (stop->alignment != movie::Alignment::Center && stop->alignment != movie::Alignment::Right)
            return stop->position - x;
        double words = 0;
        for (const Letter& letter : std::span(m_letters).subspan(index + 1)) {
            if (letter.character == '\t' || letter.character == lineSeparator || words > 2.0 * stop->position)
                break;
            words += letter.advance;
        }
        const double start = stop->position - (stop->alignment == movie::Alignment::Center ? words / 2 : words);
        // Words at a stop on the box's edge must not wrap for the sake of a glyph that overhangs.
        const double latest = m_room ? *m_room - words - 2 : start;
        return std::max(std::min(start, latest) - x, 0.0);
    }

    double hyphenWidth(int index) const
    {
        const Font& font = m_paragraph.fonts[m_letters[index].font];
        return font.face->advance(font.face->glyphFor('-')) * font.pixelsPerUnit();
    }

    /// The last glyph must fit with any part that overhangs, as an italic f does, counted in whole pixels. That is
    /// not asked of a word that is alone on its line, for which `lastLetter` is negative.
    bool fits(double width, int lastLetter) const
    {
        if (!m_room || lastLetter < 0)
            return width <= m_room.value_or(width);
        const auto after = std::ranges::upper_bound(m_paragraph.glyphs, lastLetter, {}, &Glyph::letter);
        const Font& font = m_paragraph.fonts[m_letters[lastLetter].font];
        if (width > *m_room || width + font.size < *m_room || after == m_paragraph.glyphs.begin())
            return width <= *m_room;
        const std::uint32_t glyph = (after - 1)->id;
        const auto inSixtyFourths
            = [&](double units) { return std::floor(units * font.pixelsPerUnit() * 64 + 0.5) / 64; };
        const double overhang = std::ceil(inSixtyFourths(font.face->inkBox(glyph).right))
                                - std::floor(inSixtyFourths(font.face->advance(glyph)) + 0.5);
        return width + std::max(overhang, 0.0) <= *m_room;
    }

    const Paragraph& m_paragraph;
    std::vector<Letter>& m_letters;
    std::optional<double> m_room;
    std::span<const movie::TabStop> m_tabs;
};

/// The line's letters from left to right.
std::vector<FriBidiStrIndex> visualOrder(std::span<Letter> letters, bool isRightToLeft)
{
    std::vector<FriBidiStrIndex> order(letters.size());
    std::iota(order.begin(), order.end(), 0);
    if (std::ranges::all_of(letters, [](const Letter& letter) { return letter.level == 0; }))
        return order;
    std::vector<FriBidiCharType> types;
    std::vector<FriBidiLevel> levels;
    for (const Letter& letter : letters) {
        types.push_back(fribidi_get_bidi_type(letter.character));
        levels.push_back(static_cast<FriBidiLevel>(letter.level));
    }
    if (fribidi_reorder_line(0, types.data(), static_cast<FriBidiStrIndex>(letters.size()), 0,
                             isRightToLeft ? FRIBIDI_PAR_RTL : FRIBIDI_PAR_LTR, levels.data(), nullptr, order.data())
        == 0)
        throw std::bad_alloc();
    return order;
}

/// Widens the spaces between its words, after any tab, until it fills the room.
void justify(Paragraph& paragraph, Line& line, double room)
{
    std::span letters = std::span(paragraph.letters).subspan(line.start, line.end - line.start);
    if (line.end == std::ssize(paragraph.letters) || letters.back().character == lineSeparator)
        return;
    while (!letters.empty() && hangsAtLineEnd(letters.back().character))
        letters = letters.first(letters.size() - 1);
    letters = {std::ranges::find(letters.rbegin(), letters.rend(), U'\t', &Letter::character).base(), letters.end()};
    const auto spaces = static_cast<double>(std::ranges::count(letters, U' ', &Letter::character));
    if (spaces == 0 || line.width >= room)
        return;
    for (Letter& letter : letters)
        letter.advance += letter.character == ' ' ? static_cast<float>((room - line.width) / spaces) : 0;
    line.width = room;
}

void placeLetters(Paragraph& paragraph, const Line& line)
{
    const std::span letters = std::span(paragraph.letters).subspan(line.start, line.end - line.start);
    double x = 0;
    // The spaces that end a line go the paragraph's way, so from the right they hang off to the left.
    for (auto last = letters.rbegin(); last != letters.rend() && hangsAtLineEnd(last->character); ++last) {
        last->level = paragraph.isRightToLeft ? 1 : 0;
        x -= paragraph.isRightToLeft ? last->advance : 0;
    }
    for (const FriBidiStrIndex index : visualOrder(letters, paragraph.isRightToLeft)) {
        letters[index].left = static_cast<float>(x);
        x += letters[index].advance;
    }
}

void measureHeight(const Paragraph& paragraph, Line& line)
{
    double descent = 0;
    const auto include = [&](const Font& font) {
        const auto inPixels = [&](int units) { return std::floor(units * font.pixelsPerUnit() * 64) / 64; };
        line.ascent = std::max(line.ascent, inPixels(font.face->metrics().ascent));
        descent = std::max(descent, inPixels(font.face->metrics().descent));
    };
    int known = -1;
    for (const Letter& letter : std::span(paragraph.letters).subspan(line.start, line.end - line.start)) {
        if (std::exchange(known, letter.font) != letter.font)
            include(paragraph.fonts[letter.font]);
    }
    if (known < 0)
        include(paragraph.fonts.front());
    line.height = std::max(std::ceil(line.ascent + descent), 1.0);
}

} // namespace

Paragraph Paragraph::set(const ParagraphSpec& spec, Fonts& fonts)
{
    Paragraph paragraph{shape(spec, fonts)};
    LineBreaker breaker(paragraph, spec);
    do {
        Line line = breaker.lineFrom(paragraph.lines.empty() ? 0 : paragraph.lines.back().end);
        if (spec.isJustified && spec.wrapWidth)
            justify(paragraph, line, *spec.wrapWidth);
        placeLetters(paragraph, line);
        measureHeight(paragraph, line);
        line.top = paragraph.advance;
        paragraph.advance += spec.lineSpacing > 0 ? spec.lineSpacing : line.height;
        paragraph.lines.push_back(line);
    } while (paragraph.lines.back().end < std::ssize(paragraph.letters));
    return paragraph;
}

const Line& Paragraph::lineOf(int letter) const
{
    return *(std::ranges::upper_bound(lines, std::max(letter, 0), {}, &Line::start) - 1);
}

double Paragraph::caretX(int letter) const
{
    if (letter < std::ssize(letters))
        return letters[letter].leadingEdge();
    // After an accent comes the far edge of the letter that bears it.
    const auto last
        = std::ranges::find_if(letters.rbegin(), letters.rend(), [](const Letter& each) { return each.takesCaret; });
    return last == letters.rend() ? 0 : last->trailingEdge();
}

std::span<const Glyph> Paragraph::glyphsOf(const Line& line) const
{
    return {std::ranges::lower_bound(glyphs, line.start, {}, &Glyph::letter),
            std::ranges::lower_bound(glyphs, line.end, {}, &Glyph::letter)};
}

std::size_t Paragraph::bytes() const
{
    return sizeof(*this) + letters.size() * sizeof(Letter) + glyphs.size() * sizeof(Glyph)
           + lines.size() * sizeof(Line);
}

} // namespace footlight::text
