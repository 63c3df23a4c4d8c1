#pragma once

#include "views/score/ScoreGeometry.h"

#include <QCoreApplication>
#include <QPalette>

#include <set>

class QPainter;

namespace footlight::views {

class Document;
struct DropPlan;

/// Paints the score once. It visits only the frames, rows and spans that are in view.
class ScorePainter {
    Q_DECLARE_TR_FUNCTIONS(footlight::views::ScorePainter)

public:
    ScorePainter(QPainter& painter, const ScoreGeometry& geometry, const Document& document, QPalette palette);

    void paint();
    /// Outlines the spans or the cells that a drop would land on.
    void paintDrop(const DropPlan& plan, const QColor& color);

private:
    void paintRows(ScoreGeometry::Range rows, const QRect& area);
    void paintGrid(ScoreGeometry::Range rows, const QRect& area);
    void paintHeader(int row);
    void paintSpan(const movie::Span& span);
    void paintSpanText(const movie::Span& span, QRect room);
    void paintFrameBehaviorLabel(const movie::Span& span);
    void paintEmptyHints();
    void paintRuler();
    void paintPlayhead();
    /// Draws what fits of the text, and gives the width that it took.
    int paintText(const QRect& room, const QString& text, const QColor& color);
    /// From the background at 0 to the text colour at 1.
    QColor tone(double amount) const;
    /// The bar of a span or of cells, cut to little more than the viewport.
    QRectF barOf(const QRect& cells) const;

    QPainter& m_painter;
    const ScoreGeometry& m_geometry;
    const movie::Movie& m_movie;
    QPalette m_palette;
    Frame m_playhead;
    Frame m_lastFrame;
    ScoreGeometry::Range m_frames;
    std::set<SpanId> m_selected;
};

} // namespace footlight::views
