#pragma once

#include "model/lingo/builtins/Builtins.h"
#include "model/lingo/compiler/Compiler.h"
#include "model/lingo/syntax/Parser.h"
#include "model/lingo/vm/Vm.h"

namespace footlight::tests {

/// The language with no movie around it, and no Qt.
class BareVm : private lingo::Environment {
public:
    BareVm() { lingo::addLanguageBuiltins(vm.vocabulary()); }

    /// Compiles a movie script. Null if it has errors.
    const lingo::Script* load(std::string_view source)
    {
        lingo::Compilation compilation = lingo::compile(vm, lingo::parseScript(source), {.name = "main"});
        diagnostics = std::move(compilation.diagnostics);
        if (!compilation.script)
            return nullptr;
        const lingo::Script* script = &vm.adopt(std::move(compilation.script));
        vm.setMovieScripts({&script, 1});
        return script;
    }

    /// Runs what has been started, for at most so many slices of a thousand steps, and leaves the stack empty.
    lingo::Vm::Status finish(int slices)
    {
        lingo::Vm::Status status = lingo::Vm::Status::BudgetSpent;
        for (; slices > 0 && status == lingo::Vm::Status::BudgetSpent; --slices)
            status = vm.run(1000);
        vm.clearStack();
        return status;
    }

    lingo::Vm vm{*this};
    std::vector<Diagnostic> diagnostics;
    std::vector<std::string> output;

private:
    void print(std::string_view line) override { output.emplace_back(line); }
    void traceRoots(lingo::Heap&) override {}
};

} // namespace footlight::tests
