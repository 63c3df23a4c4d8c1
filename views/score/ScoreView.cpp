#include "views/score/ScoreView.h"

#include "model/movie/score/ChannelEdits.h"
#include "model/movie/score/MarkerEdits.h"
#include "views/canvas/Picking.h"
#include "views/common/PanelParts.h"
#include "views/document/Document.h"
#include "views/drops/Placing.h"
#include "views/score/RulerGestures.h"
#include "views/score/ScoreControls.h"
#include "views/score/ScoreGestures.h"
#include "views/score/ScorePainter.h"
#include "views/score/ScoreTyping.h"

#include <QAction>
#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include <cmath>
#include <utility>

namespace footlight::views {

namespace {

using ScoreZone = ScoreGeometry::Zone;

constexpr double scoreZoomStep = 1.5;

} // namespace

ScoreView::ScoreView(Document& document, Drops& drops, QWidget* parent)
    : Canvas(document, drops, parent)
    , m_look(std::make_unique<ScoreLook>(drops.media(), [this] { viewport()->update(); }))
    , m_typing(new ScoreTyping(document, drops.media(), viewport()))
    , m_beforeChange(document.movie())
{
    setObjectName("score");
    setAccessibleName(tr("Score"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_controls = new ScoreControls(document, *this);
    connect(m_controls, &ScoreControls::choicesChanged, this, &ScoreView::layOut);
    connect(&document, &Document::changed, this, [this](const movie::Diff& diff) {
        shownEffects() == m_grid.effects&& usedSoundRows() == m_grid.sounding && !diff.settings ? updateScrollRanges()
                                                                                                : layOut();
    });
    connect(&document, &Document::selectionChanged, this, &ScoreView::followSelection);
    connect(&document, &Document::frameChanged, this, [this](Frame frame) {
        m_look->isMarkerPicked = m_look->isMarkerPicked && isDragging();
        reveal({scriptChannel, frame});
    });
    connect(&document, &Document::wasReset, this, [this] {
        m_beforeChange = this->document().movie();
        m_look->isMarkerPicked = false;
        reveal({1, 1});
    });
    connect(&document.history(), &QUndoStack::indexChanged, this, [this] {
        // Rows stay as they are for as long as a drag lasts.
        layOut();
        const movie::Movie before = std::exchange(m_beforeChange, this->document().movie());
        if (const std::optional<movie::Cell> cell = m_grid.unseenChange(before, m_beforeChange))
            reveal(*cell);
    });
}

ScoreView::~ScoreView() = default;

QSize ScoreView::sizeHint() const
{
    return {600, m_grid.zoneRect(ScoreZone::Sprites).top() + 7 * m_grid.rowHeight};
}

void ScoreView::setFrameWidth(double width)
{
    const double playhead = m_grid.frameMiddle(document().frame());
    // The movie's start stays in view for as long as the playhead can too.
    const bool startFits
        = m_grid.scroll.x() == 0 && m_grid.headerWidth + document().frame() * width < m_grid.viewport.width();
    zoomBy(width / m_frameWidth, {playhead < m_grid.viewport.width() && !startFits ? playhead : 0, 0});
}

void ScoreView::zoomIn()
{
    setFrameWidth(std::ceil(m_grid.frameWidth * scoreZoomStep));
}

void ScoreView::zoomOut()
{
    setFrameWidth(std::floor(m_grid.frameWidth / scoreZoomStep));
}

void ScoreView::zoomToFit()
{
    setFrameWidth(
        std::floor((m_grid.viewport.width() - m_grid.headerWidth - 12.0) / document().movie().score().lastFrame()));
    horizontalScrollBar()->setValue(0);
}

void ScoreView::nameMarker(Frame frame, const QString& suggestion)
{
    constexpr int width = 140;
    reveal({scriptChannel, frame});
    const int left = std::min(m_grid.frameLeft(frame), m_grid.viewport.width() - width);
    m_typing->nameMarker(frame, {left, 0, width, m_grid.rowHeight + 2}, suggestion);
}

void ScoreView::removeMarker(Frame frame)
{
    document().apply(tr("Remove Marker"), movie::removeMarker(document().settle(), frame));
}

Channel ScoreView::currentChannel() const
{
    const std::vector<SpanId>& spans = document().selection().spans;
    return spans.empty() ? m_pressedChannel : document().movie().span(spans.front())->channel;
}

void ScoreView::nameChannel(Channel channel)
{
    reveal({channel, m_grid.visibleFrames().first});
    QRect place = m_grid.nameRect(channel).adjusted(-4, -1, 0, 1);
    place.setRight(m_grid.headerWidth - 1);
    m_typing->nameChannel(channel, place);
}

void ScoreView::toggle(Channel channel, ChannelSwitch which)
{
    const movie::Movie& movie = document().settle();
    const auto flip = [setting = settingOf(which)](movie::ChannelSettings& each) { each.*setting = !(each.*setting); };
    document().apply(switchTitle(movie, channel, which), movie::changeChannel(movie, channel, flip));
}

std::unique_ptr<Gesture> ScoreView::gestureFor(const QMouseEvent& press)
{
    const QPoint position = press.position().toPoint();
    m_look->isMarkerPicked = false;
    viewport()->update();
    if (press.button() != Qt::LeftButton)
        return nullptr;
    if (m_grid.isInHeader(position)) {
        if (m_grid.isInChannel(position))
            pressHeader(position, press.modifiers());
        return nullptr;
    }
    if (m_grid.isInChannel(position)) {
        m_pressedChannel = m_grid.channelAt(position.y());
        return cellGesture(document(), m_grid, press);
    }
    if (m_grid.zoneAt(position.y()) == ScoreZone::Ruler)
        return rulerGesture(document(), m_grid, press);
    if (const movie::Marker* marker = markerAt(position)) {
        pickMarker(marker->frame);
        return markerGesture(document(), m_grid, document().frame(), position);
    }
    const Frame frame = m_grid.frameAt(position.x());
    document().setFrame(frame);
    return scrubGesture(document(), m_grid, [this, frame] { nameMarker(frame); });
}

DropTarget ScoreView::targetAt(QPoint position) const
{
    DropTarget target{.surface = DropTarget::Surface::Score, .cell = m_grid.cellAt(position)};
    if (m_grid.isInHeader(position))
        target.cell.frame = document().frame();
    if (const movie::Span* span = m_grid.spanAt(document().movie(), position))
        target.span = span->id;
    return target;
}

QCursor ScoreView::cursorAt(QPoint position) const
{
    const movie::Span* span = m_grid.spanAt(document().movie(), position);
    if (span && isSoundChannel(span->channel)) {
        if (const std::optional<SoundHandle> handle = SoundBar(document().movie(), m_grid, *span).handleAt(position))
            return handle == SoundHandle::Volume ? Qt::SplitVCursor : Qt::SplitHCursor;
    }
    const bool stretches = span && !document().movie().score().isLocked(*span) && m_grid.gripAt(*span, position).edge;
    return stretches ? Qt::SizeHorCursor : Qt::ArrowCursor;
}

QRegion ScoreView::areaChangedBy(const movie::Diff& diff)
{
    constexpr std::size_t mostRows = 20;
    const movie::Score& now = document().movie().score();
    const movie::Score before = std::exchange(m_shown, now);
    if (diff.settings || !diff.members.empty() || diff.spans.size() > mostRows || before.lastFrame() != now.lastFrame())
        return viewport()->rect();
    // Only a sprite that stays concerns no row but its own.
    QRegion rows;
    for (const SpanId id : diff.spans) {
        for (const movie::Span* span : {before.span(id), now.span(id)}) {
            if (!span || !span->isSprite())
                return viewport()->rect();
            rows += m_grid.rowRect(span->channel);
        }
    }
    return rows;
}

void ScoreView::paintContents(QPainter& painter)
{
    ScorePainter score(painter, m_grid, document(), *m_look, palette());
    score.paint(repainted());
    if (dropPlan())
        score.paintDrop(*dropPlan(), dropColor());
}

void ScoreView::nudge(QPoint direction, Qt::KeyboardModifiers modifiers)
{
    const int frames = direction.x() * (modifiers.testFlag(Qt::ShiftModifier) ? 10 : 1);
    const movie::Movie& movie = document().settle();
    const std::vector<SpanId>& spans = document().selection().spans;
    if (spans.empty() || document().selection().isFrameOnly || document().selection().frames) {
        document().setFrame(document().frame() + frames);
        verticalScrollBar()->setValue(m_grid.scroll.y() + direction.y() * m_grid.rowHeight);
        return;
    }
    const movie::Shift shift = movie::limitShift(movie, spans, {direction.y(), frames});
    document().apply(tr("Move Span"), movie::respectingLocks(movie, movie::moveSpans(movie, spans, shift)));
}

void ScoreView::zoomBy(double factor, QPointF anchor)
{
    const double x = std::max(anchor.x() - m_grid.headerWidth, 0.0);
    const double framesBefore = (m_grid.scroll.x() + x) / m_grid.frameWidth;
    m_frameWidth
        = std::clamp<double>(m_frameWidth * factor, ScoreGeometry::minFrameWidth, ScoreGeometry::maxFrameWidth);
    m_grid.frameWidth = qRound(m_frameWidth);
    layOut();
    horizontalScrollBar()->setValue(qRound(framesBefore * m_grid.frameWidth - x));
}

QPoint ScoreView::autoScrollAt(QPoint position) const
{
    const auto beyond = [](int value, int low, int high) {
        return std::clamp(std::min(value - low, 0) + std::max(value - high, 0), -40, 40);
    };
    // Above the channels are the ruler and the effects channels, where a pointer may well mean to stay.
    return {beyond(position.x(), m_grid.headerWidth, viewport()->width() - 8),
            beyond(position.y(), 0, viewport()->height() - 6)};
}

bool ScoreView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const QString tip = scoreToolTip(document().movie(), m_grid, help->pos(), fontMetrics());
        QToolTip::showText(help->globalPos(), tip.isEmpty() ? tip : plainToolTip(tip), viewport(),
                           QRect(help->pos() - QPoint(6, 6), QSize(12, 12)));
        return true;
    }
    if (event->type() == QEvent::MouseMove || event->type() == QEvent::Leave) {
        std::optional<Channel> hovered;
        if (const auto* move = dynamic_cast<QMouseEvent*>(event)) {
            const QPoint position = move->position().toPoint();
            if (m_grid.isInHeader(position) && m_grid.isInChannel(position))
                hovered = m_grid.channelAt(position.y());
        }
        if (std::exchange(m_look->hoveredHeader, hovered) != hovered)
            viewport()->update();
    }
    return Canvas::viewportEvent(event);
}

void ScoreView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const QPoint position = event->position().toPoint();
    const movie::Cell cell = m_grid.cellAt(position);
    const bool isPlain = event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier;
    const bool isInChannel
        = isPlain && m_grid.isInChannel(position) && !m_grid.switchAt(position) && !isOnFolderArrow(position);
    const bool isEffectCell
        = cell.channel == tempoChannel || cell.channel == transitionChannel || isSoundChannel(cell.channel);
    const bool isNewScript = cell.channel == scriptChannel && !m_grid.spanAt(document().movie(), position);
    if (const movie::Marker* marker = markerAt(position); marker && isPlain) {
        nameMarker(marker->frame);
    } else if (isInChannel && m_grid.isInHeader(position)) {
        nameChannel(cell.channel);
    } else if (!isInChannel || !(isEffectCell || isNewScript)) {
        Canvas::mouseDoubleClickEvent(event);
    } else if (const Result<void> open = checkCellIsOpen(document().movie(), cell); !open) {
        document().refuse(open.error());
    } else if (isEffectCell) {
        emit effectRequested(cell.channel, cell.frame);
    } else {
        addFrameScript(cell.frame);
    }
}

