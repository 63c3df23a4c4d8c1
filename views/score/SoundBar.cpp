#include "views/score/SoundBar.h"

#include "model/movie/score/SoundEdits.h"
#include "model/movie/score/SpanParts.h"

namespace footlight::views {

namespace {

constexpr double fadeKnobInset = 6;

} // namespace

SoundBar::SoundBar(const movie::Movie& movie, const ScoreGeometry& geometry, const movie::Span& span,
                   movie::ScoreClock clock)
    : m_geometry(geometry)
    , m_span(span)
    , m_clock(std::move(clock))
    , m_cue(movie::heardCue(movie, movie.score(), span))
    , m_first(movie::originOf(movie, span).start)
    , m_seconds(m_clock.secondsAt(movie::lastPieceOf(movie, movie.score(), span).end + 1) - m_clock.secondsAt(m_first))
    , m_isLocked(movie.score().isLocked(span))
{
}

SoundBar::SoundBar(const movie::Movie& movie, const ScoreGeometry& geometry, const movie::Span& span)
    : SoundBar(movie, geometry, span, movie::ScoreClock(movie))
{
}

double SoundBar::secondsAt(double x) const
{
    return m_clock.secondsAt(1 + (x - m_geometry.frameLeft(1)) / m_geometry.frameWidth) - m_clock.secondsAt(m_first);
}

double SoundBar::xAt(double seconds) const
{
    const Frame frame = m_first + m_clock.framesLasting(m_first, seconds) - 1;
    const double begins = m_clock.secondsAt(frame);
    const double share = (m_clock.secondsAt(m_first) + seconds - begins) / (m_clock.secondsAt(frame + 1) - begins);
    return m_geometry.frameLeft(frame) + share * m_geometry.frameWidth;
}

std::optional<double> SoundBar::xOfPlace(double milliseconds) const
{
    const double x = xAt((milliseconds - m_cue.skipped) / 1000);
    return x >= rect().left() && x <= rect().right() ? std::optional(x) : std::nullopt;
}

double SoundBar::levelAt(double x) const
{
    const double played = secondsAt(x);
    return movie::levelOf(m_cue, played, m_seconds - played);
}

double SoundBar::yOf(double level) const
{
    return std::lerp(rect().bottom() - 2.5, rect().top() + 5.5, std::min(level, 1.0));
}

bool SoundBar::hasHandles() const
{
    return !m_span.isSprite() && !m_isLocked && rect().width() >= 40;
}

std::optional<QPointF> SoundBar::knobOf(SoundHandle fade) const
{
    const double time = fade == SoundHandle::FadeIn ? m_cue.fadeIn / 1000.0 : m_seconds - m_cue.fadeOut / 1000.0;
    const double x = xAt(std::clamp(time, 0.0, m_seconds));
    const QRectF bar = rect();
    if (x < bar.left() - 0.5 || x > bar.right() + 0.5)
        return std::nullopt;
    return QPointF(std::clamp(x, bar.left() + fadeKnobInset, bar.right() - fadeKnobInset - 1), yOf(1));
}

std::optional<SoundHandle> SoundBar::handleAt(QPoint position) const
{
    if (!hasHandles())
        return std::nullopt;
    std::optional<SoundHandle> found;
    double nearest = 9;
    for (const SoundHandle fade : {SoundHandle::FadeIn, SoundHandle::FadeOut}) {
        const std::optional<QPointF> knob = knobOf(fade);
        if (!knob || position.y() > knob->y() + 6)
            continue;
        // Where the two meet, each is taken from its own side.
        const double distance = std::abs(knob->x() + (fade == SoundHandle::FadeIn ? -0.5 : 0.5) - position.x());
        if (distance < nearest) {
            nearest = distance;
            found = fade;
        }
    }
    if (!found && !m_geometry.gripAt(m_span, position).edge && std::abs(position.y() - yOf(levelAt(position.x()))) <= 4)
        return SoundHandle::Volume;
    return found;
}

const movie::Cues* cuesOf(const movie::Movie& movie, const movie::Span& span)
{
    const movie::Member* member = movie.member(span.memberAt(span.start));
    if (const auto* video = member ? member->as<movie::Video>() : nullptr)
        return &video->cues;
    return member && member->as<movie::Sound>() ? &member->as<movie::Sound>()->cues : nullptr;
}

bool repeats(const movie::Movie& movie, const movie::Span& span)
{
    const movie::Member* member = movie.member(span.memberAt(span.start));
    if (const auto* video = member ? member->as<movie::Video>() : nullptr)
        return video->loop;
    return member && member->as<movie::Sound>() && member->as<movie::Sound>()->loop;
}

} // namespace footlight::views
