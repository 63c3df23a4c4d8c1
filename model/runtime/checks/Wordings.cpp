#include "model/runtime/checks/Wordings.h"

#include "model/base/Encoding.h"
#include "model/base/Unicode.h"
#include "model/lingo/Suggestion.h"
#include "model/lingo/syntax/Lexer.h"
#include "model/movie/cast/MemberCues.h"
#include "model/movie/cast/TaggedWords.h"
#include "model/movie/cast/Translating.h"
#include "model/runtime/checks/BrokenReferences.h"

#include <algorithm>
#include <set>

namespace footlight::runtime {

namespace {

/// Tags and the names in braces do not count, and neither do signs such as × and €.
bool hasLetters(std::string_view source)
{
    const std::string words = movie::withBracesFilled(source, [](std::string_view) { return std::string(); });
    for (std::size_t at = 0; at < words.size();) {
        const char32_t letter = foldCase(nextCharacter(words, at));
        const bool isSign
            = letter == U'×' || letter == U'÷' || (letter >= 0x2000 && letter < 0x2c00) || letter >= 0x1f000;
        if ((letter >= 'a' && letter <= 'z') || (letter >= 0xc0 && !isSign))
            return true;
    }
    return false;
}

/// What a script hands to `translate`.
struct TranslatedInScript {
    TranslatedInScript() = default;
    explicit TranslatedInScript(std::string_view source)
    {
        using Kind = lingo::Token::Kind;
        if (foldCase(source).find("translate") == std::string::npos)
            return;
        const std::vector<lingo::Token> tokens = lingo::tokenize(source);
        for (std::size_t at = 0; at + 3 < tokens.size(); ++at) {
            if (tokens[at].key != "translate" || tokens[at + 1].key != "(" || tokens[at + 3].key != ")"
                || (at > 0 && tokens[at - 1].key == "."))
                continue;
            if (tokens[at + 2].kind == Kind::String)
                strings.push_back(tokens[at + 2]);
            else if (tokens[at + 2].kind == Kind::Word)
                defaults.try_emplace(tokens[at + 2].key);
        }
        // A parameter's default is the one on the line that describes it.
        auto described = defaults.end();
        for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
            const std::string symbol = tokens[at].kind == Kind::Symbol ? foldCase(tokens[at].text) : "";
            if (tokens[at].kind == Kind::LineEnd || defaults.contains(symbol))
                described = defaults.find(symbol);
            if (symbol == "default" && described != defaults.end())
                std::exchange(described, defaults.end())->second
                    = tokens[at + 2].kind == Kind::String ? tokens[at + 2].text : "";
        }
    }

    std::vector<lingo::Token> strings;
    std::map<std::string, std::string> defaults; ///< By the folded names of the parameters.
};

/// Those of the text that a behavior's hints ask for, if it writes in texts.
std::string sampleWordsOf(std::string_view script)
{
    constexpr std::string_view opening = "#text: \"";
    const std::size_t start = script.find(opening, script.find("#shows: #text"));
    if (start == std::string_view::npos || script.find(".text = ") == std::string_view::npos)
        return {};
    script.remove_prefix(start + opening.size());
    return std::string(script.substr(0, script.find('"')));
}

class WordingFinder {
public:
    using Kind = WordingUse::Kind;

    explicit WordingFinder(const movie::Movie& movie)
        : m_movie(movie)
    {
        for (const movie::Member* member : movie.members()) {
            if (member->script) {
                m_scripts.emplace(member->id, member->script->contents());
                m_samples.insert(sampleWordsOf(member->script->contents()));
            }
            for (const auto& [language, version] : member->versions)
                m_versions.insert(version);
        }
    }

    std::vector<Wording> find() &&
    {
        searchScore(m_movie.score(), {});
        for (const movie::Member* member : m_movie.members()) {
            // A version's captions are in its language already.
            if (!m_versions.contains(member->id))
                searchMember(member->id, {});
        }
        return std::move(m_wordings);
    }

private:
    void note(const std::string& source, const WordingUse& use)
    {
        if (!hasLetters(source))
            return;
        const auto [known, isNew] = m_indexes.try_emplace(source, m_wordings.size());
        if (isNew)
            m_wordings.push_back({source});
        m_wordings[known->second].uses.push_back(use);
    }

    void searchScore(const movie::Score& score, MemberId clip)
    {
        std::vector<const movie::Span*> spans = score.spans();
        std::ranges::stable_sort(spans, {}, &movie::Span::start);
        for (const movie::Span* span : spans) {
            const WordingUse place{.span = span->id, .clip = clip};
            for (const movie::Keyframe& keyframe : span->keyframes)
                searchMember(keyframe.pose.member, place);
            note(span->description, {Kind::Description, {}, span->id, clip});
            for (const movie::Parameter& chosen : span->chosen) {
                if (movie::isChosenText(m_movie, *span, chosen))
                    note(*chosen.value.as<std::string>(), {Kind::Chosen, span->memberAt(span->start), span->id, clip});
                else
                    searchOffered(*span, chosen, place);
            }
            for (const movie::Attachment& attachment : span->behaviors)
                searchParameters(attachment, place);
        }
    }

    void noteParameter(MemberId script, const Literal& value, const WordingUse& place)
    {
        if (const auto* words = value.as<std::string>())
            note(withLineEnds(*words, '\n'), {Kind::Parameter, script, place.span, place.clip});
    }

