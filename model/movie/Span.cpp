#include "model/movie/Span.h"

#include "model/base/Unicode.h"
#include "model/movie/Tween.h"

#include <algorithm>

namespace footlight::movie {

namespace {

std::vector<Keyframe>::const_iterator keyframeBefore(const Span& span, Frame frame)
{
    return std::ranges::upper_bound(span.keyframes, std::max(frame - span.start, 0), {}, &Keyframe::offset) - 1;
}

} // namespace

const Literal* valueIn(std::span<const Parameter> parameters, std::string_view key)
{
    const auto found
        = std::ranges::find_if(parameters, [key](const Parameter& each) { return equalFolded(each.key, key); });
    return found == parameters.end() ? nullptr : &found->value;
}

Literal anySpriteOf(MemberId member)
{
    return {Literal::Props{{{Literal::Symbol{"anySpriteOf"}}}, {{member}}}};
}

MemberId memberMeantBy(const Literal& value)
{
    const auto* props = value.as<Literal::Props>();
    const auto* member = props && props->values.size() == 1 ? props->values.front().as<MemberId>() : nullptr;
    return member && value == anySpriteOf(*member) ? *member : MemberId();
}

Transform Parent::carrying(const Pose& now) const
{
    const double growth = scale > 0 ? std::max(now.scale, 0.0) / scale : 1;
    return Transform::shift(PointF() - loc)
        .then(Transform::scale(growth, growth))
        .then(Transform::placing(now.loc, now.rotation - rotation, 0, false, false));
}

const Literal* Attachment::parameter(std::string_view key) const
{
    return valueIn(parameters, key);
}

void Attachment::setParameter(std::string_view key, Literal value)
{
    for (Parameter& each : parameters) {
        if (equalFolded(each.key, key)) {
            each.value = std::move(value);
            return;
        }
    }
    parameters.push_back({std::string(key), std::move(value)});
}

std::size_t Span::keyframeIndexAt(Frame frame) const
{
    return keyframeBefore(*this, frame) - keyframes.begin();
}

MemberId Span::memberAt(Frame frame) const
{
    return keyframeBefore(*this, frame)->pose.member;
}

Keyframe& Span::ensureKeyframe(Frame frame, Size natural)
{
    const int offset = std::clamp(frame, start, end) - start;
    const auto next = std::ranges::lower_bound(keyframes, offset, {}, &Keyframe::offset);
    if (next != keyframes.end() && next->offset == offset)
        return *next;
    return *keyframes.insert(next, {offset, poseAt(start + offset, natural)});
}

Pose Span::poseAt(Frame frame, Size natural) const
{
    Pose pose = exactPoseAt(frame, natural);
    if (pose.loc != keyframeBefore(*this, frame)->pose.loc)
        pose.loc = pose.loc.rounded();
    return pose;
}

Pose Span::exactPoseAt(Frame frame, Size natural) const
{
    const auto from = keyframeBefore(*this, frame);
    const auto to = from + 1;
    const int elapsed = frame - start - from->offset;
    if (to == keyframes.end() || elapsed <= 0)
        return from->pose;
    return tweenedPose(*this, from - keyframes.begin(), frame - start, natural);
}

std::optional<Glide> Span::glideAt(Frame frame, Size natural) const
{
    const auto from = keyframeBefore(*this, frame);
    if (from + 1 == keyframes.end() || frame <= start)
        return std::nullopt;
    return tweenedGlide(*this, from - keyframes.begin(), frame - start, natural);
}

} // namespace footlight::movie
