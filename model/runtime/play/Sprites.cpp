#include "model/runtime/play/Sprites.h"

#include "model/lingo/vm/Heap.h"
#include "model/movie/score/SpanParts.h"
#include "model/runtime/state/Hashing.h"

#include <limits>
#include <utility>

namespace footlight::runtime {

namespace {

bool mayAnswer(const Sprite& sprite)
{
    const movie::Member* member = sprite.state.member;
    return sprite.instances || sprite.cursor != Cursor::Default || sprite.state.moveable
           || (member && (member->script || member->as<movie::Text>()));
}

bool isScenery(const movie::Member* member)
{
    return member
           && (member->as<movie::TileMap>() || member->as<movie::Emitter>() || member->as<movie::Camera>()
               || member->as<movie::Video>());
}

/// A clip and scenery move by themselves, a mask or a face is another member, trails grow, and a parent is another
/// sprite.
bool mayChangeUntouched(const Sprite::State& state)
{
    return state.member
           && (state.look.ink == Ink::Mask || state.trails || state.hasParent || state.member->as<movie::Clip>()
               || isScenery(state.member)
               || (state.member->as<movie::Text>() && state.member->as<movie::Text>()->faces[0]));
}

} // namespace

Sprites::Sprites(const movie::Movie& movie, MediaSource& media)
    : m_movie(&movie)
    , m_media(&media)
{
    m_sprites.reserve(lastPartChannel + 1);
    reset();
}

void Sprites::reset()
{
    m_sprites.assign(1, {});
    m_statuses.assign(1, Status::Inert);
    m_touched.clear();
    m_made = {};
    m_kinds.clear();
    m_scenery.clear();
    m_viewpoint = {};
    m_lastTaken = movie::maxChannel;
    noteScoreChanged();
}

void Sprites::touch(Channel channel)
{
    if (channel > last()) {
        m_sprites.resize(channel + 1);
        m_statuses.resize(channel + 1, Status::Inert);
    }
    if (std::exchange(m_statuses[channel], Status::Touched) != Status::Touched)
        m_touched.push_back(channel);
}

std::vector<Channel> Sprites::takeTouched()
{
    std::vector<Channel> touched = m_touched;
    m_touched.clear();
    m_isDrawn = true;
    for (const Channel channel : touched) {
        m_statuses[channel] = mayAnswer(at(channel)) ? Status::Active : Status::Inert;
        if (mayChangeUntouched(at(channel).state))
            touch(channel);
    }
    return touched;
}

void Sprites::noteMembersChanged()
{
    for (Channel channel = 1; channel <= last(); ++channel) {
        const Slot slot = at(channel).state.slot;
        if (member(channel) != m_movie->memberAt(slot))
            showSlot(channel, slot);
    }
}

void Sprites::showSlot(Channel channel, Slot slot)
{
    Sprite::State& state = (*this)[channel].state;
    state.slot = slot;
    const movie::Member* before = std::exchange(state.member, m_movie->memberAt(slot));
    if (before != state.member) {
        const movie::Span* span = state.hasChoices ? spanOf(channel) : nullptr;
        state.look.standIn = span ? standInFor(state.member, span->chosen) : nullptr;
    }
    if (isScenery(state.member))
        m_scenery.insert(channel);
    m_hasShownClip = m_hasShownClip || (state.member && state.member->as<movie::Clip>());
    m_hasShownText = m_hasShownText || (state.member && state.member->as<movie::Text>());
}

std::vector<Channel> Sprites::leaving(Frame frame) const
{
    std::vector<Channel> channels;
    for (Channel channel = scriptChannel; channel <= last() && frame != m_loadedFrame; ++channel) {
        const Sprite& sprite = at(channel);
        const movie::Span* span = m_movie->span(sprite.maker ? sprite.maker : sprite.span);
        if ((sprite.span || sprite.maker) && sprite.home.owner == 0
            && (!span || !span->covers(frame) || (sprite.span && span->channel != originalOf(channel))
                || !m_movie->score().isChannelOn(span->channel)))
            channels.push_back(channel);
    }
    return channels;
}

void Sprites::endSpan(Channel channel)
{
    Sprite& sprite = (*this)[channel];
    if (sprite.span)
        sprite.endedShownSince = sprite.state.shownSince;
    sprite.span = {};
    sprite.instances = sprite.attached = nullptr;
    sprite.variables = nullptr;
    sprite.parts.clear();
    if (sprite.original > 0)
        std::erase(m_sprites[sprite.original].clones, channel);
    m_lastTaken = std::clamp(channel > movie::maxChannel ? channel - 1 : m_lastTaken, movie::maxChannel, m_lastTaken);
    if (sprite.home.owner > 0 && (sprite.original > 0 || isOrphan(channel))) {
        std::erase((*this)[sprite.home.owner].parts, channel);
        sprite = {};
    }
    if (sprite.original > 0)
        sprite = {};
    sprite.serial = ++m_serial;
    if (!sprite.isPuppet)
        sprite.state = {};
}

std::vector<Channel> Sprites::load(Frame frame)
{
    std::vector<Channel> entered;
    m_frameCount = m_frameCount % std::numeric_limits<int>::max() + 1;
    m_isDrawn = false;
    const Frame previous = std::exchange(m_loadedFrame, frame);
    if (previous == frame)
        return entered;
    for (Channel channel = scriptChannel; channel <= std::min(last(), movie::maxChannel); ++channel) {
        const Sprite& sprite = at(channel);
        const movie::Span* span = m_movie->score().activeSpanAt(channel, frame);
        if (!span)
            continue;
        const bool isNew = sprite.span != span->id;
        if (isNew) {
            endSpan(channel);
            (*this)[channel].span = span->id;
            entered.push_back(channel);
        }
        if (sprite.isPuppet || (!isNew && span->keyframes.size() == 1))
            continue;
        followScore(channel, *span, frame, isNew);
        // A playhead that has been held or has jumped leaves a clip at another frame than the score would.
        const movie::Span* left = isNew ? m_movie->score().spanAt(channel, previous) : nullptr;
        if (left && &originOf(*m_movie, *left) == &originOf(*m_movie, *span))
            (*this)[channel].state.shownSince = sprite.endedShownSince;
    }
    return entered;
}

void Sprites::setPuppet(Channel channel, bool isPuppet, Frame frame)
{
    Sprite& sprite = (*this)[channel];
    sprite.isPuppet = isPuppet;
    if (isPuppet)
        return;
    sprite.state = {};
    if (const movie::Span* span = spanOf(channel))
        followScore(channel, *span, sprite.home.owner > 0 ? frameOf(channel) : frame, true);
}

Channel Sprites::clone(Channel channel, Channel maker)
{
    const Sprite& source = at(channel);
    const bool isOfKind = at(originalOf(channel)).isKind;
    const auto isTaken = [this](Channel each) {
        return at(each).original > 0 || at(each).span || at(each).isPuppet || at(each).state.member
               || !m_movie->score().spansIn(each).empty();
    };
    Channel free = isOfKind ? 1 : originalOf(channel) + 1;
    while (free <= movie::maxChannel && isTaken(free))
        ++free;
    if (source.home.owner > 0 || free > movie::maxChannel)
        free = freePartChannel(source.home.owner > 0 ? originalOf(channel) : 0);
    if (free == 0)
        return 0;

    Sprite copy{.state = source.state,
                .span = source.span,
                .serial = ++m_serial,
                .original = originalOf(channel),
                .cursor = source.cursor,
                .constraint = source.constraint,
                .home = source.home,
                .maker = source.maker};
    copy.state.locZ = copy.state.locZ.value_or(source.home.owner > 0 ? source.home.channel : copy.original);
    if (source.isKind) {
        const Channel beside = outermost(maker);
        copy.maker = at(beside).maker ? at(beside).maker : at(beside).span;
        copy.state.locZ = beside > 0 ? depth(beside) : free;
        copy.state.shownSince = m_frameCount;
    }
    if (source.home.owner > 0)
        (*this)[source.home.owner].parts.push_back(free);
    std::vector<Channel>& clones = m_sprites[copy.original].clones;
    clones.insert(std::ranges::upper_bound(clones, free), free);
    if (isScenery(copy.state.member))
        m_scenery.insert(free);
    (*this)[free] = std::move(copy);
    return free;
}

void Sprites::noteScoreChanged()
{
    touch(m_movie->score().lastChannel());
    m_loadedFrame = 0;
}

void Sprites::followEdit(Channel channel, const movie::Span& before, const movie::Span& after, Frame frame)
{
    Sprite::State& state = (*this)[channel].state;
    const movie::Pose was = authoredPose(*m_movie, *m_media, before, frame);
    const movie::Pose now = authoredPose(*m_movie, *m_media, after, frame);
    const auto take = [](auto& own, const auto& first, const auto& second) {
        if (first != second)
            own = second;
    };
    if (was.member != now.member)
        showSlot(channel, m_movie->slotOf(now.member).value_or(Slot{}));
    state.hasParent = static_cast<bool>(after.parent.sprite);
    state.hasChoices = !after.chosen.empty();
    state.followsPlayhead = after.followsPlayhead;
    if (before.chosen != after.chosen)
        state.look.standIn = standInFor(state.member, after.chosen);
    if (const movie::Clip* clip = clipOf(channel); clip && before.animation != after.animation)
        playFrom(channel, clip->startOf(after.animation));
    // A sprite that is on the move goes on from where it is.
    state.pose.loc = state.pose.loc + (now.loc - was.loc);
    take(state.pose.size, was.size, now.size);
    take(state.pose.pivot, was.pivot, now.pivot);
    movie::forEachPoseProperty([&](const auto& property, movie::PosePropertySet) {
        take(state.pose.*property.field, was.*property.field, now.*property.field);
    });
    state.look.glide = authoredGlide(*m_movie, *m_media, after, frame);
    state.look.masking = maskingOf(scoreOf(channel), after);
    followMorph(channel, after, frame);
    take(state.look.ink, before.ink, after.ink);
    take(state.look.flipH, before.flipH, after.flipH);
    take(state.look.flipV, before.flipV, after.flipV);
    take(state.moveable, before.moveable, after.moveable);
    take(state.editable, before.editable, after.editable);
    take(state.trails, before.trails, after.trails);
}

void Sprites::followScore(Channel channel, const movie::Span& span, Frame frame, bool isNew)
{
    Sprite::State& state = (*this)[channel].state;
    if (isNew) {
        state.look
            = {.ink = span.ink, .flipH = span.flipH, .flipV = span.flipV, .masking = maskingOf(scoreOf(channel), span)};
        state.moveable = span.moveable;
        state.editable = span.editable;
        state.trails = span.trails;
        state.shownSince = m_frameCount - (frame - originOf(*m_movie, scoreOf(channel), span).start);
        state.followsPlayhead = span.followsPlayhead;
        state.hasParent = static_cast<bool>(span.parent.sprite);
        state.hasChoices = !span.chosen.empty();
    }
    const movie::Pose scored = authoredPose(*m_movie, *m_media, span, frame);
    state.look.glide = authoredGlide(*m_movie, *m_media, span, frame);
    const auto follow = [&state](Held part, auto& own, const auto& authored) {
        if ((state.held & part) == 0)
            own = authored;
    };
    if ((state.held & HeldMember) == 0)
        showSlot(channel, m_movie->slotOf(scored.member).value_or(Slot{}));
    if (const movie::Clip* clip = isNew ? clipOf(channel) : nullptr)
        state.look.start = clip->startOf(span.animation);
    followMorph(channel, span, frame);
    state.pose.pivot = scored.pivot;
    follow(HeldLocH, state.pose.loc.x, scored.loc.x);
    follow(HeldLocV, state.pose.loc.y, scored.loc.y);
    follow(HeldSize, state.pose.size, scored.size);
    movie::forEachPoseProperty([&](const auto& property, movie::PosePropertySet bit) {
        follow(heldBit(bit), state.pose.*property.field, scored.*property.field);
    });
}

void Sprites::followMorph(Channel channel, const movie::Span& span, Frame frame)
{
    Sprite::State& state = (*this)[channel].state;
    if (state.member && state.member->as<movie::VectorShape>() && (state.held & HeldMember) == 0)
        state.look.standIn = authoredMorph(*m_movie, span, frame);
}

void Sprites::setMember(Channel channel, Slot slot)
{
    Sprite::State& state = (*this)[channel].state;
    const movie::Member* before = member(channel);
    const movie::Member* after = m_movie->memberAt(slot);
    // A shape's size belongs to its sprite.
    if (!state.pose.size && before && after && before->as<movie::Shape>() && after->as<movie::Shape>()) {
        state.pose.size = before->as<movie::Shape>()->size;
        state.held |= HeldSize;
    }
    if (state.slot != slot) {
        state.shownSince = m_frameCount;
        state.look.start = 1;
        state.followsPlayhead = false;
    }
    showSlot(channel, slot);
    state.held |= HeldMember;
}

Rect Sprites::plainRect(Channel channel) const
{
    const movie::Pose& pose = at(channel).state.pose;
    const movie::Member* shown = member(channel);
    return shown ? placedRect(*shown, m_media->naturalSize(*shown), pose)
                 : Rect::at(pose.loc.rounded(), pose.size.value_or(Size{}));
}

Rect Sprites::bounds(Channel channel) const
{
    const std::optional<DisplayItem>& shown = item(channel);
    return shown ? shown->bounds() : plainRect(channel);
}

void Sprites::setRect(Channel channel, const Rect& rect)
{
    Sprite::State& state = (*this)[channel].state;
    const Rect wanted = rect.normalized();
    const movie::Member* shown = member(channel);
    state.pose.size = wanted.size();
    const Point loc
        = shown ? locForRect(*shown, m_media->naturalSize(*shown), wanted, state.pose.pivot) : wanted.topLeft();
    state.pose.loc = loc;
    // A flip moves the picture to the other side of the loc, and the same rect must still read back.
    if (state.look.flipH || state.look.flipV)
        state.pose.loc = loc + (wanted.topLeft() - bounds(channel).topLeft());
    state.held |= HeldSize | HeldLocH | HeldLocV;
}

void Sprites::setLoc(Channel channel, PointF loc, std::uint16_t held)
{
    Sprite& sprite = (*this)[channel];
    const Rect limits = sprite.constraint > 0 ? bounds(sprite.constraint)
                                              : Rect{-maxCoordinate, -maxCoordinate, maxCoordinate, maxCoordinate};
    sprite.state.pose.loc
        = {std::clamp<double>(loc.x, limits.left, limits.right), std::clamp<double>(loc.y, limits.top, limits.bottom)};
    sprite.state.held |= held;
}

const std::optional<DisplayItem>& Sprites::item(Channel channel) const
{
    const Sprite::State& state = at(channel).state;
    if (std::ssize(m_made.items) <= std::max(channel, last()))
        m_made.items.resize(std::max({movie::maxChannel, channel, last()}) + 1);
    MadeItem& made = m_made.items[channel];
    made.pose.loc = state.pose.loc;
    // The item holds its member, so no other can have been given that address.
    if (made.member && made.member == state.member && made.pose == state.pose && made.look == state.look
        && made.item->span == at(channel).span && !mayChangeUntouched(state)) {
        made.item->transform.dx = state.pose.loc.x;
        made.item->transform.dy = state.pose.loc.y;
        made.item->isSizedByScript = (state.held & HeldSize) != 0;
        return made.item;
    }

    made = {nullptr, state.pose, state.look};
    Look look = state.look;
    look.elapsed = elapsedIn(channel);
    movie::Pose pose = state.pose;
    pose.member = state.member ? state.member->id : MemberId{};
    const bool hasLiveParts = !at(channel).parts.empty() && !isOrphan(at(channel).parts.front());
    made.item = displayItem(*m_movie, *m_media, pose, look, !hasLiveParts);
    if (made.item) {
        if (hasLiveParts)
            addLiveParts(*made.item, channel);
        if (state.hasParent)
            made.item->transform = made.item->transform.then(carryOf(channel));
        made.member = state.member;
        made.item->channel = channel;
        made.item->span = at(channel).span;
        made.item->isSizedByScript = (state.held & HeldSize) != 0;
    }
    return made.item;
}

std::optional<DisplayItem> Sprites::bareItem(Channel channel) const
{
    movie::Pose pose = at(channel).state.pose;
    pose.member = member(channel) ? member(channel)->id : MemberId();
    std::optional<DisplayItem> bare = displayItem(*m_movie, *m_media, pose, at(channel).state.look, false);
    if (bare && at(channel).state.hasParent)
        bare->transform = bare->transform.then(carryOf(channel));
    return bare;
}

std::optional<Extent> Sprites::extentOf(Channel channel) const
{
    const auto of = [&](const std::optional<DisplayItem>& shown) -> std::optional<Extent> {
        if (!shown)
            return std::nullopt;
        return Extent{shown->rect,
                      at(channel).home.owner > 0 ? shown->transform.then(toWorld(channel)) : shown->transform};
    };
    return mayChangeUntouched(at(channel).state) ? of(bareItem(channel)) : of(item(channel));
}

Point Sprites::inLayerOf(Channel channel, Point point) const
{
    if (m_viewpoint.isPlain())
        return point;
    const PointF place = m_viewpoint.toStage(at(outermost(channel)).state.staging.scrollRate)
                             .inverted()
                             .value_or(Transform())
                             .map({point.x + 0.5, point.y + 0.5});
    return {floorCoordinate(place.x), floorCoordinate(place.y)};
}

bool Sprites::isHit(Channel channel, Point point) const
{
    if (at(channel).state.look.masking.by != 0 && isMaskedAt(channel, point))
        return false;
    point = inLayerOf(channel, point);
    if (at(channel).home.owner > 0) {
        const std::optional<DisplayItem> part = isShown(channel) ? worldItem(channel) : std::nullopt;
        return part && part->isHit(point, *m_media);
    }
    const std::optional<DisplayItem>& shown = item(channel);
    return shown
           && (!shown->transform.isShift() || !shown->parts.empty() || shown->member->as<movie::VectorShape>()
               || shown->bounds().contains(point))
           && shown->isHit(point, *m_media);
}

bool Sprites::isMaskedAt(Channel channel, Point point) const
{
    const Sprite& sprite = at(channel);
    bool hasMask = false;
    for (Channel each = 1; each <= last(); ++each) {
        const Masking masking = at(each).state.look.masking;
        if (masking.own != sprite.state.look.masking.by || at(each).home.owner != sprite.home.owner
            || !at(each).visible)
            continue;
        const std::optional<DisplayItem> mask = worldItem(each);
        if (mask && mask->isHit(inLayerOf(each, point), *m_media))
            return false;
        hasMask = hasMask || mask;
    }
    return hasMask;
}

bool Sprites::isInFrontOf(Channel first, Channel second) const
{
    if (at(first).home.owner == at(second).home.owner)
        return std::pair(depth(first), first) > std::pair(depth(second), second);
    // A part has a higher channel than its owner, and is in front of it.
    if (at(first).home.owner > at(second).home.owner)
        return at(first).home.owner == second || isInFrontOf(at(first).home.owner, second);
    return at(second).home.owner != first && isInFrontOf(first, at(second).home.owner);
}

void Sprites::trace(lingo::Heap& heap) const
{
    for (Channel channel = scriptChannel; channel <= last(); ++channel) {
        heap.mark(at(channel).instances);
        heap.mark(at(channel).attached);
        heap.mark(at(channel).variables);
    }
}

void Sprites::addTo(lingo::StateHash& hash) const
{
    const auto listOrVoid = [](const auto* list) { return list ? lingo::Value::object(list) : lingo::Value(); };
    // What is left out only saves work, but for `endedShownSince`, which matters on the way from frame to frame.
    const auto& [movie, media, sprites, statuses, touched, made, hasShownText, hasShownClip, isDrawn, kinds,
                 loadedFrame, frameCount, lastSerial, scenery, viewpoint, lastTaken]
        = *this;
    hash.add(frameCount, lastSerial);
    for (const Sprite& sprite : sprites) {
        const auto& [state, span, serial, endedShownSince, instances, attached, variables, original, isEnding, isPuppet,
                     visible, cursor, constraint, home, parts, isKind, maker, clones]
            = sprite;
        const auto& [slot, member, pose, look, staging, locZ, moveable, editable, trails, shownSince, held,
                     followsPlayhead, hasParent, hasChoices]
            = state;
        const auto& [ink, flipH, flipV, elapsed, start, glide, standIn, wake, videoTime, buttonState, masking] = look;
        const auto& [scrollRate, jolt, gauge, repeatsAcross, repeatsDown, ignoresPause, isEmitting, isOnPixels]
            = staging;
        hash.add(scrollRate.x, scrollRate.y, jolt.x, jolt.y, gauge, repeatsAcross, repeatsDown, ignoresPause,
                 isEmitting, isOnPixels, wake ? wake->size() : 0, videoTime, buttonState);
        hash.add(static_cast<bool>(span), serial, listOrVoid(instances), listOrVoid(attached), listOrVoid(variables),
                 original, isEnding, isPuppet, visible, cursor, constraint, slot, ink, flipH, flipV, locZ, moveable,
                 editable, trails, shownSince, held, start, followsPlayhead, home.owner, home.channel, home.loadedFrame,
                 home.soundChannel, isKind);
        runtime::addTo(hash, pose);
    }
}

void Sprites::addTo(Footprint& footprint) const
{
    footprint.addItemsOf(m_sprites);
    footprint.addItemsOf(m_statuses);
    footprint.addItemsOf(m_touched);
}

} // namespace footlight::runtime
