#include "model/runtime/Check.h"

#include "model/lingo/Suggestion.h"
#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/play/ScriptSet.h"

namespace footlight::runtime {

namespace {

/// Enough of a playback to compile scripts in.
class Checker : private lingo::Environment {
public:
    explicit Checker(const movie::Movie& movie)
    {
        addBindings(m_vm.vocabulary());
        scripts.open(movie, {});
    }

private:
    void print(std::string_view) override {}
    void traceRoots(lingo::Heap&) override {}

    lingo::Vm m_vm{*this};

public:
    ScriptSet scripts{m_vm};
};

bool namesMissingMember(const movie::Movie& movie, const Literal& value)
{
    const auto isMissing = [&](const Literal& item) { return namesMissingMember(movie, item); };
    if (const auto* id = value.as<MemberId>())
        return *id && !movie.member(*id);
    if (const auto* props = value.as<Literal::Props>())
        return std::ranges::any_of(props->values, isMissing);
    return value.as<Literal::List>() && std::ranges::any_of(*value.as<Literal::List>(), isMissing);
}

void checkFiles(const movie::Member& member, std::vector<Diagnostic>& problems)
{
    const auto* bitmap = member.as<movie::Bitmap>();
    const auto* sound = member.as<movie::Sound>();
    for (const movie::File* file : {bitmap ? &bitmap->file : nullptr, sound ? &sound->file : nullptr,
                                    member.script ? &*member.script : nullptr}) {
        if (file && !file->bytes) {
            problems.push_back({.severity = Severity::Warning,
                                .message = "The file of " + lingo::inQuotes(member.displayName()) + " is missing.",
                                .file = file->path,
                                .member = member.id});
        }
    }
}

void checkSpan(const movie::Movie& movie, const movie::Span& span, std::vector<Diagnostic>& problems)
{
    const auto warn = [&](const std::string& message) {
        problems.push_back({.severity = Severity::Warning,
                            .message = message,
                            .file = "movie.json",
                            .channel = std::max(span.channel, scriptChannel),
                            .frame = span.start});
    };
    const auto isLost
        = [&](const movie::Keyframe& keyframe) { return keyframe.pose.member && !movie.member(keyframe.pose.member); };
    if (std::ranges::any_of(span.keyframes, isLost))
        warn(span.isSprite() ? "A sprite's member is missing from the cast."
                             : "A member in " + movie::channelTitle(span.channel) + " is missing from the cast.");
    for (const movie::Attachment& attachment : span.behaviors) {
        const movie::Member* script = movie.member(attachment.script);
        if (!script || !script->as<movie::Script>()) {
            warn(script ? lingo::inQuotes(script->displayName()) + " is attached as a behavior, but is not a script."
                        : "A behavior's script is missing from the cast.");
            continue;
        }
        for (const movie::Parameter& parameter : attachment.parameters) {
            if (namesMissingMember(movie, parameter.value))
                warn(lingo::inQuotes(script->displayName()) + " needs a member for " + lingo::inQuotes(parameter.key)
                     + " that is missing from the cast.");
        }
    }
}

} // namespace

std::vector<Diagnostic> checkScript(const movie::File& script)
{
    return Checker({}).scripts.diagnostics({.content = movie::Script{}, .script = script});
}

std::vector<Diagnostic> checkMovie(const movie::Movie& movie)
{
    Checker checker(movie);
    std::vector<Diagnostic> problems;
    for (const movie::Member* member : movie.members()) {
        checkFiles(*member, problems);
        std::ranges::copy(checker.scripts.diagnostics(*member), std::back_inserter(problems));
    }
    for (const movie::Span* span : movie.spans())
        checkSpan(movie, *span, problems);
    return problems;
}

} // namespace footlight::runtime
