#include "model/builder/SourceLines.h"

#include "model/base/Encoding.h"
#include "model/base/Unicode.h"
#include "model/lingo/syntax/Parser.h"

#include <algorithm>

namespace footlight::builder {

namespace {

std::vector<std::string_view> splitAtLineEnds(std::string_view text)
{
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find('\n')));
        text.remove_prefix(std::min(lines.back().size() + 1, text.size()));
    }
    return lines;
}

bool isContinued(const std::string& line)
{
    const auto endsLine = [](const lingo::Token& token) { return token.kind == lingo::Token::Kind::LineEnd; };
    return std::ranges::count_if(lingo::tokenize(line + "\nx"), endsLine) == 1;
}

/// Whether a statement after these lines would stand outside them.
bool isWholeStatement(Lines lines)
{
    const std::string text = textOf(lines) + '\n';
    const lingo::ScriptTree tree = lingo::parseStatements(text + "nothing");
    return !hasErrors(tree.diagnostics) && !tree.handlers.front().body.empty()
           && tree.handlers.front().body.back().at.line > std::ranges::count(text, '\n');
}

bool carriesOn(Lines rest)
{
    const auto code = std::ranges::find_if(rest, [](const SourceLine& line) { return !line.tokens.empty(); });
    return code != rest.end() && (code->key(0) == "else" || code->key(0) == "then" || code->key(0) == "end");
}

/// Zero if the first statement never ends.
std::size_t statementLength(Lines lines)
{
    if (lines.front().tokens.empty())
        return 1;
    // An `else` can belong to more than one `if`, so indentation is believed first.
    for (const bool heedsMargin : {true, false}) {
        for (std::size_t length = 1; length <= lines.size(); ++length) {
            const SourceLine& last = lines[length - 1];
            const bool mayEnd = length == 1 || last.key(0) == "end" || last.key(0) == "else" || last.key(0) == "then";
            if (mayEnd && (!heedsMargin || last.tokens[0].at.column <= lines[0].tokens[0].at.column)
                && !carriesOn(lines.subspan(length)) && isWholeStatement(lines.first(length)))
                return length;
        }
    }
    return 0;
}

} // namespace

std::string_view SourceLine::trimmed() const
{
    const std::size_t first = text.find_first_not_of(" \t");
    return first == std::string::npos ? ""
                                      : std::string_view(text).substr(first, text.find_last_not_of(" \t") + 1 - first);
}

std::vector<SourceLine> sourceLines(std::string_view source)
{
    const std::string plain = withLineEnds(source, '\n');
    std::vector<SourceLine> lines;
    bool continues = false;
    int number = 0;
    for (const std::string_view text : splitAtLineEnds(plain)) {
        ++number;
        if (continues)
            lines.back().text.append("\n").append(text);
        else
            lines.push_back({number, std::string(text)});
        continues = isContinued(lines.back().text);
    }
    for (SourceLine& line : lines) {
        line.tokens = lingo::tokenize(line.text);
        // A comment swallows whatever is put after it.
        line.hasComment = std::ranges::any_of(splitAtLineEnds(line.text), [](std::string_view part) {
            return part.find("--") != std::string_view::npos
                   && lingo::tokenize(std::string(part) + " x").size() <= lingo::tokenize(part).size();
        });
        line.tokens.resize(line.tokens.size() - 2);
    }
    return lines;
}

std::optional<std::vector<Lines>> statementsIn(Lines lines)
{
    std::vector<Lines> statements;
    while (!lines.empty()) {
        const std::size_t length = statementLength(lines);
        if (length == 0)
            return std::nullopt;
        if (!lines.front().isBlank())
            statements.push_back(lines.first(length));
        lines = lines.subspan(length);
    }
    return statements;
}

std::string textOf(Lines lines)
{
    const std::size_t margin = lines.empty() ? 0 : lines.front().text.find_first_not_of(" \t");
    std::string text;
    for (const SourceLine& line : lines) {
        for (const std::string_view part : splitAtLineEnds(line.text))
            text.append(part.substr(std::min({margin, part.find_first_not_of(" \t"), part.size()}))).append("\n");
        if (line.text.empty())
            text += '\n';
    }
    if (!text.empty())
        text.pop_back();
    return text;
}

std::string indented(std::string_view text, std::size_t depth)
{
    std::string result;
    for (const std::string_view line : splitAtLineEnds(text))
        result.append(line.empty() ? 0 : 2 * depth, ' ').append(line).append("\n");
    return result;
}

bool isSameLingo(std::string_view first, std::string_view second)
{
    const auto squeezed = [](std::string_view text) {
        std::string folded = foldCase(text);
        std::erase_if(folded, [](char byte) { return static_cast<unsigned char>(byte) <= ' '; });
        return folded;
    };
    return squeezed(first) == squeezed(second);
}

Words wordsIn(std::string_view source)
{
    Words words;
    for (const lingo::Token& token : lingo::tokenize(source)) {
        if (token.kind == lingo::Token::Kind::Word)
            words.insert(token.key);
    }
    return words;
}

} // namespace footlight::builder
