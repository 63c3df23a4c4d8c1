#include "views/score/ScorePainter.h"

#include "views/Document.h"
#include "views/Drops.h"
#include "views/canvas/Marks.h"
#include "views/score/ScoreRows.h"

#include <QPainter>

namespace footlight::views {

namespace {

constexpr QColor playheadColor(0xe8, 0x48, 0x55);
constexpr double barRadius = 4;

/// Frames between the ruler's numbers: 5, 10, 50, 100 and so on, the first that leaves them room.
int rulerStep(int frameWidth, int labelWidth)
{
    int step = 5;
    for (bool doubles = true; step * frameWidth < labelWidth; doubles = !doubles)
        step *= doubles ? 2 : 5;
    return step;
}

} // namespace

ScorePainter::ScorePainter(QPainter& painter, const ScoreGeometry& geometry, const Document& document, QPalette palette)
    : m_painter(painter)
    , m_geometry(geometry)
    , m_movie(document.movie())
    , m_palette(std::move(palette))
    , m_playhead(document.frame())
    , m_lastFrame(m_movie.lastFrame())
    , m_frames(geometry.visibleFrames())
    , m_selected(document.selection().spans.begin(), document.selection().spans.end())
{
}

void ScorePainter::paint()
{
    const int width = m_geometry.viewport.width();
    const int top = m_geometry.channelsTop();
    paintRows(m_geometry.visibleScrollingRows(), {0, top, width, m_geometry.viewport.height() - top});
    paintRows({0, pinnedRowCount - 1}, {0, m_geometry.rulerHeight(), width, top - m_geometry.rulerHeight()});
    m_painter.fillRect(0, top - 1, width, 1, tone(0.22));
    paintEmptyHints();
    paintRuler();
    paintPlayhead();
}

void ScorePainter::paintDrop(const DropPlan& plan, const QColor& color)
{
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(QPen(color, 2));
    m_painter.setBrush(QColor(color.red(), color.green(), color.blue(), 60));
    const auto outline = [&](movie::Cell first, int length) {
        const int top = first.channel == scriptChannel ? m_geometry.rulerHeight() : m_geometry.channelsTop();
        m_painter.setClipRect(QRect({m_geometry.headerWidth, top}, m_geometry.viewport));
        m_painter.drawRoundedRect(barOf(m_geometry.cellsRect(first, length)), barRadius, barRadius);
    };
    for (const SpanId id : plan.spans) {
        if (const movie::Span* span = m_movie.span(id))
            outline({span->channel, span->start}, span->length());
    }
    for (const movie::Span& span : plan.newSpans)
        outline({span.channel, span.start}, span.length());
}

void ScorePainter::paintRows(ScoreGeometry::Range rows, const QRect& area)
{
    m_painter.save();
    m_painter.setClipRect(area);
    for (int row = rows.first; row <= rows.last; ++row)
        paintHeader(row);
    const QRect cells = area.adjusted(m_geometry.headerWidth, 0, 0, 0);
    m_painter.setClipRect(cells);
    paintGrid(rows, cells);
    m_painter.setRenderHint(QPainter::Antialiasing);
    for (int row = rows.first; row <= rows.last; ++row) {
        for (const SpanId id : movie::spansBetween(m_movie, channelOfRow(row), m_frames.first, m_frames.last))
            paintSpan(*m_movie.span(id));
    }
    m_painter.restore();
}

void ScorePainter::paintGrid(ScoreGeometry::Range rows, const QRect& area)
{
    m_painter.fillRect(area, tone(0));
    const int pastTheEnd = std::max(m_geometry.frameLeft(m_lastFrame + 1), area.left());
    if (pastTheEnd <= area.right())
        m_painter.fillRect(QRect(QPoint(pastTheEnd, area.top()), area.bottomRight()),
                           mixed(tone(0), m_palette.color(QPalette::Window), 0.55));
    const QColor faint = tone(0.06);
    const QColor strong = tone(0.13);
    for (Frame frame = m_frames.first; frame <= m_frames.last; ++frame) {
        if (frame % 5 == 0 || m_geometry.frameWidth >= 8)
            m_painter.fillRect(m_geometry.frameLeft(frame + 1) - 1, area.top(), 1, area.height(),
                               frame % 5 == 0 ? strong : faint);
    }
    for (int row = rows.first; row <= rows.last; ++row)
        m_painter.fillRect(area.left(), m_geometry.rowTop(row) + m_geometry.rowHeight - 1, area.width(), 1, tone(0.09));
}

void ScorePainter::paintHeader(int row)
{
    const QRect header(0, m_geometry.rowTop(row), m_geometry.headerWidth, m_geometry.rowHeight);
    const movie::Span* present = m_movie.spanAt(channelOfRow(row), m_playhead);
    const bool isSelected = present && m_selected.contains(present->id);
    m_painter.fillRect(header, tone(0.13));
    m_painter.fillRect(
        header.adjusted(0, 0, -1, -1),
        mixed(m_palette.color(QPalette::Window), m_palette.color(QPalette::Highlight), isSelected ? 0.25 : 0));
    m_painter.setPen(tone(m_movie.spansIn(channelOfRow(row)).empty() ? 0.6 : 1));
    m_painter.drawText(header.adjusted(0, 0, -10, -1), Qt::AlignRight | Qt::AlignVCenter, rowLabel(row));
}

void ScorePainter::paintSpan(const movie::Span& span)
{
    const bool isSelected = m_selected.contains(span.id);
    const QColor hue = spanColor(m_movie, span);
    const QRectF bar = barOf(m_geometry.spanRect(span));
    m_painter.setPen(isSelected ? QPen(tone(0.95), 1.5) : QPen(mixed(tone(0), hue, 0.75), 1));
    m_painter.setBrush(mixed(tone(0), hue, isSelected ? 0.62 : 0.34));
    m_painter.drawRoundedRect(bar, barRadius, barRadius);
    if (span.channel == scriptChannel) {
        paintFrameBehaviorLabel(span);
        return;
    }
    // The words stay in view when the span begins to the left of it.
    QRect room = bar.toRect();
    room.setLeft(std::max(room.left(), m_geometry.headerWidth));
    paintSpanText(span, room);
}

void ScorePainter::paintSpanText(const movie::Span& span, QRect room)
{
    constexpr int badgeRoom = 20;
    const bool hasBadge = !span.behaviors.empty();
    if (hasBadge && room.width() < 2 * badgeRoom) {
        paintBehaviorBadge(m_painter, QRectF(room).center());
        return;
    }
    room.adjust(m_geometry.frameWidth / 2 + 7, 0, -4, 0);
    const int taken = paintText(room.adjusted(0, 0, hasBadge ? -badgeRoom : 0, 0), spanLabel(m_movie, span), tone(1));
    if (!hasBadge)
        return;
    paintBehaviorBadge(m_painter, {room.left() + taken + 12.0, QRectF(room).center().y()});
    paintText(room.adjusted(taken + badgeRoom + 4, 0, 0, 0), behaviorNames(m_movie, span).join(u", "), tone(0.8));
}

void ScorePainter::paintFrameBehaviorLabel(const movie::Span& span)
{
    // Most frame behaviors are one frame long, so the name runs on over the empty cells that follow.
    const auto later = movie::spansBetween(m_movie, scriptChannel, span.end + 1, m_frames.last);
    QRect room = m_geometry.spanRect(span);
    const int barEnd = room.right();
    room.setLeft(room.width() < 60 ? barEnd + 6 : std::max(room.left(), m_geometry.headerWidth) + 14);
    room.setRight(later.empty() ? m_geometry.viewport.width()
                                : m_geometry.spanRect(*m_movie.span(later[0])).left() - 4);
    paintText(room, spanLabel(m_movie, span), tone(0.9));
}

void ScorePainter::paintEmptyHints()
{
    const auto hint = [this](int row, const QString& text) {
        const int left = m_geometry.headerWidth + 2 * m_geometry.frameWidth;
        paintText({left, m_geometry.rowTop(row), m_geometry.viewport.width() - left, m_geometry.rowHeight}, text,
                  m_palette.color(QPalette::PlaceholderText));
    };
    if (m_movie.spansIn(scriptChannel).empty())
        hint(rowOfChannel(scriptChannel), tr("Drop frame behaviors here, such as Hold on Current Frame"));
    if (m_movie.lastChannel() == 0 && m_geometry.scroll.y() == 0)
        hint(rowOfChannel(1), tr("Drop pictures here to choose when they appear"));
}

void ScorePainter::paintRuler()
{
    const QRect ruler(0, 0, m_geometry.viewport.width(), m_geometry.rulerHeight());
    m_painter.fillRect(ruler, m_palette.color(QPalette::Window));
    m_painter.fillRect(0, ruler.bottom(), ruler.width(), 1, tone(0.22));
    m_painter.setClipRect(ruler.adjusted(m_geometry.headerWidth, 0, 0, 0));
    const int labelWidth = m_painter.fontMetrics().horizontalAdvance(QString::number(m_frames.last)) + 16;
    const int step = rulerStep(m_geometry.frameWidth, labelWidth);
    m_painter.setPen(tone(0.65));
    for (Frame frame = m_frames.first; frame <= m_frames.last; ++frame) {
        if (frame != 1 && frame % step != 0)
            continue;
        const int middle = m_geometry.frameLeft(frame) + m_geometry.frameWidth / 2;
        m_painter.fillRect(middle, ruler.bottom() - 3, 1, 3, tone(0.45));
        m_painter.drawText(QRect(middle - labelWidth / 2, 0, labelWidth, ruler.height() - 3), Qt::AlignCenter,
                           QString::number(frame));
    }
    m_painter.setClipping(false);
}

void ScorePainter::paintPlayhead()
{
    if (m_playhead < m_frames.first || m_playhead > m_frames.last)
        return;
    const QString number = QString::number(m_playhead);
    const int middle = std::max(m_geometry.frameLeft(m_playhead) + m_geometry.frameWidth / 2, m_geometry.headerWidth);
    const double width = std::max(m_painter.fontMetrics().horizontalAdvance(number) + 8, 16);
    const QRectF flag(middle + 0.5 - width / 2, 3, width, m_geometry.rulerHeight() - 7);
    m_painter.fillRect(middle, 4, 1, m_geometry.viewport.height(), playheadColor);
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(playheadColor);
    m_painter.drawRoundedRect(flag, barRadius, barRadius);
    m_painter.setPen(Qt::white);
    m_painter.drawText(flag, Qt::AlignCenter, number);
}

int ScorePainter::paintText(const QRect& room, const QString& text, const QColor& color)
{
    if (room.width() < 12)
        return 0;
    const QString shown = m_painter.fontMetrics().elidedText(text, Qt::ElideRight, room.width());
    m_painter.setPen(color);
    m_painter.drawText(room, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextSingleLine, shown);
    return m_painter.fontMetrics().horizontalAdvance(shown);
}

QColor ScorePainter::tone(double amount) const
{
    return mixed(m_palette.color(QPalette::Base), m_palette.color(QPalette::Text), amount);
}

QRectF ScorePainter::barOf(const QRect& cells) const
{
    const QRect nearView(0, cells.top(), m_geometry.viewport.width() + 20, cells.height());
    return QRectF(cells & nearView).adjusted(0.5, 1.5, -1.5, -2.5);
}

} // namespace footlight::views
