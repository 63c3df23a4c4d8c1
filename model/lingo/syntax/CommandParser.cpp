#include "model/lingo/syntax/CommandParser.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"

#include <algorithm>

namespace footlight::lingo {

namespace {

bool canBeChanged(const Expression& expression)
{
    switch (expression.kind) {
    case Expression::Kind::Name:
    case Expression::Kind::Property:
    case Expression::Kind::Index:
    case Expression::Kind::The:
    case Expression::Kind::Field:
    case Expression::Kind::Chunk:
    case Expression::Kind::LastChunk:
        return true;
    default:
        return false;
    }
}

bool isChunkPhrase(const Expression& expression)
{
    if (expression.kind == Expression::Kind::Index) {
        const Expression& indexed = *expression.parts[0];
        return indexed.kind == Expression::Kind::Property && chunkUnitNamed(foldCase(indexed.text), false);
    }
    return expression.kind == Expression::Kind::Chunk || expression.kind == Expression::Kind::LastChunk;
}

} // namespace

CommandParser::CommandParser(TokenCursor& tokens, ExpressionParser& expressions)
    : m_tokens(tokens)
    , m_expressions(expressions)
{
}

Statement CommandParser::command()
{
    if (std::optional<Statement> found = keywordCommand())
        return std::move(*found);
    if (std::optional<Statement> found = assignmentOrMethod())
        return std::move(*found);
    return call();
}

std::optional<Statement> CommandParser::keywordCommand()
{
    // No word is reserved: `next = 3`, `play.stop()` and `set[1] = 0` are about variables.
    if (m_tokens.atAny({"=", "."}, 1)
        || (m_tokens.at("[", 1) && !m_tokens.peek(1).followsBlank && !m_tokens.atAny({"return", "put"})))
        return std::nullopt;
    const Position at = m_tokens.peek().at;
    if (m_tokens.atAny({"exit", "next"}) && m_tokens.at("repeat", 1)) {
        const bool exits = m_tokens.take().key == "exit";
        m_tokens.take();
        return Statement{exits ? Statement::Kind::ExitRepeat : Statement::Kind::NextRepeat, at};
    }
    if (m_tokens.at("return") || (m_tokens.at("exit") && m_tokens.atStatementEnd(1)))
        return leave();
    if (m_tokens.at("put"))
        return put();
    if (m_tokens.at("set") && !m_tokens.atWholeArgumentList(1) && !m_tokens.atStatementEnd(1))
        return set();
    if (m_tokens.at("delete"))
        return remove();
    if (m_tokens.atAny({"go", "play"}))
        return navigate();
    if (m_tokens.at("when") && m_tokens.at("then", 2))
        return when();
    if (m_tokens.at("sound") && m_tokens.atAny({"playfile", "stop", "close", "fadein", "fadeout"}, 1)) {
        m_tokens.take();
        const std::string name = "sound " + m_tokens.take().text;
        return evaluate(Expression::Kind::Builtin, at, name, arguments());
    }
    return std::nullopt;
}

/// None, with nothing taken, when the statement is a name followed by its arguments.
std::optional<Statement> CommandParser::assignmentOrMethod()
{
    const std::size_t start = m_tokens.index();
    const Position at = m_tokens.peek().at;
    const bool mayBeCall = m_tokens.at(Token::Kind::Word) && !m_tokens.at(".", 1)
                           && !(m_tokens.at("the") && m_tokens.at(Token::Kind::Word, 1));
    if (!m_tokens.at(Token::Kind::Word) && !m_tokens.at(Token::Kind::String) && !m_tokens.atAny({"(", "["}))
        m_tokens.failExpecting(translated("a statement"));
    const Expression* first = nullptr;
    try {
        first = m_expressions.operand();
    } catch (const SyntaxError&) {
        // `show [1, 2]` is a call, though it starts like an index.
        if (!mayBeCall)
            throw;
    }
    if (first && canBeChanged(*first) && m_tokens.accept("="))
        return Statement{Statement::Kind::Assign, at, first, m_expressions.expression()};
    if (first && first->kind == Expression::Kind::Method && m_tokens.atStatementEnd()) {
        if (equalFolded(first->text, "delete") && isChunkPhrase(*first->parts[0]))
            return Statement{Statement::Kind::Delete, at, first->parts[0]};
        return Statement{.at = at, .value = first};
    }
    if (first && first->kind == Expression::Kind::Property
        && (m_tokens.atStatementEnd() || m_expressions.atOperand())) {
        Parts parts = arguments();
        parts.insert(parts.begin(), first->parts[0]);
        return evaluate(Expression::Kind::Method, first->at, first->text, std::move(parts));
    }
    if (!mayBeCall)
        m_tokens.failExpecting(translated("“=” and a value"));
    if (first && m_tokens.at("=") && first->kind == Expression::Kind::Call && m_tokens.index() > start + 1) {
        m_tokens.moveTo(start);
        if (!m_tokens.peek(1).followsBlank)
            throw SyntaxError{translated("A value cannot be stored in the result of a call."), at};
    }
    m_tokens.moveTo(start);
    return std::nullopt;
}

Statement CommandParser::call()
{
    const Token& name = m_tokens.take();
    return evaluate(Expression::Kind::Call, name.at, name.text, arguments());
}

CommandParser::Parts CommandParser::arguments()
{
    if (m_tokens.atWholeArgumentList())
        return m_expressions.argumentList();
    Parts parts;
    while (!m_tokens.atStatementEnd()) {
        parts.push_back(m_expressions.expression());
        // Director lets a comma slip, as in `setAt table x, y`. With none at all, the line is more likely not Lingo.
        if (!m_tokens.accept(",") && !(m_expressions.atOperand() && m_tokens.lineHas(",")))
            break;
    }
    // As in `append the windowList(w)`.
    if (m_tokens.atWholeArgumentList())
        std::ranges::copy(m_expressions.argumentList(), std::back_inserter(parts));
    return parts;
}

const Expression* CommandParser::target()
{
    const Expression* found = m_expressions.operand();
    const bool isCall = found->kind == Expression::Kind::Call || found->kind == Expression::Kind::Builtin;
    if (isCall && !found->parts.empty() && (equalFolded(found->text, "member") || equalFolded(found->text, "cast")))
        return m_expressions.make(Expression::Kind::Field, found->at, {}, found->parts);
    if (!canBeChanged(*found))
        throw SyntaxError{translated("A value can only be stored in a variable, a property, a field or a chunk."),
                          found->at};
    return found;
}

Statement CommandParser::set()
{
    const std::size_t start = m_tokens.index();
    const Position at = m_tokens.take().at;
    m_expressions.operand();
    const bool isHandlerNamedSet = m_tokens.at(",");
    m_tokens.moveTo(start);
    if (isHandlerNamedSet)
        return call();
    m_tokens.take();
    const Expression* place = target();
    if (!m_tokens.accept("="))
        m_tokens.expect("to", translatable("or “=” after what is being set"));
    return {Statement::Kind::Assign, at, place, m_expressions.expression()};
}

Statement CommandParser::put()
{
    const Position at = m_tokens.take().at;
    Parts parts = arguments();
    if (parts.size() != 1 || !m_tokens.atAny({"into", "after", "before"}))
        return evaluate(Expression::Kind::Builtin, at, "put", std::move(parts));
    const std::string& where = m_tokens.take().key;
    const Statement::Kind kind = where == "into"    ? Statement::Kind::Assign
                                 : where == "after" ? Statement::Kind::PutAfter
                                                    : Statement::Kind::PutBefore;
    return {kind, at, target(), parts[0]};
}

Statement CommandParser::remove()
{
    const Token& name = m_tokens.take();
    Parts parts = arguments();
    if (parts.size() == 1 && isChunkPhrase(*parts[0]))
        return {Statement::Kind::Delete, name.at, parts[0]};
    return evaluate(Expression::Kind::Call, name.at, name.text, std::move(parts));
}

Statement CommandParser::leave()
{
    const Position at = m_tokens.take().at;
    const Parts parts = arguments();
    if (parts.size() > 1)
        throw SyntaxError{translated("A handler returns one value. To return several, put them in a list."),
                          parts[1]->at};
    return {.kind = Statement::Kind::Return, .at = at, .value = parts.empty() ? nullptr : parts[0]};
}

/// `go` and `play`, as calls that take a frame and a movie.
Statement CommandParser::navigate()
{
    const Token& verb = m_tokens.take();
    const std::size_t afterVerb = m_tokens.index();
    if (verb.key == "play" && m_tokens.at("done") && m_tokens.atStatementEnd(1)) {
        m_tokens.take();
        return evaluate(Expression::Kind::Builtin, verb.at, "playDone", {});
    }
    m_tokens.accept("to");
    if (m_tokens.atAny({"loop", "next", "previous"}) && m_tokens.atStatementEnd(1)) {
        const Token& where = m_tokens.take();
        return evaluate(Expression::Kind::Builtin, verb.at, verb.text,
                        {m_expressions.make(Expression::Kind::Symbol, where.at, where.key)});
    }
    const auto acceptNoun = [this](std::string_view noun) {
        return (m_expressions.atOperand(1) || m_tokens.at("(", 1)) && m_tokens.accept(noun);
    };
    if (acceptNoun("movie")) {
        return evaluate(Expression::Kind::Builtin, verb.at, verb.text,
                        {m_expressions.make(Expression::Kind::Void, verb.at), m_expressions.expression()});
    }
    acceptNoun("frame");
    // Without any of the phrase's words, this may be a call of a script's own `go` or `play` handler.
    const bool isPhrase = m_tokens.index() != afterVerb;
    Parts parts = arguments();
    const bool hasOf = m_tokens.accept("of");
    if (hasOf || m_tokens.at("movie")) {
        m_tokens.expect("movie", translatable("after “of”"));
        parts.push_back(m_expressions.expression());
    }
    return evaluate(isPhrase ? Expression::Kind::Builtin : Expression::Kind::Call, verb.at, verb.text,
                    std::move(parts));
}

/// `when mouseDown then beep` sets `the mouseDownScript`.
Statement CommandParser::when()
{
    const Position at = m_tokens.take().at;
    const Token& event = m_tokens.expectWord(translatable("the name of an event"));
    m_tokens.take();
    return {Statement::Kind::Assign, at, m_expressions.make(Expression::Kind::The, event.at, event.text + "Script"),
            m_expressions.make(Expression::Kind::String, at, std::string(m_tokens.skipRestOfLine()))};
}

Statement CommandParser::evaluate(Expression::Kind kind, Position at, std::string name, Parts parts)
{
    return {.at = at, .value = m_expressions.make(kind, at, std::move(name), std::move(parts))};
}

} // namespace footlight::lingo
