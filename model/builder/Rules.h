#pragma once

#include "model/base/Result.h"
#include "model/builder/Phrases.h"
#include "model/movie/Variables.h"

namespace footlight::builder {

inline constexpr int deepestFormula = 6;

struct Step;

/// What fills a blank.
struct Filling {
    /// The constant, or the parameter's default. A script names a sprite or a member by its name, a form by its id.
    Literal value;
    std::optional<std::string> label; ///< Given for a parameter, without a colon.
    std::string property; ///< A parameter's name in Lingo. Empty until it is first written; it never changes after.
    /// The parameter's value on the sprite being edited, until the designer chooses another.
    std::optional<Literal> stored;
    std::string typedOptions; ///< What was added by hand to the end of its description, such as `, #help: "Why"`.
    std::vector<Step> formula; ///< At most one. It takes the place of all the above.

    /// As the blank starts out when it holds a value.
    static Filling plain(const Blank& blank);
    static Filling of(Step formula);
    const Literal& shown() const { return stored ? *stored : value; }
    bool operator==(const Filling& other) const;
};

/// A phrase with its blanks filled.
struct Step {
    /// How a condition is taken together with those just above it.
    enum class Join { None, And, Or };

    const Phrase* phrase = nullptr;
    std::vector<Filling> fillings;
    Join join = Join::None;
    bool isNegated = false;

    /// With each blank as it starts out.
    static Step of(const Phrase& phrase);
    bool operator==(const Step&) const = default;
};

struct Rule {
    Step event;
    /// A condition or a repeat begins a block, which lasts until its end, or the rule's.
    std::vector<Step> steps;

    bool sleeps() const;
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

/// Calls `visit(blank, filling)` for each blank of the step and of its formulas, in order, but not for those that hold
/// a formula.
template <typename AnyStep, typename Visit>
void forEachFillingOf(AnyStep& step, const Visit& visit)
{
    for (std::size_t index = 0; index < step.fillings.size(); ++index) {
        if (auto& filling = step.fillings[index]; filling.formula.empty())
            visit(step.phrase->blanks[index], filling);
        else
            forEachFillingOf(filling.formula.front(), visit);
    }
}

/// The same for each step of each rule.
template <typename AnyBehavior, typename Visit>
void forEachFilling(AnyBehavior& behavior, const Visit& visit)
{
    for (auto& rule : behavior.rules) {
        forEachFillingOf(rule.event, visit);
        for (auto& step : rule.steps)
            forEachFillingOf(step, visit);
    }
}

/// How many blocks each step stands in, and then how many a further one would. An Otherwise or an end that has no block
/// has a negative number.
std::vector<int> depthsOf(std::span<const Step> steps);
/// Whether the step carries on the test of the one before it.
bool isJoined(std::span<const Step> steps, std::size_t index);

/// What a blank for this variable holds.
Literal variableFilling(const movie::Variable& variable);
/// The key in such a value.
std::string variableKeyIn(const Literal& value);

/// The handler that the rule is written in.
std::string handlerOf(const Rule& rule);
bool needsSprite(const Behavior& behavior);

/// Gives each parameter that has no property one of its own, made from its label. Those whose labels are alike
/// get labels that tell them apart.
Behavior withNamedParameters(Behavior behavior);

/// Fails, naming the rule, if the rules could not work as they read.
Result<void> checkRules(const Behavior& behavior);

} // namespace footlight::builder
