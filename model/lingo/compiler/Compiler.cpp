#include "model/lingo/compiler/Compiler.h"

#include "model/base/Translation.h"
#include "model/lingo/Limits.h"
#include "model/lingo/Suggestion.h"
#include "model/lingo/compiler/HandlerCompiler.h"
#include "model/lingo/vm/Vm.h"

#include <unordered_set>

namespace footlight::lingo {

namespace {

void addDistinct(Vm& vm, std::vector<Symbol>& symbols, const std::vector<std::string>& spellings)
{
    std::unordered_set<Symbol> known(symbols.begin(), symbols.end());
    for (const std::string& spelling : spellings) {
        if (const Symbol symbol = vm.symbols().intern(spelling); known.insert(symbol).second)
            symbols.push_back(symbol);
    }
}

/// Runs `build` on a new script unless the tree has errors, and drops the script if there are any afterwards.
template <typename Build>
Compilation compileWith(Vm& vm, const ScriptTree& tree, Build build)
{
    Compilation compilation{std::make_unique<Script>(), tree.diagnostics};
    compilation.script->id = vm.nextScriptId();
    try {
        if (!hasErrors(compilation.diagnostics))
            build(*compilation.script, compilation.diagnostics);
    } catch (const ScriptError& error) {
        compilation.diagnostics.push_back({.message = error.what(), .line = 1, .column = 1});
    }
    if (hasErrors(compilation.diagnostics))
        compilation.script.reset();
    return compilation;
}

void declareProperties(Vm& vm, Script& script, const ScriptTree& tree, const CompileOptions& options)
{
    addDistinct(vm, script.properties, tree.properties);
    if (std::ssize(script.properties) > maxRegisters)
        throw ScriptError(translated("A script cannot have more than %1 properties.", maxRegisters));
    script.declaredCount = script.properties.size();
    for (const Symbol implicit : options.implicitProperties) {
        if (script.slot(implicit) < 0)
            script.properties.push_back(implicit);
    }
    script.ancestorSlot = script.slot(names::ancestor);
}

} // namespace

Compilation compile(Vm& vm, const ScriptTree& tree, const CompileOptions& options)
{
    Compilation compilation = compileWith(vm, tree, [&](Script& script, std::vector<Diagnostic>& diagnostics) {
        script.name = options.name;
        script.file = options.file;
        script.member = options.member;
        declareProperties(vm, script, tree, options);
        ScriptContext context{vm, script, diagnostics, &script, options.isMovieHandler};
        addDistinct(vm, context.globals, tree.globals);

        // Every handler has its place before any is compiled, so that calls can point at later ones.
        script.handlers.resize(tree.handlers.size());
        for (const HandlerTree& handler : tree.handlers) {
            const Symbol name = vm.symbols().intern(handler.name);
            if (script.handler(name))
                context.warn(handler.at, translated("There is already a handler named %1, so this one never runs.",
                                                    inQuotes(handler.name)));
            if (handler.name == looseHandlerName)
                context.warn(handler.at, translated("This is outside any handler. It runs only in a behavior: on a "
                                                    "frame as “exitFrame”, on a sprite as “mouseUp”."));
            script.handlerNames.push_back(name);
        }
        for (std::size_t index = 0; index < tree.handlers.size(); ++index)
            HandlerCompiler(context, script.handlers[index]).compile(tree.handlers[index], {});
    });
    for (Diagnostic& diagnostic : compilation.diagnostics) {
        diagnostic.file = options.file;
        diagnostic.member = options.member;
    }
    return compilation;
}

Compilation compileSnippet(Vm& vm, const ScriptTree& tree, const SnippetScope& scope)
{
    return compileWith(vm, tree, [&](Script& script, std::vector<Diagnostic>& diagnostics) {
        script.isSnippet = true;
        ScriptContext context{vm, script, diagnostics, scope.receiverScript,
                              [&vm](Symbol name) { return static_cast<bool>(vm.movieHandler(name)); }};
        context.unknownNamesAreVoid = scope.unknownNamesAreVoid;
        if (scope.handler)
            context.globals = scope.handler->globals;
        HandlerCompiler(context, script.handlers.emplace_back())
            .compile(tree.handlers.front(), scope.handler ? scope.handler->locals : std::vector<Symbol>());
    });
}

} // namespace footlight::lingo
