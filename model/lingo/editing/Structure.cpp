#include "model/lingo/editing/Structure.h"

#include "model/lingo/editing/TokenLine.h"
#include "model/lingo/syntax/BlockParser.h"

#include <algorithm>
#include <iterator>
#include <optional>
#include <utility>

namespace footlight::lingo {

namespace {

TextRange rangeOfTokens(const Token& first, const Token& last)
{
    return {first.offset, last.offset + last.text.size()};
}

/// Follows the blocks of one handler, line by line.
class Nesting {
public:
    explicit Nesting(ElseBinding binding)
        : m_binding(binding)
    {
    }

    void read(const TokenLine& line)
    {
        const int openerDepth = m_open.empty() ? 0 : m_open.back().depth;
        const int depth = line.tokens.empty() ? bodyDepth() : readStatement(line);
        result.lines.push_back({depth, openerDepth});
        result.lines.insert(result.lines.end(), line.lastLine - line.firstLine, {depth + 1, openerDepth, true});
        matchBrackets(line);
    }

    bool isBalanced() const { return m_isBalanced && (m_open.empty() || m_open.back().key == "on"); }

    Structure result;
    bool wasInDoubt = false;

private:
    struct Open {
        std::string_view key;
        int depth = 0;
        int column = 0;
        std::size_t match = 0;
        bool hasLabel = false;
    };

    int bodyDepth() const { return m_open.empty() ? 0 : m_open.back().depth + (m_open.back().hasLabel ? 2 : 1); }

    Open start(const Token& token, int depth)
    {
        result.matches.push_back({rangeOfTokens(token, token)});
        return {token.key, depth, token.at.column, result.matches.size() - 1};
    }

    int join(const Open& open, const Token& first, const Token& last)
    {
        result.matches[open.match].push_back(rangeOfTokens(first, last));
        return open.depth;
    }

    /// Closes the innermost block of a kind, and whatever was left open in it.
    std::optional<Open> close(std::string_view key)
    {
        const auto found
            = std::find_if(m_open.rbegin(), m_open.rend(), [&](const Open& each) { return each.key == key; });
        m_isBalanced = m_isBalanced && found != m_open.rend() && found == m_open.rbegin();
        if (found == m_open.rend())
            return std::nullopt;
        const Open open = *found;
        m_open.erase(std::prev(found.base()), m_open.end());
        return open;
    }

    /// The `if` that an `else` or `end if` goes with, by the parser's rule for one that ended on the line before.
    std::optional<Open> closeIf(const Token& token, const std::optional<Open>& oneLineIf)
    {
        if (!oneLineIf)
            return close("if");
        if (std::ranges::find(m_open, std::string_view("if"), &Open::key) == m_open.end())
            return oneLineIf;
        wasInDoubt = true;
        const bool belongs = m_binding == ElseBinding::ByIndentation
                                 ? token.at.column >= oneLineIf->column
                                 : m_binding == ElseBinding::Nearest && token.key == "else";
        return belongs ? oneLineIf : close("if");
    }

    int readStatement(const TokenLine& line)
    {
        const std::optional<Open> oneLineIf = std::exchange(m_oneLineIf, std::nullopt);
        const Token& first = line.tokens.front();
        if (line.startsFactory()) {
            m_open.clear();
            return 0;
        }
        if (line.startsHandler()) {
            m_open.emplace_back(start(first, 0)).key = "on";
            return 0;
        }
        if (first.key == "end" && line.namesBlock(1)) {
            const auto open = line.key(1) == "if" ? closeIf(first, oneLineIf) : close(line.key(1));
            return open ? join(*open, first, line.tokens[1]) : bodyDepth();
        }
        if (line.endsHandler()) {
            const auto open = close("on");
            m_open.clear();
            return open ? join(*open, first, first) : 0;
        }
        if (first.key == "else" || first.key == "then") {
            const auto open = closeIf(first, m_takesElse ? oneLineIf : std::nullopt);
            if (!open)
                return bodyDepth();
            readArms(line, 0, *open);
            return join(*open, first, first);
        }
        if (const std::size_t label = labelLength(line); label > 0) {
            m_open.back().hasLabel = true;
            if (first.key == "otherwise")
                join(m_open.back(), first, first);
            const int depth = m_open.back().depth + 1;
            readOpener(line, label, depth + 1);
            return depth;
        }
        const int depth = bodyDepth();
        readOpener(line, 0, depth);
        return depth;
    }

