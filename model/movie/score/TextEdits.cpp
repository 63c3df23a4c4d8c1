#include "model/movie/score/TextEdits.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/movie/TextRuns.h"
#include "model/movie/cast/CastEdits.h"
#include "model/movie/cast/MemberUses.h"
#include "model/movie/cast/TaggedWords.h"
#include "model/movie/cast/Translating.h"
#include "model/movie/score/BehaviorEdits.h"

#include <algorithm>

namespace footlight::movie {

namespace {

bool showsMember(const Span& span, MemberId member)
{
    return std::ranges::any_of(span.keyframes, [&](const Keyframe& each) { return each.pose.member == member; });
}

bool isNamedByScript(const Movie& movie, MemberId member)
{
    return std::ranges::count(usesOf(movie, member), MemberUse::Role::Script, &MemberUse::role) > 0;
}

/// The sprite shows a new member, made of `own`, wherever it showed that one.
Result<Movie> withOwnMember(const Movie& movie, Span sprite, Member own)
{
    const MemberId shared = own.id;
    const Slot beside = own.slot;
    if (!own.name.empty())
        own.name = unusedMemberName(movie, own.name);
    const Result<AddedMember> added = addMember(movie, std::move(own), beside);
    if (!added)
        return added.error();
    for (Keyframe& keyframe : sprite.keyframes)
        keyframe.pose.member = keyframe.pose.member == shared ? added->id : keyframe.pose.member;
    return added->movie.withSpan(std::move(sprite));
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

/// Translations go by tagged words, which a change of style changes.
Result<Movie> withTranslationsKept(const Movie& movie, const Text& before, const Text& after)
{
    if (before.text != after.text || movie.settings().languages.empty())
        return movie;
    const std::string from = taggedWordsOf(before);
    const std::string to = taggedWordsOf(after);
    Settings settings = movie.settings();
    for (Language& language : settings.languages) {
        if (const std::string* words = translationOf(language, from))
            language.words.try_emplace(to, *words == from ? to : retagged(*words, from, to));
    }
    return movie.withSettings(std::move(settings));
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
    if (followsWords && !name.empty() && !isNamedAfter(member, name) && !isNamedByScript(movie, text))
        member.name = unusedMemberName(movie, name);
    return movie.withMember(std::move(member));
}

Result<Movie> rewriteText(const Movie& movie, MemberId text, Text content)
{
    Result<Movie> retyped = retypeText(movie, text, content.text);
    if (retyped)
        retyped = withTranslationsKept(*retyped, *movie.member(text)->as<Text>(), content);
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

Result<Movie> withOwnTexts(const Movie& movie, std::span<const SpanId> sprites)
{
    Result<Movie> edited = movie;
    for (const SpanId id : sprites) {
        const Span& sprite = *movie.span(id);
        const Member* shown = sprite.isSprite() ? movie.member(sprite.memberAt(sprite.start)) : nullptr;
        // What a script writes into a text that it names must show in the copy too.
        if (edited && shown && shown->as<Text>() && !isNamedByScript(movie, shown->id))
            edited = withOwnMember(*edited, sprite, *shown);
    }
    return edited;
}

std::vector<const Span*> spritesShowing(const Movie& movie, MemberId member)
{
    std::vector<const Span*> sprites;
    for (const Span* span : movie.score().spans()) {
        if (showsMember(*span, member))
            sprites.push_back(span);
    }
    return sprites;
}

Result<Movie> keepTextForSprite(const Movie& movie, const Member& before, SpanId sprite)
{
    if (!movie.member(before.id) || !before.as<Text>() || !movie.span(sprite))
        return Error{translated("That text is no longer in the cast.")};
    const Result<Movie> restored = withStylesAsGiven(movie, before);
    return restored ? withOwnMember(*restored, *movie.span(sprite), *movie.member(before.id)) : restored;
}

} // namespace footlight::movie
