#pragma once

#include "views/score/BarPainter.h"

#include <QCoreApplication>

namespace footlight::views {

struct DropPlan;

/// Paints the score once. It visits only the frames, channels and spans that are in view.
class ScorePainter {
    Q_DECLARE_TR_FUNCTIONS(footlight::views::ScorePainter)

public:
    ScorePainter(QPainter& painter, const ScoreGeometry& geometry, const Document& document, ScoreLook& look,
                 const QPalette& palette);

    /// It may pass over what lies outside `area`.
    void paint(const QRect& area);
    /// Outlines the spans or the cells that a drop would land on.
    void paintDrop(const DropPlan& plan, const QColor& color);

private:
    using Zone = ScoreGeometry::Zone;

    void paintChannels(ScoreGeometry::Range channels, Zone zone);
    void paintGrid(ScoreGeometry::Range channels, const QRect& area);
    void paintHeader(Channel channel);
    void paintSwitch(Channel channel, ChannelSwitch which);
    void paintEmptyHints();
    void paintStrip(Zone zone);
    void paintMarkers();
    void paintRuler();
    void paintSelectedFrames();
    void paintPlayhead();
    QRect cellsOf(Zone zone) const { return m_geometry.zoneRect(zone).adjusted(m_geometry.headerWidth, 0, 0, 0); }
    QColor tone(double amount) const { return m_bars.tone(amount); }
    QColor accent() const { return m_palette.color(QPalette::Active, QPalette::Highlight); }

    QPainter& m_painter;
    const ScoreGeometry& m_geometry;
    const Document& m_document;
    const movie::Movie& m_movie;
    const ScoreLook& m_look;
    QPalette m_palette;
    BarPainter m_bars;
    Frame m_playhead;
    Frame m_lastFrame;
    ScoreGeometry::Range m_frames;
};

} // namespace footlight::views
