#pragma once

#include "model/movie/Movie.h"
#include "model/movie/cast/MemberUses.h"

/// Edits to the casts. To change a member's content, change a copy of it and pass that to `Movie::withMember`.
namespace footlight::movie {

struct AddedMember {
    Movie movie;
    MemberId id;
};

struct PastedMembers {
    Movie movie;
    std::vector<MemberId> members;
};

/// Gives the member a new id and the first free slot at or after `from`. Fails when the cast is full.
Result<AddedMember> addMember(const Movie& movie, Member member, Slot from = {1, 1});

/// The same, unless the movie already has a copy of it, under whatever name. Then that member is the answer and the
/// movie is unchanged. A script whose name is taken, as by an older or edited copy, gets a number.
Result<AddedMember> addOrReuseMember(const Movie& movie, Member member, Slot from = {1, 1});

/// `stem`, or if a member has that name "stem 2", "stem 3" and so on.
std::string unusedMemberName(const Movie& movie, const std::string& stem);

/// Whether the two are of one type, with the very same file or script.
bool isCopyOf(const Member& copy, const Member& original);

/// A script to start from, with a name that no member of `movie` has. It has no id or slot yet.
Member newScript(const Movie& movie, ScriptType type);

/// Names need not be distinct, and may be empty.
Result<Movie> renameMember(const Movie& movie, MemberId id, std::string name);

/// Replaces a script member's text, or any other member's cast member script. Any line ends will do.
Result<Movie> setScriptText(const Movie& movie, MemberId id, std::string_view text);

/// Spans and parameters that name these members stay as they are, and show them as missing.
Movie deleteMembers(const Movie& movie, std::span<const MemberId> ids);

/// Makes a clip take this many frames, with its sprites and keyframes in proportion.
Result<Movie> setClipLength(const Movie& movie, MemberId id, int length);

/// Casts' names must be distinct and not empty, because scripts find casts by them.
Result<Movie> addCast(const Movie& movie, std::string name);
Result<Movie> renameCast(const Movie& movie, int cast, std::string name);
/// Deletes the cast with its members. Later casts take the numbers below.
Result<Movie> deleteCast(const Movie& movie, int cast);

} // namespace footlight::movie
