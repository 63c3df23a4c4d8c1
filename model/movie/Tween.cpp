#include "model/movie/Tween.h"

#include "model/base/Maths.h"
#include "model/movie/PoseProperties.h"

#include <algorithm>
#include <cmath>

namespace footlight::movie {

namespace {

/// How far a sprite has got at `offset` if it gathers speed and loses it evenly. The way ends at the last keyframe.
double easedTime(const Span& span, int offset)
{
    const int shares = span.tweening.easeIn + span.tweening.easeOut;
    if (shares <= 0)
        return offset;
    const double way = span.keyframes.back().offset;
    const double share = std::min(std::max(span.length() - 1.0, way) / 100, way / shares);
    const double in = span.tweening.easeIn * share;
    const double out = span.tweening.easeOut * share;
    const double left = way - offset;
    if (offset < in)
        return 0.5 * offset * offset / in;
    if (left < out)
        return way - (in + out + left * left / out) / 2;
    return offset - in / 2;
}

/// The way from one keyframe to the next. It is null where there is none.
struct Leg {
    const Keyframe* from = nullptr;

    Easing::Kind kind() const { return from->easing.kind; }
    const Pose& first() const { return from[0].pose; }
    const Pose& last() const { return from[1].pose; }
    PointF shift() const { return from ? last().loc - first().loc : PointF{}; }
    double distance() const { return maths::hypot(shift().x, shift().y); }
};

/// The heading of a curve where one leg meets the next. It is shorter than 1 only in a hairpin, which would else loop.
PointF headingBetween(Leg in, Leg out)
{
    const PointF sum{in.shift().x / in.distance() + out.shift().x / out.distance(),
                     in.shift().y / in.distance() + out.shift().y / out.distance()};
    const double length = std::max(maths::hypot(sum.x, sum.y), 1.25);
    return {sum.x / length, sum.y / length};
}

class Tweener {
public:
    Tweener(const Span& span, std::size_t index, int offset)
        : m_span(span)
        , m_leg{&span.keyframes[index]}
        , m_progress((easedTime(span, offset) - easedTime(span, m_leg.from->offset)) / duration(m_leg))
    {
        const std::vector<Keyframe>& keys = span.keyframes;
        const bool loops = span.tweening.closesLoop && keys.front().pose.loc == keys.back().pose.loc;
        if (index > 0 || loops)
            m_before.from = &keys[index > 0 ? index - 1 : keys.size() - 2];
        if (index + 2 < keys.size() || loops)
            m_after.from = &keys[index + 2 < keys.size() ? index + 1 : 0];
    }

    /// The value that `get` takes from a pose.
    template <typename Get>
    double value(Get get) const
    {
        const double first = get(m_leg.first());
        const double last = get(m_leg.last());
        if (first == last)
            return first;
        return std::lerp(first, last, progress([&](Leg leg) { return 1.0 * get(leg.last()) - get(leg.first()); }));
    }

    double valueOf(double Pose::* field) const
    {
        return value([field](const Pose& pose) { return pose.*field; });
    }

    int valueOf(int Pose::* field) const
    {
        return std::clamp(toCoordinate(value([field](const Pose& pose) { return pose.*field; })), 0, 100);
    }

    template <typename Get>
    Color color(Get get) const
    {
        const auto part = [&](std::uint8_t Color::* which) {
            return static_cast<std::uint8_t>(
                std::clamp(toCoordinate(value([&](const Pose& pose) { return get(pose).*which; })), 0, 255));
        };
        return {part(&Color::red), part(&Color::green), part(&Color::blue)};
    }

    Color valueOf(Color Pose::* field) const
    {
        return color([field](const Pose& pose) { return pose.*field; });
    }

