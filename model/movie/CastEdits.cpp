#include "model/movie/CastEdits.h"

#include "model/base/Encoding.h"

namespace footlight::movie {

namespace {

Error memberIsGone()
{
    return {"That member is no longer in the cast."};
}

/// The file that makes the member what it is; null for a shape or a text.
const File* definingFile(const Member& member)
{
    if (const auto* bitmap = member.as<Bitmap>())
        return &bitmap->file;
    if (const auto* sound = member.as<Sound>())
        return &sound->file;
    return member.as<Script>() && member.script ? &*member.script : nullptr;
}

bool isCopyOf(const Member& copy, const Member& original)
{
    const File* first = definingFile(copy);
    const File* second = definingFile(original);
    if (!first || !second || copy.type() != original.type() || first->contents() != second->contents())
        return false;
    return !original.as<Script>() || copy.content == original.content;
}

std::string scriptPath(const Member& member)
{
    return "scripts/" + member.displayName() + ".ls";
}

bool namesMember(const Literal& value, MemberId id)
{
    const auto holdsIt = [id](const Literal::List& list) {
        return std::ranges::any_of(list, [id](const Literal& item) { return namesMember(item, id); });
    };
    if (const auto* list = value.as<Literal::List>())
        return holdsIt(*list);
    if (const auto* props = value.as<Literal::Props>())
        return holdsIt(props->keys) || holdsIt(props->values);
    return value == Literal{id};
}

} // namespace

Result<AddedMember> addMember(const Movie& movie, Member member, Slot from)
{
    const MemberId id = movie.nextMemberId();
    member.id = id;
    member.slot = movie.freeSlot(from);
    if (member.slot.number > maxMemberNumber)
        return Error{"The cast is full: it holds up to " + std::to_string(maxMemberNumber) + " members."};
    Result<Movie> added = movie.withMember(std::move(member));
    if (!added)
        return added.error();
    return AddedMember{*std::move(added), id};
}

Result<AddedMember> addOrReuseMember(const Movie& movie, Member member, Slot from)
{
    for (const Member* present : movie.members()) {
        if (isCopyOf(*present, member))
            return AddedMember{movie, present->id};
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
    Member member{.name = starter.name, .content = Script{type}};
    for (int number = 2; movie.memberNamed(member.name); ++number)
        member.name = starter.name + (' ' + std::to_string(number));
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

std::vector<MemberUse> usesOf(const Movie& movie, MemberId id)
{
    const auto showsIt = [id](const Keyframe& keyframe) { return keyframe.pose.member == id; };
    const auto namesIt = [id](const Parameter& parameter) { return namesMember(parameter.value, id); };
    std::vector<MemberUse> uses;
    for (const Span* span : movie.spans()) {
        if (std::ranges::any_of(span->keyframes, showsIt))
            uses.push_back({MemberUse::Role::Picture, span->id});
        for (const Attachment& attachment : span->behaviors) {
            if (attachment.script == id)
                uses.push_back({MemberUse::Role::Behavior, span->id});
            if (std::ranges::any_of(attachment.parameters, namesIt))
                uses.push_back({MemberUse::Role::Parameter, span->id, attachment.script});
        }
    }
    return uses;
}

} // namespace footlight::movie
