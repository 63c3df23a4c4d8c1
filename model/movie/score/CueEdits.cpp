#include "model/movie/score/CueEdits.h"

#include "model/base/Translation.h"
#include "model/movie/cast/CastEdits.h"

#include <algorithm>

namespace footlight::movie {

namespace {

/// The span that covers the cell, or a new one of one frame.
Result<Span> editableCue(const Movie& movie, Cell cell)
{
    const Span* present = movie.score().spanAt(cell.channel, cell.frame);
    Span span = present
                    ? *present
                    : Span{.id = movie.nextSpanId(), .channel = cell.channel, .start = cell.frame, .end = cell.frame};
    if (movie.score().isLocked(span))
        return Error{translated("Frame %1 of %2 is locked.", cell.frame, channelTitle(cell.channel))};
    return span;
}

Result<Movie> withCueMember(const Movie& movie, Span span, MemberId member)
{
    span.keyframes.resize(1);
    span.keyframes.front().pose.member = member;
    return movie.withSpan(std::move(span));
}

} // namespace

const Transition* transitionAt(const Movie& movie, Frame frame)
{
    const Span* span = movie.score().spanAt(transitionChannel, frame);
    const Member* member = span ? movie.member(span->memberAt(frame)) : nullptr;
    return member ? member->as<Transition>() : nullptr;
}

Result<Movie> setTempoCue(const Movie& movie, Frame frame, const TempoCue& cue)
{
    Result<Span> span = editableCue(movie, {tempoChannel, frame});
    if (!span)
        return span.error();
    span->tempo = cue;
    return movie.withSpan(*std::move(span));
}

Result<Movie> setTransitionCue(const Movie& movie, Frame frame, const Transition& transition,
                               const TransitionNamer& nameOf)
{
    const Result<Span> span = editableCue(movie, {transitionChannel, frame});
    if (!span)
        return span.error();
    if (const Transition* present = transitionAt(movie, frame)) {
        const MemberId own = span->memberAt(frame);
        if (*present == transition || usesOf(movie, own).size() == 1)
            return setTransitionMember(movie, own, transition, nameOf);
    }
    for (const Member* member : movie.members()) {
        if (member->as<Transition>() && *member->as<Transition>() == transition)
            return withCueMember(movie, *span, member->id);
    }
    const Result<AddedMember> added = addMember(movie, {.name = nameOf(transition.type), .content = transition});
    return added ? withCueMember(added->movie, *span, added->id) : added.error();
}

Result<Movie> setTransitionMember(const Movie& movie, MemberId id, const Transition& transition,
                                  const TransitionNamer& nameOf)
{
    const Member* present = movie.member(id);
    if (!present || !present->as<Transition>())
        return Error{translated("The member is not a transition.")};
    Member member = *present;
    if (member.name == nameOf(present->as<Transition>()->type))
        member.name = nameOf(transition.type);
    member.content = transition;
    return member == *present ? movie : movie.withMember(std::move(member));
}

Result<Movie> setSoundCue(const Movie& movie, Cell cell, MemberId sound, int length)
{
    if (!isSoundChannel(cell.channel) || !movie.member(sound) || !movie.member(sound)->as<Sound>())
        return Error{translated("Choose a sound and a sound channel.")};
    Result<Span> span = editableCue(movie, cell);
    if (!span)
        return span.error();
    const int wanted = std::clamp(length, 1, maxFrame - span->start + 1);
    span->end = span->start + roomAt(movie.withoutSpan(span->id), {cell.channel, span->start}, wanted) - 1;
    if (span->memberAt(span->start) != sound)
        span->sound.skipped = 0;
    return withCueMember(movie, *std::move(span), sound);
}

Result<Movie> removeCue(const Movie& movie, Cell cell)
{
    const Result<Span> span = editableCue(movie, cell);
    if (!span)
        return span.error();
    return movie.withoutSpan(span->id);
}

} // namespace footlight::movie