    SharedEffects valueOf(SharedEffects Pose::*) const
    {
        Effects effects;
        for (const EffectProperty& each : effectProperties) {
            // An effect that is off at one end comes and goes with the look that it has at the other.
            const auto effectsOf = [&](const Pose& pose) -> const Effects& {
                const Pose& other = &pose == &m_leg.first() ? m_leg.last() : m_leg.first();
                return each.needs && (*pose.effects).*each.needs == 0 && (*other.effects).*each.needs != 0
                           ? *other.effects
                           : *pose.effects;
            };
            if (each.number)
                effects.*each.number = std::clamp<double>(
                    value([&](const Pose& pose) { return effectsOf(pose).*each.number; }), each.least, each.most);
            else
                effects.*each.color = color([&](const Pose& pose) { return effectsOf(pose).*each.color; });
        }
        return effects;
    }

    PointF loc() const
    {
        const PointF from = m_leg.first().loc;
        const PointF shift = m_leg.shift();
        if (shift == PointF{})
            return from;
        const double at = pathProgress();
        const PointF bend = bendAt(at);
        return {from.x + shift.x * at + bend.x, from.y + shift.y * at + bend.y};
    }

    double pathProgress() const
    {
        return progress([this](Leg leg) { return measure(leg); });
    }

    /// From the straight line to the curve.
    PointF bendAt(double at) const
    {
        if (const auto& kept = m_leg.from->easing.bend)
            return {hermite(0, (*kept)[0].x, (*kept)[1].x, at), hermite(0, (*kept)[0].y, (*kept)[1].y, at)};
        if (m_span.tweening.curvature <= 0)
            return {};
        const auto bendFor = [this](Leg in, Leg out) -> std::optional<PointF> {
            if (in.shift() == PointF{} || out.shift() == PointF{})
                return std::nullopt;
            const PointF heading = headingBetween(in, out);
            const double distance = m_leg.distance();
            return PointF{heading.x * distance - m_leg.shift().x, heading.y * distance - m_leg.shift().y};
        };
        const std::optional<PointF> first = bendFor(m_before, m_leg);
        const std::optional<PointF> last = bendFor(m_leg, m_after);
        // A free end mirrors the other, which makes the leg a parabola.
        const auto along = [&](double PointF::* axis) {
            const double opening = first.value_or(PointF{}).*axis;
            const double closing = last.value_or(PointF{}).*axis;
            return hermite(0, first ? opening : -closing, last ? closing : -opening, at) * m_span.tweening.curvature
                   / 100;
        };
        return {along(&PointF::x), along(&PointF::y)};
    }

private:
    double duration(Leg leg) const
    {
        return easedTime(m_span, leg.from[1].offset) - easedTime(m_span, leg.from->offset);
    }

    /// From 0 to 1 along the leg. `change` measures a leg, and must not be zero for this one.
    template <typename Change>
    double progress(Change change) const
    {
        if (m_leg.kind() != Easing::Kind::Even)
            return m_leg.from->easing.progressAt(m_progress, slopeToMeet(m_before, Easing::Kind::In),
                                                 slopeToMeet(m_after, Easing::Kind::Out));
        if (!m_span.tweening.smoothSpeed)
            return m_progress;
        const double own = change(m_leg) / duration(m_leg);
        // Two legs meet at the harmonic mean of their speeds, with which neither overshoots.
        const auto slopeBeside = [&](Leg leg) {
            const double other = leg.from ? change(leg) / duration(leg) : own;
            return other * own > 0 ? 2 * other / (other + own) : 0;
        };
        return hermite(1, slopeBeside(m_before), slopeBeside(m_after), m_progress);
    }

    /// How far a leg goes, in whatever this one changes most plainly.
    double measure(Leg leg) const
    {
        if (m_leg.shift() != PointF{})
            return leg.distance();
        return m_leg.first().rotation != m_leg.last().rotation ? leg.last().rotation - leg.first().rotation : 1;
    }

