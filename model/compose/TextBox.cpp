#include "model/compose/TextBox.h"

#include "model/compose/Shapes.h"
#include "model/movie/TextRuns.h"

namespace footlight::compose {

namespace {

constexpr Color buttonFace{0xf2, 0xf2, 0xf5};
constexpr Color buttonEdge{0x85, 0x85, 0x90};
constexpr Color highlight{0x4d, 0x90, 0xfe};
constexpr int highlightOpacity = 0x70;

Color pressed(Color color)
{
    const auto darker = [](int level) { return static_cast<std::uint8_t>(level * 4 / 5); };
    return {darker(color.red), darker(color.green), darker(color.blue)};
}

class TextBoxPainter {
public:
    TextBoxPainter(const text::TextLayout& layout, const TextView& view, Glyphs& glyphs)
        : m_layout(layout)
        , m_text(layout.text())
        , m_view(view)
        , m_glyphs(glyphs)
        , m_box(RectF::of(Rect::at({}, layout.size())))
        , m_toWindow{view.zoom.x, 0, 0, view.zoom.y, -1.0 * view.window.left, -1.0 * view.window.top}
        , m_clip(m_toWindow.bounds(m_box).snapped().intersected(Rect::at({}, view.window.size())))
        , m_seen(m_toWindow.inverted().value_or(Transform()).bounds(RectF::of(m_clip)))
    {
    }

    std::vector<draw::Quad> run() &&
    {
        if (m_text.kind != movie::TextKind::PushButton)
            addBox();
        else if (!m_text.faces[0])
            addButton();
        if (movie::scrolls(m_text)) {
            m_clip = m_clip.intersected(m_toWindow.bounds(m_box.grown(-std::max(m_text.border, 0))).snapped());
            addScrollBar();
        }
        const auto isUnderlined = [](const movie::TextRun& run) { return run.underline; };
        if (m_view.selection || m_text.underline || movie::hasLinks(m_text)
            || std::ranges::any_of(m_text.runs, isUnderlined))
            std::ranges::for_each(m_layout.cellsIn(m_seen), std::bind_front(&TextBoxPainter::addMarks, this));
        for (const text::TextLayout::PlacedGlyph& glyph : m_layout.glyphsIn(m_seen)) {
            const movie::TextRun* run = movie::runAt(m_text, glyph.character);
            if (isShown(glyph.character))
                m_glyphs.add(m_quads, *glyph.font, glyph.id, m_toWindow.map(glyph.origin), m_view.zoom,
                             run ? run->color : m_text.color, m_clip);
        }
        if (m_view.selection && m_view.selection->start == m_view.selection->end)
            addCaret(m_view.selection->start);
        return std::move(m_quads);
    }

private:
    bool isShown(int character) const { return m_text.visibleChars < 0 || character < m_text.visibleChars; }

    void fillPixels(const Rect& pixels, Color color, int opacity = 255)
    {
        m_quads.push_back(
            {.source = pixels, .clip = m_clip, .paint = {.tint = Tint::solid(color), .opacity = opacity}});
    }

    void fill(const RectF& rect, Color color, int opacity = 255)
    {
        fillPixels(m_toWindow.bounds(rect).snapped(), color, opacity);
    }

    void fill(const draw::Path& path, Color color, int opacity = 255)
    {
        if (const Rect area = m_toWindow.bounds(path.bounds()).enclosing().intersected(m_clip); !area.isEmpty())
            m_quads.push_back({draw::maskOf(path, m_toWindow, area),
                               Rect::at({}, area.size()),
                               Transform::shift(area.topLeft()),
                               m_clip,
                               {.tint = Tint::solid(color), .opacity = opacity}});
    }

    void addButton()
    {
        const Color face = m_text.background.value_or(buttonFace);
        const double edge = std::max(m_text.border, 1);
        const double radius = std::min(m_box.height() / 4, 8.0);
        draw::Path inside;
        inside.addBox(m_box.grown(-edge / 2), {radius, radius});
        fill(inside, m_text.hilite ? pressed(face) : face);
        draw::Path border;
        addFrame(border, m_box, {radius + edge / 2, radius + edge / 2}, edge);
        fill(border, m_text.border > 0 ? m_text.color : buttonEdge);
    }

