#include "model/runtime/replay/EndlessLoop.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/lingo/Suggestion.h"
#include "model/lingo/syntax/Parser.h"

#include <algorithm>

namespace footlight::runtime {

namespace {

/// The innermost `repeat while` that holds the lines from `first` to `last`, or null.
const lingo::Statement* loopAround(const lingo::Block& block, int first, int last)
{
    const auto after
        = std::ranges::upper_bound(block, last, {}, [](const lingo::Statement& each) { return each.at.line; });
    if (after == block.begin() || std::prev(after)->at.line > first)
        return nullptr;
    const lingo::Statement& statement = *std::prev(after);
    const lingo::Block* body = &statement.body;
    for (const lingo::Arm& arm : statement.arms) {
        if (!arm.body.empty() && arm.body.front().at.line <= last)
            body = &arm.body;
    }
    const lingo::Statement* inner = loopAround(*body, first, last);
    return inner || statement.kind != lingo::Statement::Kind::While ? inner : &statement;
}

/// Moves the place from a line that keeps running to its loop, and gives that loop's words in quotes.
std::optional<std::string> findLoop(const movie::Movie& movie, Diagnostic& place, int lastLine)
{
    const movie::Member* member = movie.member(place.member);
    std::string_view source = member && member->script ? member->script->contents() : std::string_view();
    const lingo::ScriptTree tree = lingo::parseScript(source);
    const lingo::Statement* loop = nullptr;
    for (const lingo::HandlerTree& handler : tree.handlers) {
        if (handler.at.line <= lastLine)
            loop = loopAround(handler.body, place.line, lastLine);
    }
    if (!loop)
        return std::nullopt;
    place.line = loop->at.line;
    place.column = loop->at.column;
    for (int line = 1; line < place.line; ++line)
        source.remove_prefix(source.find('\n') + 1);
    source.remove_prefix(byteOffset(source, place.column - 1));
    return lingo::inQuotes(source.substr(0, source.find('\n')));
}

} // namespace

Diagnostic endlessLoopError(const movie::Movie& movie, Diagnostic place, int lastLine, Polls polls)
{
    const std::optional<std::string> loop = findLoop(movie, place, lastLine);
    const std::string where = loop ? translated(" in %1", *loop) : "";
    if (polls.has(Poll::Input))
        place.message
            = translated("The movie is waiting for the mouse or a key%1, and no input comes to end the wait.", where);
    else if (polls.has(Poll::Sound))
        place.message = translated("The movie is waiting for a sound%1, and the wait does not end.", where);
    else if (polls.has(Poll::Clock))
        place.message = translated("The movie is waiting for the clock%1, and the wait does not end.", where);
    else
        place.message = translated("The movie is still running%1, which shows no sign of ending.",
                                   loop ? where : translated(" this handler"));
    return place;
}

} // namespace footlight::runtime
