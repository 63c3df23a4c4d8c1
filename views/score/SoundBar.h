#pragma once

#include "model/movie/ScoreClock.h"
#include "views/score/ScoreGeometry.h"

namespace footlight::views {

enum class SoundHandle { FadeIn, FadeOut, Volume };

/// Where the moments and the levels of a sound or a video lie on its bar. Times are seconds from the start of the
/// first of its pieces. It follows the geometry as the view scrolls.
class SoundBar {
public:
    SoundBar(const movie::Movie& movie, const ScoreGeometry& geometry, const movie::Span& span,
             movie::ScoreClock clock);
    SoundBar(const movie::Movie& movie, const ScoreGeometry& geometry, const movie::Span& span);

    const movie::SoundCue& cue() const { return m_cue; }
    /// Of all its pieces.
    double seconds() const { return m_seconds; }
    double secondsAt(double x) const;
    double xAt(double seconds) const;
    /// Where a time of the member itself first plays, if that is in this piece.
    std::optional<double> xOfPlace(double milliseconds) const;
    double levelAt(double x) const;
    double yOf(double level) const;

    /// Not on a video, a locked sound, or a bar that is too short to be moved by what they leave.
    bool hasHandles() const;
    /// None while it lies on another piece.
    std::optional<QPointF> knobOf(SoundHandle fade) const;
    std::optional<SoundHandle> handleAt(QPoint position) const;

private:
    QRect rect() const { return m_geometry.spanRect(m_span); }

    const ScoreGeometry& m_geometry;
    movie::Span m_span;
    movie::ScoreClock m_clock;
    movie::SoundCue m_cue;
    Frame m_first;
    double m_seconds;
    bool m_isLocked;
};

/// What a span's sound or video has in common. Null and false for any other member.
const movie::Cues* cuesOf(const movie::Movie& movie, const movie::Span& span);
bool repeats(const movie::Movie& movie, const movie::Span& span);

} // namespace footlight::views
