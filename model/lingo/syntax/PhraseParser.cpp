#include "model/lingo/syntax/PhraseParser.h"

#include "model/base/Translation.h"

namespace footlight::lingo {

PhraseParser::PhraseParser(TokenCursor& tokens, ExpressionParser& parser)
    : m_tokens(tokens)
    , m_parser(parser)
{
}

bool PhraseParser::atOf() const
{
    // The `of` that ends a `case` line, or that begins `of movie "x"`, belongs to the statement.
    return m_tokens.at("of") && !m_tokens.atLineEnd(1) && !(m_tokens.at("movie", 1) && m_parser.atOperand(2));
}

const Expression* PhraseParser::chunk(ChunkUnit unit)
{
    const std::size_t start = m_tokens.index();
    if (m_parser.atOperand(1))
        return chunkAfterUnit(m_tokens.take().at, unit);
    // `line (n + 1) of s` starts like a call, and `item -1 of s` like a subtraction.
    if (!m_tokens.atAny({"(", "-"}, 1) || m_tokens.isWornOut())
        return nullptr;
    try {
        return chunkAfterUnit(m_tokens.take().at, unit);
    } catch (const SyntaxError&) {
        m_tokens.moveTo(start);
        return nullptr;
    }
}

const Expression* PhraseParser::chunkAfterUnit(Position at, ChunkUnit unit)
{
    Parts parts{m_parser.expression()};
    if (m_tokens.accept("to"))
        parts.push_back(m_parser.expression());
    if (!m_tokens.accept("in"))
        m_tokens.expect("of", translatable("and the text that the chunk is part of"));
    parts.insert(parts.begin(), m_parser.operand());
    Expression* found = m_parser.make(Expression::Kind::Chunk, at, {}, std::move(parts));
    found->unit = unit;
    return found;
}

const Expression* PhraseParser::referenceOperand()
{
    // In `script "Ball".new()` the dot applies to the script, but in `sprite me.spriteNum` to `me`.
    return m_tokens.at(Token::Kind::String) || m_tokens.at(Token::Kind::Integer) ? m_parser.primary()
                                                                                 : m_parser.operand();
}

const Expression* PhraseParser::reference()
{
    const Token& noun = m_tokens.take();
    const bool isCall = m_tokens.at("(");
    Parts parts = isCall ? m_parser.argumentList() : Parts{referenceOperand()};
    if (noun.key == "sprite" && parts.size() == 1 && m_tokens.atAny({"intersects", "within"})) {
        const Token& test = m_tokens.take();
        return m_parser.make(Expression::Kind::Builtin, test.at, test.key, {parts[0], m_parser.operand()});
    }
    const bool isMember = noun.key == "member" || noun.key == "cast" || noun.key == "field" || noun.key == "script";
    if (parts.size() == 1 && m_tokens.at("of")
        && ((isMember && m_tokens.at("castlib", 1)) || (noun.key == "menuitem" && m_tokens.at("menu", 1)))) {
        m_tokens.take();
        m_tokens.take();
        parts.push_back(m_tokens.at("(") ? m_parser.primary() : referenceOperand());
    }
    if (noun.key == "field" && !parts.empty())
        return m_parser.make(Expression::Kind::Field, noun.at, {}, std::move(parts));
    return m_parser.make(isCall ? Expression::Kind::Call : Expression::Kind::Builtin, noun.at, noun.text,
                         std::move(parts));
}

const Expression* PhraseParser::creation()
{
    const Position at = m_tokens.take().at;
    if (!m_tokens.at("(", 1))
        return m_parser.make(Expression::Kind::Method, at, "new", {m_parser.operand()});
    const Token& noun = m_tokens.take();
    Parts parts = m_parser.argumentList();
    if (parts.empty())
        parts.push_back(m_parser.function(noun, {}));
    else
        parts[0] = m_parser.function(noun, {parts[0]});
    return m_parser.make(Expression::Kind::Method, at, "new", std::move(parts));
}

const Expression* PhraseParser::the()
{
    const Position at = m_tokens.take().at;
    if (m_tokens.at("number") && m_tokens.at("of", 1)) {
        if (const Expression* count = theNumberOf(at))
            return count;
    }
    if (const std::optional<ChunkUnit> unit = chunkUnitNamed(m_tokens.peek(1).key, false);
        unit && m_tokens.accept("last"))
        return ofText(Expression::Kind::LastChunk, at, *unit);
    if (m_tokens.atAny({"long", "short", "abbr", "abbrev", "abbreviated"}) && m_tokens.atAny({"date", "time"}, 1)) {
        const std::string& length = m_tokens.take().key;
        return m_parser.make(Expression::Kind::The, at,
                             (length.starts_with('a') ? "abbr" : length) + ' ' + m_tokens.take().key);
    }
    // These belong to the system alone and serve as indices, so the `of` in `item the clickOn of s` is the chunk's.
    const bool neverTakesOf = m_tokens.atAny({"clickon", "currentspritenum", "mousechar", "mouseword", "mouseitem",
                                              "mouseline", "mousecast", "mousemember", "paramcount", "maxinteger",
                                              "keycode", "mouseh", "mousev", "lastframe", "lastchannel", "soundlevel"});
    const bool mayTakeOf = m_tokens.atAny({"frame", "selstart", "selend", "result", "rollover"});
    const Token& name = m_tokens.take();
    const bool isIndex = mayTakeOf && m_tokens.index() >= 3 && [this] {
        const std::size_t here = m_tokens.index();
        m_tokens.moveTo(here - 3);
        const bool followsUnit
            = chunkUnitNamed(m_tokens.peek().key, false) || (m_tokens.at("to") && m_tokens.at("selend", 2));
        m_tokens.moveTo(here);
        return followsUnit;
    }();
    if (neverTakesOf || isIndex || !atOf())
        return m_parser.make(Expression::Kind::The, name.at, name.text);
    m_tokens.take();
    return m_parser.make(Expression::Kind::Property, name.at, name.text, {m_parser.operand()});
}

/// Null, with nothing taken, for the ordinary property in `the number of member "x"`.
const Expression* PhraseParser::theNumberOf(Position at)
{
    const std::optional<ChunkUnit> unit = chunkUnitNamed(m_tokens.peek(2).key, true);
    if (!unit && !m_tokens.atAny({"members", "castmembers", "castlibs", "xtras", "menus", "menuitems"}, 2))
        return nullptr;
    m_tokens.take();
    m_tokens.take();
    if (unit)
        return ofText(Expression::Kind::ChunkCount, at, *unit);
    const Token& noun = m_tokens.take();
    if (!m_tokens.atAny({"of", "in"}) || !m_tokens.atAny({"castlib", "menu"}, 1))
        return m_parser.make(Expression::Kind::The, at, "number of " + noun.text);
    m_tokens.take();
    return m_parser.make(Expression::Kind::Property, at, "memberCount", {m_parser.operand()});
}

/// From the unit's word onward in `the last word of s` or `the number of words in s`.
const Expression* PhraseParser::ofText(Expression::Kind kind, Position at, ChunkUnit unit)
{
    m_tokens.take();
    if (!m_tokens.accept("in"))
        m_tokens.expect("of", translatable("and some text"));
    Expression* found = m_parser.make(kind, at, {}, {m_parser.operand()});
    found->unit = unit;
    return found;
}

} // namespace footlight::lingo
