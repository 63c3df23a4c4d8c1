#include "model/movie/ScoreClock.h"

#include <cmath>
#include <set>

namespace footlight::movie {

namespace {

double secondsOfFrame(const Movie& movie, Frame frame)
{
    const auto inForce = [&](Channel channel) { return movie.score().activeSpanAt(channel, frame); };
    double seconds = 1.0 / movie.tempoAt(frame);
    if (const Span* cue = inForce(tempoChannel); cue && cue->tempo.kind == TempoCue::Kind::Delay)
        seconds = std::max(seconds, cue->tempo.delay / 1000.0);
    const Span* effect = inForce(transitionChannel);
    const Member* member = effect && effect->start == frame ? movie.member(effect->memberAt(frame)) : nullptr;
    if (const auto* transition = member ? member->as<Transition>() : nullptr)
        seconds += std::max(transition->duration, 0) / 1000.0;
    return seconds;
}

} // namespace

ScoreClock::ScoreClock(const Movie& movie)
{
    std::set<Frame> changes{1};
    for (const Channel channel : {tempoChannel, transitionChannel}) {
        for (const SpanId id : movie.score().spansIn(channel))
            changes.insert({movie.span(id)->start, movie.span(id)->start + 1, movie.span(id)->end + 1});
    }
    for (const Frame first : changes)
        m_stretches.push_back({first, first == 1 ? 0 : secondsAt(first), secondsOfFrame(movie, first)});
}

double ScoreClock::secondsAt(double frame) const
{
    const Stretch& stretch = *(std::ranges::upper_bound(m_stretches, std::max(frame, 1.0), {}, &Stretch::first) - 1);
    return stretch.begins + (frame - stretch.first) * stretch.secondsEach;
}

int ScoreClock::framesLasting(Frame first, double seconds) const
{
    constexpr double roundingSlack = 1e-6;
    const double ends = secondsAt(first) + std::max(seconds, 0.0);
    const Stretch& stretch = *(std::ranges::upper_bound(m_stretches, ends, {}, &Stretch::begins) - 1);
    const double frames = stretch.first - first + (ends - stretch.begins) / stretch.secondsEach;
    return static_cast<int>(std::clamp(std::ceil(frames - roundingSlack), 1.0, maxFrame - first + 1.0));
}

} // namespace footlight::movie
