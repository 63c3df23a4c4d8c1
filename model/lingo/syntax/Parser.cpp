#include "model/lingo/syntax/Parser.h"

#include "model/base/Translation.h"
#include "model/lingo/Limits.h"
#include "model/lingo/Suggestion.h"
#include "model/lingo/syntax/BlockParser.h"

#include <algorithm>

namespace footlight::lingo {

namespace {

bool refuseIfTooLong(std::string_view source, ScriptTree& tree)
{
    if (source.size() > maxSourceBytes)
        addSyntaxError(tree, {translated("This script is larger than %1 MB.", maxSourceBytes >> 20), {}});
    return source.size() > maxSourceBytes;
}

void readHeader(TokenCursor& tokens, HandlerTree& handler)
{
    handler.at = tokens.take().at;
    handler.name = tokens.take().text;
    const bool hasParentheses = tokens.accept("(");
    const Token* previous = nullptr;
    for (bool followsComma = false; !tokens.atLineEnd() && !(hasParentheses && tokens.at(")"));) {
        if (tokens.accept(",")) {
            followsComma = true;
            continue;
        }
        // A handler that was pasted as one line: its first statement reads as a parameter with something after it.
        if (previous && !hasParentheses && !followsComma
            && (!tokens.at(Token::Kind::Word) || tokens.atAny({"end", "the"}))) {
            throw SyntaxError{translated("%1 seems to start a statement. Put a line break before it: “on %2”, each "
                                         "statement and “end” need lines of their own.",
                                         inQuotes(previous->text), handler.name),
                              previous->at};
        }
        previous = &tokens.expectWord(translatable("the name of a parameter"));
        handler.parameters.push_back(previous->text);
        followsComma = false;
    }
    if (hasParentheses)
        tokens.expect(")", translatable("after the parameters"));
    if (!tokens.atLineEnd())
        tokens.failExpecting(translated("the end of the line"));
}

/// Reads by Director's rule for `else`. Where that makes no sense of the handler, tries what its author may have meant.
void readBody(TokenCursor& tokens, ScriptTree& tree, HandlerTree& handler)
{
    const std::size_t start = tokens.index();
    const std::size_t knownProblems = tree.diagnostics.size();
    for (const ElseBinding binding :
         {ElseBinding::Nearest, ElseBinding::ByIndentation, ElseBinding::Outer, ElseBinding::Nearest}) {
        tokens.moveTo(start);
        tree.diagnostics.resize(knownProblems);
        BlockParser(tokens, tree, handler, binding).readBody();
        if (tree.diagnostics.size() == knownProblems)
            return;
    }
}

void readHandler(TokenCursor& tokens, ScriptTree& tree)
{
    HandlerTree handler;
    try {
        readHeader(tokens, handler);
    } catch (const SyntaxError& error) {
        addSyntaxError(tree, error);
        tokens.skipRestOfLine();
    }
    readBody(tokens, tree, handler);
    // The `end` may be missing, may name anything, and has been seen typed as `on end`.
    if (atHandlerEnd(tokens) || (tokens.at("on") && tokens.at("end", 1) && tokens.atLineEnd(2))) {
        handler.end = tokens.peek().at;
        tokens.skipRestOfLine();
    }
    tree.handlers.push_back(std::move(handler));
}

void readTopLevelLine(TokenCursor& tokens, ScriptTree& tree, HandlerTree& loose)
{
    if (atHandlerStart(tokens)) {
        readHandler(tokens, tree);
    } else if (atHandlerEnd(tokens)) {
        tokens.skipRestOfLine();
    } else if (!readDeclaration(tokens, tree.globals, tree.properties)) {
        if (loose.body.empty())
            loose.at = tokens.peek().at;
        BlockParser(tokens, tree, loose, ElseBinding::Nearest).readStatement(loose.body);
    }
}

} // namespace

ScriptTree parseScript(std::string_view source)
{
    ScriptTree tree;
    if (refuseIfTooLong(source, tree))
        return tree;
    TokenCursor tokens(source);
    HandlerTree loose{.name = std::string(looseHandlerName)};
    for (tokens.skipBlankLines(); !tokens.at(Token::Kind::End) && tree.diagnostics.size() < maxReportedErrors;
         tokens.skipBlankLines()) {
        try {
            readTopLevelLine(tokens, tree, loose);
        } catch (const SyntaxError& error) {
            addSyntaxError(tree, error);
            tokens.skipRestOfLine();
        }
    }
    if (!loose.body.empty())
        tree.handlers.push_back(std::move(loose));
    std::ranges::stable_sort(tree.diagnostics, {}, &Diagnostic::line);
    return tree;
}

ScriptTree parseStatements(std::string_view source)
{
    ScriptTree tree;
    if (refuseIfTooLong(source, tree))
        return tree;
    TokenCursor tokens(source);
    HandlerTree handler{.name = "do"};
    readBody(tokens, tree, handler);
    if (!tokens.at(Token::Kind::End))
        addSyntaxError(tree, {translated("A handler cannot begin or end here."), tokens.peek().at});
    tree.handlers.push_back(std::move(handler));
    return tree;
}

ScriptTree parseExpression(std::string_view source, Leftovers leftovers)
{
    ScriptTree tree;
    if (refuseIfTooLong(source, tree))
        return tree;
    // Each failure cuts the text back to before the token at fault, or else by one token.
    constexpr int attempts = 8;
    for (int attempt = 1;; ++attempt) {
        TokenCursor tokens(source);
        tokens.skipBlankLines();
        try {
            const Expression* value = ExpressionParser(tokens, tree).expression();
            tokens.skipBlankLines();
            tree.hasLeftovers = leftovers == Leftovers::Refuse && !tokens.at(Token::Kind::End);
            if (tree.hasLeftovers)
                tokens.failExpecting(translated("nothing more"));
            tree.handlers.push_back({.name = "value", .body = {{.kind = Statement::Kind::Return, .value = value}}});
            return tree;
        } catch (const SyntaxError& error) {
            if (leftovers == Leftovers::Refuse || attempt == attempts || tokens.index() == 0) {
                addSyntaxError(tree, error);
                return tree;
            }
            if (tokens.peek().offset == source.size())
                tokens.moveTo(tokens.index() - 1);
            source = source.substr(0, tokens.peek().offset);
            tree.expressions.clear();
        }
    }
}

} // namespace footlight::lingo
