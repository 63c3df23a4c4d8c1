#include "model/builder/Rules.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/builder/Helpers.h"
#include "model/builder/Names.h"
#include "model/builder/SourceLines.h"

#include <algorithm>

namespace footlight::builder {

namespace {

std::string problemWithFilling(const Blank& blank, const Filling& filling)
{
    const auto* text = filling.shown().as<std::string>();
    if (!text)
        return {};
    if (blank.use == Blank::Use::Variable && isKitVariable(*text))
        return translated("“%1” has phrases of its own, under Score and Lives.", *text);
    if (blank.use == Blank::Use::Handler && isTakenHandlerName(identifierFrom(*text)))
        return translated("Lingo already uses the name “%1”. Choose another.", identifierFrom(*text));
    if (blank.use == Blank::Use::Lingo && !statementsIn(sourceLines(*text)))
        return translated("the typed Lingo is not made of whole statements.");
    return {};
}

/// The message that the step sends to its own behavior, among others.
std::string messageSentBy(const Step& step)
{
    const std::string_view id = step.phrase->id;
    if (id == "sendAll" || id == "sendSelf") {
        const auto* symbol = step.fillings[0].shown().as<Literal::Symbol>();
        return symbol ? symbol->name : "";
    }
    if (step.phrase->lingo.starts_with("me.setScore"))
        return "scoreChanged";
    if (step.phrase->lingo.starts_with("me.setLives"))
        return "livesChanged";
    return id == "respawn" ? "respawn" : "";
}

std::string problemWithStep(const Step& step)
{
    for (std::size_t index = 0; index < step.fillings.size(); ++index) {
        if (std::string problem = problemWithFilling(step.phrase->blanks[index], step.fillings[index]);
            !problem.empty())
            return problem;
    }
    const bool namesFile = step.phrase->id == "goMovie" || step.phrase->id == "soundFile";
    if (namesFile && step.fillings[0].shown() == Literal{std::string()})
        return translated("“%1” needs the file's name.", step.phrase->title);
    return {};
}

std::string problemWithRule(const Rule& rule, const Handwriting& typed)
{
    const std::string handler = handlerOf(rule);
    if (typed.hasHandler(handler))
        return translated("the script already has a typed handler “%1”. Change that one in the Script window.",
                          handler);
    const bool mayJump = handler != "beginSprite" && handler != "endSprite" && handler != "prepareFrame";
    bool isCertain = true;
    for (const Step& step : rule.steps) {
        isCertain = isCertain && step.phrase->role != Role::Condition;
        if (step.phrase->jumps() && !mayJump)
            return translated(
                "the playhead cannot be moved at that moment. Use “After each frame is drawn” or another event.");
        if (isCertain && equalFolded(messageSentBy(step), handler))
            return translated("“%1” would set off this same rule for ever. Put a condition before it.",
                              step.phrase->title);
        if (std::string problem = problemWithStep(step); !problem.empty())
            return problem;
    }
    return problemWithStep(rule.event);
}

} // namespace

Step Step::of(const Phrase& phrase)
{
    Step step{&phrase};
    for (const Blank& blank : phrase.blanks) {
        step.fillings.push_back({blank.spec.defaultValue});
        if (blank.use == Blank::Use::Reference)
            step.fillings.back().label = blank.spec.label;
    }
    return step;
}

bool Handwriting::hasHandler(std::string_view name) const
{
    return std::ranges::any_of(handlers, [&](const Piece& handler) { return equalFolded(handler.name, name); });
}

std::string handlerOf(const Rule& rule)
{
    if (!rule.event.phrase->handler.empty())
        return std::string(rule.event.phrase->handler);
    const auto* name = rule.event.fillings[0].value.as<std::string>();
    return identifierFrom(name ? *name : "");
}

bool needsSprite(const Behavior& behavior)
{
    const auto needs = [](const Step& step) {
        const auto* typed = step.phrase->id == typedLingo ? step.fillings[0].value.as<std::string>() : nullptr;
        const Words words = wordsIn(typed ? *typed : "");
        return step.phrase->needsSprite() || words.contains("spritenum") || words.contains("beginstotouch");
    };
    return std::ranges::any_of(
        behavior.rules, [&](const Rule& rule) { return needs(rule.event) || std::ranges::any_of(rule.steps, needs); });
}

Behavior withNamedParameters(Behavior behavior)
{
    Words taken;
    for (const std::string_view name : helperProperties)
        taken.insert(foldCase(name));
    for (const std::string& name : behavior.typed.properties)
        taken.insert(foldCase(name));
    for (const std::string& line : behavior.typed.preamble)
        taken.merge(wordsIn(line));
    forEachFilling(behavior, [&](const Blank&, const Filling& filling) { taken.insert(foldCase(filling.property)); });
    forEachFilling(behavior, [&](const Blank&, Filling& filling) {
        if (!filling.label || !filling.property.empty())
            return;
        const std::string stem = prefixedName('p', *filling.label);
        filling.property = stem;
        for (int number = 2; isTakenHandlerName(filling.property) || !taken.insert(foldCase(filling.property)).second;
             ++number)
            filling.property = stem + std::to_string(number);
    });
    return behavior;
}

Result<void> checkRules(const Behavior& behavior)
{
    for (std::size_t index = 0; index < behavior.rules.size(); ++index) {
        if (const std::string problem = problemWithRule(behavior.rules[index], behavior.typed); !problem.empty())
            return Error{translated("Rule %1: %2", index + 1, problem)};
    }
    return {};
}

} // namespace footlight::builder
