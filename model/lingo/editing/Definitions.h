#pragma once

#include "model/lingo/editing/Term.h"

namespace footlight::lingo {

/// What a script names, in order, errors or not: its handlers, with the comment above each as help, and once each its
/// properties, globals and symbols.
std::vector<Term> definitionsIn(std::string_view source);

/// The parameters and variables of one handler, each where it first gets a value. They may be properties or globals.
std::vector<Term> variablesIn(std::string_view handler);

} // namespace footlight::lingo
