#include "views/score/ScoreGestures.h"

#include "views/Document.h"
#include "views/canvas/Marks.h"
#include "views/canvas/Picking.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QPalette>

namespace footlight::views {

namespace {

class Scrub : public Gesture {
public:
    Scrub(Document& document, const ScoreGeometry& geometry)
        : m_document(document)
        , m_geometry(geometry)
    {
    }

    void drag(QPointF position, Qt::KeyboardModifiers) override
    {
        m_document.setFrame(m_geometry.frameAt(qRound(position.x())));
    }

private:
    Document& m_document;
    const ScoreGeometry& m_geometry;
};

/// Moves the selected spans, copies them with Alt, or stretches them by an edge.
class BarDrag : public SpanPress {
public:
    BarDrag(Document& document, const ScoreGeometry& geometry, const movie::Span& span, const QMouseEvent& press)
        : SpanPress(document, span.id, press.modifiers())
        , m_geometry(geometry)
        , m_from(geometry.cellAt(press.position().toPoint()))
        , m_edge(geometry.edgeAt(span, qRound(press.position().x())))
    {
    }

    void drag(QPointF position, Qt::KeyboardModifiers modifiers) override
    {
        const movie::Movie& before = document().settledMovie();
        const movie::Cell to = m_geometry.cellAt(position.toPoint());
        const movie::Shift wished{m_from.channel == scriptChannel ? 0 : to.channel - m_from.channel,
                                  to.frame - m_from.frame};
        const movie::Shift shift = movie::limitShift(before, spans(), wished);
        if (m_edge)
            show(tr("Stretch Span"), movie::stretchSpans(before, spans(), *m_edge, wished.frames), spans());
        else if (!modifiers.testFlag(Qt::AltModifier))
            show(tr("Move Span"), movie::moveSpans(before, spans(), shift), spans());
        else if (const Result<movie::Placed> copied = movie::copySpans(before, spans(), shift))
            show(tr("Copy Span"), copied->movie, copied->spans);
        else
            show({}, copied.error(), {});
    }

    void click() override
    {
        SpanPress::click();
        // The playhead moves only when it must to show the sprite: new sprites and Play both begin where it stands.
        const movie::Span* span = document().movie().span(pressed());
        if (span && !span->covers(document().frame()))
            document().setFrame(m_from.frame);
    }

    QString title() const override { return m_title; }

private:
    void show(const QString& title, const Result<movie::Movie>& edited, const std::vector<SpanId>& selected)
    {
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
    std::optional<movie::SpanEdge> m_edge;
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
        const auto [first, last] = std::minmax(m_from.frame, m_to.frame);
        const auto [top, bottom] = std::minmax(m_from.channel, m_to.channel);
        std::vector<SpanId> touched;
        for (Channel channel = top; channel <= bottom; ++channel)
            std::ranges::copy(movie::spansBetween(document().movie(), channel, first, last),
                              std::back_inserter(touched));
        enclose(touched);
    }

    void click() override { document().setFrame(m_from.frame); }

    void paint(QPainter& painter) const override
    {
        const QRect cells({m_geometry.headerWidth, m_geometry.rulerHeight()}, m_geometry.viewport);
        const QRect band = m_geometry.cellsRect(m_from, 1) | m_geometry.cellsRect(m_to, 1);
        paintRubberBand(painter, band.adjusted(0, 0, -1, -1) & cells, QGuiApplication::palette());
    }

private:
    const ScoreGeometry& m_geometry;
    movie::Cell m_from;
    movie::Cell m_to;
};

void selectChannel(Document& document, Channel channel, Qt::KeyboardModifiers modifiers)
{
    const std::span<const SpanId> row = document.movie().spansIn(channel);
    const std::vector spans(row.begin(), row.end());
    document.select(extendsSelection(modifiers) ? selectionWith(document, spans) : Selection{.spans = spans});
}

} // namespace

std::unique_ptr<Gesture> scoreGesture(Document& document, const ScoreGeometry& geometry, const QMouseEvent& press)
{
    const QPoint position = press.position().toPoint();
    const movie::Cell cell = geometry.cellAt(position);
    if (press.button() != Qt::LeftButton)
        return nullptr;
    if (geometry.isInHeader(position)) {
        if (!geometry.isInRuler(position))
            selectChannel(document, cell.channel, press.modifiers());
        return nullptr;
    }
    if (geometry.isInRuler(position)) {
        document.setFrame(cell.frame);
        return std::make_unique<Scrub>(document, geometry);
    }
    if (const movie::Span* span = document.movie().spanAt(cell.channel, cell.frame))
        return std::make_unique<BarDrag>(document, geometry, movie::Span(*span), press);
    return std::make_unique<CellBand>(document, geometry, press);
}

} // namespace footlight::views
