// How the parts of clips, and kinds, live among the channels.
#include "model/base/Translation.h"
#include "model/lingo/vm/ScriptError.h"
#include "model/movie/TextRuns.h"
#include "model/movie/score/Rigs.h"
#include "model/movie/score/SpanParts.h"
#include "model/runtime/play/Sprites.h"

#include <set>

namespace footlight::runtime {

namespace {

/// Finds the clips whose parts need channels. Any other is drawn straight from its score.
class PartNeeds {
public:
    explicit PartNeeds(const movie::Movie& movie)
        : m_movie(movie)
    {
    }

    bool of(const movie::Member* member, int depth = 0)
    {
        const auto* text = member ? member->as<movie::Text>() : nullptr;
        const auto* clip = member ? member->as<movie::Clip>() : nullptr;
        if (!clip)
            return (member && member->as<movie::Video>())
                   || (text
                       && (text->editable || text->overflow == movie::Overflow::Scroll || hasLinks(*text)
                           || member->type() == MemberType::Button || text->text.find('{') != std::string::npos));
        const auto [known, isNew] = m_known.emplace(member, false);
        if (isNew && depth < movie::deepestClip)
            known->second
                = std::ranges::any_of(clip->score.spans(), [&](const movie::Span* part) { return of(*part, depth); });
        return known->second;
    }

private:
    bool of(const movie::Span& part, int depth)
    {
        return !part.behaviors.empty() || isSoundChannel(part.channel) || part.moveable || part.editable
               || !part.offeredAs.empty() || !part.chosen.empty()
               || std::ranges::any_of(part.keyframes, [&](const movie::Keyframe& keyframe) {
                      const movie::Member* shown = m_movie.member(keyframe.pose.member);
                      return shown && (shown->script || of(shown, depth + 1));
                  });
    }

