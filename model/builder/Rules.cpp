#include "model/builder/Rules.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/builder/Helpers.h"
#include "model/builder/Names.h"
#include "model/builder/SourceLines.h"

#include <algorithm>
#include <map>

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

std::string problemWithStep(const Step& step, int depth = 0)
{
    if (depth > deepestFormula)
        return translated("a formula can be at most %1 deep. Work out a part of it in a variable first.",
                          deepestFormula);
    for (std::size_t index = 0; index < step.fillings.size(); ++index) {
        const Filling& filling = step.fillings[index];
        if (std::string problem = filling.formula.empty() ? problemWithFilling(step.phrase->blanks[index], filling)
                                                          : problemWithStep(filling.formula.front(), depth + 1);
            !problem.empty())
            return problem;
    }
    const bool namesFile = step.phrase->id == "goMovie" || step.phrase->id == "soundFile";
    if (namesFile && step.fillings[0].shown() == Literal{std::string()})
        return translated("“%1” needs the file's name.", step.phrase->title);
    return {};
}

std::string problemWithBlocks(std::span<const Step> steps)
{
    const std::vector<int> depths = depthsOf(steps);
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const Phrase& phrase = *steps[index].phrase;
        if (depths[index] < 0)
            return phrase.id == endPhrase ? translated("“%1” needs a condition or a repeat above it.", phrase.title)
                                          : translated("“%1” needs a condition above it.", phrase.title);
        bool rests = phrase.id != "forever";
        for (std::size_t inner = index + 1; !rests && inner < steps.size() && depths[inner] > depths[index]; ++inner)
            rests = steps[inner].phrase->sleeps() && depths[inner] == depths[index] + 1;
        if (!rests)
            return translated("“%1” would freeze the movie. Put a wait in it.", phrase.title);
    }
    return {};
}

bool stepNeedsSprite(const Step& step)
{
    const auto* typed = step.phrase->id == typedLingo ? step.fillings[0].value.as<std::string>() : nullptr;
    const Words words = wordsIn(typed ? *typed : "");
    bool needs = step.phrase->needsSprite() || words.contains("spritenum") || words.contains("beginstotouch");
    for (std::size_t index = 0; index < step.fillings.size(); ++index) {
        const Filling& filling = step.fillings[index];
        needs = needs || std::ranges::any_of(filling.formula, stepNeedsSprite)
                || (step.phrase->blanks[index].use == Blank::Use::Variable && filling.value.as<Literal::Symbol>());
    }
    return needs;
}

/// "Sound" becomes "Sound (when it is clicked)" if another rule has a Sound too, and "Sound 2" if this one has.
void tellLabelsApart(Behavior& behavior)
{
    std::map<std::string, std::set<const Phrase*>> events;
    Words taken;
    const auto forEachParameter = [&](const auto& visit) {
        for (Rule& rule : behavior.rules) {
            const auto visitParameter = [&](const Blank&, Filling& filling) {
                if (filling.label)
                    visit(*rule.event.phrase, filling, *filling.label);
            };
            forEachFillingOf(rule.event, visitParameter);
            for (Step& step : rule.steps)
                forEachFillingOf(step, visitParameter);
        }
    };
    forEachParameter([&](const Phrase& event, const Filling& filling, const std::string& label) {
        events[foldCase(label)].insert(&event);
        if (!filling.property.empty())
            taken.insert(foldCase(label));
    });
    forEachParameter([&](const Phrase& event, const Filling& filling, std::string& label) {
        if (!filling.property.empty())
            return;
        if (events[foldCase(label)].size() > 1)
            label.append(" (").append(1, asciiLower(event.title[0])).append(event.title.substr(1)).append(")");
        const std::string stem = label;
        for (int number = 2; !taken.insert(foldCase(label)).second; ++number)
            label = stem + ' ' + std::to_string(number);
    });
}

std::string problemWithRule(const Rule& rule, const Handwriting& typed)
{
    const std::string handler = handlerOf(rule);
    if (typed.hasHandler(handler))
        return translated("the script already has a typed handler “%1”. Change that one in the Script window.",
                          handler);
    if (std::string problem = problemWithBlocks(rule.steps); !problem.empty())
        return problem;
    if (handler == "endSprite" && rule.sleeps())
        return translated("a sprite that is ending cannot wait.");
    bool mayJump = handler != "beginSprite" && handler != "endSprite" && handler != "prepareFrame";
    bool isCertain = true;
    for (const Step& step : rule.steps) {
        isCertain = isCertain && step.phrase->role != Role::Condition && !step.phrase->sleeps();
        mayJump = mayJump || step.phrase->sleeps();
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

Filling Filling::plain(const Blank& blank)
{
    return {blank.spec.defaultValue,
            blank.use == Blank::Use::Reference ? std::optional(blank.spec.label) : std::nullopt};
}

Filling Filling::of(Step formula)
{
    return {.formula = {std::move(formula)}};
}

bool Filling::operator==(const Filling& other) const = default;

Step Step::of(const Phrase& phrase)
{
    Step step{&phrase};
    for (const Blank& blank : phrase.blanks)
        step.fillings.push_back(blank.formula.empty() ? Filling::plain(blank)
                                                      : Filling::of(of(*findPhrase(blank.formula))));
    return step;
}

bool Rule::sleeps() const
{
    return std::ranges::any_of(steps, &Phrase::sleeps, &Step::phrase);
}

bool isJoined(std::span<const Step> steps, std::size_t index)
{
    return index > 0 && steps[index].join != Step::Join::None && steps[index].phrase->role == Role::Condition
           && steps[index - 1].phrase->role == Role::Condition;
}

std::vector<int> depthsOf(std::span<const Step> steps)
{
    std::vector<int> depths;
    std::vector<bool> mayTakeOtherwise; // For each open block.
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const Phrase& phrase = *steps[index].phrase;
        const auto open = static_cast<int>(mayTakeOtherwise.size());
        if (phrase.id == otherwisePhrase) {
            const auto own = std::find(mayTakeOtherwise.rbegin(), mayTakeOtherwise.rend(), true);
            depths.push_back(static_cast<int>(mayTakeOtherwise.rend() - own) - 1);
            if (depths.back() >= 0) {
                mayTakeOtherwise.resize(depths.back());
                mayTakeOtherwise.push_back(false);
            }
        } else if (phrase.id == endPhrase) {
            depths.push_back(open - 1);
            mayTakeOtherwise.resize(std::max(open - 1, 0));
        } else if (isJoined(steps, index)) {
            depths.push_back(open - 1);
        } else {
            depths.push_back(open);
            if (phrase.role != Role::Action)
                mayTakeOtherwise.push_back(phrase.role == Role::Condition);
        }
    }
    depths.push_back(static_cast<int>(mayTakeOtherwise.size()));
    return depths;
}

Literal variableFilling(const movie::Variable& variable)
{
    if (variable.owner == movie::Variable::Owner::EachSprite)
        return {Literal::Symbol{variable.key()}};
    return {unprefixedName(variable.globalName())};
}

std::string variableKeyIn(const Literal& value)
{
    if (const auto* symbol = value.as<Literal::Symbol>())
        return symbol->name;
    return value.as<std::string>() ? *value.as<std::string>() : "";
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
    return std::ranges::any_of(behavior.rules, [](const Rule& rule) {
        return stepNeedsSprite(rule.event) || std::ranges::any_of(rule.steps, stepNeedsSprite);
    });
}

Behavior withNamedParameters(Behavior behavior)
{
    tellLabelsApart(behavior);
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
        const std::string stem = prefixedName('p', filling.label->substr(0, filling.label->find(" (")));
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
