#include "views/score/ScoreView.h"

#include "views/Document.h"
#include "views/score/ScoreGestures.h"
#include "views/score/ScorePainter.h"
#include "views/score/ScoreRows.h"

#include <QHelpEvent>
#include <QScrollBar>
#include <QTextDocument>
#include <QToolTip>

namespace footlight::views {

ScoreView::ScoreView(Document& document, Drops& drops, QWidget* parent)
    : Canvas(document, drops, parent)
{
    setObjectName("score");
    setAccessibleName(tr("Score"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(&document, &Document::changed, this, &ScoreView::updateScrollRanges);
    connect(&document, &Document::selectionChanged, this, &ScoreView::revealSelection);
    connect(&document, &Document::frameChanged, this, [this](Frame frame) { reveal({scriptChannel, frame}); });
    connect(&document, &Document::wasReset, this, [this] { reveal({1, 1}); });
}

QSize ScoreView::sizeHint() const
{
    return {600, m_grid.channelsTop() + 7 * m_grid.rowHeight};
}

std::unique_ptr<Gesture> ScoreView::gestureFor(const QMouseEvent& press)
{
    return scoreGesture(document(), m_grid, press);
}

DropTarget ScoreView::targetAt(QPoint position) const
{
    DropTarget target{.surface = DropTarget::Surface::Score, .cell = m_grid.cellAt(position)};
    if (m_grid.isInHeader(position))
        target.cell.frame = document().frame();
    if (const movie::Span* span = spanAt(position))
        target.span = span->id;
    return target;
}

QCursor ScoreView::cursorAt(QPoint position) const
{
    const movie::Span* span = spanAt(position);
    return span && m_grid.edgeAt(*span, position.x()) ? Qt::SizeHorCursor : Qt::ArrowCursor;
}

void ScoreView::paintContents(QPainter& painter)
{
    ScorePainter score(painter, m_grid, document(), palette());
    score.paint();
    if (dropPlan())
        score.paintDrop(*dropPlan(), dropColor());
}

void ScoreView::nudge(QPoint direction, Qt::KeyboardModifiers modifiers)
{
    const int frames = direction.x() * (modifiers.testFlag(Qt::ShiftModifier) ? 10 : 1);
    const movie::Movie& movie = document().settledMovie();
    const std::vector<SpanId>& spans = document().selection().spans;
    if (spans.empty()) {
        document().setFrame(document().frame() + frames);
        verticalScrollBar()->setValue(m_grid.scroll.y() + direction.y() * m_grid.rowHeight);
        return;
    }
    document().apply(tr("Move Span"),
                     movie::moveSpans(movie, spans, movie::limitShift(movie, spans, {direction.y(), frames})));
    revealSelection();
}

void ScoreView::zoomBy(double factor, QPointF anchor)
{
    const double x = std::max(anchor.x() - m_grid.headerWidth, 0.0);
    const double framesBefore = (m_grid.scroll.x() + x) / m_grid.frameWidth;
    m_frameWidth = std::clamp(m_frameWidth * factor, 3.0, 48.0);
    m_grid.frameWidth = qRound(m_frameWidth);
    updateScrollRanges();
    horizontalScrollBar()->setValue(qRound(framesBefore * m_grid.frameWidth - x));
    viewport()->update();
}

QPoint ScoreView::autoScrollAt(QPoint position) const
{
    const auto beyond = [](int value, int low, int high) {
        return std::clamp(std::min(value - low, 0) + std::max(value - high, 0), -40, 40);
    };
    // Above the channels are the ruler and the pinned rows, where a pointer may well mean to stay.
    return {beyond(position.x(), m_grid.headerWidth, viewport()->width() - 8),
            beyond(position.y(), 0, viewport()->height() - 6)};
}

bool ScoreView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return Canvas::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const movie::Span* span = spanAt(help->pos())) {
        QToolTip::showText(help->globalPos(), Qt::convertFromPlainText(spanSummary(document().movie(), *span)),
                           viewport(), m_grid.spanRect(*span));
    }
    return true;
}

void ScoreView::resizeEvent(QResizeEvent*)
{
    m_grid.viewport = viewport()->size();
    m_grid.rowHeight = std::max(fontMetrics().height() + 4, 22);
    m_grid.headerWidth = fontMetrics().horizontalAdvance(rowLabel(0)) + 22;
    updateScrollRanges();
}

void ScoreView::scrollContentsBy(int, int)
{
    m_grid.scroll = {horizontalScrollBar()->value(), verticalScrollBar()->value()};
    viewport()->update();
}

const movie::Span* ScoreView::spanAt(QPoint position) const
{
    if (m_grid.isInRuler(position) || m_grid.isInHeader(position))
        return nullptr;
    const movie::Cell cell = m_grid.cellAt(position);
    return document().movie().spanAt(cell.channel, cell.frame);
}

void ScoreView::updateScrollRanges()
{
    // There is always room beyond what is used, but not so much that the scroll bars are too coarse to be of use.
    const movie::Movie& movie = document().movie();
    const Frame frames = std::min(std::max(movie.lastFrame(), document().frame()) + 300, movie::maxFrame);
    const Channel channels = std::min(movie.lastChannel() + 50, movie::maxChannel);
    const auto setUp = [this](QScrollBar* bar, int contents, int page, int step) {
        bar->setRange(0, std::max(contents - page, isDragging() ? bar->value() : 0));
        bar->setPageStep(page);
        bar->setSingleStep(step);
    };
    setUp(horizontalScrollBar(), frames * m_grid.frameWidth, m_grid.viewport.width() - m_grid.headerWidth,
          m_grid.frameWidth);
    setUp(verticalScrollBar(), channels * m_grid.rowHeight, m_grid.viewport.height() - m_grid.channelsTop(),
          m_grid.rowHeight);
}

void ScoreView::reveal(movie::Cell cell)
{
    const QPoint scroll = m_grid.scrollShowing(cell);
    if (isDragging() || m_grid.viewport.isEmpty() || scroll == m_grid.scroll)
        return;
    updateScrollRanges();
    horizontalScrollBar()->setValue(scroll.x());
    verticalScrollBar()->setValue(scroll.y());
}

void ScoreView::revealSelection()
{
    const std::vector<SpanId>& spans = document().selection().spans;
    if (spans.size() != 1)
        return;
    const movie::Span& span = *document().movie().span(spans.front());
    reveal({span.channel, std::clamp(m_grid.visibleFrames().first, span.start, span.end)});
}

} // namespace footlight::views