    const movie::Movie& m_movie;
    std::map<const movie::Member*, bool> m_known;
};

} // namespace

Channel Sprites::freePartChannel(Channel after)
{
    const auto firstFreeAfter = [this](Channel channel) {
        while (at(channel + 1).home.owner > 0 || at(channel + 1).isKind || at(channel + 1).original > 0)
            ++channel;
        return channel + 1;
    };
    m_lastTaken = firstFreeAfter(m_lastTaken) - 1;
    const Channel free = firstFreeAfter(std::max(after, m_lastTaken));
    return free <= lastPartChannel ? free : 0;
}

Channel Sprites::kindOf(MemberId member)
{
    const auto [known, isNew] = m_kinds.emplace(member, 0);
    if (isNew && m_movie->member(member))
        known->second = freePartChannel(0);
    if (isNew && known->second > 0) {
        (*this)[known->second] = {.serial = ++m_serial, .visible = false, .isKind = true};
        showSlot(known->second, m_movie->member(member)->slot);
    }
    return known->second;
}

bool Sprites::isOneOf(Channel channel, Channel other) const
{
    return isSpriteChannel(other)
           && (channel == other || at(channel).original == other
               || (at(other).isKind && member(channel) && member(channel) == member(other)));
}

std::vector<Channel> Sprites::othersOf(Channel channel) const
{
    if (!at(channel).isKind)
        return at(channel).clones;
    std::vector<Channel> others;
    for (Channel each = 1; each <= last(); ++each) {
        if (each != channel && isOneOf(each, channel))
            others.push_back(each);
    }
    return others;
}

const movie::Score& Sprites::scoreOf(Channel channel) const
{
    return at(channel).home.clip ? at(channel).home.clip->as<movie::Clip>()->score : m_movie->score();
}

Frame Sprites::frameOf(Channel channel) const
{
    return at(channel).home.owner > 0 ? momentOf(at(channel).home.owner).frame : m_loadedFrame;
}

std::span<const movie::Attachment> Sprites::behaviorsOf(Channel channel) const
{
    if (const movie::Span* span = spanOf(channel))
        return span->behaviors;
    const movie::Member* kind = at(at(channel).original).isKind ? member(at(channel).original) : nullptr;
    return kind ? std::span(kind->behaviors) : std::span<const movie::Attachment>();
}

Channel Sprites::neighborOf(Channel channel, SpanId span) const
{
    const movie::Span* found = scoreOf(channel).span(span);
    if (!found || at(channel).home.owner == 0)
        return found ? found->channel : 0;
    for (const Channel part : at(at(channel).home.owner).parts) {
        if (at(part).home.channel == found->channel && at(part).original == 0)
            return part;
    }
    return 0;
}

Channel Sprites::outermost(Channel channel) const
{
    return at(channel).home.owner > 0 ? outermost(at(channel).home.owner) : channel;
}

Transform Sprites::toWorld(Channel channel) const
{
    const Channel owner = at(channel).home.owner;
    if (owner == 0)
        return {};
    const std::optional<DisplayItem> use = bareItem(owner);
    return use ? use->partsTransform().value_or(Transform()).then(use->transform).then(toWorld(owner)) : Transform();
}

std::optional<DisplayItem> Sprites::worldItem(Channel channel) const
{
    std::optional<DisplayItem> shown = item(channel);
    if (shown && at(channel).home.owner > 0)
        shown->transform = shown->transform.then(toWorld(channel));
    return shown;
}

bool Sprites::isShown(Channel channel) const
{
    const Sprite& sprite = at(channel);
    return sprite.visible && !sprite.isKind
           && (sprite.home.owner == 0 || (!isOrphan(channel) && isShown(sprite.home.owner)));
}

Transform Sprites::carryOf(Channel channel) const
{
    Transform carry;
    const movie::Span* follower = at(channel).state.hasParent ? spanOf(channel) : nullptr;
    for (int link = 0; follower && link < movie::longestRig; ++link) {
        const movie::Span* parent = scoreOf(channel).span(follower->parent.sprite);
        if (parent) {
            const Sprite& live = at(neighborOf(channel, parent->id));
            carry = carry.then(follower->parent.carrying(
                live.span == parent->id ? live.state.pose : parent->exactPoseAt(frameOf(channel), {})));
        }
        follower = parent;
    }
    return carry;
}

std::shared_ptr<const movie::Member> Sprites::shownMember(Channel channel) const
{
    const Sprite::State& state = at(channel).state;
    return state.look.standIn || !state.member ? state.look.standIn : m_movie->shareMember(state.member->id);
}

const movie::Clip* Sprites::clipOf(Channel channel) const
{
    const Sprite::State& state = at(channel).state;
    const movie::Member* shown = state.look.standIn ? state.look.standIn.get() : state.member;
    return shown ? shown->as<movie::Clip>() : nullptr;
}

int Sprites::elapsedIn(Channel channel) const
{
    const Sprite::State& state = at(channel).state;
    const movie::Span* span = state.followsPlayhead ? spanOf(channel) : nullptr;
    return span ? frameOf(channel) - originOf(*m_movie, scoreOf(channel), *span).start
                : m_frameCount - state.shownSince;
}

movie::Clip::Moment Sprites::momentOf(Channel channel) const
{
    const movie::Clip* clip = clipOf(channel);
    return clip ? clip->momentAfter(at(channel).state.look.start, elapsedIn(channel)) : movie::Clip::Moment();
}

void Sprites::playFrom(Channel channel, Frame frame)
{
    Sprite::State& state = (*this)[channel].state;
    state.look.start = frame;
    state.shownSince = m_frameCount + (m_isDrawn ? 1 : 0);
    state.followsPlayhead = false;
}

bool Sprites::isOrphan(Channel part) const
{
    const Sprite::Home& home = at(part).home;
    return home.owner > 0
           && (at(home.owner).serial != home.ownerSerial || !clipOf(home.owner)
               || member(home.owner)->id != home.clip->id || isOrphan(home.owner));
}

std::vector<Channel> Sprites::leavingParts() const
{
    std::vector<Channel> channels;
    std::set<Channel> ending;
    for (Channel part = movie::maxChannel + 1; part <= last(); ++part) {
        const Sprite& sprite = at(part);
        if (sprite.home.owner == 0)
            continue;
        const Frame frame = frameOf(part);
        const movie::Span* span = spanOf(part);
        const movie::Member* shown = member(part);
        // A sound that plays once does so each time round.
        const bool soundsAgain = span && shown && shown->as<movie::Sound>() && !shown->as<movie::Sound>()->loop
                                 && frame == span->start && frame != sprite.home.loadedFrame;
        if (isOrphan(part) || ending.contains(sprite.home.owner) || soundsAgain
            || (sprite.span && (!span || span != scoreOf(part).activeSpanAt(sprite.home.channel, frame)))) {
            channels.push_back(part);
            if (!sprite.parts.empty())
                ending.insert(part);
        }
    }
    return channels;
}

std::vector<Channel> Sprites::loadParts()
{
    std::vector<Channel> entered;
    PartNeeds needs(*m_movie);
    Channel lastTaken = 0;
    for (Channel channel = 1; m_hasShownClip && channel <= last(); ++channel) {
        if (at(channel).home.owner > 0)
            loadPart(channel, entered);
        if (clipOf(channel) && !at(channel).isKind && needs.of(member(channel)))
            addParts(channel, lastTaken);
    }
    return entered;
}

void Sprites::addParts(Channel owner, Channel& lastTaken)
{
    const std::vector<Channel>& present = at(owner).parts;
    if (!present.empty() && at(present.front()).home.loadedFrame != 0)
        return;
    int depth = 1;
    for (Channel around = at(owner).home.owner; around > 0; around = at(around).home.owner)
        ++depth;
    std::set<Channel> had;
    for (const Channel part : present)
        had.insert(at(part).home.channel);
    const movie::Score& score = clipOf(owner)->score;
    for (Channel channel = sound1Channel; depth <= movie::deepestClip && channel <= score.lastChannel(); ++channel) {
        if (score.spansIn(channel).empty() || had.contains(channel))
            continue;
        const Channel part = freePartChannel(std::max(owner, lastTaken));
        if (part == 0)
            throw lingo::ScriptError(translated("Clips that have behaviors or sounds can have at most %1 parts in all.",
                                                lastPartChannel - movie::maxChannel));
        lastTaken = part;
        (*this)[part] = {.serial = ++m_serial, .home = {owner, at(owner).serial, channel, shownMember(owner)}};
        (*this)[owner].parts.push_back(part);
    }
}

void Sprites::loadPart(Channel part, std::vector<Channel>& entered)
{
    const Frame frame = frameOf(part);
    if (at(part).original > 0 || isOrphan(part) || (at(part).span && at(part).home.loadedFrame == frame))
        return;
    const Channel channel = at(part).home.channel;
    const movie::Span* span = scoreOf(part).activeSpanAt(channel, frame);
    Sprite& sprite = (*this)[part];
    sprite.home.loadedFrame = frame;
    const bool isNew = span && sprite.span != span->id;
    if (isNew) {
        endSpan(part);
        sprite.span = span->id;
        entered.push_back(part);
    }
    if (span && !sprite.isPuppet && (isNew || span->keyframes.size() > 1))
        followScore(part, *span, frame, isNew);
}

void Sprites::rehome(Channel part)
{
    if (at(part).home.owner == 0 || isOrphan(part))
        return;
    Sprite::Home& home = (*this)[part].home;
    // Its owner then looks for channels that the clip has gained.
    if (std::shared_ptr<const movie::Member> clip = shownMember(home.owner); clip != home.clip) {
        home.clip = std::move(clip);
        home.loadedFrame = 0;
    }
}

void Sprites::addLiveParts(DisplayItem& item, Channel owner) const
{
    std::vector<Channel> parts = at(owner).parts;
    std::ranges::sort(parts, [this](Channel first, Channel second) { return isInFrontOf(second, first); });
    item.parts.reserve(parts.size());
    for (const Channel part : parts) {
        if (!at(part).visible || !member(part))
            continue;
        if (const std::optional<DisplayItem>& shown = this->item(part))
            item.parts.push_back(*shown);
    }
    handStyleDown(item);
}

} // namespace footlight::runtime
