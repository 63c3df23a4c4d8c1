#pragma once

#include <optional>
#include <string_view>

namespace footlight::lingo {

class Vm;

/// Each compiles text and starts a task that runs it among the variables of the running handler, if there is one.

/// Throws ScriptError if the text does not compile.
void startStatements(Vm& vm, std::string_view text);
/// The same for one whole expression, whose value is the task's result.
void startExpression(Vm& vm, std::string_view text);
/// As Lingo's `value`: nonsense gives VOID, or starts nothing.
void startValue(Vm& vm, std::string_view text);

/// The same among the variables of any handler, given by its index in Vm::frames, or of none.
void startStatementsIn(Vm& vm, std::string_view text, std::optional<std::size_t> frame);
void startExpressionIn(Vm& vm, std::string_view text, std::optional<std::size_t> frame);

} // namespace footlight::lingo
