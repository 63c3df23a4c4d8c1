#include "views/score/ScoreGeometry.h"

#include "views/score/ScoreRows.h"

namespace footlight::views {

int ScoreGeometry::channelsTop() const
{
    return rulerHeight() + pinnedRowCount * rowHeight;
}

int ScoreGeometry::rowTop(int row) const
{
    return rulerHeight() + row * rowHeight - (row < pinnedRowCount ? 0 : scroll.y());
}

Frame ScoreGeometry::frameAt(int x) const
{
    return std::clamp((x - headerWidth + scroll.x()) / frameWidth + 1, 1, movie::maxFrame);
}

int ScoreGeometry::rowAt(int y) const
{
    return std::clamp((y - rulerHeight() + (y < channelsTop() ? 0 : scroll.y())) / rowHeight, 0, scoreRowCount - 1);
}

movie::Cell ScoreGeometry::cellAt(QPoint position) const
{
    return {channelOfRow(rowAt(position.y())), frameAt(position.x())};
}

QRect ScoreGeometry::cellsRect(movie::Cell first, int length) const
{
    return {frameLeft(first.frame), rowTop(rowOfChannel(first.channel)), length * frameWidth, rowHeight};
}

std::optional<movie::SpanEdge> ScoreGeometry::edgeAt(const movie::Span& span, int x) const
{
    const QRect bar = spanRect(span);
    // Even a span of one frame keeps a middle to be moved by.
    const int grip = std::min(7, bar.width() / 4);
    if (x > bar.right() - grip)
        return movie::SpanEdge::End;
    return x < bar.left() + grip ? std::optional(movie::SpanEdge::Start) : std::nullopt;
}

QPoint ScoreGeometry::scrollShowing(movie::Cell cell) const
{
    const QRect rect = cellsRect(cell, 1);
    QPoint wanted = scroll;
    // A page at a time, so that the score stands still for most of a playing movie.
    if (rect.right() < headerWidth || rect.left() >= viewport.width())
        wanted.setX(std::max(cell.frame - 3, 0) * frameWidth);
    if (rowOfChannel(cell.channel) >= pinnedRowCount)
        wanted.ry() += std::min(rect.top() - channelsTop(), std::max(rect.bottom() + 1 - viewport.height(), 0));
    return wanted;
}

} // namespace footlight::views
