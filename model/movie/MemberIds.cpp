#include "model/movie/MemberIds.h"

#include <set>

namespace footlight::movie {

namespace {

void visitLiteralMembers(Literal& literal, const MemberIdVisitor& visit)
{
    const auto visitEach = [&visit](Literal::List& items) {
        for (Literal& item : items)
            visitLiteralMembers(item, visit);
    };
    if (auto* id = std::get_if<MemberId>(&literal.value); id && *id) {
        visit(*id);
    } else if (auto* list = std::get_if<Literal::List>(&literal.value)) {
        visitEach(*list);
    } else if (auto* props = std::get_if<Literal::Props>(&literal.value)) {
        visitEach(props->keys);
        visitEach(props->values);
    }
}

} // namespace

void visitMemberIds(Span& span, const MemberIdVisitor& visit)
{
    for (Keyframe& keyframe : span.keyframes) {
        if (keyframe.pose.member)
            visit(keyframe.pose.member);
    }
    for (Attachment& attachment : span.behaviors) {
        if (attachment.script)
            visit(attachment.script);
        for (Parameter& parameter : attachment.parameters)
            visitLiteralMembers(parameter.value, visit);
    }
}

void visitMemberIds(Member& member, const MemberIdVisitor& visit)
{
    if (auto* filmLoop = member.as<FilmLoop>()) {
        for (Span& sprite : filmLoop->sprites)
            visitMemberIds(sprite, visit);
    }
}

std::vector<MemberId> withNeededMembers(const Movie& movie, std::span<const MemberId> members)
{
    std::vector<MemberId> found;
    std::set<MemberId> seen;
    const auto note = [&](MemberId id) {
        if (seen.insert(id).second)
            found.push_back(id);
    };
    std::ranges::for_each(members, note);
    for (std::size_t next = 0; next < found.size();) {
        if (const Member* member = movie.member(found[next++])) {
            Member copy = *member;
            visitMemberIds(copy, note);
        }
    }
    return found;
}

std::vector<MemberId> membersNeededBy(const Movie& movie, std::vector<Span> spans)
{
    std::vector<MemberId> named;
    for (Span& span : spans)
        visitMemberIds(span, [&named](MemberId id) { named.push_back(id); });
    return withNeededMembers(movie, named);
}

} // namespace footlight::movie
