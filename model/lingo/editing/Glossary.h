#pragma once

#include "model/lingo/editing/Term.h"

namespace footlight::lingo {

class Vocabulary;

/// These take a word in lower case. Lingo reserves none, so they say only what it usually is.
bool isKeyword(std::string_view key);
bool isConstantName(std::string_view key);

/// The keywords and constants, and every row of the vocabulary's tables.
std::vector<Term> glossaryOf(const Vocabulary& vocabulary);

} // namespace footlight::lingo
