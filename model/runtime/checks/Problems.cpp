#include "model/runtime/checks/Problems.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/lingo/Suggestion.h"
#include "model/movie/score/ScoreEdits.h"
#include "model/movie/score/SpanSets.h"
#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/checks/BrokenReferences.h"
#include "model/runtime/checks/Check.h"
#include "model/runtime/checks/Reach.h"
#include "model/runtime/checks/TranslationFaults.h"
#include "model/runtime/checks/UnmatchedNames.h"
#include "model/runtime/play/Parameters.h"
#include "model/runtime/play/Prober.h"
#include "model/runtime/play/ScriptSet.h"
#include "model/runtime/scene/MediaSource.h"

#include <algorithm>
#include <iterator>
#include <set>

namespace footlight::runtime {

namespace {

/// Enough of a playback to compile scripts in.
class Checker : private lingo::Environment {
public:
    explicit Checker(const movie::Movie& movie)
    {
        addAllWords(m_vm.vocabulary());
        scripts.open(movie, {});
    }

    /// With the names that are known and unsupported, which say so themselves when they are reached.
    FoldedNames builtinNames()
    {
        FoldedNames names;
        const auto add = [&](std::string_view name) { names.emplace(foldCase(name), name); };
        for (const lingo::Topic& topic : m_vm.vocabulary().topics()) {
            for (const lingo::Builtin& builtin : topic.builtins)
                add(builtin.name);
            // A property of `the` can be written as a call.
            for (const lingo::Property& property : topic.properties) {
                if (topic.owner == lingo::Type::Void)
                    add(property.name);
            }
        }
        for (const auto& [name, feature] : m_vm.vocabulary().unsupportedNames()) {
            if (feature->owner == lingo::Type::Void)
                add(name);
        }
        return names;
    }

private:
    void print(std::string_view) override {}
    void traceRoots(lingo::Heap&) override {}

    lingo::Vm m_vm{*this};

public:
    ScriptSet scripts{m_vm};
};

} // namespace

Result<movie::Movie> applyFix(const movie::Movie& edited, const Fix& fix)
{
    Result<movie::Movie> opened = fix.clip ? edited.whole().opened({fix.clip}) : edited.whole();
    if (!opened)
        return opened;
    const movie::Movie& movie = *opened;
    if (const auto* step = std::get_if<CarryOver>(&fix.edit))
        return carryOver(movie, *step);
    if (const auto* chosen = std::get_if<ValueFix>(&fix.edit))
        return movie::setParameters(movie, {&chosen->attachment, 1}, chosen->values);
    if (const auto* earlier = std::get_if<StartFix>(&fix.edit)) {
        if (!movie.span(earlier->span))
            return Error{translated("That sprite is no longer in the score.")};
        movie::Span span = *movie.span(earlier->span);
        span.end = span.keyframes.size() > 1 ? span.end - span.start + earlier->start : span.end;
        span.start = earlier->start;
        return movie::replaceSpans(movie, {span});
    }
    return applyFix(movie, std::get<ScriptFix>(fix.edit));
}

std::vector<Diagnostic> compileAlone(const movie::Member& member)
{
    return Checker({}).scripts.diagnostics(member);
}

/// One look through the finder's movie. It starts a compiler or a prober only if the finder lacks an answer.
class ProblemFinder::Search {
public:
    Search(ProblemFinder& finder, const movie::Movie& movie)
        : m_finder(finder)
        , m_movie(movie)
    {
    }