    /// How many tokens the label of a `case` takes up, if the line starts with one.
    std::size_t labelLength(const TokenLine& line) const
    {
        if (m_open.empty() || m_open.back().key != "case")
            return 0;
        int brackets = 0;
        for (std::size_t index = 0; index < line.tokens.size(); ++index) {
            const std::string_view key = line.key(index);
            brackets += key == "(" || key == "[" ? 1 : key == ")" || key == "]" ? -1 : 0;
            if (key == ":" && brackets == 0)
                return index + 1;
        }
        return line.key(0) == "otherwise" && line.key(1) != "=" ? 1 : 0;
    }

    void readOpener(const TokenLine& line, std::size_t at, int depth)
    {
        if (!line.namesBlock(at) || line.key(at + 1) == "=" || line.key(at + 1) == ".")
            return;
        const std::size_t last = line.tokens.size() - 1;
        if (line.key(at) == "if")
            readArms(line, at, start(line.tokens[at], depth));
        else if (line.key(at) != "tell" || line.find("to", at) >= last)
            m_open.push_back(start(line.tokens[at], depth));
    }

    void readArms(const TokenLine& line, std::size_t at, const Open& open)
    {
        const std::size_t last = line.tokens.size() - 1;
        std::size_t arm = at;
        for (std::size_t index = at; index <= last; ++index)
            arm = line.key(index) == "then" || line.key(index) == "else" ? index : arm;
        if (last > at && line.key(last - 1) == "end" && line.key(last) == "if")
            return;
        if (arm == last || line.find("if", arm) <= last) {
            m_open.push_back(open);
        } else if (line.namesBlock(arm + 1)) {
            readOpener(line, arm + 1, open.depth);
        } else {
            m_oneLineIf = open;
            m_takesElse = line.key(arm) == "then";
        }
    }

    void matchBrackets(const TokenLine& line)
    {
        std::vector<const Token*> open;
        for (const Token& token : line.tokens) {
            if (token.key == "(" || token.key == "[") {
                open.push_back(&token);
            } else if (!open.empty() && token.key == (open.back()->key == "(" ? ")" : "]")) {
                result.matches.push_back({rangeOfTokens(*open.back(), *open.back()), rangeOfTokens(token, token)});
                open.pop_back();
            }
        }
    }

    ElseBinding m_binding;
    std::vector<Open> m_open;
    std::optional<Open> m_oneLineIf;
    bool m_takesElse = false;
    bool m_isBalanced = true;
};

Structure structureOfHandler(std::span<const TokenLine> lines)
{
    Structure structure;
    // The parser's order. A handler that makes no sense in any way is unfinished, and is taken as it is indented.
    for (const ElseBinding binding :
         {ElseBinding::Nearest, ElseBinding::ByIndentation, ElseBinding::Outer, ElseBinding::ByIndentation}) {
        Nesting nesting(binding);
        for (const TokenLine& line : lines)
            nesting.read(line);
        structure = std::move(nesting.result);
        if (nesting.isBalanced() || !nesting.wasInDoubt)
            break;
    }
    return structure;
}

} // namespace

std::vector<TextRange> Structure::matchAt(std::size_t offset) const
{
    std::vector<TextRange> found;
    for (const std::vector<TextRange>& match : matches) {
        for (const TextRange& part : match) {
            if (match.size() > 1 && part.touches(offset) && (found.empty() || offset < part.end))
                found = match;
        }
    }
    return found;
}

Structure structureOf(std::string_view source)
{
    const std::vector<Token> tokens = tokenize(source);
    const std::vector<TokenLine> lines = linesOf(tokens);
    Structure whole;
    for (auto first = lines.begin(); first != lines.end();) {
        const auto next
            = std::find_if(first + 1, lines.end(), [](const TokenLine& line) { return line.startsHandler(); });
        Structure part = structureOfHandler({first, next});
        whole.lines.insert(whole.lines.end(), part.lines.begin(), part.lines.end());
        std::ranges::move(part.matches, std::back_inserter(whole.matches));
        first = next;
    }
    return whole;
}

} // namespace footlight::lingo
