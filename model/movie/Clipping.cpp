#include "model/movie/Clipping.h"

#include "model/movie/CastEdits.h"

#include <map>

namespace footlight::movie {

namespace {

void collectMemberIds(Literal& literal, std::vector<MemberId*>& ids)
{
    const auto collectFrom = [&ids](Literal::List& items) {
        for (Literal& item : items)
            collectMemberIds(item, ids);
    };
    if (auto* id = std::get_if<MemberId>(&literal.value)) {
        ids.push_back(id);
    } else if (auto* list = std::get_if<Literal::List>(&literal.value)) {
        collectFrom(*list);
    } else if (auto* props = std::get_if<Literal::Props>(&literal.value)) {
        collectFrom(props->keys);
        collectFrom(props->values);
    }
}

std::vector<MemberId*> memberIdsIn(std::vector<Span>& spans)
{
    std::vector<MemberId*> ids;
    for (Span& span : spans) {
        for (Keyframe& keyframe : span.keyframes)
            ids.push_back(&keyframe.pose.member);
        for (Attachment& attachment : span.behaviors) {
            ids.push_back(&attachment.script);
            for (Parameter& parameter : attachment.parameters)
                collectMemberIds(parameter.value, ids);
        }
    }
    return ids;
}

/// The member of `movie` that stands for one of the source's, added if need be.
Result<AddedMember> counterpart(const Movie& movie, const Movie& source, MemberId id, Origin origin)
{
    const Member* wanted = source.member(id);
    if (!id || (origin == Origin::SameMovie && (movie.member(id) || !wanted)))
        return AddedMember{movie, id};
    if (!wanted)
        return AddedMember{movie.withMissingMember(movie.freeSlot()), movie.nextMemberId()};
    for (const Member* each : movie.members()) {
        if (each->name == wanted->name && each->content == wanted->content && each->script == wanted->script)
            return AddedMember{movie, each->id};
    }
    return addMember(movie, *wanted);
}

} // namespace

Result<Placed> pasteSpans(const Movie& movie, const Clipping& clipping, Origin origin, Frame frame)
{
    std::vector<Span> spans;
    Frame earliest = maxFrame;
    for (const SpanId id : clipping.spans) {
        if (const Span* span = clipping.source.span(id)) {
            spans.push_back(*span);
            earliest = std::min(earliest, span->start);
        }
    }
    for (Span& span : spans) {
        span.start += frame - earliest;
        span.end += frame - earliest;
    }
    Movie result = movie;
    std::map<MemberId, MemberId> counterparts;
    for (MemberId* id : memberIdsIn(spans)) {
        if (!counterparts.contains(*id)) {
            const Result<AddedMember> found = counterpart(result, clipping.source, *id, origin);
            if (!found)
                return found.error();
            result = found->movie;
            counterparts[*id] = found->id;
        }
        *id = counterparts[*id];
    }
    return addSpans(result, std::move(spans));
}

Result<PastedMembers> pasteMembers(const Movie& movie, const Clipping& clipping)
{
    PastedMembers pasted{movie};
    for (const MemberId id : clipping.members) {
        const Member* member = clipping.source.member(id);
        if (!member)
            continue;
        const Result<AddedMember> added = addMember(pasted.movie, *member);
        if (!added)
            return added.error();
        pasted.movie = added->movie;
        pasted.members.push_back(added->id);
    }
    return pasted;
}

} // namespace footlight::movie