    std::vector<Problem> run() &&
    {
        for (const movie::Member* member : m_movie.members()) {
            if (member->script && !m_finder.m_names.contains(member->id))
                m_finder.m_names[member->id] = namesInScript(member->script->contents());
        }
        if (m_finder.m_isWholeMovie && !m_finder.m_names.empty() && m_finder.m_builtins.empty())
            m_finder.m_builtins = checker().builtinNames();
        const UnmatchedNames unmatched(m_movie, m_finder.m_names, m_finder.m_builtins);
        const auto omissions = m_finder.m_media ? omissionsIn(m_movie, *m_finder.m_media) : std::vector<Diagnostic>();
        auto omission = omissions.begin();
        for (const movie::Member* member : m_movie.members()) {
            for (Diagnostic& warning : brokenReferencesOf(m_movie, *member))
                m_problems.push_back({std::move(warning)});
            for (; omission != omissions.end() && omission->member == member->id; ++omission)
                m_problems.push_back({*omission});
            for (const Diagnostic& diagnostic : compiled(*member))
                m_problems.push_back({diagnostic});
            if (member->script && m_finder.m_isWholeMovie && !hasErrors(compiled(*member)))
                std::ranges::move(unmatched.in(*member), std::back_inserter(m_problems));
        }
        warnOfLinks();
        warnOfBraces();
        checkSpans();
        for (const movie::Member* member : m_movie.members()) {
            if (member->as<movie::Clip>())
                checkClip(*member);
        }
        if (m_finder.m_isWholeMovie)
            warnOfUnreached();
        std::ranges::move(problemsOfLanguages(m_movie, m_finder.m_media), std::back_inserter(m_problems));
        return std::move(m_problems);
    }

private:
    void checkSpans()
    {
        for (const movie::Span* span : m_movie.score().spans()) {
            if (std::optional<std::string> message = missingMemberOf(m_movie, *span))
                warn(*span, std::move(*message));
            for (const movie::Attachment& attachment : span->behaviors) {
                const auto index = static_cast<int>(&attachment - span->behaviors.data());
                const std::span<const PropertySpec> specs = specsOf(*span, attachment);
                for (std::string& message : brokenReferencesOf(m_movie, *span, attachment, specs))
                    warn(*span, std::move(message), index);
                if (!specs.empty()) {
                    warnOfOrphans(*span, index, specs);
                    warnOfUndeclared(*span, index, specs);
                    warnOfUnchosen(*span, index, specs);
                }
                warnOfOwnProblem(*span, index);
            }
        }
    }

    void checkClip(const movie::Member& clip)
    {
        const movie::Movie inside = *m_movie.opened({clip.id});
        Search search(m_finder, inside);
        search.warnOfBraces();
        search.checkSpans();
        const movie::Score& score = inside.score();
        for (const movie::Marker& marker : score.markers()) {
            if (marker.ending == movie::Marker::Ending::Lead && !score.markerNamed(marker.leadsTo))
                search.m_problems.push_back({{.severity = Severity::Warning,
                                              .message = translated("The animation %1 leads to one that is not there.",
                                                                    lingo::inQuotes(marker.name)),
                                              .file = "movie.json"}});
        }
        for (Problem& problem : search.m_problems) {
            Diagnostic& where = problem.diagnostic;
            where.message = translated("In the clip %1: %2", lingo::inQuotes(clip.displayName()), where.message);
            where.member = where.member ? where.member : clip.id;
            problem.clip = clip.id;
            if (problem.fix)
                problem.fix->clip = clip.id;
            m_problems.push_back(std::move(problem));
        }
    }

    void warn(const movie::Span& span, std::string message, int behavior = -1)
    {
        m_problems.push_back({{.severity = Severity::Warning,
                               .message = std::move(message),
                               .file = "movie.json",
                               .channel = std::max(span.channel, scriptChannel),
                               .frame = span.start},
                              span.id,
                              behavior});
    }

    /// Once for each property, and only where a parameter has fallen back to its default in the value's place.
    void warnOfOrphans(const movie::Span& span, int index, std::span<const PropertySpec> specs)
    {
        const movie::Attachment& attachment = span.behaviors[index];
        const auto isVacant = [&](const CarryOver& step) { return !attachment.parameter(step.to.key); };
        for (const OrphanedValue& orphan :
             orphanedValuesOf(attachment, specs, m_finder.m_names[attachment.script].properties)) {
            if (std::ranges::none_of(orphan.choices, isVacant)
                || !m_orphansReported.emplace(attachment.script, foldCase(orphan.stored.key)).second)
                continue;
            warn(span,
                 translated("%1 no longer has the property %2, so the values that sprites store for it go unused.",
                            lingo::inQuotes(m_movie.member(attachment.script)->displayName()),
                            lingo::inQuotes(orphan.stored.key)),
                 index);
            if (orphan.likeliest)
                m_problems.back().fix = Fix{
                    translated("Carry Them Over to %1", lingo::inQuotes(orphan.likeliest->to.key)), *orphan.likeliest};
        }
    }

    /// As after a renaming that missed the list of parameters. An ancestor may have any property.
    void warnOfUndeclared(const movie::Span& span, int index, std::span<const PropertySpec> specs)
    {
        const MemberId script = span.behaviors[index].script;
        const std::set<std::string>& properties = m_finder.m_names[script].properties;
        if (properties.contains("ancestor") || !m_declarationsChecked.insert(script).second)
            return;
        for (const PropertySpec& spec : specs) {
            if (!properties.contains(foldCase(spec.key))) {
                warn(
                    span,
                    translated("%1 offers the parameter %2 but has no property of that name, so its value goes unused.",
                               lingo::inQuotes(m_movie.member(script)->displayName()), lingo::inQuotes(spec.key)),
                    index);
            }
        }
    }

