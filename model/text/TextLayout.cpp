#include "model/text/TextLayout.h"
#include "model/movie/TextRuns.h"

namespace footlight::text {

namespace {

using movie::TextKind;

double emOf(const auto& style)
{
    return std::clamp(style.fontSize, 1, largestFontSize);
}

double indicatorRoom(const movie::Text& text)
{
    return text.kind == TextKind::CheckBox || text.kind == TextKind::RadioButton ? std::ceil(emOf(text) * 1.25) : 0;
}

/// It is kept even with nothing to scroll, so that lines do not break anew as the bar comes and goes.
int barRoom(const movie::Text& text)
{
    return movie::scrolls(text) ? std::clamp(text.size.width / 24, 12, 28) : 0;
}

RectF insetsOf(const movie::Text& text)
{
    const double edge = std::max(text.border, 0) + static_cast<double>(std::max(text.margin, 0));
    const double padding = text.kind == TextKind::PushButton ? emOf(text) : 0;
    return {edge + padding / 3 + indicatorRoom(text), edge + padding / 4, edge + padding / 3 + barRoom(text),
            edge + padding / 4};
}

/// The last of them whose top is not below `y`, or else the first.
template <typename T>
const T* atHeight(std::span<const T> stacked, double y)
{
    const auto after = std::ranges::upper_bound(stacked, y, {}, &T::top);
    return &*(after == stacked.begin() ? after : after - 1);
}

} // namespace

TextLayout::TextLayout(const movie::Text& text, Typesetter& typesetter)
    : m_text(text)
    , m_insets(insetsOf(text))
    , m_room(std::max(text.size.width - m_insets.left - m_insets.right, 1.0))
{
    if (movie::fitsWidth(text)) {
        m_column = typesetter.column(text, std::nullopt);
        // The rest is for a caret, and for a last letter that leans out.
        m_room = std::min<double>(std::ceil(m_column->width() + largestSizeIn(text) / 8.0), maxPictureSide);
    } else if (text.overflow == movie::Overflow::Shrink && !text.adjustsHeight) {
        m_column = typesetter.shrunkColumn(text, m_room, text.size.height - m_insets.top - m_insets.bottom);
    } else {
        m_column = typesetter.column(text, text.wordWrap ? std::optional(m_room) : std::nullopt);
    }
}

Size TextLayout::size() const
{
    if (!m_text.adjustsHeight)
        return m_text.size;
    // A text that is scrolled to before its start has room above its first line, as Director's spaced lines have.
    const int above = std::max(-m_text.scrollTop, 0);
    return {movie::fitsWidth(m_text) ? toCoordinate(m_room + m_insets.left + m_insets.right) : m_text.size.width,
            toCoordinate(std::ceil(m_column->height() + above + m_insets.top + m_insets.bottom))};
}

int TextLayout::hiddenHeight() const
{
    // A button's padding gives way before its caption is cut.
    const double insets = m_text.kind == TextKind::PushButton ? 0 : m_insets.top + m_insets.bottom;
    return std::max(toCoordinate(std::ceil(m_column->height() + insets)) - size().height, 0);
}

Rect TextLayout::barRect() const
{
    if (!movie::scrolls(m_text) || hiddenHeight() == 0)
        return {};
    const int edge = std::max(m_text.border, 0);
    return {m_text.size.width - edge - barRoom(m_text), edge, m_text.size.width - edge, m_text.size.height - edge};
}

Rect TextLayout::handleRect() const
{
    const Rect bar = barRect();
    if (bar.isEmpty())
        return {};
    const double hidden = hiddenHeight();
    const double share = m_text.size.height / (m_text.size.height + hidden);
    const int length = std::max(toCoordinate(bar.height() * share), std::min(2 * bar.width(), bar.height() / 2));
    const int top = bar.top + toCoordinate((bar.height() - length) * (scrollTop() / hidden));
    return {bar.left, top, bar.right, top + length};
}

int TextLayout::scrollTop() const
{
    return movie::scrolls(m_text) ? std::clamp(m_text.scrollTop, 0, hiddenHeight()) : m_text.scrollTop;
}

PointF TextLayout::origin() const
{
    const double top = m_text.kind == TextKind::PushButton ? (size().height - m_column->height()) / 2 : m_insets.top;
    return {m_insets.left, std::round(top) - scrollTop()};
}

double TextLayout::leftOf(const Column::Entry& entry, const Line& line) const
{
    using enum movie::Alignment;
    const bool isRightToLeft = entry.paragraph->isRightToLeft;
    const double start = isRightToLeft ? 0 : entry.indent;
    const double spare = m_room - entry.indent - line.width;
    if (m_text.kind == TextKind::PushButton || entry.alignment == Center)
        return start + spare / 2;
    return entry.alignment == Right || (entry.alignment == Justified && isRightToLeft) ? start + spare : start;
}

RectF TextLayout::indicatorRect() const
{
    const double side = std::round(emOf(m_text) * 0.85);
    const double left = origin().x - indicatorRoom(m_text) + 1;
    const double top = origin().y + std::round((m_column->holding(0).paragraph->lines.front().height - side) / 2);
    return {left, top, left + side, top + side};
}

Rect TextLayout::caretRect(int index) const
{
    const Column::Entry entry = m_column->holding(index);
    const int letter = std::max(index - entry.start, 0);
    const Line& line = entry.paragraph->lineOf(letter);
    const PointF top = origin() + PointF{leftOf(entry, line) + entry.paragraph->caretX(letter), entry.top + line.top};
    return Rect::at(top.rounded(), {0, toCoordinate(line.height)});
}

int TextLayout::caretAt(Point point) const
{
    const PointF local = PointF(point) - origin();
    const Column::Entry& entry = *atHeight(m_column->downTo(local.y), local.y);
    const Paragraph& paragraph = *entry.paragraph;
    const Line& line = *atHeight(std::span(paragraph.lines), local.y - entry.top);
    const auto distanceTo
        = [&](int letter) { return std::abs(leftOf(entry, line) + paragraph.caretX(letter) - local.x); };
    // The place after a wrapped line is the start of the next.
    const bool isLast = &line == &paragraph.lines.back();
    int nearest = line.start;
    for (int letter = line.start + 1; letter < line.end + (isLast ? 1 : 0); ++letter) {
        if ((letter == line.end || paragraph.letters[letter].takesCaret) && distanceTo(letter) < distanceTo(nearest))
            nearest = letter;
    }
    return entry.start + nearest;
}

int TextLayout::characterAt(Point point) const
{
    const PointF middle = PointF(point) + PointF{0.5, 0.5};
    int found = -1;
    // Of lines that are set close, the later lies over the earlier.
    for (const Cell& cell : cellsIn({middle.x, middle.y, middle.x + 0.01, middle.y})) {
        if (!cell.hangs && middle.y >= cell.rect.top && middle.y < cell.rect.bottom)
            found = cell.character;
    }
    return found;
}

int TextLayout::caretBeside(int index, bool isLater) const
{
    const int step = isLater ? 1 : -1;
    const int wanted = std::max(index + step, 0);
    const Column::Entry entry = m_column->holding(wanted);
    const std::vector<Letter>& letters = entry.paragraph->letters;
    int letter = std::min(wanted - entry.start, static_cast<int>(letters.size()));
    while (letter > 0 && letter < std::ssize(letters) && !letters[letter].takesCaret)
        letter += step;
    return entry.start + letter;
}

bool TextLayout::isRightToLeftAt(int index) const
{
    return m_column->holding(index).paragraph->isRightToLeft;
}

void TextLayout::visitLines(double top, double bottom,
                            const std::function<void(const Column::Entry&, const Line&, PointF)>& visit) const
{
    // Letters reach out of their lines, and lines that are set close reach into one another.
    const double reach = largestSizeIn(m_text);
    const PointF corner = origin();
    top -= corner.y + 2 * reach;
    bottom -= corner.y - reach;
    const std::span<const Column::Entry> entries = m_column->downTo(bottom);
    for (const Column::Entry& entry : std::span(atHeight(entries, top), atHeight(entries, bottom) + 1)) {
        const std::span<const Line> lines = entry.paragraph->lines;
        for (const Line& line : std::span(atHeight(lines, top - entry.top), atHeight(lines, bottom - entry.top) + 1))
            visit(entry, line, corner + PointF{leftOf(entry, line), entry.top + line.top});
    }
}

std::vector<TextLayout::PlacedGlyph> TextLayout::glyphsIn(const RectF& area) const
{
    std::vector<PlacedGlyph> placed;
    visitLines(area.top, area.bottom, [&](const Column::Entry& entry, const Line& line, PointF corner) {
        const Paragraph& paragraph = *entry.paragraph;
        const auto add = [&](const Glyph& glyph) {
            const Letter& letter = paragraph.letters[glyph.letter];
            const Font& font = paragraph.fonts[letter.font];
            const PointF origin = corner + PointF{letter.leadingEdge() + glyph.x, line.ascent + glyph.y};
            if (origin.x > area.left - 4 * font.size && origin.x < area.right + 2 * font.size)
                placed.push_back({&font, glyph.id, origin, entry.start + glyph.letter});
        };
        std::ranges::for_each(paragraph.glyphsOf(line), add);
        if (line.endsInHyphen)
            add({paragraph.fonts[paragraph.letters[line.end - 1].font].face->glyphFor('-'), line.end - 1});
        if (entry.marker && line.start == 0) {
            const Paragraph& marker = *entry.marker;
            const double gap = markerGap * marker.fonts.front().size;
            const double left = paragraph.isRightToLeft ? line.width + gap : -gap - marker.lines.front().width;
            for (const Glyph& glyph : marker.glyphs) {
                const Letter& letter = marker.letters[glyph.letter];
                placed.push_back({&marker.fonts[letter.font], glyph.id,
                                  corner + PointF{left + letter.left + glyph.x, line.ascent + glyph.y}, entry.start});
            }
        }
    });
    return placed;
}

std::vector<TextLayout::Cell> TextLayout::cellsIn(const RectF& area) const
{
    std::vector<Cell> cells;
    visitLines(area.top, area.bottom, [&](const Column::Entry& entry, const Line& line, PointF corner) {
        for (int index = line.start; index < line.end; ++index) {
            const Letter& letter = entry.paragraph->letters[index];
            const double left = corner.x + letter.left;
            if (left + letter.advance > area.left && left < area.right) {
                cells.push_back(
                    {{left, corner.y, left + letter.advance, corner.y + line.height},
                     corner.y + line.ascent,
                     &entry.paragraph->fonts[letter.font],
                     entry.start + index,
                     (letter.left < 0 || letter.left >= line.width) && &line != &entry.paragraph->lines.back()});
            }
        }
    });
    return cells;
}

} // namespace footlight::text
