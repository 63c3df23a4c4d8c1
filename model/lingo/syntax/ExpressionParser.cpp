#include "model/lingo/syntax/ExpressionParser.h"

#include "model/base/Translation.h"
#include "model/lingo/Limits.h"
#include "model/lingo/syntax/PhraseParser.h"

#include <algorithm>

namespace footlight::lingo {

namespace {

enum Precedence { Logic, Comparison, Joining, Sum, Product, Tightest };

struct OperatorSpelling {
    std::string_view key;
    Operator op;
    Precedence level;
};

constexpr OperatorSpelling operatorSpellings[] = {
    {"and", Operator::And, Logic},
    {"or", Operator::Or, Logic},
    {"=", Operator::Equal, Comparison},
    {"<>", Operator::NotEqual, Comparison},
    {"<", Operator::Less, Comparison},
    {"<=", Operator::LessOrEqual, Comparison},
    {">", Operator::Greater, Comparison},
    {">=", Operator::GreaterOrEqual, Comparison},
    {"contains", Operator::Contains, Comparison},
    {"starts", Operator::Starts, Comparison},
    {"+", Operator::Add, Sum},
    {"-", Operator::Subtract, Sum},
    {"*", Operator::Multiply, Product},
    {"/", Operator::Divide, Product},
    {"mod", Operator::Mod, Product},
};

/// Such a value has no items, so a bracket after it is where the expression ends.
bool isSingleLiteral(const Expression& value)
{
    using enum Expression::Kind;
    return value.kind == Integer || value.kind == Float || value.kind == String || value.kind == Symbol;
}

} // namespace

ExpressionParser::ExpressionParser(TokenCursor& tokens, ScriptTree& tree)
    : m_tokens(tokens)
    , m_tree(tree)
{
}

Expression* ExpressionParser::make(Expression::Kind kind, Position at, std::string text, Parts parts)
{
    int depth = 1;
    for (const Expression* part : parts)
        depth = std::max(depth, part->depth + 1);
    if (depth > maxExpressionDepth)
        throw SyntaxError{translated("This expression has more than %1 steps. Split it up.", maxExpressionDepth), at};
    return &m_tree.expressions.emplace_back(
        Expression{.kind = kind, .at = at, .text = std::move(text), .parts = std::move(parts), .depth = depth});
}

const Expression* ExpressionParser::expression()
{
    return binary(Logic);
}

const Expression* ExpressionParser::binary(int level)
{
    if (level == Tightest)
        return operand();
    if (level == Joining)
        return joined();
    const Expression* left = binary(level + 1);
    for (;;) {
        const auto* spelling = std::ranges::find_if(operatorSpellings, [&](const OperatorSpelling& each) {
            return each.level == level && m_tokens.at(each.key);
        });
        if (spelling == std::end(operatorSpellings))
            return left;
        const Position at = m_tokens.take().at;
        Expression* combined = make(Expression::Kind::Binary, at, {}, {left, binary(level + 1)});
        combined->op = spelling->op;
        left = combined;
    }
}

const Expression* ExpressionParser::joined()
{
    const Expression* first = binary(Sum);
    if (!m_tokens.atAny({"&", "&&"}))
        return first;
    Parts pieces{first};
    while (m_tokens.atAny({"&", "&&"})) {
        if (const Token& mark = m_tokens.take(); mark.key == "&&")
            pieces.push_back(make(Expression::Kind::String, mark.at, " "));
        pieces.push_back(binary(Sum));
    }
    return make(Expression::Kind::Join, first->at, {}, std::move(pieces));
}

const Expression* ExpressionParser::operand()
{
    const TokenCursor::Level level(m_tokens);
    const Position at = m_tokens.peek().at;
    if (m_tokens.accept("+"))
        return operand();
    if (m_tokens.accept("not"))
        return make(Expression::Kind::Not, at, {}, {operand()});
    if (!m_tokens.accept("-"))
        return postfix();
    const Expression* negated = operand();
    if (negated->kind != Expression::Kind::Integer && negated->kind != Expression::Kind::Float)
        return make(Expression::Kind::Negate, at, {}, {negated});
    // The smallest integer has no positive twin, so its digits alone were read as a float.
    Expression* number = make(negated->text == "2147483648" ? Expression::Kind::Integer : negated->kind, at);
    number->number = -negated->number;
    if (number->number > 2147483647.0)
        number->kind = Expression::Kind::Float;
    return number;
}

ExpressionParser::Parts ExpressionParser::argumentList()
{
    Parts arguments;
    m_tokens.take();
    while (!m_tokens.at(")")) {
        arguments.push_back(expression());
        if (!m_tokens.accept(","))
            break;
    }
    m_tokens.expect(")", translatable("to close the parenthesis"));
    return arguments;
}

const Expression* ExpressionParser::postfix()
{
    const Expression* object = primary();
    for (;;) {
        if (m_tokens.accept(".")) {
            const Token& name = m_tokens.expectWord(translatable("the name of a property or handler after the dot"));
            Parts parts{object};
            const bool isCall = m_tokens.at("(");
            if (isCall)
                std::ranges::copy(argumentList(), std::back_inserter(parts));
            object = make(isCall ? Expression::Kind::Method : Expression::Kind::Property, name.at, name.text, parts);
        } else if (m_tokens.at("[") && !isSingleLiteral(*object)) {
            const Position at = m_tokens.take().at;
            Parts parts{object, expression()};
            if (m_tokens.accept(".."))
                parts.push_back(expression());
            m_tokens.expect("]", translatable("to close the index"));
            object = make(Expression::Kind::Index, at, {}, std::move(parts));
        } else {
            return object;
        }
    }
}

const Expression* ExpressionParser::primary()
{
    const auto literal = [this](Expression::Kind kind) {
        const Token& token = m_tokens.take();
        Expression* value = make(kind, token.at, token.text);
        value->number = token.number;
        return value;
    };
    switch (m_tokens.peek().kind) {
    case Token::Kind::Integer:
        return literal(Expression::Kind::Integer);
    case Token::Kind::Float:
        return literal(Expression::Kind::Float);
    case Token::Kind::String:
        return literal(Expression::Kind::String);
    case Token::Kind::Symbol:
        return literal(Expression::Kind::Symbol);
    case Token::Kind::Word:
        if (!m_tokens.atAny({"then", "else", "of", "and", "or"}))
            return word();
        break;
    default:
        break;
    }
    if (m_tokens.atAny({"[", "{"}))
        return list();
    if (!m_tokens.accept("("))
        m_tokens.failExpecting(translated("a value"));
    const Expression* inner = expression();
    m_tokens.expect(")", translatable("to close the parenthesis"));
    return inner;
}

const Expression* ExpressionParser::list()
{
    const Token& opening = m_tokens.take();
    const std::string_view closing = opening.key == "[" ? "]" : "}";
    bool hasKeys = m_tokens.at(closing, 1) && m_tokens.accept(":");
    Parts parts;
    while (!m_tokens.at(closing)) {
        const bool isBareKey = m_tokens.at(Token::Kind::Word) && m_tokens.at(":", 1);
        if (isBareKey) {
            const Token& key = m_tokens.take();
            parts.push_back(make(Expression::Kind::Symbol, key.at, key.text));
        } else {
            parts.push_back(expression());
        }
        if (parts.size() == 1)
            hasKeys = m_tokens.at(":");
        if (hasKeys) {
            m_tokens.expect(":", translatable("after the property's name"));
            parts.push_back(expression());
        }
        if (!m_tokens.accept(","))
            break;
    }
    m_tokens.expect(closing, translatable("or a comma in this list"));
    return make(hasKeys ? Expression::Kind::PropList : Expression::Kind::List, opening.at, {}, std::move(parts));
}

bool ExpressionParser::atOperand(std::size_t ahead) const
{
    switch (m_tokens.peek(ahead).kind) {
    case Token::Kind::Integer:
    case Token::Kind::Float:
    case Token::Kind::String:
    case Token::Kind::Symbol:
        return true;
    case Token::Kind::Word:
        return !m_tokens.atStatementEnd(ahead) && !(m_tokens.at("down", ahead) && m_tokens.at("to", ahead + 1))
               && !m_tokens.atAny({"then", "of", "to", "in", "into", "after", "before", "and", "or", "mod", "contains",
                                   "starts", "intersects", "within"},
                                  ahead);
    default:
        return false;
    }
}

const Expression* ExpressionParser::function(const Token& name, Parts arguments)
{
    // A movie's handler for the timeOut event must not hide the function that makes timeouts.
    return make(name.key == "timeout" ? Expression::Kind::Builtin : Expression::Kind::Call, name.at, name.text,
                std::move(arguments));
}

const Expression* ExpressionParser::word()
{
    const Token& token = m_tokens.peek();
    if (token.key == "the" && m_tokens.at(Token::Kind::Word, 1))
        return PhraseParser(m_tokens, *this).the();
    if (const std::optional<ChunkUnit> unit = chunkUnitNamed(token.key, false)) {
        if (const Expression* found = PhraseParser(m_tokens, *this).chunk(*unit))
            return found;
    }
    if (m_tokens.atAny(
            {"sprite", "member", "cast", "field", "script", "castlib", "sound", "window", "xtra", "menu", "menuitem"})
        && (atOperand(1) || m_tokens.at("(", 1)))
        return PhraseParser(m_tokens, *this).reference();
    if (token.key == "new" && m_tokens.at(Token::Kind::Word, 1) && atOperand(1))
        return PhraseParser(m_tokens, *this).creation();
    m_tokens.take();
    if (m_tokens.at("("))
        return function(token, argumentList());
    return make(Expression::Kind::Name, token.at, token.text);
}

} // namespace footlight::lingo
