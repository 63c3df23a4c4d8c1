#pragma once

#include "model/lingo/syntax/Tree.h"
#include "model/lingo/vm/Script.h"

#include <functional>
#include <memory>

namespace footlight::lingo {

class Vm;

struct CompileOptions {
    std::string name;
    std::string file;
    MemberId member;
    /// Properties that every instance has without declaring them. Only `me.name` reaches them.
    std::vector<Symbol> implicitProperties;
    /// Whether a movie script has a handler of this name, which hides a built-in.
    std::function<bool(Symbol)> isMovieHandler;
};

struct Compilation {
    std::unique_ptr<Script> script; ///< Null when there are errors.
    std::vector<Diagnostic> diagnostics; ///< The tree's too.
};

/// The script holds values of the Vm's heap: let the Vm adopt it before running again.
Compilation compile(Vm& vm, const ScriptTree& tree, const CompileOptions& options);

/// The variables that the text of a `do` or `value` can see.
struct SnippetScope {
    const Handler* handler = nullptr; ///< The snippet's first locals are this one's, as its parameters.
    const Script* receiverScript = nullptr; ///< Whose properties it can use.
    bool unknownNamesAreVoid = false;
};

/// Compiles a tree of one handler. Whoever runs it must mark its constants.
Compilation compileSnippet(Vm& vm, const ScriptTree& tree, const SnippetScope& scope);

} // namespace footlight::lingo
