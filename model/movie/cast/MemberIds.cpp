#include "model/movie/cast/MemberIds.h"

#include "model/movie/NestedValues.h"

namespace footlight::movie {

namespace {

template <typename Attachments, typename Visit>
void walkBehaviors(Attachments& behaviors, const Visit& visit)
{
    for (auto& attachment : behaviors) {
        if (attachment.script)
            visit(attachment.script, MemberUse::Role::Behavior, MemberId());
        for (auto& parameter : attachment.parameters) {
            visitNested<MemberId>(parameter.value, [&](auto& id) {
                if (id)
                    visit(id, MemberUse::Role::Parameter, attachment.script);
            });
        }
    }
}

template <typename AnySpan, typename Visit>
void walkMemberIds(AnySpan& span, const Visit& visit)
{
    const auto visitShown = [&](auto& id) {
        if (id)
            visit(id, MemberUse::Role::Picture, MemberId());
    };
    for (auto& keyframe : span.keyframes)
        visitShown(keyframe.pose.member);
    for (auto& parameter : span.chosen)
        visitNested<MemberId>(parameter.value, visitShown);
    walkBehaviors(span.behaviors, visit);
}

template <typename Id, typename AnyMember>
std::span<Id> idsWithin(AnyMember& member)
{
    if (auto* map = member.template as<TileMap>())
        return {&map->picture, 1};
    if (auto* emitter = member.template as<Emitter>())
        return {&emitter->picture, 1};
    if (auto* video = member.template as<Video>())
        return {&video->sound, 1};
    auto* text = member.template as<Text>();
    return text ? std::span<Id>(text->faces) : std::span<Id>();
}

} // namespace

void visitMemberIds(Span& span, const MemberIdVisitor& visit)
{
    walkMemberIds(span, [&visit](MemberId& id, MemberUse::Role, MemberId) { visit(id); });
}

void visitMemberIds(const Span& span, const MemberRoleVisitor& visit)
{
    walkMemberIds(span, visit);
}

std::span<MemberId> membersWithin(Member& member)
{
    return idsWithin<MemberId>(member);
}

std::span<const MemberId> membersWithin(const Member& member)
{
    return idsWithin<const MemberId>(member);
}

std::vector<MemberId*> namedMembers(Member& member)
{
    std::vector<MemberId*> places;
    for (MemberId& id : membersWithin(member))
        places.push_back(&id);
    for (auto& [language, id] : member.versions)
        places.push_back(&id);
    return places;
}

void visitMemberIds(Member& member, const MemberIdVisitor& visit)
{
    if (auto* clip = member.as<Clip>())
        clip->editSpans([&visit](Span& span) { visitMemberIds(span, visit); });
    for (MemberId* id : namedMembers(member)) {
        if (*id)
            visit(*id);
    }
    walkBehaviors(member.behaviors, [&visit](MemberId& id, MemberUse::Role, MemberId) { visit(id); });
}

std::vector<Span> spansHeldBy(const Member& member)
{
    std::vector<Span> spans;
    if (const auto* clip = member.as<Clip>()) {
        for (const Span* span : clip->score.spans())
            spans.push_back(*span);
    }
    const auto show = [&](MemberId id) {
        if (id)
            spans.push_back({.keyframes = {{0, {id}}}});
    };
    std::ranges::for_each(membersWithin(member), show);
    for (const auto& [language, id] : member.versions)
        show(id);
    if (!member.behaviors.empty())
        spans.push_back({.behaviors = member.behaviors});
    return spans;
}

} // namespace footlight::movie
