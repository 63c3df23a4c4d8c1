#include "model/director/Scripts.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/director/RecoveredScripts.h"
#include "model/format/Limits.h"
#include "model/lingo/syntax/Parser.h"

#include <algorithm>
#include <limits>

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

/// Null unless the lines are a handler that was compiled.
const CompiledHandler* compiledHandlerAt(const lingo::ScriptTree& tree, int line,
                                         std::span<const CompiledScript> compiled)
{
    const auto written
        = std::ranges::find_if(tree.handlers, [&](const lingo::HandlerTree& each) { return each.at.line == line; });
    if (written == tree.handlers.end() || compiled.empty())
        return nullptr;
    const std::vector<CompiledHandler>& all = compiled.front().handlers;
    const auto found
        = std::ranges::find_if(all, [&](const CompiledHandler& each) { return equalFolded(each.name, written->name); });
    return found == all.end() ? nullptr : &*found;
}

/// What does not compile becomes a comment, so that no line is lost or changes its number. What Director made of it
/// goes at the end.
std::string mended(std::string source, std::span<const CompiledScript> compiled, const Notebook& notes)
{
    // Each round reads the whole script, so the last one gives up on all of it.
    constexpr int rounds = 12;
    std::string recovered;
    for (int round = 1; round <= rounds; ++round) {
        const lingo::ScriptTree tree = lingo::parseScript(source);
        const auto error = std::ranges::find(tree.diagnostics, Severity::Error, &Diagnostic::severity);
        if (error == tree.diagnostics.end())
            break;
        const auto [first, last] = round < rounds ? linesAround(tree, error->line) : std::pair(1, lastPossibleLine);
        source = withComments(source, first, last);
        const CompiledHandler* handler = round < rounds ? compiledHandlerAt(tree, first, compiled) : nullptr;
        if (handler)
            recovered += '\n' + mended(recoveredHandler(compiled.front(), *handler, notes), {}, notes);
        if (round == rounds && !compiled.empty())
            recovered = '\n' + mended(recoveredScript(compiled, notes), {}, notes);
        notes.add(handler ? Note::Kind::Approximated : Note::Kind::Script,
                  handler ? translated("the text of “%1” does not compile, so it has been made a comment, and what "
                                       "Director compiled stands at the end: %2",
                                       handler->name, error->message)
                          : translated("what does not compile has been made a comment: %1", error->message),
                  error->line);
    }
    return recovered.empty() ? source : source + "\n\n-- Recovered from the compiled script:\n" + recovered;
}

bool isBlank(std::string_view source)
{
    return source.find_first_not_of(" \t\n") == std::string::npos;
}

bool compiles(std::string_view source)
{
    return !hasErrors(lingo::parseScript(source).diagnostics);
}

} // namespace

ImportedScript importScript(const MemberRecord& record, const CompiledScripts* compiled, const Notebook& notes)
{
    ImportedScript script{record.script()};
    const auto checkSize = [&] {
        if (std::ssize(script.source) > format::maxScriptBytes)
            throw Damage(translated("its script cannot be used: %1", format::tooLarge(format::maxScriptBytes).message));
    };
    checkSize();
    const bool hasText = !isBlank(script.source);
    if (hasText && !record.has(MemberRecord::IsJavaScript) && compiles(script.source))
        return script;
    std::vector<CompiledScript> code;
    try {
        code = compiled ? compiled->script(record.scriptNumber()) : std::vector<CompiledScript>();
    } catch (const Damage& damage) {
        notes.add(Note::Kind::Damaged, damage.what());
    }
    // Such a script would keep the whole movie from playing.
    if ((hasText && record.has(MemberRecord::IsJavaScript)) || (!code.empty() && code.front().isJavaScript)) {
        notes.add(Note::Kind::Script,
                  hasText ? translated("it is in JavaScript syntax, and has been made a comment")
                          : translated("it was compiled from JavaScript, which cannot be recovered"),
                  1);
        return {"-- This script is in JavaScript syntax, which Footlight does not run.\n"
                + withComments(script.source, 1, lastPossibleLine) + '\n'};
    }
    if (!hasText && !code.empty()) {
        script = {recoveredScript(code, notes), true};
        checkSize();
        code.clear();
    }
    script.source = mended(std::move(script.source), code, notes);
    return script;
}

} // namespace footlight::director