void ScoreView::contextMenuEvent(QContextMenuEvent* event)
{
    const QPoint position = event->pos();
    const bool isByMouse = event->reason() == QContextMenuEvent::Mouse && !isDragging();
    if (isByMouse && m_grid.isInHeader(position) && m_grid.isInChannel(position)) {
        pressHeader({0, position.y()}, {});
        emit channelMenuRequested(event->globalPos());
    } else if (isByMouse && m_grid.zoneAt(position.y()) == ScoreZone::Markers) {
        const movie::Marker* marker = markerAt(position);
        pickMarker(marker ? marker->frame : m_grid.frameAt(position.x()));
        emit markerMenuRequested(event->globalPos());
    } else if (isByMouse && m_grid.zoneAt(position.y()) == ScoreZone::Ruler && !document().selection().frames) {
        document().setFrame(m_grid.frameAt(position.x()));
        emit rulerMenuRequested(event->globalPos());
    } else {
        Canvas::contextMenuEvent(event);
    }
}

void ScoreView::keyPressEvent(QKeyEvent* event)
{
    const bool deletes = event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace;
    if (deletes && m_look->isMarkerPicked && !isDragging())
        removeMarker(document().frame());
    else
        Canvas::keyPressEvent(event);
}

void ScoreView::resizeEvent(QResizeEvent*)
{
    layOut();
}