    /// The speed at which this leg takes over from a neighbor, or hands over to it, without a lurch. `partner` is the
    /// kind that leaves that speed open too.
    double slopeToMeet(Leg leg, Easing::Kind partner) const
    {
        const double ratio = leg.from ? measure(leg) / duration(leg) / (measure(m_leg) / duration(m_leg)) : 0;
        if (ratio <= 0)
            return 2;
        if (leg.kind() == partner)
            return 3 * ratio / (ratio + 1);
        return leg.kind() == Easing::Kind::Even || leg.kind() == Easing::Kind::Kept ? std::min(ratio, 3.0) : 0;
    }

    const Span& m_span;
    Leg m_leg;
    Leg m_before;
    Leg m_after;
    double m_progress;
};

} // namespace

Pose tweenedPose(const Span& span, std::size_t index, int offset, Size natural)
{
    const Tweening& tweens = span.tweening;
    const Tweener tweener(span, index, offset);
    const Pose& next = span.keyframes[index + 1].pose;
    Pose pose = span.keyframes[index].pose;
    if (tweens.path)
        pose.loc = tweener.loc();
    if (tweens.size && pose.size != next.size) {
        const auto side = [&](int Size::* which) {
            return std::max(
                toCoordinate(tweener.value([&](const Pose& each) { return each.size.value_or(natural).*which; })), 0);
        };
        pose.size = Size{side(&Size::width), side(&Size::height)};
    }
    forEachPoseProperty([&](const auto& property, PosePropertySet bit) {
        if ((tweens.untweened & bit) == 0 && pose.*property.field != next.*property.field)
            pose.*property.field = tweener.valueOf(property.field);
    });
    return pose;
}

double tweenedProgress(const Span& span, std::size_t index, int offset)
{
    return Tweener(span, index, offset).pathProgress();
}

Easing keptEasing(const Span& span, std::size_t index, int first, int last)
{
    const Tweener tweener(span, index, first);
    const double from = tweener.pathProgress();
    const double to = Tweener(span, index, last).pathProgress();
    if (from == to)
        return {};
    Easing kept{Easing::Kind::Kept};
    for (int offset = first; offset <= last; ++offset) {
        const double progress = (Tweener(span, index, offset).pathProgress() - from) / (to - from);
        kept.numbers.push_back(std::round(progress * 1e5) / 1e5);
    }
    // A piece of a cubic is a cubic, which its slopes at the two ends settle.
    const PointF chord = tweener.bendAt(to) - tweener.bendAt(from);
    const auto slopeAt = [&](double at) {
        constexpr double step = 1e-4;
        const PointF rise = tweener.bendAt(at + step) - tweener.bendAt(at - step);
        const double scale = (to - from) / (2 * step);
        return PointF{std::round((rise.x * scale - chord.x) * 100) / 100,
                      std::round((rise.y * scale - chord.y) * 100) / 100};
    };
    if (span.tweening.curvature > 0 || span.keyframes[index].easing.bend)
        kept.bend = {slopeAt(from), slopeAt(to)};
    return kept;
}

std::optional<Glide> tweenedGlide(const Span& span, std::size_t index, int offset, Size natural)
{
    const Pose& first = span.keyframes[index].pose;
    const Pose& last = span.keyframes[index + 1].pose;
    Glide glide{first.size.value_or(natural), (span.tweening.size ? last : first).size.value_or(natural)};
    if (glide.from == glide.to)
        return (span.tweening.path && first.loc != last.loc) || first.scale != last.scale ? std::optional(glide)
                                                                                          : std::nullopt;
    const Tweener tweener(span, index, offset);
    const auto progress = [&](int Size::* side) {
        const double now = tweener.value([&](const Pose& each) { return each.size.value_or(natural).*side; });
        return glide.from.*side == glide.to.*side ? 0 : (now - glide.from.*side) / (glide.to.*side - glide.from.*side);
    };
    glide.progress = {progress(&Size::width), progress(&Size::height)};
    return glide;
}

} // namespace footlight::movie
