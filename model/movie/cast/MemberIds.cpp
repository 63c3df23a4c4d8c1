#include "model/movie/cast/MemberIds.h"

#include "model/movie/NestedValues.h"

namespace footlight::movie {

namespace {

template <typename AnySpan, typename Visit>
void walkMemberIds(AnySpan& span, const Visit& visit)
{
    using Role = MemberUse::Role;
    for (auto& keyframe : span.keyframes) {
        if (keyframe.pose.member)
            visit(keyframe.pose.member, Role::Picture, MemberId());
    }
    for (auto& attachment : span.behaviors) {
        if (attachment.script)
            visit(attachment.script, Role::Behavior, MemberId());
        for (auto& parameter : attachment.parameters) {
            visitNested<MemberId>(parameter.value, [&](auto& id) {
                if (id)
                    visit(id, Role::Parameter, attachment.script);
            });
        }
    }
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
    if (auto* filmLoop = member.as<FilmLoop>()) {
        for (Span& sprite : filmLoop->sprites)
            visitMemberIds(sprite, visit);
    }
}

std::set<MemberId> membersHeldBy(const Movie& movie, std::vector<Span> spans)
{
    std::set<MemberId> found;
    while (!spans.empty()) {
        Span span = std::move(spans.back());
        spans.pop_back();
        visitMemberIds(span, [&](MemberId id) {
            const Member* member = found.insert(id).second ? movie.member(id) : nullptr;
            if (const FilmLoop* loop = member ? member->as<FilmLoop>() : nullptr)
                spans.insert(spans.end(), loop->sprites.begin(), loop->sprites.end());
        });
    }
    return found;
}

} // namespace footlight::movie
