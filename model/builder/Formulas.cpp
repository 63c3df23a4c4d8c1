#include "model/builder/Formulas.h"

namespace footlight::builder {

namespace {

bool canStandIn(const Filling& filling, const Blank& blank)
{
    if (!filling.formula.empty())
        return filling.formula.front().phrase->fits(blank);
    if (filling.shown().as<std::string>())
        return blank.spec.kind == PropertyKind::String;
    return blank.takesAnything() || blank.spec.kind == PropertyKind::Float
           || (blank.spec.kind == PropertyKind::Integer && filling.shown().as<int>());
}

bool suits(const movie::Variable& variable, const Phrase& phrase, const Blank& blank)
{
    using enum movie::Variable::Kind;
    if (blank.use == Blank::Use::SpriteVariable)
        return variable.owner == movie::Variable::Owner::EachSprite;
    if (phrase.id == "isYes" || phrase.id == "flipVariable")
        return variable.kind == YesOrNo;
    return blank.use == Blank::Use::Variable
           && (variable.kind == Number || phrase.id == "setVariable" || phrase.id == "variable");
}

} // namespace

Step stepUsing(const Phrase& phrase, std::span<const movie::Variable> variables)
{
    Step step = Step::of(phrase);
    for (std::size_t index = 0; index < step.fillings.size(); ++index) {
        Filling& filling = step.fillings[index];
        for (Step& formula : filling.formula)
            formula = stepUsing(*formula.phrase, variables);
        for (const movie::Variable& variable : variables) {
            if (suits(variable, phrase, phrase.blanks[index]))
                filling.value = variableFilling(variable);
        }
    }
    suitToItsVariable(step, variables);
    return step;
}

Filling withFormula(const Filling& before, Step formula)
{
    if (formula.phrase->worksOut() && canStandIn(before, formula.phrase->blanks.front()))
        formula.fillings.front() = before;
    return Filling::of(std::move(formula));
}

Filling withoutFormula(const Filling& before, const Blank& blank)
{
    const Step& formula = before.formula.front();
    return formula.phrase->worksOut() && canStandIn(formula.fillings.front(), blank) ? formula.fillings.front()
                                                                                     : Filling::plain(blank);
}

void suitToItsVariable(Step& step, std::span<const movie::Variable> variables)
{
    const std::string_view id = step.phrase->id;
    if (id != "setVariable" && id != "equals" && id != "differs")
        return;
    const Filling& first = step.fillings[0];
    const Step* named = first.formula.empty() ? (id == "setVariable" ? &step : nullptr) : &first.formula.front();
    const movie::Variable* variable = named && !named->fillings.empty() && named->phrase->blanks[0].isVariable()
                                          ? movie::findVariable(variables, variableKeyIn(named->fillings[0].value))
                                          : nullptr;
    Filling& value = step.fillings[1];
    const PropertyKind given = value.formula.empty() ? PropertyKind::Float : value.formula.front().phrase->gives;
    if (!variable || given == PropertyKind::Expression)
        return;
    if (variable->kind == movie::Variable::Kind::Number && given != PropertyKind::Float)
        value = Filling::plain(step.phrase->blanks[1]);
    else if (variable->kind == movie::Variable::Kind::Text && given != PropertyKind::String)
        value = Filling::of(Step::of(*findPhrase("text")));
    else if (variable->kind == movie::Variable::Kind::YesOrNo && given != PropertyKind::Boolean)
        value = Filling::of(Step::of(*findPhrase("yes")));
}

} // namespace footlight::builder
