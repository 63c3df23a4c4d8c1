#pragma once

#include "model/movie/ScoreEdits.h"

#include <QRect>

namespace footlight::views {

/// Where frames and rows lie in the score's viewport: a ruler along the top, the rows' headers down the left, then the
/// pinned rows, then the channels that scroll.
struct ScoreGeometry {
    /// From `first` to `last`, both included.
    struct Range {
        int first = 0;
        int last = 0;
    };

    QSize viewport;
    QPoint scroll;
    int frameWidth = 14;
    int rowHeight = 22;
    int headerWidth = 64;

    int rulerHeight() const { return rowHeight + 2; }
    /// The top of the rows that scroll.
    int channelsTop() const;
    int frameLeft(Frame frame) const { return headerWidth + (frame - 1) * frameWidth - scroll.x(); }
    int rowTop(int row) const;
    /// These give the nearest frame, row or cell that there is.
    Frame frameAt(int x) const;
    int rowAt(int y) const;
    movie::Cell cellAt(QPoint position) const;

    bool isInRuler(QPoint position) const { return position.y() < rulerHeight(); }
    bool isInHeader(QPoint position) const { return position.x() < headerWidth; }
    Range visibleFrames() const { return {frameAt(headerWidth), frameAt(viewport.width())}; }
    Range visibleScrollingRows() const
    {
        return {rowAt(channelsTop()), rowAt(std::max(viewport.height(), channelsTop()))};
    }

    QRect cellsRect(movie::Cell first, int length) const;
    QRect spanRect(const movie::Span& span) const { return cellsRect({span.channel, span.start}, span.length()); }
    /// The edge that a press at `x` on the span would drag; none in its middle.
    std::optional<movie::SpanEdge> edgeAt(const movie::Span& span, int x) const;
    /// The scroll position nearest to the present one that shows the cell.
    QPoint scrollShowing(movie::Cell cell) const;
};

} // namespace footlight::views
