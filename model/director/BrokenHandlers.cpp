#include "model/director/BrokenHandlers.h"

#include "model/base/Translation.h"
#include "model/lingo/syntax/Parser.h"

#include <algorithm>

namespace footlight::director {

namespace {

constexpr int lastPossibleLine = std::numeric_limits<int>::max();

std::string withComments(std::string_view source, int first, int last)
{
    std::string result;
    int line = 1;
    for (std::size_t at = 0; at < source.size(); ++at) {
        if ((at == 0 || source[at - 1] == '\n') && line >= first && line <= last)
            result += "-- ";
        line += source[at] == '\n' ? 1 : 0;
        result += source[at];
    }
    return result;
}

/// From the start of the handler that holds the line, or else from the line, up to the next handler.
std::pair<int, int> linesAround(const lingo::ScriptTree& tree, int line)
{
    std::pair<int, int> lines{line, lastPossibleLine};
    for (const lingo::HandlerTree& handler : tree.handlers) {
        if (handler.name == lingo::looseHandlerName)
            continue;
        if (handler.at.line > line)
            return {lines.first, handler.at.line - 1};
        if (handler.end.line >= line)
            return {handler.at.line, handler.end.line};
        lines.first = handler.end.line == 0 ? handler.at.line : line;
    }
    return lines;
}

} // namespace

std::string withoutBrokenHandlers(std::string source, const Notebook& notes)
{
    // Each round reads the whole script, so the last one gives up on all of it.
    constexpr int rounds = 8;
    for (int round = 1; round <= rounds; ++round) {
        const lingo::ScriptTree tree = lingo::parseScript(source);
        const auto error = std::ranges::find(tree.diagnostics, Severity::Error, &Diagnostic::severity);
        if (error == tree.diagnostics.end())
            break;
        const auto [first, last] = round < rounds ? linesAround(tree, error->line) : std::pair(1, lastPossibleLine);
        source = withComments(source, first, last);
        notes.add(Note::Kind::Script, translated("what does not compile has been made a comment: %1", error->message),
                  error->line);
    }
    return source;
}

} // namespace footlight::director
