#include "model/director/CueClock.h"

#include "model/movie/cast/MemberCues.h"

namespace footlight::director {

CueClock::CueClock(int rate)
    : m_rate(rate)
{
}

void CueClock::reach(Frame frame)
{
    while (std::ssize(m_entered) <= frame)
        m_entered.push_back(m_entered.back() + std::max<double>(1000.0 / m_rate, std::exchange(m_delay, 0)));
}

std::optional<int> CueClock::timeUntil(const movie::Movie& movie, Channel channel, int cuePoint) const
{
    const auto frame = static_cast<Frame>(m_entered.size() - 1);
    const movie::Span* span = movie.score().spanAt(channel, frame);
    const movie::Member* member = span ? movie.member(span->memberAt(frame)) : nullptr;
    const movie::Cues* cues = movie::cuesOf(member);
    if (!span || !cues)
        return std::nullopt;
    const double played = m_entered.back() - m_entered[span->start];
    double time = 0;
    if (const auto* video = member->as<movie::Video>(); video && cuePoint == EffectsCell::Tempo::endOfMedia) {
        time = video->duration();
    } else if (cuePoint == EffectsCell::Tempo::nextCuePoint) {
        const auto next = std::ranges::upper_bound(cues->points, played + 1, {}, &movie::CuePoint::time);
        if (next == cues->points.end())
            return std::nullopt;
        time = next->time;
    } else if (cuePoint >= 1 && cuePoint <= std::ssize(cues->points)) {
        time = cues->points[cuePoint - 1].time;
    } else {
        return std::nullopt;
    }
    return toCoordinate(std::clamp<double>(time - played, 0, movie::maxDelay));
}

} // namespace footlight::director
