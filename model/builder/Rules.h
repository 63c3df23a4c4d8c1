#pragma once

#include "model/base/Result.h"
#include "model/builder/Phrases.h"

namespace footlight::builder {

/// What fills a blank.
struct Filling {
    /// The constant, or the parameter's default. A script names a sprite or a member by its name, a form by its id.
    Literal value;
    std::optional<std::string> label; ///< Given for a parameter, without a colon.
    std::string property; ///< A parameter's name in Lingo. Empty until it is first written; it never changes after.
    /// The parameter's value on the sprite being edited, until the designer chooses another.
    std::optional<Literal> stored;
    std::string typedOptions; ///< What was added by hand to the end of its description, such as `, #help: "Why"`.

    const Literal& shown() const { return stored ? *stored : value; }
    bool operator==(const Filling&) const = default;
};

/// A phrase with its blanks filled.
struct Step {
    const Phrase* phrase = nullptr;
    std::vector<Filling> fillings;

    /// With each blank as it starts out.
    static Step of(const Phrase& phrase);
    bool operator==(const Step&) const = default;
};

struct Rule {
    Step event;
    std::vector<Step> steps; ///< A condition that fails skips all the steps after it.

    bool operator==(const Rule&) const = default;
};

/// What was typed into the script outside the rules.
struct Handwriting {
    struct Piece {
        std::string name;
        std::string text;

        bool operator==(const Piece&) const = default;
    };

    std::vector<std::string> preamble; ///< Lines outside any handler.
    std::vector<std::string> globals;
    std::vector<std::string> properties;
    /// Statements of getPropertyDescriptionList. One with a name gives way to a rule's parameter of that name.
    std::vector<Piece> settings;
    /// These take the place of helpers and descriptions of the same names.
    std::vector<Piece> handlers;

    bool hasHandler(std::string_view name) const;
    bool operator==(const Handwriting&) const = default;
};

struct Behavior {
    std::vector<Rule> rules;
    Handwriting typed;

    bool operator==(const Behavior&) const = default;
};

/// Calls `visit(blank, filling)` for each blank of each rule, in order.
template <typename AnyBehavior, typename Visit>
void forEachFilling(AnyBehavior& behavior, const Visit& visit)
{
    const auto visitStep = [&](auto& step) {
        for (std::size_t index = 0; index < step.fillings.size(); ++index)
            visit(step.phrase->blanks[index], step.fillings[index]);
    };
    for (auto& rule : behavior.rules) {
        visitStep(rule.event);
        for (auto& step : rule.steps)
            visitStep(step);
    }
}

/// The handler that the rule is written in.
std::string handlerOf(const Rule& rule);
bool needsSprite(const Behavior& behavior);

/// Gives each parameter that has no property one of its own, made from its label.
Behavior withNamedParameters(Behavior behavior);

/// Fails, naming the rule, if the rules could not work as they read.
Result<void> checkRules(const Behavior& behavior);

} // namespace footlight::builder
