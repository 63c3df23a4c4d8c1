#pragma once

#include "model/builder/Rules.h"

/// How a step changes when a formula or a variable is chosen in it.
namespace footlight::builder {

/// As `Step::of`, but each variable is the last of these that suits its blank, if one does.
Step stepUsing(const Phrase& phrase, std::span<const movie::Variable> variables);

/// The formula in place of the filling. One that works something out starts from it.
Filling withFormula(const Filling& before, Step formula);
/// What the formula worked from, or else a plain value.
Filling withoutFormula(const Filling& before, const Blank& blank);

/// Makes what a variable is set to, or compared with, a value of that variable's kind.
void suitToItsVariable(Step& step, std::span<const movie::Variable> variables);

} // namespace footlight::builder