    void searchParameters(const movie::Attachment& attachment, const WordingUse& place)
    {
        for (const auto& [key, usual] : m_scripts[attachment.script].defaults)
            noteParameter(attachment.script, attachment.parameter(key) ? *attachment.parameter(key) : Literal{usual},
                          place);
    }

    /// A use of a clip may set a parameter of one of its parts.
    void searchOffered(const movie::Span& use, const movie::Parameter& chosen, const WordingUse& place)
    {
        const movie::Member* shown = m_movie.member(use.memberAt(use.start));
        if (!shown || !shown->as<movie::Clip>() || !chosen.value.as<std::string>())
            return;
        for (const movie::Span* part : shown->as<movie::Clip>()->score.spans()) {
            for (const movie::Attachment& attachment : part->behaviors) {
                for (const movie::Parameter& offer : attachment.offers) {
                    const auto* label = offer.value.as<std::string>();
                    if (label && equalFolded(*label, chosen.key)
                        && m_scripts[attachment.script].defaults.contains(foldCase(offer.key)))
                        noteParameter(attachment.script, chosen.value, place);
                }
            }
        }
    }

    /// Each member is searched once, where it is first met.
    void searchMember(MemberId id, const WordingUse& place)
    {
        const movie::Member* member = m_movie.member(id);
        if (!member || !m_searched.insert(id).second)
            return;
        if (const auto* text = member->as<movie::Text>())
            note(movie::taggedWordsOf(*text),
                 {Kind::Text, id, place.span, place.clip, 0, m_samples.contains(text->text)});
        if (const movie::Cues* cues = movie::cuesOf(member)) {
            for (const movie::Caption& caption : cues->captions)
                note(caption.text, {Kind::Caption, id, place.span, place.clip, caption.start});
        }
        for (const lingo::Token& string : m_scripts[id].strings)
            note(string.text, {.kind = Kind::Script, .member = id, .number = string.at.line});
        // Its sprites have these too, and have been searched, unless scripts are to make them.
        for (const movie::Attachment& attachment : place.span ? std::vector<movie::Attachment>() : member->behaviors)
            searchParameters(attachment, {});
        if (const auto* clip = member->as<movie::Clip>(); clip && m_depth < movie::deepestClip) {
            ++m_depth;
            searchScore(clip->score, id);
            --m_depth;
        } else if (clip) {
            m_searched.erase(id);
        }
    }

    const movie::Movie& m_movie;
    std::map<MemberId, TranslatedInScript> m_scripts;
    std::set<std::string> m_samples;
    std::set<MemberId> m_versions;
    std::set<MemberId> m_searched;
    int m_depth = 0;
    std::map<std::string, std::size_t> m_indexes;
    std::vector<Wording> m_wordings;
};

std::string useInWords(const movie::Movie& movie, const WordingUse& use)
{
    const movie::Member* member = movie.member(use.member);
    const movie::Member* clip = movie.member(use.clip);
    const movie::Score& score = clip ? clip->as<movie::Clip>()->score : movie.score();
    const movie::Span* span = score.span(use.span);
    const std::string name = lingo::inQuotes(member ? member->displayName() : "");
    const std::string sprite = span ? spanInWords(movie, *span) : "";

    std::string words;
    switch (use.kind) {
    case WordingUse::Kind::Text:
        words = translated(
            member && member->type() == MemberType::Button ? translatable("Button %1") : translatable("Text %1"), name);
        break;
    case WordingUse::Kind::Caption:
        return translated("Caption of %1, at %2 s", name, use.number / 1000);
    case WordingUse::Kind::Description:
        words = translated("Description of %1", sprite);
        break;
    case WordingUse::Kind::Chosen:
        words = translated("Words of %1", sprite);
        break;
    case WordingUse::Kind::Parameter:
        words = span ? translated("%1 on %2", name, sprite) : translated("Behavior %1", name);
        break;
    case WordingUse::Kind::Script:
        return translated("Script %1, line %2", name, use.number);
    }
    if (clip)
        return translated("%1, in the clip %2", words, lingo::inQuotes(clip->displayName()));
    return span ? translated("%1, frame %2", words, span->start) : words;
}

} // namespace

std::vector<Wording> wordingsOf(const movie::Movie& movie)
{
    return WordingFinder(movie).find();
}

std::string placesInWords(const movie::Movie& movie, const Wording& wording)
{
    constexpr std::size_t mostPlaces = 3;
    std::string words;
    for (const WordingUse& use : std::span(wording.uses).first(std::min(wording.uses.size(), mostPlaces)))
        words += (words.empty() ? "" : "; ") + useInWords(movie, use);
    return wording.uses.size() > mostPlaces ? translated("%1; and %2 more", words, wording.uses.size() - mostPlaces)
                                            : words;
}

bool needsTranslation(const movie::Movie& movie, const Wording& wording, const movie::Language& language)
{
    return std::ranges::any_of(wording.uses, [&](const WordingUse& use) {
        const movie::Member* version = use.kind == WordingUse::Kind::Caption
                                           ? movie::versionOf(movie, *movie.member(use.member), language.name)
                                           : nullptr;
        return !use.isSample && (!version || movie::cuesOf(version)->captions.empty());
    });
}

} // namespace footlight::runtime
