#include "model/runtime/checks/ScriptFix.h"

#include "model/base/Translation.h"
#include "model/lingo/syntax/Lexer.h"
#include "model/movie/cast/CastEdits.h"

#include <algorithm>

namespace footlight::runtime {

Result<movie::Movie> applyFix(const movie::Movie& movie, const ScriptFix& fix)
{
    const movie::Member* member = movie.member(fix.script);
    std::string text(member && member->script ? member->script->contents() : "");
    const std::vector<lingo::Token> tokens = lingo::tokenize(text);
    const auto literal = std::ranges::find_if(tokens, [&](const lingo::Token& token) {
        return token.at.line == fix.line && token.at.column == fix.column && token.text == fix.before;
    });
    const std::size_t start = literal == tokens.end() ? std::string::npos : text.find(fix.before, literal->offset);
    if (start == std::string::npos)
        return Error{translated("The script has changed since this problem was found.")};
    // A member or a marker may have a name that no symbol can spell.
    const std::string symbol = '#' + fix.after;
    if (literal->kind == lingo::Token::Kind::Symbol && lingo::tokenize(symbol).front().text != fix.after)
        text.replace(literal->offset, start + fix.before.size() - literal->offset, '"' + fix.after + '"');
    else
        text.replace(start, fix.before.size(), fix.after);
    return movie::setScriptText(movie, fix.script, text);
}

} // namespace footlight::runtime
