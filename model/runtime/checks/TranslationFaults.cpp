#include "model/runtime/checks/TranslationFaults.h"

#include "model/base/Unicode.h"
#include "model/lingo/Suggestion.h"
#include "model/movie/TextRuns.h"
#include "model/movie/cast/TaggedWords.h"
#include "model/movie/cast/Translating.h"
#include "model/runtime/scene/DisplayList.h"
#include "model/runtime/scene/MediaSource.h"

#include <algorithm>
#include <set>

namespace footlight::runtime {

namespace {

std::string spelledTag(int number, bool closes)
{
    return (closes ? "</" : "<") + std::to_string(number) + '>';
}

std::string faultOfTags(std::string_view source, std::string_view words)
{
    std::set<int> known;
    for (const movie::Tag& tag : movie::tagsIn(source))
        known.insert(tag.number);
    std::set<int> unused = known;
    std::vector<int> open;
    for (const movie::Tag& tag : movie::tagsIn(words)) {
        if (!known.contains(tag.number))
            return translated("has the tag %1, which the original does not", spelledTag(tag.number, tag.closes));
        if (tag.closes && (open.empty() || open.back() != tag.number))
            return translated("has %1 with no %2 to match it", spelledTag(tag.number, true),
                              spelledTag(tag.number, false));
        if (tag.closes)
            open.pop_back();
        else
            open.push_back(tag.number);
        unused.erase(tag.number);
    }
    if (!open.empty())
        return translated("has %1 with no %2 to match it", spelledTag(open.back(), false),
                          spelledTag(open.back(), true));
    return unused.empty() ? ""
                          : translated("lacks %1 and %2, so those words lose their style or link",
                                       spelledTag(*unused.begin(), false), spelledTag(*unused.begin(), true));
}

std::set<std::string> variablesShownIn(const movie::Movie& movie, std::string_view words)
{
    std::set<std::string> names;
    movie::withBracesFilled(words, [&](std::string_view name) {
        if (const movie::Variable* variable = movie::findVariable(movie.settings().variables, name))
            names.insert(variable->name);
        return std::nullopt;
    });
    return names;
}

bool outgrowsBox(const movie::Text& text, const std::string& words, MediaSource& media)
{
    // The room below the last line's letters may be lacking.
    return !text.adjustsHeight && !movie::scrolls(text)
           && media.fitOf(movie::withTaggedWords(text, words)).hiddenHeight
                  > std::max(media.fitOf(text).hiddenHeight, text.fontSize / 8);
}

/// Whether a box that grows with its words leaves the Stage, which it is on with the original's.
bool outgrowsStage(const movie::Movie& movie, const movie::Span& sprite, movie::Member member, const std::string& words,
                   MediaSource& media)
{
    const auto isOnStage = [&] {
        const Size natural = media.naturalSize(member);
        const Rect rect = placedRect(member, natural, sprite.keyframes.back().pose);
        return rect.intersected(Rect::at({}, movie.settings().stageSize)) == rect;
    };
    if (!isOnStage())
        return false;
    member.content = movie::withTaggedWords(*member.as<movie::Text>(), words);
    return !isOnStage();
}

std::string firstWordsOf(std::string_view tagged)
{
    const std::string source = movie::withoutTags(tagged);
    constexpr std::size_t longest = 40;
    const std::size_t end = std::min(byteOffset(source, longest), source.find('\n'));
    return lingo::inQuotes(source.substr(0, end) + (end < source.size() ? "…" : ""));
}

} // namespace

std::string faultOfTranslation(const movie::Movie& movie, const Wording& wording, const std::string& words,
                               MediaSource* media)
{
    if (std::string fault = words == wording.source ? "" : faultOfTags(wording.source, words); !fault.empty())
        return fault;
    const std::set<std::string> shown = variablesShownIn(movie, words);
    for (const std::string& name : variablesShownIn(movie, wording.source)) {
        if (!shown.contains(name))
            return translated("lacks {%1}. A name in braces must stay as it is", name);
    }
    for (const WordingUse& use : wording.uses) {
        const movie::Member* member = media && use.kind == WordingUse::Kind::Text ? movie.member(use.member) : nullptr;
        if (member && outgrowsBox(*member->as<movie::Text>(), words, *media))
            return translated("does not fit the box of %1. Shorten it, enlarge the box, or have the text shrink to fit",
                              lingo::inQuotes(member->displayName()));
        const movie::Span* sprite = member && !use.clip ? movie.span(use.span) : nullptr;
        if (sprite && outgrowsStage(movie, *sprite, *member, words, *media))
            return translated("runs off the Stage. Shorten it, or have %1 shrink to fit",
                              lingo::inQuotes(member->displayName()));
    }
    return {};
}

std::vector<Problem> problemsOfLanguages(const movie::Movie& movie, MediaSource* media)
{
    // A language that has just been added must not crowd all else out of the list.
    constexpr int mostMissingListed = 10;
    const std::vector<movie::Language>& languages = movie.settings().languages;
    std::vector<Problem> problems;
    if (languages.size() < 2)
        return problems;
    const std::vector<Wording> wordings = wordingsOf(movie);
    for (const movie::Language& language : std::span(languages).subspan(1)) {
        const auto warn = [&](std::string message, LanguageCell cell) {
            problems.push_back(
                {.diagnostic = {Severity::Warning, std::move(message), "movie.json"}, .cell = std::move(cell)});
        };
        std::vector<const Wording*> missing;
        for (const Wording& wording : wordings) {
            const std::string* words = movie::translationOf(language, wording.source);
            if (!words && needsTranslation(movie, wording, language))
                missing.push_back(&wording);
            if (const std::string fault = words ? faultOfTranslation(movie, wording, *words, media) : "";
                !fault.empty())
                warn(translated("The %1 translation of %2 %3.", language.name, firstWordsOf(wording.source), fault),
                     {language.name, wording.source});
        }
        if (std::ssize(missing) > mostMissingListed) {
            warn(translated("%1 texts have no %2 translation, beginning with %3.", missing.size(), language.name,
                            firstWordsOf(missing.front()->source)),
                 {language.name, missing.front()->source});
            missing.clear();
        }
        for (const Wording* wording : missing)
            warn(translated("%1 has no %2 translation.", firstWordsOf(wording->source), language.name),
                 {language.name, wording->source});
        for (const movie::Member* member : movie.members()) {
            if (member->versions.contains(language.name) && !movie::versionOf(movie, *member, language.name))
                warn(translated("The %1 version of %2 is missing from the cast.", language.name,
                                lingo::inQuotes(member->displayName())),
                     {language.name, {}, member->id});
        }
    }
    return problems;
}

} // namespace footlight::runtime
