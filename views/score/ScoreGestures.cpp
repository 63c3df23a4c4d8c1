#include "views/score/ScoreGestures.h"

#include "model/movie/score/ChannelEdits.h"
#include "model/movie/score/KeyframeEdits.h"
#include "model/movie/score/SoundEdits.h"
#include "views/canvas/Marks.h"
#include "views/canvas/Picking.h"
#include "views/document/Document.h"
#include "views/score/ScoreRows.h"
#include "views/score/SoundGestures.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QPalette>

namespace footlight::views {

namespace {

void pickFrameOfSpan(Document& document, SpanId span, Frame frame)
{
    document.finishTyping();
    document.setFrame(frame);
    document.select({.spans = {span}, .isFrameOnly = true});
}

/// Moves a keyframe, or copies it with Alt.
class KeyframeDotDrag : public Gesture {
public:
    KeyframeDotDrag(Document& document, const ScoreGeometry& geometry, const movie::Span& span, Frame frame)
        : m_document(document)
        , m_geometry(geometry)
        , m_span(span.id)
        , m_from(frame)
        , m_isFirst(frame == span.start)
    {
        pickFrameOfSpan(document, m_span, frame);
    }

    void drag(QPointF position, Qt::KeyboardModifiers modifiers) override
    {
        const movie::Movie& before = m_document.settledMovie();
        const Frame to = m_geometry.frameAt(qRound(position.x()));
        const bool copies = m_isFirst || dragsCopy(modifiers);
        const Result<movie::Movie> edited = movie::respectingLocks(
            before, (copies ? movie::repeatKeyframe : movie::retimeKeyframe)(before, m_span, m_from, to));
        setHint(QString::fromStdString(edited.error().message), !edited);
        if (m_document.preview(edited)) {
            m_document.setFrame(to);
            m_title = copies ? tr("Copy Keyframe") : tr("Move Keyframe");
        }
    }

    QString title() const override { return m_title; }

private:
    Document& m_document;
    const ScoreGeometry& m_geometry;
    SpanId m_span;
    Frame m_from;
    bool m_isFirst;
    QString m_title;
};

/// Moves the selected spans, copies them with Alt, or stretches them by an edge.
class BarDrag : public SpanPress {
public:
    /// `before` is the selection before the press.
    BarDrag(Document& document, const ScoreGeometry& geometry, const movie::Span& span, const QMouseEvent& press,
            const std::vector<SpanId>& before)
        : SpanPress(document, span.id, press.modifiers())
        , m_geometry(geometry)
        , m_from(geometry.cellAt(press.position().toPoint()))
        , m_grip(geometry.gripAt(span, press.position().toPoint()))
        , m_modifiers(press.modifiers())
        , m_anchor(before.empty() ? span.id : before.front())
        , m_wasSelected(std::ranges::count(before, span.id) > 0)
    {
    }

    void drag(QPointF position, Qt::KeyboardModifiers modifiers) override
    {
        const movie::Cell to = m_geometry.cellAt(position.toPoint());
        if (m_grip.edge)
            stretch(to.frame - m_from.frame, modifiers.testFlag(Qt::ControlModifier));
        else
            move(to, dragsCopy(modifiers));
    }

    void click() override
    {
        const movie::Movie movie = document().movie();
        const movie::Span* span = movie.span(pressed());
        if (!span)
            return;
        const bool picksFrame = m_grip.keyframe || m_modifiers.testFlag(Qt::AltModifier);
        if (picksFrame && span->isSprite() && !extendsSelection(m_modifiers)) {
            pickFrameOfSpan(document(), span->id, m_grip.keyframe.value_or(m_from.frame));
            return;
        }
        const movie::Span* anchor = movie.span(m_anchor);
        if (anchor && m_modifiers.testFlag(Qt::ShiftModifier))
            selectBetween(*anchor, *span);
        else
            SpanPress::click();
        // The playhead moves only when it must to show the sprite: new sprites and Play both begin where it stands.
        if (!span->covers(document().frame()))
            document().setFrame(m_from.frame);
    }

    QString title() const override { return m_title; }

private:
    void selectBetween(const movie::Span& anchor, const movie::Span& span)
    {
        std::vector<SpanId> range
            = spansInArea(document().movie(), {anchor.channel, std::min(anchor.start, span.start)},
                          {span.channel, std::max(anchor.end, span.end)});
        // The anchor stays first, for the next Shift-click.
        std::ranges::stable_partition(range, [&](SpanId id) { return id == anchor.id; });
        document().select({.spans = std::move(range)});
    }

    void stretch(int frames, bool leavesKeyframes)
    {
        // Ctrl at the press was meant for the keyframes, not to add to the selection.
        const std::vector<SpanId> stretched = m_wasSelected ? spans() : std::vector{pressed()};
        const auto edit = leavesKeyframes ? movie::moveSpanEdges : movie::stretchSpans;
        const movie::Movie& before = document().settledMovie();
        const movie::Span& span = *before.span(pressed());
        const bool trims = stretched.size() == 1 && cuesOf(before, span);
        const bool trimsStart = trims && m_grip.edge == movie::SpanEdge::Start;
        if (trimsStart && !repeats(before, span))
            frames = std::max(frames, movie::untrimmedStart(before, span) - span.start);
        show(trims ? tr("Trim") : tr("Stretch Span"), edit(before, stretched, *m_grip.edge, frames), stretched);
        if (const movie::Movie& now = document().movie(); trimsStart && !isRefused())
            setHint(tr("%1 · %2").arg(hint(), trimReading(movie::heardCue(now, now.score(), *now.span(pressed())))));
    }