    void addBox()
    {
        if (m_text.background && m_view.showsBackground)
            fill(m_box, *m_text.background);
        if (m_text.border > 0) {
            const Rect outer = m_toWindow.bounds(m_box).snapped();
            const int across = std::max(toCoordinate(m_text.border * m_view.zoom.x), 1);
            const int down = std::max(toCoordinate(m_text.border * m_view.zoom.y), 1);
            fillPixels({outer.left, outer.top, outer.right, outer.top + down}, m_text.color);
            fillPixels({outer.left, outer.bottom - down, outer.right, outer.bottom}, m_text.color);
            fillPixels({outer.left, outer.top, outer.left + across, outer.bottom}, m_text.color);
            fillPixels({outer.right - across, outer.top, outer.right, outer.bottom}, m_text.color);
        }
        if (m_text.kind == movie::TextKind::CheckBox || m_text.kind == movie::TextKind::RadioButton)
            addIndicator(m_layout.indicatorRect(), m_text.kind == movie::TextKind::RadioButton);
    }

    void addScrollBar()
    {
        for (const auto& [part, opacity] : {std::pair(m_layout.barRect(), 0x20), {m_layout.handleRect(), 0x90}}) {
            if (part.isEmpty())
                continue;
            const double unit = part.width() / 12.0;
            draw::Path pill;
            pill.addBox({part.left + 5 * unit, part.top + 2 * unit, part.right - 2 * unit, part.bottom - 2 * unit},
                        {2.5 * unit, 2.5 * unit});
            fill(pill, m_text.color, opacity);
        }
    }

    void addIndicator(const RectF& square, bool isRound)
    {
        const double side = square.width();
        const double stroke = std::max(side / 12, 1.0);
        const double radius = (isRound ? side / 2 : side / 6) + stroke / 2;
        const auto at = [&](double x, double y) { return PointF{square.left + x * side, square.top + y * side}; };
        draw::Path frame;
        addFrame(frame, square.grown(stroke / 2), {radius, radius}, stroke);
        fill(frame, m_text.color);
        draw::Path mark;
        if (isRound) {
            mark.addLine(at(0.5, 0.5), at(0.5, 0.5), side * 0.4 + stroke);
        } else {
            mark.addLine(at(0.24, 0.53), at(0.43, 0.72), side / 7);
            mark.addLine(at(0.43, 0.72), at(0.77, 0.3), side / 7);
        }
        if (m_text.hilite)
            fill(mark, m_text.color);
    }

    void addMarks(const text::TextLayout::Cell& cell)
    {
        const auto [from, to] = m_view.selection.value_or(runtime::TextSelection());
        if (cell.character >= std::min(from, to) && cell.character < std::max(from, to))
            fill(cell.rect, highlight, highlightOpacity);
        const movie::TextRun* run = movie::runAt(m_text, cell.character);
        const auto isUnderlined = [](const auto& style) { return style.underline || !style.link.empty(); };
        if (!(run ? isUnderlined(*run) : isUnderlined(m_text)) || cell.hangs || !isShown(cell.character))
            return;
        const text::Face::Metrics& metrics = cell.font->face->metrics();
        const double pixelsPerUnit = cell.font->pixelsPerUnit() * m_view.zoom.y;
        Rect line = m_toWindow.bounds(RectF{cell.rect.left, cell.baseline, cell.rect.right, cell.baseline}).snapped();
        line.top += std::max(toCoordinate(metrics.underlineDepth * pixelsPerUnit), 1);
        line.bottom = line.top + std::max(toCoordinate(metrics.underlineThickness * pixelsPerUnit), 1);
        fillPixels(line, run ? run->color : m_text.color);
    }

    void addCaret(int index)
    {
        RectF caret = RectF::of(m_layout.caretRect(index));
        const double width = std::max(std::floor(std::min(m_text.fontSize, text::largestFontSize) / 16.0),
                                      1 / std::min(m_view.zoom.x, 1.0));
        caret.left = std::clamp(caret.left, 0.0, std::max(m_box.right - width, 0.0));
        caret.right = caret.left + width;
        fill(caret, m_text.color);
    }

    const text::TextLayout& m_layout;
    const movie::Text& m_text;
    const TextView& m_view;
    Glyphs& m_glyphs;
    RectF m_box;
    Transform m_toWindow;
    Rect m_clip;
    RectF m_seen; ///< The clip, in the box's own coordinates.
    std::vector<draw::Quad> m_quads;
};

} // namespace

std::vector<draw::Quad> quadsOfText(const text::TextLayout& layout, const TextView& view, Glyphs& glyphs)
{
    return TextBoxPainter(layout, view, glyphs).run();
}

} // namespace footlight::compose
