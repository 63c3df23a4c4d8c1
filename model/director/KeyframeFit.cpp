#include "model/director/KeyframeFit.h"

#include "model/movie/PoseProperties.h"

#include <algorithm>
#include <array>
#include <limits>

namespace footlight::director {

namespace {

constexpr std::size_t axisCount = 13;
constexpr std::size_t exactAxes = 4;
using Axes = std::array<double, axisCount>;

/// How far a tween may stray on each axis before it is rounded.
constexpr Axes tolerances{0.5, 0.5, 0.5, 0.5, 0.011, 0.011, 1.49, 1.49, 1.49, 1.49, 1.49, 1.49, 1.49};

Axes axesOf(const movie::Pose& pose)
{
    const Size size = pose.size.value_or(Size{});
    const auto all = [](auto... values) { return Axes{static_cast<double>(values)...}; };
    return all(pose.loc.x, pose.loc.y, size.width, size.height, pose.rotation, pose.skew, pose.blend, pose.color.red,
               pose.color.green, pose.color.blue, pose.bgColor.red, pose.bgColor.green, pose.bgColor.blue);
}

/// A frame that a tween must get right, and that may become a keyframe.
struct Stop {
    int offset;
    const movie::Pose* pose;
};

/// A line that is right at both ends of a still stretch is right all along it, so long ones need no more stops.
std::vector<Stop> stopsOf(std::span<const movie::Keyframe> changes, int length, std::span<const int> hints)
{
    constexpr int shortStretch = 16;
    std::vector<int> offsets;
    std::ranges::copy_if(hints, std::back_inserter(offsets), [length](int hint) { return hint > 0 && hint < length; });
    for (std::size_t index = 0; index < changes.size(); ++index) {
        const int first = changes[index].offset;
        const int last = (index + 1 < changes.size() ? changes[index + 1].offset : length) - 1;
        for (int offset = first; offset < last; offset += last - first <= shortStretch ? 1 : length)
            offsets.push_back(offset);
        offsets.push_back(last);
    }
    std::ranges::sort(offsets);
    offsets.erase(std::ranges::unique(offsets).begin(), offsets.end());
    std::vector<Stop> stops;
    stops.reserve(offsets.size());
    for (const int offset : offsets)
        stops.push_back({offset, &(std::ranges::upper_bound(changes, offset, {}, &movie::Keyframe::offset) - 1)->pose});
    return stops;
}

/// The slopes at which a straight tween may leave a stop, and still be right at all the stops passed so far.
class Slopes {
public:
    /// A tween that lands just half way between two pixels may go either way, unless that is risked.
    Slopes(const Stop& from, bool risksHalves)
        : m_from(from)
        , m_origin(axesOf(*from.pose))
        , m_risksHalves(risksHalves)
    {
        m_least.fill(-std::numeric_limits<double>::infinity());
        m_most.fill(std::numeric_limits<double>::infinity());
    }

    bool reach(const Stop& to) const
    {
        const int frames = to.offset - m_from.offset;
        const Axes target = axesOf(*to.pose);
        for (std::size_t axis = 0; axis < axisCount; ++axis) {
            const double slope = (target[axis] - m_origin[axis]) / frames;
            if (slope < m_least[axis] || slope > m_most[axis])
                return false;
        }
        return frames == 1 || to.pose->size.has_value() == m_from.pose->size.has_value();
    }

    /// False when no tween can go further.
    bool pass(const Stop& stop)
    {
        const int frames = stop.offset - m_from.offset;
        const Axes values = axesOf(*stop.pose);
        for (std::size_t axis = 0; axis < axisCount; ++axis) {
            constexpr double hair = 1e-7;
            // Halves are rounded away from zero.
            const bool isRisked = m_risksHalves && axis < exactAxes;
            const double below = tolerances[axis] + (isRisked && values[axis] > 0 ? hair : -hair);
            const double above = tolerances[axis] + (isRisked && values[axis] < 0 ? hair : -hair);
            m_least[axis] = std::max(m_least[axis], (values[axis] - m_origin[axis] - below) / frames);
            m_most[axis] = std::min(m_most[axis], (values[axis] - m_origin[axis] + above) / frames);
            if (m_least[axis] > m_most[axis])
                return false;
        }
        return stop.pose->member == m_from.pose->member && stop.pose->size.has_value() == m_from.pose->size.has_value();
    }

private:
    Stop m_from;
    Axes m_origin;
    bool m_risksHalves;
    Axes m_least{};
    Axes m_most{};
};

/// A breadth-first search for the fewest straight tweens that reach the last change. To stay linear, each round goes on
/// only from the stops that got furthest, and a tween is given up once it has long been missing.
std::vector<movie::Keyframe> fewestTweens(const std::vector<Stop>& stops, int lastChange, bool risksHalves)
{
    constexpr std::size_t breadth = 48;
    constexpr std::size_t patience = 256;
    constexpr std::size_t unreached = std::numeric_limits<std::size_t>::max();
    std::vector<std::size_t> cameFrom(stops.size(), unreached);
    std::vector<std::size_t> round{0};
    cameFrom[0] = 0;
    while (stops[round.back()].offset < lastChange) {
        std::vector<std::size_t> next;
        for (const std::size_t from : std::span(round).last(std::min(round.size(), breadth))) {
            Slopes slopes(stops[from], risksHalves);
            for (std::size_t to = from + 1, reached = from; to < stops.size() && to - reached <= patience; ++to) {
                reached = slopes.reach(stops[to]) ? to : reached;
                if (reached == to && cameFrom[to] == unreached) {
                    cameFrom[to] = from;
                    next.push_back(to);
                }
                if (!slopes.pass(stops[to]))
                    break;
            }
        }
        std::ranges::sort(next);
        round = std::move(next);
    }
    std::vector<movie::Keyframe> keyframes;
    std::size_t at = *std::ranges::find_if(round, [&](std::size_t each) { return stops[each].offset >= lastChange; });
    for (; at > 0; at = cameFrom[at])
        keyframes.push_back({stops[at].offset, *stops[at].pose});
    keyframes.push_back({0, *stops[0].pose});
    std::ranges::reverse(keyframes);
    return keyframes;
}

bool isExactAt(const movie::Span& span, const Stop& stop)
{
    const movie::Pose pose = span.poseAt(span.start + stop.offset, {});
    return pose.loc == stop.pose->loc && pose.size == stop.pose->size;
}

} // namespace

void fitKeyframes(movie::Span& span, std::span<const movie::Keyframe> changes, std::span<const int> hints)
{
    span.tweening = {};
    if (changes.size() == 1) {
        span.keyframes = {changes.front()};
        return;
    }
    const std::vector<Stop> stops = stopsOf(changes, span.length(), hints);
    span.keyframes = fewestTweens(stops, changes.back().offset, true);
    if (!std::ranges::all_of(stops, [&](const Stop& stop) { return isExactAt(span, stop); }))
        span.keyframes = fewestTweens(stops, changes.back().offset, false);
    // A sprite that jumps from place to place needs only one keyframe for each.
    if (changes.size() < span.keyframes.size()) {
        span.keyframes.assign(changes.begin(), changes.end());
        movie::Tweening& tweens = span.tweening;
        tweens.path = tweens.size = false;
        tweens.untweened = movie::allPoseProperties;
    }
}

} // namespace footlight::director