    void move(movie::Cell to, bool copies)
    {
        const movie::Movie& before = document().settledMovie();
        const int channels = isSpriteChannel(m_from.channel) ? to.channel - m_from.channel : 0;
        const movie::Shift shift = movie::limitShift(before, spans(), {channels, to.frame - m_from.frame});
        const QString title = copies ? tr("Copy Span") : tr("Move Span");
        if (spans().size() == 1 && isSoundChannel(m_from.channel) && isSoundChannel(to.channel)) {
            movie::Span sound = *before.span(pressed());
            sound.id = copies ? before.nextSpanId() : sound.id;
            sound.channel = to.channel;
            sound.start += shift.frames;
            sound.end += shift.frames;
            show(title, before.withSpan(sound), {sound.id});
        } else if (!copies) {
            show(title, movie::moveSpans(before, spans(), shift), spans());
        } else if (const Result<movie::Placed> copied = movie::copySpans(before, spans(), shift)) {
            show(title, copied->movie, copied->spans);
        } else {
            show(title, copied.error(), {});
        }
    }

    void show(const QString& title, const Result<movie::Movie>& wished, const std::vector<SpanId>& selected)
    {
        const Result<movie::Movie> edited = movie::respectingLocks(document().settledMovie(), wished);
        if (!edited) {
            setHint(QString::fromStdString(edited.error().message), true);
            return;
        }
        m_title = title;
        document().preview(edited, Selection{.spans = selected});
        const movie::Span* span = selected.size() == 1 ? edited->span(selected.front()) : nullptr;
        setHint(span ? tr("Frames %1–%2").arg(span->start).arg(span->end) : QString());
    }

    const ScoreGeometry& m_geometry;
    movie::Cell m_from;
    ScoreGeometry::Grip m_grip;
    Qt::KeyboardModifiers m_modifiers;
    SpanId m_anchor;
    bool m_wasSelected;
    QString m_title;
};

class CellBand : public BandPress {
public:
    CellBand(Document& document, const ScoreGeometry& geometry, const QMouseEvent& press)
        : BandPress(document, press.modifiers())
        , m_geometry(geometry)
        , m_from(geometry.cellAt(press.position().toPoint()))
        , m_to(m_from)
    {
    }

    void drag(QPointF position, Qt::KeyboardModifiers) override
    {
        m_to = m_geometry.cellAt(position.toPoint());
        enclose(spansInArea(document().movie(), m_from, m_to));
    }

    void click() override { document().setFrame(m_from.frame); }

    void paint(QPainter& painter) const override
    {
        using Zone = ScoreGeometry::Zone;
        const Zone top = isSpriteChannel(std::min(m_from.channel, m_to.channel)) ? Zone::Sprites : Zone::Effects;
        const QRect cells({m_geometry.headerWidth, m_geometry.zoneRect(top).top()}, m_geometry.viewport);
        const QRect band = m_geometry.cellsRect(m_from, 1) | m_geometry.cellsRect(m_to, 1);
        paintRubberBand(painter, band.adjusted(0, 0, -1, -1) & cells, QGuiApplication::palette());
    }

private:
    const ScoreGeometry& m_geometry;
    movie::Cell m_from;
    movie::Cell m_to;
};

} // namespace

std::unique_ptr<Gesture> cellGesture(Document& document, const ScoreGeometry& geometry, const QMouseEvent& press)
{
    const QPoint position = press.position().toPoint();
    const movie::Cell cell = geometry.cellAt(position);
    if (document.selection().frames)
        document.select({});
    const movie::Movie movie = document.movie();
    const movie::Span* span = movie.score().spanAt(cell.channel, cell.frame);
    if (!span)
        return std::make_unique<CellBand>(document, geometry, press);
    const ScoreGeometry::Grip grip = geometry.gripAt(*span, position);
    if (grip.keyframe && !extendsSelection(press.modifiers()) && (!grip.edge || press.modifiers() == Qt::AltModifier))
        return std::make_unique<KeyframeDotDrag>(document, geometry, *span, *grip.keyframe);
    const std::vector<SpanId> before = document.selection().spans;
    auto barDrag = std::make_unique<BarDrag>(document, geometry, *span, press, before);
    if (!isSoundChannel(span->channel) || press.modifiers() != Qt::NoModifier)
        return barDrag;
    const SoundBar bar(movie, geometry, *span);
    if (const std::optional<SoundHandle> handle = bar.handleAt(position))
        return soundGesture(document, span->id, bar, *handle, press.position(), std::move(barDrag));
    return barDrag;
}

std::vector<SpanId> spansInArea(const movie::Movie& movie, movie::Cell corner, movie::Cell opposite)
{
    const auto [first, last] = std::minmax(corner.frame, opposite.frame);
    const auto [top, bottom] = std::minmax(corner.channel, opposite.channel);
    std::vector<SpanId> touched;
    for (Channel channel = top; channel <= bottom; ++channel)
        std::ranges::copy(movie::spansBetween(movie, channel, first, last), std::back_inserter(touched));
    return touched;
}

} // namespace footlight::views
