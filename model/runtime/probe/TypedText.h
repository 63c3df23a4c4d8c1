#pragma once

#include "model/lingo/compiler/Compiler.h"
#include "model/lingo/vm/Vm.h"

namespace footlight::runtime {

/// Typed Lingo, compiled as one handler that returns the value to be shown.
struct TypedText {
    std::shared_ptr<const lingo::Script> script;
    bool isCall = false; ///< It is a command or a call, so VOID is no answer worth showing.
    bool navigates = false; ///< It has a `go` or a `play`.
};

/// Decides whether the text is statements or an expression. Throws ScriptError if it is neither.
TypedText compileTyped(lingo::Vm& vm, std::string_view text, const lingo::SnippetScope& scope);

} // namespace footlight::runtime
