#include "model/lingo/editing/Definitions.h"

#include "model/base/Unicode.h"
#include "model/lingo/editing/TokenLine.h"

#include <algorithm>
#include <memory>
#include <set>
#include <utility>

namespace footlight::lingo {

namespace {

class TermList {
public:
    void addOnce(Term::Kind kind, const Token& token, std::string_view prefix, std::string help = {})
    {
        if (m_seen.emplace(kind, foldCase(token.text)).second)
            terms.push_back({.kind = kind,
                             .name = token.text,
                             .usage = std::string(prefix) + token.text,
                             .help = std::move(help),
                             .at = token.at});
    }

    std::vector<Term> terms;

private:
    std::set<std::pair<Term::Kind, std::string>> m_seen;
};

/// The words of the comment in a text that has no strings.
std::string commentIn(std::string_view text)
{
    const std::size_t start = text.find_first_not_of("- \t", text.find("--"));
    return start == std::string_view::npos ? std::string() : std::string(text.substr(start));
}

std::string usageOfHandler(const TokenLine& line)
{
    std::string usage = line.tokens[0].key + ' ' + line.tokens[1].text;
    std::string_view separator = " ";
    for (std::size_t index = 2; index < line.tokens.size(); ++index) {
        if (line.isWord(index))
            usage.append(std::exchange(separator, ", ")).append(line.tokens[index].text);
    }
    return usage;
}

} // namespace

std::vector<Term> definitionsIn(std::string_view source)
{
    const std::vector<Token> tokens = tokenize(source);
    TermList list;
    std::string above;
    std::size_t start = 0;
    for (const TokenLine& line : linesOf(tokens)) {
        const std::size_t end = std::to_address(line.tokens.end())->offset;
        const std::string_view text = source.substr(start, end - start);
        start = std::min(end + 1, source.size());
        if (line.tokens.empty()) {
            const std::string comment = commentIn(text);
            if (text.find("--") == std::string_view::npos)
                above.clear();
            else
                above.append(above.empty() || comment.empty() ? "" : " ").append(comment);
            continue;
        }
        if (line.startsHandler())
            list.terms.push_back({.kind = Term::Kind::Handler,
                                  .name = line.tokens[1].text,
                                  .usage = usageOfHandler(line),
                                  .help = above,
                                  .at = line.tokens[1].at});
        above.clear();
        for (std::size_t index = 0; index < line.tokens.size(); ++index) {
            const Token& token = line.tokens[index];
            if (token.kind == Token::Kind::Symbol)
                list.addOnce(Term::Kind::Symbol, token, "#");
            else if (index > 0 && line.isWord(index) && line.key(0) == "property")
                list.addOnce(Term::Kind::ScriptProperty, token, "property ", commentIn(text));
            else if (index > 0 && line.isWord(index) && line.key(0) == "global")
                list.addOnce(Term::Kind::Global, token, "global ", commentIn(text));
        }
    }
    return std::move(list.terms);
}

std::vector<Term> variablesIn(std::string_view handler)
{
    const std::vector<Token> tokens = tokenize(handler);
    TermList list;
    for (const TokenLine& line : linesOf(tokens)) {
        for (std::size_t index = 0; index < line.tokens.size(); ++index) {
            const std::string_view before = index > 0 ? line.key(index - 1) : "then";
            const bool startsStatement = before == "then" || before == "else" || before == ":";
            const bool isLast = index + 1 == line.tokens.size();
            const bool getsValue = (startsStatement && line.key(index + 1) == "=") || (before == "into" && isLast)
                                   || (before == "with" && !isLast)
                                   || (before == "set" && !isLast && line.key(index) != "the");
            if (line.isWord(index) && (getsValue || (line.startsHandler() && index > 1)))
                list.addOnce(Term::Kind::Local, line.tokens[index], {});
        }
    }
    return std::move(list.terms);
}

} // namespace footlight::lingo
