#include "model/lingo/syntax/Factories.h"

#include <algorithm>

namespace footlight::lingo {

std::vector<Token> withFactoriesAsHandlers(std::vector<Token> tokens)
{
    if (std::ranges::none_of(tokens, [](const Token& each) { return each.key == "factory" || each.key == "macro"; }))
        return tokens;
    std::vector<Token> result;
    std::string prefix; // Of the factory that is being read.
    bool isDeclaring = false;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const Token& token = tokens[index];
        const auto add = [&](const std::string& word) {
            Token& added = result.emplace_back(token);
            added.kind = word.empty() ? Token::Kind::LineEnd : Token::Kind::Word;
            added.text = added.key = word;
        };
        // No word is reserved, so these count only at the start of a line and before a name.
        const bool opensLine = token.kind == Token::Kind::Word && tokens[index + 1].kind == Token::Kind::Word
                               && (index == 0 || tokens[index - 1].kind == Token::Kind::LineEnd);
        const std::string_view key = opensLine ? token.key : std::string_view();
        isDeclaring = isDeclaring && token.kind != Token::Kind::LineEnd;
        if (key == "factory" && token.at.column == 1 && tokens[index + 2].kind == Token::Kind::LineEnd) {
            prefix = tokens[++index].text + '.';
            add("on");
            add(prefix);
            add({});
            add("end");
        } else if (key == "on" || (key == "macro" && token.at.column == 1)) {
            prefix.clear();
            add("on");
        } else if (key == "method" && !prefix.empty()) {
            add("on");
            add(prefix + tokens[++index].text);
            if (tokens[index + 1].key == "(")
                result.push_back(tokens[++index]);
            add("me");
        } else if (key == "instance" && !prefix.empty()) {
            isDeclaring = true;
            add("property");
        } else if (isDeclaring && token.kind == Token::Kind::Word) {
            add(prefix + token.text);
        } else {
            result.push_back(token);
        }
    }
    return result;
}

} // namespace footlight::lingo
