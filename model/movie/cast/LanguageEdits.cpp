#include "model/movie/cast/LanguageEdits.h"

#include "model/base/Encoding.h"
#include "model/base/Unicode.h"

#include <set>

namespace footlight::movie {

namespace {

Error languageIsGone()
{
    return {translated("That language is no longer in the movie.")};
}

bool hasLanguage(const Movie& movie, int index, int first)
{
    return index >= first && index < std::ssize(movie.settings().languages);
}

Result<Movie> withCheckedLanguages(const Movie& movie, Settings settings)
{
    const Result<void> checked = checkLanguages(settings.languages);
    return checked ? movie.withSettings(std::move(settings)) : checked.error();
}

/// With no new name, the versions for that language are let go of.
void moveVersions(Movie& movie, const std::string& from, const std::string& to)
{
    const Movie before = movie;
    for (const Member* member : before.members()) {
        if (!member->versions.contains(from))
            continue;
        Member changed = *member;
        changed.versions.erase(from);
        if (!to.empty())
            changed.versions[to] = member->versions.at(from);
        (void)movie.put(std::move(changed));
    }
}

/// Rules spell a language out in this one way, both to test for it and to switch to it.
void followInScript(File& script, const std::string& from, const std::string& to)
{
    const auto phrase = [](const std::string& name) { return "the language = \"" + name + '"'; };
    const std::string before = phrase(from);
    const std::string_view old = script.contents();
    if (old.find(before) == std::string_view::npos || to.find('"') != std::string::npos)
        return;
    std::string text;
    std::size_t done = 0;
    for (std::size_t at = 0; (at = old.find(before, done)) != std::string_view::npos; done = at + before.size())
        text.append(old.substr(done, at - done)).append(phrase(to));
    script = File::of(script.path, text.append(old.substr(done)));
}

void followLanguageName(Movie& movie, const std::string& from, const std::string& to)
{
    const Movie before = movie;
    std::set<MemberId> switching;
    for (const Member* member : before.members()) {
        if (member->script && foldCase(member->script->contents()).find("the language") != std::string::npos)
            switching.insert(member->id);
    }
    const auto follow = [&](std::vector<Attachment>& behaviors) {
        for (Attachment& attachment : behaviors) {
            for (Parameter& parameter : attachment.parameters) {
                if (switching.contains(attachment.script) && parameter.value == Literal{from})
                    parameter.value = {to};
            }
        }
    };
    for (const Member* member : before.members()) {
        Member changed = *movie.member(member->id);
        if (switching.contains(member->id))
            followInScript(*changed.script, from, to);
        follow(changed.behaviors);
        if (auto* clip = changed.as<Clip>())
            clip->editSpans([&](Span& span) { follow(span.behaviors); });
        if (changed != *movie.member(member->id))
            (void)movie.put(std::move(changed));
    }
    for (const Span* span : before.score().spans()) {
        Span changed = *movie.span(span->id);
        follow(changed.behaviors);
        if (changed != *movie.span(span->id))
            (void)movie.put(std::move(changed));
    }
}

} // namespace

Result<void> checkLanguages(std::span<const Language> languages)
{
    if (std::ssize(languages) > maxLanguages)
        return Error{translated("A movie cannot have more than %1 languages.", maxLanguages)};
    std::set<std::string> names;
    for (const Language& language : languages) {
        if (language.name.empty() || characterCount(language.name) > longestLanguageName)
            return Error{translated("A language needs a name of at most %1 characters.", longestLanguageName)};
        if (!names.insert(foldCase(language.name)).second)
            return Error{translated("There is already a language named “%1”.", language.name)};
    }
    return {};
}

Result<Movie> addLanguage(const Movie& movie, std::string name, const std::string& ownName)
{
    Settings settings = movie.settings();
    if (settings.languages.empty())
        settings.languages.push_back({ownName});
    settings.languages.push_back({std::move(name)});
    return withCheckedLanguages(movie, std::move(settings));
}

Result<Movie> renameLanguage(const Movie& movie, int index, const std::string& name)
{
    if (!hasLanguage(movie, index, 0))
        return languageIsGone();
    Settings settings = movie.settings();
    const std::string before = std::exchange(settings.languages[index].name, name);
    if (equalFolded(settings.startLanguage, before))
        settings.startLanguage = name;
    Result<Movie> renamed = withCheckedLanguages(movie, std::move(settings));
    if (renamed) {
        moveVersions(*renamed, before, name);
        followLanguageName(*renamed, before, name);
    }
    return renamed;
}

Result<Movie> removeLanguage(const Movie& movie, int index)
{
    if (!hasLanguage(movie, index, 1))
        return index == 0 ? Error{translated("The language that a movie is written in cannot be removed.")}
                          : languageIsGone();
    Settings settings = movie.settings();
    const std::string name = settings.languages[index].name;
    settings.languages.erase(settings.languages.begin() + index);
    if (settings.languages.size() == 1)
        settings.languages.clear();
    if (settings.languages.empty() || equalFolded(settings.startLanguage, name))
        settings.startLanguage.clear();
    Result<Movie> removed = movie.withSettings(std::move(settings));
    if (removed)
        moveVersions(*removed, name, {});
    return removed;
}

Result<Movie> setStartLanguage(const Movie& movie, int index)
{
    if (!hasLanguage(movie, index, 0))
        return languageIsGone();
    Settings settings = movie.settings();
    settings.startLanguage = index == 0 ? "" : settings.languages[index].name;
    return movie.withSettings(std::move(settings));
}

Result<Movie> setTranslations(const Movie& movie, std::span<const Translation> translations)
{
    Settings settings = movie.settings();
    for (const auto& [language, source, words] : translations) {
        if (!hasLanguage(movie, language, 1))
            return languageIsGone();
        if (words.empty())
            settings.languages[language].words.erase(source);
        else
            settings.languages[language].words[source] = withLineEnds(words, '\n');
    }
    return movie.withSettings(std::move(settings));
}

bool takesVersions(const Member& member)
{
    return member.as<Bitmap>() || member.as<Sound>() || member.as<Video>();
}

Result<Movie> setVersion(const Movie& movie, MemberId id, int language, MemberId version)
{
    if (!hasLanguage(movie, language, 1))
        return languageIsGone();
    if (!movie.member(id) || (version && !movie.member(version)))
        return Error{translated("That member is no longer in the cast.")};
    Member member = *movie.member(id);
    if (version && (!takesVersions(member) || movie.member(version)->type() != member.type()))
        return Error{
            translated("Only a picture can take a picture's place, a sound a sound's, and a video a video's.")};
    const std::string& name = movie.settings().languages[language].name;
    if (version && version != id)
        member.versions[name] = version;
    else
        member.versions.erase(name);
    return movie.withMember(std::move(member));
}

} // namespace footlight::movie
