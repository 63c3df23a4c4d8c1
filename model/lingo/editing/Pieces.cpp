#include "model/lingo/editing/Pieces.h"

#include "model/lingo/editing/Glossary.h"
#include "model/lingo/syntax/Lexer.h"

#include <algorithm>

namespace footlight::lingo {

namespace {

bool opensString(std::string_view text)
{
    return text.starts_with('"') || text.starts_with("“") || text.starts_with("”");
}

/// The length of a token, given the text from it up to the next token.
std::size_t writtenLength(const Token& token, std::string_view text)
{
    if (token.kind == Token::Kind::Word)
        return token.text.size();
    std::size_t comment = text.find("--", 1);
    while (comment != std::string_view::npos && opensString(text)
           && tokenize(text.substr(0, comment)).front().kind != Token::Kind::String)
        comment = text.find("--", comment + 1);
    text = text.substr(0, comment);
    const bool isOpenString = token.kind == Token::Kind::Invalid && opensString(text);
    const std::size_t last = text.find_last_not_of(isOpenString ? "" : " \t\\");
    return last == std::string_view::npos ? 1 : last + 1;
}

Piece::Kind kindOfWord(const Token& token, const std::vector<Piece>& before)
{
    const std::string_view previous = before.empty() ? std::string_view() : before.back().key;
    if (before.size() == 1 && previous == "on")
        return Piece::Kind::HandlerName;
    if (previous == ".")
        return Piece::Kind::Name;
    const bool startsStatement = before.empty() || previous == "then" || previous == "else" || previous == ":";
    if (isConstantName(token.key) && !(token.key == "return" && startsStatement))
        return Piece::Kind::Constant;
    return isKeyword(token.key) ? Piece::Kind::Keyword : Piece::Kind::Name;
}

Piece::Kind kindOfPiece(const Token& token, std::string_view text, const std::vector<Piece>& before)
{
    switch (token.kind) {
    case Token::Kind::Word:
        return kindOfWord(token, before);
    case Token::Kind::Integer:
    case Token::Kind::Float:
        return Piece::Kind::Number;
    case Token::Kind::Punctuation:
        return Piece::Kind::Punctuation;
    default:
        return opensString(text)       ? Piece::Kind::String
               : text.starts_with('#') ? Piece::Kind::Symbol
                                       : Piece::Kind::Invalid;
    }
}

} // namespace

LinePieces piecesOf(std::string_view line, Carry before)
{
    // The lexer is given the opening of what was carried here, and a next line to show what it carries on.
    const std::string_view opening = before == Carry::String ? "\"" : before == Carry::Comment ? "--" : "";
    const std::string source = std::string(opening).append(line).append("\nx");
    const std::size_t lineEnd = opening.size() + line.size();
    const std::vector<Token> tokens = tokenize(source);
    const auto inLine = [&](std::size_t offset) { return std::max(offset, opening.size()) - opening.size(); };

    LinePieces result;
    std::size_t end = 0;
    auto token = tokens.begin();
    for (; token->offset < lineEnd; ++token) {
        const std::size_t next = std::min<std::size_t>(std::next(token)->offset, lineEnd);
        const std::string_view text = TextRange{token->offset, next}.in(source);
        end = token->offset + writtenLength(*token, text);
        result.pieces.push_back(
            {kindOfPiece(*token, text, result.pieces), {inLine(token->offset), inLine(end)}, token->key});
    }
    const std::size_t comment = source.find("--", end);
    if (comment != std::string::npos)
        result.pieces.push_back({Piece::Kind::Comment, {inLine(comment), line.size()}});
    if (token->kind == Token::Kind::Word)
        result.carry = Carry::Statement;
    else if (token->offset > lineEnd)
        result.carry = comment == std::string::npos ? Carry::String : Carry::Comment;
    return result;
}

} // namespace footlight::lingo
