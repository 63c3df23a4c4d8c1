#pragma once

#include "model/lingo/syntax/Tree.h"

/// Source is UTF-8 with any line ends. Problems are in the tree's diagnostics.
namespace footlight::lingo {

/// Statements outside any handler become the handler `looseHandlerName`.
ScriptTree parseScript(std::string_view source);

/// One handler made of the statements, for `do`.
ScriptTree parseStatements(std::string_view source);

enum class Leftovers { Refuse, Ignore };

/// One handler that returns the expression. Ignoring leftovers reads the longest valid start, as `value` does.
ScriptTree parseExpression(std::string_view source, Leftovers leftovers);

} // namespace footlight::lingo
