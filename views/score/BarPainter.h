#pragma once

#include "model/movie/ScoreClock.h"
#include "views/score/ScoreRows.h"
#include "views/score/Waveforms.h"

#include <QPalette>

#include <QCache>
#include <QStaticText>
#include <set>

class QPainter;

namespace footlight::views {

class Document;

/// What the score's view knows besides the document, and keeps from one painting to the next.
struct ScoreLook {
    ScoreLook(media::MediaCache& media, std::function<void()> repaint)
        : waveforms(media, std::move(repaint))
    {
    }

    Waveforms waveforms;
    BarLabels labels;
    /// Shaping text costs more than all else in a row. These are by their words and their room, in `font`.
    QCache<std::pair<QString, int>, QStaticText> texts{2000};
    QFont font;
    std::set<SpanId> selected;
    std::optional<Channel> hoveredHeader;
    bool isMarkerPicked = false; ///< The one at the playhead.
};

/// Paints spans: bars with their keyframes, waveforms and words.
class BarPainter {
public:
    static constexpr double radius = 4;

    BarPainter(QPainter& painter, const ScoreGeometry& geometry, const Document& document, ScoreLook& look,
               QPalette palette);

    void paint(const movie::Span& span);
    /// The bar of a span or of cells, cut to little more than the viewport.
    QRectF barOf(const QRect& cells) const;
    /// Draws what fits of the text, and gives the width that it took.
    int paintText(const QRect& room, const QString& text, const QColor& color);
    /// From the background at 0 to the text color at 1.
    QColor tone(double amount) const;

private:
    /// What fits of the text. It lasts until the next call.
    const QStaticText& shaped(const QString& text, int room = maxCoordinate);
    std::span<const movie::Keyframe> visibleKeyframes(const movie::Span& span) const;
    void paintTweens(const movie::Span& span, const QRectF& bar);
    void paintKeyframes(const movie::Span& span, const QRectF& bar, bool hasPickedFrame);
    /// Between the dots: the first gap that is wide enough, or else the widest.
    QRect roomForWords(const movie::Span& span, const QRect& bar, int wanted) const;
    void paintSpriteWords(const movie::Span& span, const QRect& bar);
    void paintEffectWords(const movie::Span& span, const QRect& bar, const QColor& fill);

    QPainter& m_painter;
    const ScoreGeometry& m_geometry;
    const Document& m_document;
    const movie::Movie& m_movie;
    ScoreLook& m_look;
    QPalette m_palette;
    movie::ScoreClock m_clock;
};

} // namespace footlight::views
