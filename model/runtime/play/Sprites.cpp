#include "model/runtime/play/Sprites.h"

#include "model/lingo/vm/Heap.h"

#include <limits>
#include <utility>

namespace footlight::runtime {

Sprites::Sprites(const movie::Movie& movie, MediaSource& media)
    : m_movie(movie)
    , m_media(media)
{
    reset();
}

void Sprites::reset()
{
    m_sprites.assign(movie::maxChannel + 1, {});
    m_last = m_movie.lastChannel();
    m_loadedFrame = 0;
}

std::vector<Channel> Sprites::leaving(Frame frame) const
{
    std::vector<Channel> channels;
    for (Channel channel = scriptChannel; channel <= m_last && frame != m_loadedFrame; ++channel) {
        const movie::Span* span = m_movie.span(at(channel).span);
        if (at(channel).span && (!span || !span->covers(frame)))
            channels.push_back(channel);
    }
    return channels;
}

void Sprites::endSpan(Channel channel)
{
    Sprite& sprite = m_sprites[channel];
    sprite.span = {};
    sprite.instances = nullptr;
    sprite.serial = ++m_serial;
    if (!sprite.isPuppet)
        sprite.state = {};
}

std::vector<Channel> Sprites::load(Frame frame)
{
    std::vector<Channel> entered;
    m_frameCount = m_frameCount % std::numeric_limits<int>::max() + 1;
    if (std::exchange(m_loadedFrame, frame) == frame)
        return entered;
    for (Channel channel = scriptChannel; channel <= m_last; ++channel) {
        Sprite& sprite = m_sprites[channel];
        const movie::Span* span = m_movie.spanAt(channel, frame);
        if (!span || !m_movie.isChannelOn(channel))
            continue;
        const bool isNew = sprite.span != span->id;
        if (isNew) {
            endSpan(channel);
            sprite.span = span->id;
            entered.push_back(channel);
        }
        if (!sprite.isPuppet && (isNew || span->keyframes.size() > 1))
            followScore(sprite, *span, frame, isNew);
    }
    return entered;
}

void Sprites::release(Channel channel, Frame frame)
{
    Sprite& sprite = (*this)[channel];
    sprite.isPuppet = false;
    sprite.state = {};
    if (const movie::Span* span = m_movie.span(sprite.span))
        followScore(sprite, *span, frame, true);
}

void Sprites::followScore(Sprite& sprite, const movie::Span& span, Frame frame, bool isNew)
{
    Sprite::State& state = sprite.state;
    if (isNew) {
        state.look = {span.ink, span.flipH, span.flipV};
        state.moveable = span.moveable;
        state.editable = span.editable;
        state.trails = span.trails;
        state.shownSince = m_frameCount - (frame - span.start);
    }
    const movie::Pose scored = authoredPose(m_movie, m_media, span, frame);
    const auto follow = [&state](Held part, auto& own, const auto& authored) {
        if ((state.held & part) == 0)
            own = authored;
    };
    follow(HeldMember, state.slot, m_movie.slotOf(scored.member).value_or(Slot{}));
    follow(HeldLocH, state.pose.loc.x, scored.loc.x);
    follow(HeldLocV, state.pose.loc.y, scored.loc.y);
    follow(HeldSize, state.pose.size, scored.size);
    follow(HeldRotation, state.pose.rotation, scored.rotation);
    follow(HeldSkew, state.pose.skew, scored.skew);
    follow(HeldBlend, state.pose.blend, scored.blend);
    follow(HeldColor, state.pose.color, scored.color);
    follow(HeldBgColor, state.pose.bgColor, scored.bgColor);
}

void Sprites::setMember(Channel channel, Slot slot)
{
    Sprite::State& state = (*this)[channel].state;
    const movie::Member* before = member(channel);
    const movie::Member* after = m_movie.memberAt(slot);
    // A shape's size belongs to its sprite.
    if (!state.pose.size && before && after && before->as<movie::Shape>() && after->as<movie::Shape>()) {
        state.pose.size = before->as<movie::Shape>()->size;
        state.held |= HeldSize;
    }
    if (std::exchange(state.slot, slot) != slot)
        state.shownSince = m_frameCount;
    state.held |= HeldMember;
}

Rect Sprites::plainRect(Channel channel) const
{
    const movie::Pose& pose = at(channel).state.pose;
    const movie::Member* shown = member(channel);
    return shown ? placedRect(*shown, m_media.naturalSize(*shown), pose)
                 : Rect::at(pose.loc, pose.size.value_or(Size{}));
}

Rect Sprites::bounds(Channel channel) const
{
    const std::optional<DisplayItem> shown = item(channel);
    return shown ? shown->bounds() : plainRect(channel);
}

void Sprites::setRect(Channel channel, const Rect& rect)
{
    Sprite::State& state = (*this)[channel].state;
    const Rect wanted = rect.normalized();
    const movie::Member* shown = member(channel);
    state.pose.size = wanted.size();
    state.pose.loc = shown ? locForRect(*shown, m_media.naturalSize(*shown), wanted) : wanted.topLeft();
    // A flip moves the picture to the other side of the loc, and the same rect must still read back.
    if (state.look.flipH || state.look.flipV)
        state.pose.loc = state.pose.loc + (wanted.topLeft() - bounds(channel).topLeft());
    state.held |= HeldSize | HeldLocH | HeldLocV;
}

void Sprites::setLoc(Channel channel, Point loc, std::uint16_t held)
{
    Sprite& sprite = (*this)[channel];
    const Rect limits = sprite.constraint > 0 ? bounds(sprite.constraint)
                                              : Rect{-maxCoordinate, -maxCoordinate, maxCoordinate, maxCoordinate};
    sprite.state.pose.loc
        = {std::clamp(loc.x, limits.left, limits.right), std::clamp(loc.y, limits.top, limits.bottom)};
    sprite.state.held |= held;
}

std::optional<DisplayItem> Sprites::item(Channel channel) const
{
    const movie::Member* shown = member(channel);
    if (!shown)
        return std::nullopt;
    const Sprite& sprite = at(channel);
    movie::Pose pose = sprite.state.pose;
    pose.member = shown->id;
    Look look = sprite.state.look;
    look.elapsed = m_frameCount - sprite.state.shownSince;
    std::optional<DisplayItem> item = displayItem(m_movie, m_media, pose, look);
    if (item) {
        item->channel = channel;
        item->span = sprite.span;
    }
    return item;
}

bool Sprites::isInFrontOf(Channel first, Channel second) const
{
    return std::pair(at(first).state.locZ.value_or(first), first)
           > std::pair(at(second).state.locZ.value_or(second), second);
}

DisplayList Sprites::picture() const
{
    DisplayList picture{m_movie.settings().stageSize, m_movie.settings().stageColor};
    picture.items.reserve(m_last);
    bool isReordered = false;
    for (Channel channel = 1; channel <= m_last; ++channel) {
        if (std::optional<DisplayItem> shown = at(channel).visible ? item(channel) : std::nullopt) {
            picture.items.push_back(std::move(*shown));
            isReordered = isReordered || at(channel).state.locZ;
        }
    }
    if (isReordered)
        std::ranges::sort(
            picture.items, [this](Channel back, Channel front) { return isInFrontOf(front, back); },
            &DisplayItem::channel);
    return picture;
}

void Sprites::trace(lingo::Heap& heap) const
{
    for (Channel channel = scriptChannel; channel <= m_last; ++channel)
        heap.mark(at(channel).instances);
}

} // namespace footlight::runtime
