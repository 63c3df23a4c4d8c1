#include "model/movie/cast/Translating.h"

#include "model/base/Unicode.h"
#include "model/movie/cast/TaggedWords.h"

#include <algorithm>

namespace footlight::movie {

namespace {

class MovieTranslator {
public:
    MovieTranslator(const Movie& movie, const Language& language)
        : m_movie(movie)
        , m_language(language)
    {
    }

    Movie run() const
    {
        Movie result = m_movie;
        for (const Member* member : m_movie.members()) {
            Member changed = *member;
            translate(changed);
            if (changed != *member)
                putExactly(result, changed);
        }
        for (const Span* span : m_movie.score().spans()) {
            if (span->description.empty() && span->chosen.empty())
                continue;
            Span changed = *span;
            translate(changed);
            if (changed != *span)
                (void)result.put(std::move(changed));
        }
        return result;
    }

private:
    void translate(std::string& words) const
    {
        if (const std::string* found = translationOf(m_language, words))
            words = *found;
    }

    void translate(Span& span) const
    {
        translate(span.description);
        for (Parameter& chosen : span.chosen) {
            if (isChosenText(m_movie, span, chosen))
                translate(std::get<std::string>(chosen.value.value));
        }
    }

    /// A version brings its own captions and cue points, if it has any.
    template <typename Timed>
    void translateTimed(Timed& timed, const Member* version) const
    {
        for (Caption& caption : timed.cues.captions)
            translate(caption.text);
        if (!version)
            return;
        Timed other = *version->as<Timed>();
        if (other.cues.captions.empty())
            other.cues.captions = std::move(timed.cues.captions);
        if (other.cues.points.empty())
            other.cues.points = std::move(timed.cues.points);
        other.loop = timed.loop;
        if constexpr (std::is_same_v<Timed, Video>)
            other.isPausedAtStart = timed.isPausedAtStart;
        timed = std::move(other);
    }

    void translate(Member& member) const
    {
        const Member* version = versionOf(m_movie, member, m_language.name);
        if (auto* sound = member.as<Sound>()) {
            translateTimed(*sound, version);
        } else if (auto* video = member.as<Video>()) {
            translateTimed(*video, version);
        } else if (auto* text = member.as<Text>()) {
            if (const std::string* words = translationOf(m_language, taggedWordsOf(*text)))
                *text = withTaggedWords(std::move(*text), *words);
        } else if (auto* clip = member.as<Clip>()) {
            clip->editSpans([this](Span& span) { translate(span); });
        } else if (version) {
            member.content = version->content;
        }
    }

    const Movie& m_movie;
    const Language& m_language;
};

} // namespace

const Language* findLanguage(const Settings& settings, std::string_view name)
{
    const auto found
        = std::ranges::find_if(settings.languages, [&](const Language& each) { return equalFolded(each.name, name); });
    return found == settings.languages.end() ? nullptr : &*found;
}

const Language* languageToPlay(const Settings& settings, std::string_view wanted)
{
    const Language* found = findLanguage(settings, wanted);
    found = found ? found : findLanguage(settings, settings.startLanguage);
    return found || settings.languages.empty() ? found : &settings.languages.front();
}

const std::string* translationOf(const Language& language, std::string_view words)
{
    const auto found = language.words.find(words);
    return found == language.words.end() || words.empty() || found->second.empty() ? nullptr : &found->second;
}

const Member* versionOf(const Movie& movie, const Member& member, const std::string& language)
{
    const auto found = member.versions.find(language);
    const Member* version = found == member.versions.end() ? nullptr : movie.member(found->second);
    return version && version->type() == member.type() ? version : nullptr;
}

bool isChosenText(const Movie& movie, const Span& span, const Parameter& chosen)
{
    const Member* shown = movie.member(span.memberAt(span.start));
    if (!shown || !shown->as<Clip>() || !chosen.value.as<std::string>())
        return false;
    return std::ranges::any_of(shown->as<Clip>()->score.spans(),
                               [&](const Span* part) { return equalFolded(part->offeredAs, chosen.key); });
}

Movie inLanguage(const Movie& movie, std::string_view name)
{
    const Language* language = findLanguage(movie.settings(), name);
    return language && language != &movie.settings().languages.front() ? MovieTranslator(movie, *language).run()
                                                                       : movie;
}

void putExactly(Movie& movie, const Member& member)
{
    // The second time, the words are the same, so there is no edit for the runs to follow.
    if (movie.put(member) && member.as<Text>() && *movie.member(member.id) != member)
        (void)movie.put(member);
}

} // namespace footlight::movie
