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

/// Null for a member that takes no picture.
template <typename AnyMember>
auto* pictureIn(AnyMember& member)
{
    auto* map = member.template as<TileMap>();
    auto* emitter = member.template as<Emitter>();
    return map ? &map->picture : emitter ? &emitter->picture : nullptr;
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

void visitMemberIds(Member& member, const MemberIdVisitor& visit)
{
    if (auto* clip = member.as<Clip>())
        clip->editSpans([&visit](Span& span) { visitMemberIds(span, visit); });
    if (MemberId* picture = pictureIn(member); picture && *picture)
        visit(*picture);
    walkBehaviors(member.behaviors, [&visit](MemberId& id, MemberUse::Role, MemberId) { visit(id); });
}

std::vector<Span> spansHeldBy(const Member& member)
{
    std::vector<Span> spans;
    if (const auto* clip = member.as<Clip>()) {
        for (const Span* span : clip->score.spans())
            spans.push_back(*span);
    }
    if (const MemberId* picture = pictureIn(member); picture && *picture)
        spans.push_back({.keyframes = {{0, {*picture}}}});
    if (!member.behaviors.empty())
        spans.push_back({.behaviors = member.behaviors});
    return spans;
}

} // namespace footlight::movie
