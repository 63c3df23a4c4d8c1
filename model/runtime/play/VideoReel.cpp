#include "model/runtime/play/VideoReel.h"

#include <algorithm>
#include <cmath>

namespace footlight::runtime {

namespace {

/// The clock is rounded to microseconds, which must not keep a video a whole frame from its end.
constexpr double reelSlack = 0.01;

} // namespace

double VideoReel::start() const
{
    return std::clamp(startTime.value_or(facts.skipped), 0.0, stop());
}

double VideoReel::stop() const
{
    return std::clamp(stopTime.value_or(facts.duration), 0.0, facts.duration);
}

double VideoReel::unboundedAt(Time now) const
{
    const double played = facts.isFrozen ? 0 : std::chrono::duration<double, std::milli>(now - since).count();
    return std::clamp(from, start(), stop()) + std::max(played, 0.0) * rate;
}

int VideoReel::endsAt(Time now) const
{
    const double beyond = (rate > 0 ? unboundedAt(now) - stop() : start() - unboundedAt(now)) + reelSlack;
    if (rate == 0 || beyond < 0)
        return 0;
    constexpr double most = 1e9;
    return facts.loops && stop() > start() ? static_cast<int>(std::min(beyond / (stop() - start()), most)) + 1 : 1;
}

double VideoReel::placeAt(Time now) const
{
    const int ends = endsAt(now);
    if (ends > 0 && !facts.loops)
        return rate > 0 ? stop() : start();
    return std::clamp(unboundedAt(now) - std::copysign(ends * (stop() - start()), rate), start(), stop());
}

void VideoReel::settle(Time now)
{
    const double place = placeAt(now);
    const int endsUntold = endsAt(now) - endsTold;
    from = place;
    since = now;
    endsTold = endsAt(now) - endsUntold;
}

std::optional<Time> VideoReel::nextPicture(const movie::Video& video, Time now) const
{
    if (rateAt(now) == 0 || facts.isFrozen || stop() <= start())
        return std::nullopt;
    const double place = placeAt(now);
    const double period = 1000 / video.frameRate;
    const int frame = video.frameAt(place);
    const double way = rate > 0 ? std::min((frame + 1) * period, stop()) - place
                                : place - std::max((frame - 0.002) * period, start());
    // No screen is sure to show more than 60 a second.
    constexpr double shortest = 1000.0 / 60;
    constexpr double longest = 1e6;
    const double wait
        = period / std::abs(rate) < shortest - 0.5 ? shortest : std::clamp(way / std::abs(rate), 1.0, longest);
    return now + Time(std::llround(wait * 1000));
}

} // namespace footlight::runtime
