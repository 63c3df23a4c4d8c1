#include "model/movie/cast/CastEdits.h"

#include "model/base/Encoding.h"
#include "model/base/Translation.h"
#include "model/base/Unicode.h"

#include <algorithm>

namespace footlight::movie {

namespace {

Error memberIsGone()
{
    return {translated("That member is no longer in the cast.")};
}

std::string scriptPath(const Member& member)
{
    return "scripts/" + member.displayName() + ".ls";
}

Result<void> checkCastName(const Movie& movie, int cast, const std::string& name)
{
    if (name.empty())
        return Error{translated("A cast needs a name.")};
    const std::vector<Cast>& casts = movie.settings().casts;
    for (int other = 1; other <= std::ssize(casts); ++other) {
        if (other != cast && equalFolded(casts[other - 1].name, name))
            return Error{translated("There is already a cast called “%1”.", casts[other - 1].name)};
    }
    return {};
}

Error castIsGone()
{
    return {translated("That cast is no longer in the movie.")};
}

bool hasCast(const Movie& movie, int cast)
{
    return cast >= 1 && cast <= std::ssize(movie.settings().casts);
}

} // namespace

Result<AddedMember> addMember(const Movie& movie, Member member, Slot from)
{
    const MemberId id = movie.nextMemberId();
    member.id = id;
    member.slot = movie.freeSlot(from);
    if (member.slot.number > maxMemberNumber)
        return Error{translated("The cast is full: it holds up to %1 members.", maxMemberNumber)};
    Result<Movie> added = movie.withMember(std::move(member));
    if (!added)
        return added.error();
    return AddedMember{*std::move(added), id};
}

std::string unusedMemberName(const Movie& movie, const std::string& stem)
{
    std::string name = stem;
    for (int number = 2; movie.memberNamed(name); ++number)
        name = stem + ' ' + std::to_string(number);
    return name;
}

bool isCopyOf(const Member& copy, const Member& original)
{
    const File* first = copy.definingFile();
    const File* second = original.definingFile();
    if (!first || !second || copy.type() != original.type() || first->contents() != second->contents()
        || ((first->large || second->large) && *first != *second))
        return false;
    return !original.as<Script>() || copy.content == original.content;
}

Result<AddedMember> addOrReuseMember(const Movie& movie, Member member, Slot from)
{
    for (const Member* present : movie.members()) {
        if (isCopyOf(*present, member))
            return AddedMember{movie, present->id};
    }
    if (member.as<Script>() && movie.memberNamed(member.name)) {
        member.name = unusedMemberName(movie, member.name);
        if (member.script)
            member.script->path = scriptPath(member);
    }
    return addMember(movie, std::move(member), from);
}

Member newScript(const Movie& movie, ScriptType type)
{
    struct Starter {
        const char* name;
        const char* text;
    };
    constexpr Starter starters[] = {
        {"New Behavior", "on mouseUp me\n  \nend\n"},
        {"New Movie Script", "on startMovie\n  \nend\n"},
        {"New Parent Script", "on new me\n  return me\nend\n"},
    };
    const Starter& starter = starters[static_cast<int>(type)];
    Member member{.name = unusedMemberName(movie, starter.name), .content = Script{type}};
    member.script = File::of(scriptPath(member), starter.text);
    return member;
}

Result<Movie> renameMember(const Movie& movie, MemberId id, std::string name)
{
    if (!movie.member(id))
        return memberIsGone();
    Member member = *movie.member(id);
    // Errors name a script by its path, so a path that was made from the name keeps up with it.
    const bool pathFollowsName = member.script && member.script->path == scriptPath(member);
    member.name = std::move(name);
    if (pathFollowsName)
        member.script->path = scriptPath(member);
    return movie.withMember(std::move(member));
}

Result<Movie> setScriptText(const Movie& movie, MemberId id, std::string_view text)
{
    if (!movie.member(id))
        return memberIsGone();
    Member member = *movie.member(id);
    // Even an empty cast member script would make its sprites take clicks.
    if (text.empty() && !member.as<Script>())
        member.script.reset();
    else
        member.script = File::of(member.script ? member.script->path : scriptPath(member), withLineEnds(text, '\n'));
    return movie.withMember(std::move(member));
}

Movie deleteMembers(const Movie& movie, std::span<const MemberId> ids)
{
    Movie result = movie;
    for (const MemberId id : ids)
        result = result.withoutMember(id);
    return result;
}

Result<Movie> setClipLength(const Movie& movie, MemberId id, int length)
{
    if (!movie.member(id) || !movie.member(id)->as<Clip>())
        return memberIsGone();
    if (length < 1 || length > maxFrame)
        return Error{translated("A clip must have from 1 to %1 frames.", maxFrame)};
    Member member = *movie.member(id);
    const Score before = std::exchange(member.as<Clip>()->score, {});
    Score& score = member.as<Clip>()->score;
    const auto scaled
        = [&](int frames) { return static_cast<int>(std::int64_t{frames} * length / before.lastFrame()); };
    for (const Span* span : before.spans()) {
        Span part = *span;
        const int lead = part.start - 1;
        for (Keyframe& keyframe : part.keyframes)
            keyframe.offset = scaled(lead + keyframe.offset) - scaled(lead);
        const auto repeats = std::ranges::unique(part.keyframes, {}, &Keyframe::offset);
        part.keyframes.erase(repeats.begin(), repeats.end());
        part.start = scaled(lead) + 1;
        part.end = scaled(part.end);
        if (!score.put(part) && !part.behaviors.empty())
            return Error{translated("So few frames would leave no room for a behavior of the clip.")};
    }
    ScoreSettings settings = before.settings();
    for (Marker& marker : settings.markers)
        marker.frame = scaled(marker.frame - 1) + 1;
    if (std::ranges::adjacent_find(settings.markers, {}, &Marker::frame) != settings.markers.end())
        return Error{translated("So few frames would leave no room for an animation of the clip.")};
    (void)score.setSettings(std::move(settings));
    return movie.withMember(std::move(member));
}

Result<Movie> addCast(const Movie& movie, std::string name)
{
    if (const Result<void> checked = checkCastName(movie, 0, name); !checked)
        return checked.error();
    Settings settings = movie.settings();
    settings.casts.push_back({.name = std::move(name)});
    return movie.withSettings(std::move(settings));
}

Result<Movie> renameCast(const Movie& movie, int cast, std::string name)
{
    if (!hasCast(movie, cast))
        return castIsGone();
    if (const Result<void> checked = checkCastName(movie, cast, name); !checked)
        return checked.error();
    Settings settings = movie.settings();
    settings.casts[cast - 1].name = std::move(name);
    return movie.withSettings(std::move(settings));
}

Result<Movie> deleteCast(const Movie& movie, int cast)
{
    if (!hasCast(movie, cast))
        return castIsGone();
    Settings settings = movie.settings();
    if (settings.casts.size() == 1)
        return Error{translated("A movie needs at least one cast.")};
    Result<Movie> result = movie;
    for (const Member* member : movie.members()) {
        if (result && member->slot.cast == cast) {
            result = result->withoutMember(member->id);
        } else if (result && member->slot.cast > cast) {
            Member moved = *member;
            --moved.slot.cast;
            result = result->withMember(std::move(moved));
        }
    }
    settings.casts.erase(settings.casts.begin() + cast - 1);
    return result ? result->withSettings(std::move(settings)) : result;
}

} // namespace footlight::movie
