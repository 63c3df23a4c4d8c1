#include "model/lingo/syntax/TokenCursor.h"

#include "model/base/Translation.h"
#include "model/lingo/Limits.h"
#include "model/lingo/Suggestion.h"
#include "model/lingo/syntax/Factories.h"

#include <algorithm>

namespace footlight::lingo {

namespace {

int bracketChange(const Token& token)
{
    if (token.kind != Token::Kind::Punctuation)
        return 0;
    const char mark = token.key.front();
    return mark == '(' || mark == '[' || mark == '{' ? 1 : mark == ')' || mark == ']' || mark == '}' ? -1 : 0;
}

std::string tokenInWords(const Token& token)
{
    switch (token.kind) {
    case Token::Kind::LineEnd:
    case Token::Kind::End:
        return translated("the end of the line");
    case Token::Kind::String:
        return translated("the string %1", inQuotes(token.text));
    case Token::Kind::Symbol:
        return inQuotes('#' + token.text);
    default:
        return inQuotes(token.text);
    }
}

} // namespace

TokenCursor::Level::Level(TokenCursor& cursor)
    : m_cursor(cursor)
{
    if (cursor.m_nesting >= maxNesting)
        throw SyntaxError{translated("This is nested more than %1 levels deep.", maxNesting), cursor.peek().at};
    ++cursor.m_nesting;
}

TokenCursor::TokenCursor(std::string_view source)
    : m_source(source)
    , m_tokens(withFactoriesAsHandlers(tokenize(source)))
{
}

bool TokenCursor::atAny(std::initializer_list<std::string_view> keys, std::size_t ahead) const
{
    return std::ranges::find(keys, std::string_view(peek(ahead).key)) != keys.end();
}

bool TokenCursor::atStatementEnd(std::size_t ahead) const
{
    return atLineEnd(ahead) || at("else", ahead) || (at("end", ahead) && at("if", ahead + 1));
}

bool TokenCursor::atWholeArgumentList(std::size_t ahead) const
{
    if (!at("(", ahead))
        return false;
    for (int depth = 0; !atLineEnd(ahead); ++ahead) {
        depth += bracketChange(peek(ahead));
        if (depth == 0)
            return atStatementEnd(ahead + 1);
    }
    return true;
}

bool TokenCursor::lineHas(std::string_view mark) const
{
    int depth = 0;
    for (std::size_t ahead = 0; !atLineEnd(ahead); ++ahead) {
        depth += bracketChange(peek(ahead));
        if (depth == 0 && at(mark, ahead))
            return true;
    }
    return false;
}

const Token& TokenCursor::take()
{
    const Token& token = peek();
    m_index = std::min(m_index + 1, m_tokens.size() - 1);
    ++m_taken;
    return token;
}

bool TokenCursor::accept(std::string_view key)
{
    if (!at(key))
        return false;
    take();
    return true;
}

void TokenCursor::expect(std::string_view key, std::string_view context)
{
    if (!accept(key))
        failExpecting(inQuotes(key) + ' ' + translated(context));
}

const Token& TokenCursor::expectWord(std::string_view what)
{
    if (!at(Token::Kind::Word))
        failExpecting(translated(what));
    return take();
}

void TokenCursor::skipBlankLines()
{
    while (at(Token::Kind::LineEnd))
        take();
}

std::string_view TokenCursor::skipRestOfLine()
{
    const std::size_t start = peek().offset;
    while (!atLineEnd())
        take();
    return m_source.substr(start, peek().offset - start);
}

void TokenCursor::failExpecting(std::string_view what) const
{
    const Token& found = peek();
    if (found.kind == Token::Kind::Invalid)
        throw SyntaxError{found.text, found.at};
    throw SyntaxError{translated("Expected %1, but found %2.", what, tokenInWords(found)), found.at};
}

} // namespace footlight::lingo
