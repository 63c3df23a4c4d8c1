#include "model/movie/score/TextEdits.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/movie/TextRuns.h"
#include "model/movie/cast/CastEdits.h"
#include "model/movie/cast/MemberUses.h"
#include "model/movie/score/BehaviorEdits.h"
#include "model/movie/score/MarkerEdits.h"

#include <algorithm>

namespace footlight::movie {

namespace {

bool showsMember(const Span& span, MemberId member)
{
    return std::ranges::any_of(span.keyframes, [&](const Keyframe& each) { return each.pose.member == member; });
}

bool isInScene(const Span& span, Period scene)
{
    return span.start <= scene.last && span.end >= scene.first;
}

/// Puts a text without its runs first, or runs that equal the old ones would be made to follow the first letter's
/// style.
Result<Movie> withStylesAsGiven(const Movie& movie, Member member)
{
    Member plain = member;
    plain.as<Text>()->runs.clear();
    const Result<Movie> cleared = movie.withMember(std::move(plain));
    return cleared ? cleared->withMember(std::move(member)) : cleared;
}

} // namespace

std::string nameFromWords(std::string_view text)
{
    constexpr std::size_t longest = 24;
    text.remove_prefix(std::min(text.find_first_not_of(" \t\n"), text.size()));
    text = text.substr(0, text.find('\n'));
    if (characterCount(text) > longest) {
        text = text.substr(0, byteOffset(text, longest));
        text = text.substr(0, text.rfind(' '));
    }
    return std::string(text.substr(0, text.find_last_not_of(" \t,:;") + 1));
}

Result<Movie> retypeText(const Movie& movie, MemberId text, std::string words)
{
    if (!movie.member(text) || !movie.member(text)->as<Text>())
        return Error{translated("That text is no longer in the cast.")};
    Member member = *movie.member(text);
    const std::string name = nameFromWords(words);
    const std::string before = std::exchange(member.as<Text>()->text, std::move(words));
    const bool followsWords = member.name.empty() || isNamedAfter(member, nameFromWords(before));
    if (followsWords && !name.empty() && !isNamedAfter(member, name)
        && std::ranges::count(usesOf(movie, text), MemberUse::Role::Script, &MemberUse::role) == 0)
        member.name = unusedMemberName(movie, name);
    return movie.withMember(std::move(member));
}

Result<Movie> rewriteText(const Movie& movie, MemberId text, Text content)
{
    Result<Movie> retyped = retypeText(movie, text, content.text);
    if (!retyped)
        return retyped;
    Member member = *retyped->member(text);
    member.content = std::move(content);
    return withStylesAsGiven(*retyped, std::move(member));
}

Movie withLinksRenamed(Movie movie, const std::string& from, const std::string& to)
{
    const Movie before = movie;
    for (const Member* member : before.members()) {
        if (from.empty() || !member->as<Text>() || !hasLinks(*member->as<Text>()))
            continue;
        Member renamed = *member;
        restyleLetters(*renamed.as<Text>(), {},
                       [&](TextRun& style) { style.link = equalFolded(style.link, from) ? to : style.link; });
        if (renamed != *member)
            movie = *withStylesAsGiven(movie, std::move(renamed));
    }
    return movie;
}

std::vector<SpanId> usesInOtherScenes(const Movie& movie, MemberId member, Frame frame)
{
    const Period scene = sceneAt(movie, frame);
    std::vector<SpanId> others;
    for (const Span* span : movie.score().spans()) {
        if (!isInScene(*span, scene) && showsMember(*span, member))
            others.push_back(span->id);
    }
    return others;
}

Result<Movie> keepTextForScene(const Movie& movie, const Member& before, Frame frame)
{
    Result<Movie> restored = movie.member(before.id) && before.as<Text>()
                                 ? withStylesAsGiven(movie, before)
                                 : Error{translated("That text is no longer in the cast.")};
    if (!restored)
        return restored;
    Member own = *movie.member(before.id);
    own.name = unusedMemberName(*restored, own.name);
    Result<AddedMember> added = addMember(*restored, std::move(own), before.slot);
    if (!added)
        return added.error();
    const Period scene = sceneAt(movie, frame);
    for (const Span* span : movie.score().spans()) {
        if (!isInScene(*span, scene) || !showsMember(*span, before.id))
            continue;
        Span changed = *span;
        for (Keyframe& keyframe : changed.keyframes)
            keyframe.pose.member = keyframe.pose.member == before.id ? added->id : keyframe.pose.member;
        added->movie = *added->movie.withSpan(std::move(changed));
    }
    return added->movie;
}

} // namespace footlight::movie
