#include "model/movie/Span.h"

#include "model/base/Unicode.h"

#include <algorithm>
#include <cmath>

namespace footlight::movie {

namespace {

std::vector<Keyframe>::const_iterator keyframeBefore(const Span& span, Frame frame)
{
    return std::ranges::upper_bound(span.keyframes, std::max(frame - span.start, 0), {}, &Keyframe::offset) - 1;
}

Pose tween(const Pose& from, const Pose& to, double progress, Size natural)
{
    const auto whole = [progress](int first, int last) { return toCoordinate(std::lerp(first, last, progress)); };
    const auto color = [&](Color first, Color last) {
        const auto part
            = [&](std::uint8_t Color::* which) { return static_cast<std::uint8_t>(whole(first.*which, last.*which)); };
        return Color{part(&Color::red), part(&Color::green), part(&Color::blue)};
    };
    Pose pose = from;
    pose.loc = {whole(from.loc.x, to.loc.x), whole(from.loc.y, to.loc.y)};
    if (from.size != to.size) {
        const Size first = from.size.value_or(natural);
        const Size last = to.size.value_or(natural);
        pose.size = Size{whole(first.width, last.width), whole(first.height, last.height)};
    }
    pose.rotation = std::lerp(from.rotation, to.rotation, progress);
    pose.skew = std::lerp(from.skew, to.skew, progress);
    pose.blend = whole(from.blend, to.blend);
    pose.color = color(from.color, to.color);
    pose.bgColor = color(from.bgColor, to.bgColor);
    return pose;
}

} // namespace

const Literal* Attachment::parameter(std::string_view key) const
{
    const auto found
        = std::ranges::find_if(parameters, [key](const Parameter& each) { return equalFolded(each.key, key); });
    return found == parameters.end() ? nullptr : &found->value;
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
    const auto from = keyframeBefore(*this, frame);
    const auto to = from + 1;
    const int elapsed = frame - start - from->offset;
    if (to == keyframes.end() || elapsed <= 0)
        return from->pose;
    return tween(from->pose, to->pose, static_cast<double>(elapsed) / (to->offset - from->offset), natural);
}

} // namespace footlight::movie
