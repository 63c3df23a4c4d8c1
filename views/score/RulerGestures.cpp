#include "views/score/RulerGestures.h"

#include "model/movie/score/MarkerEdits.h"
#include "views/document/Document.h"
#include "views/score/ScoreGestures.h"

#include <QMouseEvent>

namespace footlight::views {

namespace {

class Scrub : public Gesture {
public:
    Scrub(Document& document, const ScoreGeometry& geometry, std::function<void()> clicked)
        : m_document(document)
        , m_geometry(geometry)
        , m_clicked(std::move(clicked))
    {
    }

    void drag(QPointF position, Qt::KeyboardModifiers) override
    {
        m_document.setFrame(m_geometry.frameAt(qRound(position.x())));
    }

    void click() override { m_clicked(); }

private:
    Document& m_document;
    const ScoreGeometry& m_geometry;
    std::function<void()> m_clicked;
};

/// Selects the frames that it is dragged over. A click selects from `anchor`.
class FrameSweep : public Gesture {
public:
    FrameSweep(Document& document, const ScoreGeometry& geometry, Frame anchor, Frame pressed)
        : m_document(document)
        , m_geometry(geometry)
        , m_anchor(anchor)
        , m_pressed(pressed)
    {
    }

    void drag(QPointF position, Qt::KeyboardModifiers) override
    {
        const movie::Movie& movie = m_document.settledMovie();
        const Selection swept = wholeFrames(movie, m_pressed, m_geometry.frameAt(qRound(position.x())));
        m_document.preview(movie, swept);
        m_document.setFrame(swept.frames->first);
        setHint(tr("Frames %1–%2").arg(swept.frames->first).arg(swept.frames->last));
    }

    void click() override { m_document.select(wholeFrames(m_document.movie(), m_anchor, m_pressed)); }

private:
    Document& m_document;
    const ScoreGeometry& m_geometry;
    Frame m_anchor;
    Frame m_pressed;
};

class MarkerDrag : public Gesture {
public:
    MarkerDrag(Document& document, const ScoreGeometry& geometry, Frame marker, QPoint press)
        : m_document(document)
        , m_geometry(geometry)
        , m_marker(marker)
        , m_pressed(geometry.frameAt(press.x()))
    {
    }

    void drag(QPointF position, Qt::KeyboardModifiers) override
    {
        constexpr int slack = 24;
        const movie::Movie& before = m_document.settledMovie();
        m_isOff = position.y() < -slack || position.y() > m_geometry.rowHeight + slack;
        if (m_isOff) {
            m_document.preview(movie::removeMarker(before, m_marker));
            setHint(tr("Release to remove the marker"), true);
            return;
        }
        const Frame to
            = std::clamp(m_marker + m_geometry.frameAt(qRound(position.x())) - m_pressed, 1, movie::maxFrame);
        const Result<movie::Movie> moved = movie::moveMarker(before, m_marker, to);
        if (moved)
            m_landing = to;
        m_document.preview(movie::moveMarker(before, m_marker, m_landing));
        m_document.setFrame(m_landing);
        setHint(QString::fromStdString(moved.error().message), !moved);
    }

    QString title() const override { return m_isOff ? tr("Remove Marker") : tr("Move Marker"); }

private:
    Document& m_document;
    const ScoreGeometry& m_geometry;
    Frame m_marker;
    Frame m_pressed;
    Frame m_landing = m_marker;
    bool m_isOff = false;
};

} // namespace

Selection wholeFrames(const movie::Movie& movie, Frame from, Frame to)
{
    const auto [first, last] = std::minmax(from, to);
    return {.spans = spansInArea(movie, {topChannel, first}, {movie.score().lastChannel(), last}),
            .frames = FrameRange{first, last}};
}

std::unique_ptr<Gesture> rulerGesture(Document& document, const ScoreGeometry& geometry, const QMouseEvent& press)
{
    const Frame frame = geometry.frameAt(qRound(press.position().x()));
    const std::optional<FrameRange> selected = document.selection().frames;
    if (press.modifiers().testFlag(Qt::ShiftModifier)) {
        const FrameRange from = selected.value_or(FrameRange{document.frame(), document.frame()});
        return std::make_unique<FrameSweep>(document, geometry, frame < from.first ? from.last : from.first, frame);
    }
    document.setFrame(frame);
    if (press.type() == QEvent::MouseButtonDblClick) {
        document.select(wholeFrames(document.movie(), frame, frame));
        return std::make_unique<FrameSweep>(document, geometry, frame, frame);
    }
    if (selected)
        document.select({});
    return scrubGesture(document, geometry, [] {});
}

std::unique_ptr<Gesture> markerGesture(Document& document, const ScoreGeometry& geometry, Frame marker, QPoint press)
{
    return std::make_unique<MarkerDrag>(document, geometry, marker, press);
}

std::unique_ptr<Gesture> scrubGesture(Document& document, const ScoreGeometry& geometry, std::function<void()> clicked)
{
    return std::make_unique<Scrub>(document, geometry, std::move(clicked));
}

} // namespace footlight::views
