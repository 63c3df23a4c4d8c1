#include "model/runtime/probe/TypedText.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/lingo/syntax/Parser.h"
#include "model/lingo/vm/Vm.h"

namespace footlight::runtime {

namespace {

const Diagnostic& firstErrorOf(const std::vector<Diagnostic>& diagnostics)
{
    return *std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
}

/// The statement of a text that is a single command or call; otherwise null.
lingo::Statement* soleCommandOf(lingo::ScriptTree& tree)
{
    if (tree.handlers.empty() || tree.handlers.front().body.size() != 1)
        return nullptr;
    lingo::Statement& statement = tree.handlers.front().body.front();
    return statement.kind == lingo::Statement::Kind::Evaluate ? &statement : nullptr;
}

bool namesCommand(lingo::Vm& vm, const std::string& spelling, const lingo::SnippetScope& scope)
{
    const lingo::Symbol name = vm.symbols().intern(spelling);
    const std::optional<int> global = vm.findGlobal(name);
    const bool isVariable = (global && !vm.globals()[*global].isVoid())
                            || (scope.handler && std::ranges::count(scope.handler->locals, name) > 0)
                            || (scope.receiverScript && scope.receiverScript->slot(name) >= 0);
    return !isVariable
           && (vm.movieHandler(name) || (scope.receiverScript && scope.receiverScript->handler(name))
               || vm.vocabulary().builtin(lingo::Type::Void, name));
}

/// Whether the first word is followed by what is spaced like an argument: `turn -1`, but not `pi - 1`.
bool isSpacedLikeArgument(std::string_view text)
{
    const std::size_t blank = text.find_first_of(" \t([.-", text.find_first_not_of(" \t\r\n"));
    const std::size_t next = text.find_first_not_of(" \t", blank);
    if (next == std::string_view::npos || next == blank)
        return false;
    const std::string_view rest = text.substr(next);
    return rest.starts_with('(') || rest.starts_with('[') || (rest.starts_with('-') && !rest.starts_with("- "));
}

/// Many texts read both ways: `x = 5`, `beep`, `score - 1`.
bool prefersStatements(lingo::Vm& vm, std::string_view text, lingo::ScriptTree& statements,
                       const lingo::ScriptTree& expression, const lingo::SnippetScope& scope)
{
    if (hasErrors(statements.diagnostics) && hasErrors(expression.diagnostics)) {
        const Diagnostic& ours = firstErrorOf(statements.diagnostics);
        const Diagnostic& theirs = firstErrorOf(expression.diagnostics);
        // The reading that got further knows better what is wrong.
        return statements.handlers.empty() || !statements.handlers.front().body.empty() || expression.hasLeftovers
               || std::pair(ours.line, ours.column) >= std::pair(theirs.line, theirs.column);
    }
    if (hasErrors(statements.diagnostics) || hasErrors(expression.diagnostics))
        return hasErrors(expression.diagnostics);
    using Kind = lingo::Expression::Kind;
    const lingo::Statement* command = soleCommandOf(statements);
    if (!command || command->value->kind == Kind::Builtin)
        return true;
    return command->value->kind == Kind::Call && namesCommand(vm, command->value->text, scope)
           && (expression.handlers.front().body.front().value->kind == Kind::Name || isSpacedLikeArgument(text));
}

bool isAnyCall(const lingo::Expression& expression)
{
    using enum lingo::Expression::Kind;
    return expression.kind == Call || expression.kind == Builtin || expression.kind == Method;
}

std::unique_ptr<lingo::Script> compileOrFail(lingo::Vm& vm, std::string_view text, const lingo::ScriptTree& tree,
                                             const lingo::SnippetScope& scope)
{
    lingo::Compilation compilation = lingo::compileSnippet(vm, tree, scope);
    if (compilation.script)
        return std::move(compilation.script);
    const Diagnostic& error = firstErrorOf(compilation.diagnostics);
    const bool hasLines = text.find_first_of("\r\n") != std::string_view::npos;
    throw lingo::ScriptError((hasLines ? translated("Line %1: ", error.line) : "") + error.message);
}

} // namespace

TypedText compileTyped(lingo::Vm& vm, std::string_view text, const lingo::SnippetScope& scope)
{
    lingo::ScriptTree statements = lingo::parseStatements(text);
    const lingo::ScriptTree expression = lingo::parseExpression(text, lingo::Leftovers::Refuse);
    const bool isStatements = prefersStatements(vm, text, statements, expression, scope);
    if (lingo::Statement* command = soleCommandOf(statements))
        command->kind = lingo::Statement::Kind::Return;
    const lingo::ScriptTree& tree = isStatements ? statements : expression;

    // Text that is compiled as the movie plays sees every global, so its own variables need only exist as globals.
    const std::unique_ptr<lingo::Script> draft = compileOrFail(vm, text, tree, scope);
    const lingo::Handler& handler = draft->handlers.front();
    for (const lingo::Symbol name : std::span(handler.locals).subspan(handler.parameterCount))
        vm.globalSlot(name);
    return {.script = compileOrFail(vm, text, tree, scope),
            .isCall = isStatements || isAnyCall(*tree.handlers.front().body.front().value),
            .navigates = std::ranges::any_of(tree.expressions, [](const lingo::Expression& each) {
                return isAnyCall(each) && each.kind != lingo::Expression::Kind::Method
                       && (equalFolded(each.text, "go") || equalFolded(each.text, "play"));
            })};
}

} // namespace footlight::runtime