    /// The sprite that the behavior would choose by itself, or else the nearest that is not scenery.
    const movie::Span* likelyTarget(const movie::Span& span, const movie::Member& script, const std::string& key)
    {
        for (const PropertySpec& spec : describe(script, span).parameters) {
            if (const auto* guess = spec.defaultValue.as<SpanId>(); guess && spec.key == key)
                return m_movie.span(*guess);
        }
        const movie::Span* nearest = nullptr;
        const auto distance = [&](const movie::Span* other) {
            const PointF way = other->keyframes.front().pose.loc - span.keyframes.front().pose.loc;
            return std::pair(other->behaviors.empty(), way.x * way.x + way.y * way.y);
        };
        for (Channel channel = m_movie.score().lastChannel(); channel > 0; --channel) {
            const movie::Span* other = m_movie.score().spanAt(channel, span.start);
            if (other && other != &span && !movie::hasBehaviorNamed(m_movie, *other, script.name)
                && (!nearest || distance(other) < distance(nearest)))
                nearest = other;
        }
        return nearest;
    }

    void warnOfUnchosen(const movie::Span& span, int index, std::span<const PropertySpec> specs)
    {
        constexpr std::size_t mostGuesses = 200;
        const movie::Attachment& attachment = span.behaviors[index];
        const movie::Member& script = *m_movie.member(attachment.script);
        for (const PropertySpec& spec : specs) {
            if (!spec.isRequired || !isNothingChosen(presentValue(m_movie, attachment, spec), spec)
                || !isShown(m_movie, attachment, spec, specs))
                continue;
            warn(span,
                 translated("%1 cannot work, because nothing is chosen for %2.", behaviorInWords(m_movie, span, script),
                            labelInWords(spec)),
                 index);
            const bool guesses = spec.kind == PropertyKind::Sprite && m_problems.size() <= mostGuesses;
            if (const movie::Span* target = guesses ? likelyTarget(span, script, spec.key) : nullptr)
                m_problems.back().fix = Fix{translated("Choose %1", spanInWords(m_movie, *target)),
                                            ValueFix{{span.id, index}, {{spec.key, {target->id}}}}};
        }
    }

    void warnOfOwnProblem(const movie::Span& span, int index)
    {
        const movie::Attachment& attachment = span.behaviors[index];
        const auto& known = m_finder.m_described[attachment.script];
        // From inside a clip it could not see the scene that it will be in.
        if (known.empty() || !known.begin()->second.findsProblems || !m_movie.openings().empty())
            return;
        const std::optional<OwnProblem> problem = ownProblemOf(prober(), attachment, {span.channel, span.start});
        if (!problem)
            return;
        warn(span, behaviorInWords(m_movie, span, *m_movie.member(attachment.script)) + ": " + problem->text, index);
        if (!problem->fixTitle.empty() && !problem->fixValues.empty())
            m_problems.back().fix = Fix{problem->fixTitle, ValueFix{{span.id, index}, problem->fixValues}};
    }

    void warnOfLinks()
    {
        // A script that takes clicks on links may mean anything by them.
        for (const auto& [script, names] : m_finder.m_names) {
            if (std::ranges::any_of(names.handlers,
                                    [](const std::string& name) { return equalFolded(name, "hyperlinkClicked"); }))
                return;
        }
        for (const movie::Member* member : m_movie.members()) {
            for (Diagnostic& warning : brokenLinksOf(m_movie, *member))
                m_problems.push_back({std::move(warning)});
        }
    }

    /// A text that no sprite shows may hold data for a script.
    void warnOfBraces()
    {
        std::set<MemberId> seen;
        for (const movie::Span* span : m_movie.score().spans()) {
            const movie::Member* member = span->isSprite() ? m_movie.member(span->memberAt(span->start)) : nullptr;
            if (!member || !seen.insert(member->id).second)
                continue;
            for (Diagnostic& warning : unknownVariablesOf(m_movie, *member))
                m_problems.push_back({std::move(warning)});
        }
    }

