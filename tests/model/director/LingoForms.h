#pragma once

#include "model/lingo/syntax/Tree.h"

namespace footlight::tests {

/// What a handler does, as text that is the same for two spellings of one thing.
std::string formOf(const lingo::HandlerTree& handler);

} // namespace footlight::tests