void ScoreView::scrollContentsBy(int, int)
{
    m_typing->finish();
    m_grid.scroll = {horizontalScrollBar()->value(), verticalScrollBar()->value()};
    viewport()->update();
}

const movie::Marker* ScoreView::markerAt(QPoint position) const
{
    return m_grid.markerAt(document().movie(), position, viewport()->fontMetrics());
}

void ScoreView::pickMarker(Frame frame)
{
    document().select({});
    document().setFrame(frame);
    m_look->isMarkerPicked = true;
    viewport()->update();
}

bool ScoreView::isOnFolderArrow(QPoint position) const
{
    const Channel channel = m_grid.channelAt(position.y());
    return position.x() > 0 && position.x() < m_grid.nameRect(channel).left()
           && movie::beginsFolder(document().movie().score(), channel);
}

void ScoreView::pressHeader(QPoint position, Qt::KeyboardModifiers modifiers)
{
    const Channel channel = m_grid.channelAt(position.y());
    const std::optional<ChannelSwitch> which = m_grid.switchAt(position);
    if (modifiers.testFlag(Qt::AltModifier) && isSpriteChannel(channel)) {
        toggle(channel, ChannelSwitch::Solo);
    } else if (which) {
        toggle(channel, *which);
    } else if (isOnFolderArrow(position)) {
        const auto fold = [](movie::ChannelSettings& settings) { settings.isFolded = !settings.isFolded; };
        document().apply(tr("Fold or Unfold"), movie::changeChannel(document().settle(), channel, fold));
    } else {
        const movie::Score& score = document().movie().score();
        const Channel last
            = score.channelSettings(channel).isFolded ? movie::folderAround(score, channel).second : channel;
        const Channel from = modifiers.testFlag(Qt::ShiftModifier) ? currentChannel() : channel;
        const std::vector<SpanId> spans = spansInArea(document().movie(), {from, 1}, {last, movie::maxFrame});
        m_pressedChannel = from;
        document().select(extendsSelection(modifiers) ? selectionWith(document(), spans) : Selection{.spans = spans});
    }
}