    void warnOfUnreached()
    {
        for (const auto& [id, hold] : unreachedSprites(m_movie, std::bind_front(&Search::specsOf, this))) {
            const movie::Span& span = *m_movie.span(id);
            warn(span, translated("The movie holds at frame %1, so it never shows %2, which begins at frame %3.", hold,
                                  spanInWords(m_movie, span), span.start));
            if (movie::spansBetween(m_movie, span.channel, hold, span.start - 1).empty())
                m_problems.back().fix = Fix{translated("Begin It at Frame %1", hold), StartFix{id, hold}};
        }
    }

    Checker& checker()
    {
        if (!m_checker)
            m_checker = std::make_unique<Checker>(m_movie);
        return *m_checker;
    }

    const std::vector<Diagnostic>& compiled(const movie::Member& member)
    {
        const auto [known, isNew] = m_finder.m_compiled.try_emplace(member.id);
        if (isNew && member.script)
            known->second = checker().scripts.diagnostics(member);
        return known->second;
    }

    Prober& prober()
    {
        if (!m_prober)
            m_prober = std::make_unique<Prober>(m_movie, *m_finder.m_media, addAllWords);
        return *m_prober;
    }

    BehaviorDescription describe(const movie::Member& script, const movie::Span& span)
    {
        return describeBehavior(prober(), script.id, {span.channel, span.start});
    }

    /// None when they cannot be known. A script that fails is reported once, and not asked again.
    std::span<const PropertySpec> specsOf(const movie::Span& span, const movie::Attachment& attachment)
    {
        const movie::Member* script = m_movie.member(attachment.script);
        if (!m_finder.m_media || !script || !script->as<movie::Script>() || !script->script || !script->script->bytes
            || hasErrors(compiled(*script)) || m_failed.contains(script->id))
            return {};
        const auto [known, isNew] = m_finder.m_described[script->id].try_emplace(span.memberAt(span.start));
        BehaviorDescription& described = known->second;
        if (isNew)
            described = describe(*script, span);
        if (!described.errors.empty()) {
            m_failed.insert(script->id);
            Diagnostic warning = described.errors.front();
            warning.severity = Severity::Warning;
            warning.message
                = translated("%1 cannot describe itself: %2", behaviorInWords(m_movie, span, *script), warning.message);
            warning.channel = std::max(span.channel, scriptChannel);
            warning.frame = span.start;
            m_problems.push_back({std::move(warning), span.id});
        }
        return described.parameters;
    }

    ProblemFinder& m_finder;
    const movie::Movie& m_movie;
    std::unique_ptr<Checker> m_checker;
    std::unique_ptr<Prober> m_prober;
    std::set<MemberId> m_failed;
    std::set<MemberId> m_declarationsChecked;
    std::set<std::pair<MemberId, std::string>> m_orphansReported;
    std::vector<Problem> m_problems;
};

ProblemFinder::ProblemFinder(MediaSource* media, bool isWholeMovie)
    : m_media(media)
    , m_isWholeMovie(isWholeMovie)
{
}

std::vector<Problem> ProblemFinder::find(const movie::Movie& movie)
{
    const movie::Movie whole = movie.whole();
    forgetWhatChanges(whole);
    m_movie = whole;
    return Search(*this, m_movie).run();
}

void ProblemFinder::forgetWhatChanges(const movie::Movie& movie)
{
    const movie::Diff diff = m_movie.diff(movie);
    // Description handlers look through the cast and the markers, and call other scripts.
    bool surroundingsDiffer = m_movie.score().markers() != movie.score().markers()
                              || !std::ranges::equal(m_movie.settings().languages, movie.settings().languages, {},
                                                     &movie::Language::name, &movie::Language::name);
    for (const MemberId id : diff.members) {
        const movie::Member* before = m_movie.member(id);
        const movie::Member* after = movie.member(id);
        const auto isEither = [&](movie::ScriptType type) {
            return (before && before->isScript(type)) || (after && after->isScript(type));
        };
        if (isEither(movie::ScriptType::Movie))
            m_compiled.clear();
        m_compiled.erase(id);
        m_names.erase(id);
        m_described.erase(id);
        surroundingsDiffer = surroundingsDiffer || !before || !after || before->name != after->name
                             || before->slot != after->slot || before->type() != after->type()
                             || isEither(movie::ScriptType::Movie) || isEither(movie::ScriptType::Parent);
    }
    if (surroundingsDiffer)
        m_described.clear();
    if (diff.isEmpty())
        return;
    // Ask the scripts that failed again, since any edit may have mended them.
    for (auto& [script, byMember] : m_described)
        std::erase_if(byMember, [](const auto& each) { return !each.second.errors.empty(); });
}

} // namespace footlight::runtime
