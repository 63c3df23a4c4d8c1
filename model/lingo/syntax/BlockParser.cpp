#include "model/lingo/syntax/BlockParser.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/lingo/Limits.h"
#include "model/lingo/Suggestion.h"

namespace footlight::lingo {

bool atHandlerStart(const TokenCursor& tokens)
{
    return tokens.at("on") && tokens.at(Token::Kind::Word, 1);
}

bool atHandlerEnd(const TokenCursor& tokens)
{
    return tokens.at("end") && (tokens.atLineEnd(1) || tokens.at(Token::Kind::Word, 1))
           && !tokens.atAny({"if", "repeat", "case", "tell"}, 1);
}

bool readDeclaration(TokenCursor& tokens, std::vector<std::string>& globals, std::vector<std::string>& properties)
{
    if (!tokens.atAny({"global", "property"}) || !(tokens.at(Token::Kind::Word, 1) || tokens.atLineEnd(1)))
        return false;
    std::vector<std::string>& names = tokens.take().key == "global" ? globals : properties;
    while (!tokens.atLineEnd()) {
        if (tokens.at("="))
            throw SyntaxError{translated("A declaration only names variables. Give the value inside a handler."),
                              tokens.peek().at};
        if (!tokens.accept(","))
            names.push_back(tokens.expectWord(translatable("the name of a variable")).text);
    }
    return true;
}

void addSyntaxError(ScriptTree& tree, const SyntaxError& error)
{
    if (tree.diagnostics.size() < maxReportedErrors
        && (tree.diagnostics.empty() || tree.diagnostics.back().line != error.at.line))
        tree.diagnostics.push_back({.message = error.message, .line = error.at.line, .column = error.at.column});
}

BlockParser::BlockParser(TokenCursor& tokens, ScriptTree& tree, HandlerTree& handler, ElseBinding binding)
    : m_tokens(tokens)
    , m_tree(tree)
    , m_handler(handler)
    , m_binding(binding)
    , m_expressions(tokens, tree)
    , m_commands(tokens, m_expressions)
{
}

void BlockParser::report(const SyntaxError& error)
{
    addSyntaxError(m_tree, error);
    m_tokens.skipRestOfLine();
    // Nobody reads on past so many errors, and a file that is not Lingo at all should be refused quickly.
    if (m_tree.diagnostics.size() >= maxReportedErrors) {
        while (!m_tokens.at(Token::Kind::End))
            m_tokens.take();
    }
}

template <typename Read>
void BlockParser::recovering(Read read)
{
    try {
        read();
    } catch (const SyntaxError& error) {
        report(error);
    }
}

void BlockParser::expectLineEnd() const
{
    if (!m_tokens.atLineEnd())
        m_tokens.failExpecting(translated("the end of the line"));
}

void BlockParser::readBody()
{
    m_handler.body = block();
}

void BlockParser::readStatement(Block& block)
{
    recovering([&] {
        if (atCloser()) {
            const std::string opener = m_tokens.at("else")        ? "if"
                                       : m_tokens.at("otherwise") ? "case"
                                                                  : m_tokens.peek(1).key;
            const std::string closer = m_tokens.at("end") ? "end " + opener : m_tokens.peek().key;
            throw SyntaxError{translated("This %1 has no %2 to belong to.", inQuotes(closer), inQuotes(opener)),
                              m_tokens.peek().at};
        }
        statement(block);
        // A block that lacks its closing line has stopped at the start of another line.
        if (!atCloser() && !atHandlerEnd(m_tokens) && !atHandlerStart(m_tokens))
            expectLineEnd();
        else if (m_tree.diagnostics.empty())
            m_tokens.failExpecting(translated("the end of the line"));
    });
}

bool BlockParser::atCloser() const
{
    return m_tokens.at("else") || atKeyword("otherwise")
           || (m_tokens.at("end") && m_tokens.atAny({"if", "repeat", "case", "tell"}, 1));
}

bool BlockParser::closesOpenBlock() const
{
    const auto ends = [this](std::string_view key) { return m_tokens.at("end") && m_tokens.at(key, 1); };
    return (m_open.ifs > 0 && (m_tokens.at("else") || ends("if"))) || (m_open.repeats > 0 && ends("repeat"))
           || (m_open.cases > 0 && (atKeyword("otherwise") || ends("case"))) || (m_open.tells > 0 && ends("tell"));
}

bool BlockParser::atKeyword(std::string_view key) const
{
    return m_tokens.at(key) && !m_tokens.atAny({"=", "."}, 1);
}

Block BlockParser::block(bool stopsAtLabel)
{
    Block statements;
    for (;;) {
        m_tokens.skipBlankLines();
        if (m_tokens.at(Token::Kind::End) || atHandlerEnd(m_tokens) || atHandlerStart(m_tokens) || closesOpenBlock()
            || (stopsAtLabel && m_tokens.lineHas(":")))
            return statements;
        readStatement(statements);
    }
}

void BlockParser::statement(Block& block)
{
    const TokenCursor::Level level(m_tokens);
    if (readDeclaration(m_tokens, m_handler.globals, m_tree.properties))
        return;
    if (m_tokens.atAny({"endif", "elseif"}) && !m_tokens.at("=", 1))
        throw SyntaxError{
            translated("Write this as two words: %1.", inQuotes(m_tokens.at("endif") ? "end if" : "else if")),
            m_tokens.peek().at};
    if (m_tokens.at("if"))
        block.push_back(branch());
    else if (atKeyword("case"))
        block.push_back(choice());
    else if (atKeyword("repeat"))
        block.push_back(loop());
    else if (atKeyword("tell") && !m_tokens.atStatementEnd(1))
        block.push_back(tell());
    else
        block.push_back(m_commands.command());
}

void BlockParser::close(std::string_view key, Position opening)
{
    if (m_tokens.at("end") && m_tokens.at(key, 1)) {
        m_tokens.take();
        m_tokens.take();
        return;
    }
    addSyntaxError(m_tree,
                   {translated("This %1 has no %2.", inQuotes(key), inQuotes("end " + std::string(key))), opening});
}

Statement BlockParser::branch()
{
    Statement branch{Statement::Kind::If, m_tokens.peek().at};
    for (;;) {
        Arm& arm = branch.arms.emplace_back();
        const bool hasCondition = m_tokens.accept("if");
        if (hasCondition) {
            recovering([&] {
                arm.tests.push_back(m_expressions.expression());
                if (m_tokens.at(Token::Kind::LineEnd) && m_tokens.at("then", 1))
                    m_tokens.take();
                m_tokens.expect("then", translatable("after the condition"));
            });
        }
        const bool isBlock = armOfBranch(arm);
        if (hasCondition && (isBlock || continuesOneLineIf("else", branch.at.column)) && m_tokens.accept("else"))
            continue;
        if (isBlock || continuesOneLineIf("end", branch.at.column))
            close("if", branch.at);
        return branch;
    }
}

/// Gives whether the arm was a block, rather than one statement on the same line.
bool BlockParser::armOfBranch(Arm& arm)
{
    if (!m_tokens.atLineEnd()) {
        if (!m_tokens.atStatementEnd())
            recovering([&] { statement(arm.body); });
        return false;
    }
    ++m_open.ifs;
    arm.body = block();
    --m_open.ifs;
    return true;
}

/// Moves to the `else` or `end if` that belongs to the one-line arm just read, if there is one.
bool BlockParser::continuesOneLineIf(std::string_view key, int column)
{
    const std::size_t start = m_tokens.index();
    m_tokens.skipBlankLines();
    bool belongs = m_tokens.at(key) && (key == "else" || m_tokens.at("if", 1));
    if (belongs && m_tokens.index() != start && m_open.ifs > 0) {
        belongs = m_binding == ElseBinding::ByIndentation ? m_tokens.peek().at.column >= column
                                                          : m_binding == ElseBinding::Nearest && key == "else";
    }
    if (!belongs)
        m_tokens.moveTo(start);
    return belongs;
}

Statement BlockParser::choice()
{
    Statement choice{Statement::Kind::Case, m_tokens.take().at};
    recovering([&] {
        choice.value = m_expressions.expression();
        m_tokens.expect("of", translatable("after the value that “case” examines"));
    });
    ++m_open.cases;
    for (bool isLast = false; !isLast;) {
        m_tokens.skipBlankLines();
        isLast = atKeyword("otherwise");
        if (!isLast
            && (atCloser() || atHandlerEnd(m_tokens) || atHandlerStart(m_tokens) || m_tokens.at(Token::Kind::End)))
            break;
        Arm& arm = choice.arms.emplace_back();
        recovering([&] {
            if (isLast) {
                m_tokens.take();
                m_tokens.accept(":");
                return;
            }
            do
                arm.tests.push_back(m_expressions.expression());
            while (m_tokens.accept(","));
            m_tokens.expect(":", translatable("after the value to match"));
        });
        arm.body = block(true);
    }
    --m_open.cases;
    close("case", choice.at);
    return choice;
}

Statement BlockParser::loop()
{
    Statement loop{Statement::Kind::While, m_tokens.take().at};
    recovering([&] {
        loopHeader(loop);
        m_tokens.accept("then");
        expectLineEnd();
    });
    ++m_open.repeats;
    loop.body = block();
    --m_open.repeats;
    close("repeat", loop.at);
    return loop;
}

void BlockParser::loopHeader(Statement& loop)
{
    if (m_tokens.accept("while")) {
        loop.value = m_expressions.expression();
        return;
    }
    m_tokens.expect("with", translatable("or “while” after “repeat”"));
    const Token& variable = m_tokens.expectWord(translatable("the name of the loop's variable"));
    loop.target = m_expressions.make(Expression::Kind::Name, variable.at, variable.text);
    if (m_tokens.accept("in")) {
        loop.kind = Statement::Kind::ForEach;
        loop.value = m_expressions.expression();
        return;
    }
    m_tokens.expect("=", translatable("or “in” after the loop's variable"));
    loop.value = m_expressions.expression();
    loop.kind = m_tokens.accept("down") ? Statement::Kind::CountDown : Statement::Kind::CountUp;
    m_tokens.expect("to", translatable("or “down to” and the last value"));
    loop.limit = m_expressions.expression();
}

namespace {

/// `tell sprite 5 to here = the frame` is how scripts find out where a film loop has got to.
Statement asReading(Statement tell, ExpressionParser& expressions)
{
    if (tell.body.size() != 1 || tell.body.front().kind != Statement::Kind::Assign)
        return tell;
    Statement reading = tell.body.front();
    const Expression& read = *reading.value;
    if (read.kind != Expression::Kind::The
        || (!equalFolded(read.text, "frame") && !equalFolded(read.text, "lastFrame")))
        return tell;
    reading.value = expressions.make(Expression::Kind::Builtin, read.at, "(playheadOf)",
                                     {expressions.make(Expression::Kind::Builtin, read.at, "(playerOf)", {tell.value}),
                                      expressions.make(Expression::Kind::Symbol, read.at, read.text)});
    return reading;
}

} // namespace

Statement BlockParser::tell()
{
    Statement tell{Statement::Kind::Tell, m_tokens.take().at};
    tell.value = m_expressions.expression();
    if (m_tokens.accept("to") && !m_tokens.atLineEnd()) {
        statement(tell.body);
        return asReading(std::move(tell), m_expressions);
    }
    expectLineEnd();
    ++m_open.tells;
    tell.body = block();
    --m_open.tells;
    close("tell", tell.at);
    return asReading(std::move(tell), m_expressions);
}

} // namespace footlight::lingo
