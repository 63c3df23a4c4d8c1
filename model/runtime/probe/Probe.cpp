#include "model/runtime/probe/Probe.h"

#include "model/base/Encoding.h"
#include "model/base/Translation.h"
#include "model/lingo/Suggestion.h"
#include "model/lingo/builtins/Evaluation.h"
#include "model/lingo/vm/Coercion.h"
#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/play/Instances.h"
#include "model/runtime/play/Literals.h"
#include "model/runtime/play/LiveMovie.h"
#include "model/runtime/play/Parameters.h"
#include "model/runtime/play/Prober.h"
#include "model/runtime/play/Sprites.h"
#include "model/runtime/probe/Answers.h"

namespace footlight::runtime {

namespace {

std::optional<std::string> askForText(Prober& prober, std::string_view handler,
                                      std::span<const lingo::Value> arguments = {})
{
    const std::optional<lingo::Value> answer = prober.ask(handler, arguments);
    if (!answer || !(answer->isString() || answer->isSymbol() || answer->isNumber()))
        return std::nullopt;
    return withLineEnds(lingo::toString(prober.vm(), *answer).view(), '\n');
}

/// Selects the attachment's behavior, with the values that it has there.
bool selectAttached(Prober& prober, const movie::Attachment& attachment, Placement placement)
{
    if (!prober.select(attachment.script, placement))
        return false;
    std::vector<movie::Parameter> values;
    for (const PropertySpec& spec : prober.parameters())
        values.push_back({spec.key, presentValue(movieOf(prober.vm()), attachment, spec)});
    setParameters(prober.vm(), placement.channel, prober.instance(), values);
    return true;
}

} // namespace

BehaviorDescription describeBehavior(const movie::Movie& movie, MediaSource& media, MemberId script,
                                     Placement placement)
{
    Prober prober(movie, media, addAllWords);
    return describeBehavior(prober, script, placement);
}

BehaviorDescription describeBehavior(Prober& prober, MemberId script, Placement placement)
{
    BehaviorDescription described;
    if (prober.select(script, placement)) {
        described.parameters = prober.parameters();
        described.properties = prober.declaredProperties();
        described.description = askForText(prober, "getBehaviorDescription");
        described.tooltip = askForText(prober, "getBehaviorTooltip");
        described.findsProblems = prober.has("getProblem");
        described.hasOwnDialog = prober.has("runPropertyDialog");
    }
    described.errors = std::exchange(prober.errors, {});
    return described;
}

Result<void> mayAttach(const movie::Movie& movie, MediaSource& media, MemberId script, Placement placement)
{
    Prober prober(movie, media, addAllWords);
    return mayAttach(prober, script, placement);
}

Result<void> mayAttach(Prober& prober, MemberId script, Placement placement)
{
    if (!prober.select(script, placement))
        return {};
    const bool isFrame = placement.channel == scriptChannel;
    const lingo::Value arguments[]
        = {prober.vm().symbol(isFrame ? "script" : "graphic"), lingo::Value::integer(isFrame ? 1 : placement.channel)};
    if (const std::optional<lingo::Value> answer = prober.ask("isOKToAttach", arguments);
        !answer || lingo::isTrue(*answer))
        return {};
    if (std::optional<std::string> reason = askForText(prober, "getRefusalReason", arguments);
        reason && !reason->empty())
        return Error{std::move(*reason)};
    const movie::Member* shown = isFrame ? nullptr : spritesOf(prober.vm()).member(placement.channel);
    const std::string target = isFrame ? translated("a frame")
                               : shown ? translated("this %1 sprite", typeName(shown->type()))
                                       : translated("this sprite");
    return Error{translated("%1 does not work on %2.",
                            lingo::inQuotes(movieOf(prober.vm()).member(script)->displayName()), target)};
}

OwnDialogOutcome runPropertyDialog(const movie::Movie& movie, MediaSource& media, MemberId script, Placement placement,
                                   const std::vector<movie::Parameter>& values)
{
    Prober prober(movie, media, addAllWords);
    OwnDialogOutcome outcome{values};
    if (prober.select(script, placement)) {
        const std::optional<Literal> answer = literalFrom(prober, [&] {
            const lingo::Value argument = toValue(prober.vm(), asProps(values));
            return prober.ask("runPropertyDialog", {&argument, 1});
        });
        movie::Attachment merged{.parameters = values};
        for (movie::Parameter& chosen : parametersIn(answer.value_or(Literal{})))
            merged.setParameter(chosen.key, std::move(chosen.value));
        outcome.values = std::move(merged.parameters);
    }
    outcome.alerts = std::move(prober.alerts);
    outcome.errors = std::move(prober.errors);
    return outcome;
}

std::optional<OwnProblem> ownProblemOf(Prober& prober, const movie::Attachment& attachment, Placement placement)
{
    const auto ask
        = [&] { return selectAttached(prober, attachment, placement) ? prober.ask("getProblem") : std::nullopt; };
    const Literal answer = literalFrom(prober, ask).value_or(Literal{});
    prober.errors.clear();
    OwnProblem problem{wordsOf(optionOf(answer, "text")), wordsOf(optionOf(answer, "fix")),
                       parametersIn(optionOf(answer, "values"))};
    return problem.text.empty() ? std::nullopt : std::optional(std::move(problem));
}

std::optional<DisplayItem> lookWhileEditing(const movie::Movie& movie, MediaSource& media,
                                            const movie::Attachment& attachment, Placement placement)
{
    Prober prober(movie, media, addAllWords);
    if (!selectAttached(prober, attachment, placement) || !prober.ask(editingLookHandler))
        return std::nullopt;
    liveMovieOf(prober.vm()).publishImages();
    return spritesOf(prober.vm()).item(placement.channel);
}

Result<Literal> readLiteral(const movie::Movie& movie, MediaSource& media, std::string_view text)
{
    Prober prober(movie, media, addAllWords);
    std::optional<Literal> value = literalFrom(prober, [&] {
        lingo::startExpression(prober.vm(), text);
        return prober.finish(text);
    });
    if (value)
        return std::move(*value);
    return Error{prober.errors.front().message};
}

} // namespace footlight::runtime
