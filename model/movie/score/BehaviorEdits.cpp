#include "model/movie/score/BehaviorEdits.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"

namespace footlight::movie {

namespace {

Error attachmentIsGone()
{
    return {translated("That behavior is no longer attached.")};
}

Result<AttachedBehavior> withBehaviorOn(const Movie& movie, Span span, MemberId script)
{
    const Member* member = movie.member(script);
    if (!member)
        return Error{translated("That behavior is no longer in the cast.")};
    if (!member->isScript(ScriptType::Behavior))
        return Error{translated("“%1” is not a behavior, so it cannot be attached.", member->displayName())};
    if (span.channel < scriptChannel)
        return Error{
            translated("A behavior goes on a sprite or in the script channel, not in %1.", channelTitle(span.channel))};
    if (span.channel == scriptChannel)
        span.behaviors.clear();
    const AttachmentRef ref{span.id, static_cast<int>(span.behaviors.size())};
    span.behaviors.push_back({.script = script});
    Result<Movie> attached = movie.withSpan(std::move(span));
    if (!attached)
        return attached.error();
    return AttachedBehavior{*std::move(attached), {ref}};
}

/// Takes a property's value off each attachment of the script, and gives both to `use`.
template <typename Use>
Movie withoutStoredValue(const Movie& movie, MemberId script, std::string_view key, const Use& use)
{
    const auto stores = [&](const Attachment& each) { return each.script == script && each.parameter(key); };
    Movie result = movie;
    for (const Span* span : movie.score().spans()) {
        if (std::ranges::none_of(span->behaviors, stores))
            continue;
        Span edited = *span;
        for (Attachment& attachment : edited.behaviors) {
            if (!stores(attachment))
                continue;
            Literal value = *attachment.parameter(key);
            std::erase_if(attachment.parameters, [&](const Parameter& each) { return equalFolded(each.key, key); });
            use(attachment, std::move(value));
        }
        result = *result.withSpan(std::move(edited));
    }
    return result;
}

} // namespace

const Attachment* findAttachment(const Movie& movie, AttachmentRef ref)
{
    const Span* span = movie.span(ref.span);
    return span && ref.index >= 0 && ref.index < std::ssize(span->behaviors) ? &span->behaviors[ref.index] : nullptr;
}

bool isNamedAfter(const Member& member, std::string_view name)
{
    const std::string_view own = member.name;
    return equalFolded(own, name) || equalFolded(own.substr(0, own.find_last_not_of(" 0123456789") + 1), name);
}

bool hasBehaviorNamed(const Movie& movie, const Span& span, std::string_view name)
{
    return std::ranges::any_of(span.behaviors, [&](const Attachment& each) {
        return movie.member(each.script) && isNamedAfter(*movie.member(each.script), name);
    });
}

Result<AttachedBehavior> attachToSpans(const Movie& movie, std::span<const SpanId> spans, MemberId script)
{
    AttachedBehavior all{movie};
    for (const SpanId id : spans) {
        if (!movie.span(id))
            return Error{translated("That sprite is no longer in the score.")};
        Result<AttachedBehavior> one = withBehaviorOn(all.movie, *movie.span(id), script);
        if (!one)
            return one;
        all.movie = one->movie;
        all.refs.push_back(one->refs.front());
    }
    return all;
}

Result<AttachedBehavior> attachToFrame(const Movie& movie, Frame frame, MemberId script)
{
    if (const Span* present = movie.score().spanAt(scriptChannel, frame))
        return withBehaviorOn(movie, *present, script);
    return withBehaviorOn(movie, {.id = movie.nextSpanId(), .channel = scriptChannel, .start = frame, .end = frame},
                          script);
}

Result<Movie> detachBehavior(const Movie& movie, AttachmentRef ref)
{
    if (!findAttachment(movie, ref))
        return attachmentIsGone();
    Span span = *movie.span(ref.span);
    span.behaviors.erase(span.behaviors.begin() + ref.index);
    if (span.channel == scriptChannel && span.behaviors.empty())
        return movie.withoutSpan(span.id);
    return movie.withSpan(std::move(span));
}

Result<Movie> reorderBehavior(const Movie& movie, AttachmentRef ref, int index)
{
    const Attachment* moved = findAttachment(movie, ref);
    if (!moved)
        return attachmentIsGone();
    Span span = *movie.span(ref.span);
    span.behaviors.erase(span.behaviors.begin() + ref.index);
    span.behaviors.insert(span.behaviors.begin() + std::clamp(index, 0, static_cast<int>(span.behaviors.size())),
                          *moved);
    return movie.withSpan(std::move(span));
}

Result<Movie> shareBehavior(const Movie& movie, AttachmentRef ref, bool isMembers)
{
    if (!findAttachment(movie, ref))
        return attachmentIsGone();
    Span span = *movie.span(ref.span);
    const MemberId member = span.memberAt(span.start);
    const MemberId script = span.behaviors[ref.index].script;
    if (!span.isSprite() || !movie.member(member))
        return Error{translated("Only a sprite that shows a member can share its behavior.")};
    span.behaviors[ref.index].isMembers = isMembers;
    Result<Movie> result = movie.withSpan(std::move(span));
    for (const Span* other : movie.score().spans()) {
        if (!result || !isMembers || other->id == ref.span || other->memberAt(other->start) != member)
            continue;
        Span relieved = *result->span(other->id);
        std::erase_if(relieved.behaviors,
                      [&](const Attachment& own) { return !own.isMembers && own.script == script; });
        result = result->withSpan(std::move(relieved));
    }
    return result;
}

Result<Movie> setParameters(const Movie& movie, std::span<const AttachmentRef> refs, std::span<const Parameter> values)
{
    Result<Movie> result = movie;
    for (const AttachmentRef ref : refs) {
        if (!findAttachment(*result, ref))
            return attachmentIsGone();
        Span span = *result->span(ref.span);
        for (const Parameter& parameter : values)
            span.behaviors[ref.index].setParameter(parameter.key, parameter.value);
        result = result->withSpan(std::move(span));
        if (!result)
            break;
    }
    return result;
}

Movie carryParameterOver(const Movie& movie, MemberId script, std::string_view from, std::string_view to,
                         const Literal& unchosen)
{
    return withoutStoredValue(movie, script, from, [&](Attachment& attachment, Literal value) {
        if (const Literal* newer = attachment.parameter(to); !newer || *newer == unchosen)
            attachment.setParameter(to, std::move(value));
    });
}

Movie discardParameter(const Movie& movie, MemberId script, std::string_view key)
{
    return withoutStoredValue(movie, script, key, [](Attachment&, const Literal&) {});
}

} // namespace footlight::movie