void ScoreView::addFrameScript(Frame frame)
{
    const Result<movie::Placed> placed = placeFrameScript(document().settledMovie(), frame);
    if (!placed)
        document().refuse(placed.error());
    else if (document().apply(tr("New Frame Script"), placed->movie, Selection{.spans = placed->spans}))
        emit spanActivated(placed->spans.front());
}

std::vector<Channel> ScoreView::usedSoundRows() const
{
    std::vector<Channel> used;
    for (Channel channel = sound1Channel; isSoundChannel(channel); ++channel) {
        if (!document().settledMovie().score().spansIn(channel).empty())
            used.push_back(channel);
    }
    return used;
}

std::vector<Channel> ScoreView::shownEffects() const
{
    const bool showsEmpty = m_controls->effectsAction()->isChecked();
    bool lacksSpareRow = showsEmpty || !usedSoundRows().empty();
    std::vector<Channel> shown;
    for (Channel channel = topChannel; channel <= scriptChannel; ++channel) {
        const bool isUsed = !document().settledMovie().score().spansIn(channel).empty();
        const bool isSpare = isSoundChannel(channel) && !isUsed && std::exchange(lacksSpareRow, false);
        if (isUsed || isSpare || channel == scriptChannel || (showsEmpty && channel <= sound2Channel))
            shown.push_back(channel);
    }
    return shown;
}

void ScoreView::layOut()
{
    m_grid.viewport = viewport()->size();
    m_grid.rowHeight = std::max(fontMetrics().height() + 4, 20);
    m_grid.headerWidth = std::max(fontMetrics().horizontalAdvance(tr("Transition")) + 84, 148);
    m_grid.effects = shownEffects();
    m_grid.sounding = usedSoundRows();
    m_grid.folds = ScoreGeometry::foldsOf(document().movie().score());
    m_look->labels = m_controls->labels();
    m_controls->follow(m_grid);
    updateScrollRanges();
    viewport()->update();
}

void ScoreView::updateScrollRanges(QPoint reach)
{
    // There is always room beyond what is used, but not so much that the scroll bars are too coarse to be of use.
    const movie::Movie& movie = document().movie();
    const Frame frames = std::min(std::max(movie.score().lastFrame(), document().frame()) + 300
                                      + m_grid.viewport.width() / m_grid.frameWidth,
                                  movie::maxFrame);
    const Channel channels = std::min(movie.score().lastChannel() + 50, movie::maxChannel);
    const auto setUp = [](QScrollBar* bar, int contents, int page, int step, int least) {
        bar->setRange(0, std::max({contents - page, bar->value(), least}));
        bar->setPageStep(page);
        bar->setSingleStep(step);
    };
    setUp(horizontalScrollBar(), frames * m_grid.frameWidth, m_grid.viewport.width() - m_grid.headerWidth,
          m_grid.frameWidth, reach.x());
    setUp(verticalScrollBar(), channels * m_grid.rowHeight, m_grid.zoneRect(ScoreZone::Sprites).height(),
          m_grid.rowHeight, reach.y());
}

void ScoreView::reveal(movie::Cell cell)
{
    const QPoint scroll = m_grid.scrollShowing(cell);
    if (isDragging() || m_grid.viewport.isEmpty() || scroll == m_grid.scroll)
        return;
    updateScrollRanges(scroll);
    horizontalScrollBar()->setValue(scroll.x());
    verticalScrollBar()->setValue(scroll.y());
}

void ScoreView::followSelection()
{
    const Selection& selection = document().selection();
    m_look->selected = {selection.spans.begin(), selection.spans.end()};
    m_look->isMarkerPicked = false;
    if (selection.spans.size() == 1 && !selection.frames)
        reveal(m_grid.nearestCell(*document().movie().span(selection.spans.front())));
}

} // namespace footlight::views
