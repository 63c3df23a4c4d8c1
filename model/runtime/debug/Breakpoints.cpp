#include "model/runtime/debug/Breakpoints.h"

#include "model/lingo/builtins/Builtins.h"
#include "model/lingo/compiler/Compiler.h"
#include "model/lingo/syntax/Parser.h"
#include "model/lingo/vm/Vm.h"
#include "model/runtime/debug/LineMap.h"

namespace footlight::runtime {

namespace {

struct CompilingOnly : lingo::Environment {
    void print(std::string_view) override {}
    void traceRoots(lingo::Heap&) override {}
};

std::shared_ptr<const std::string> scriptSourceIn(const movie::Movie& movie, MemberId id)
{
    const movie::Member* member = movie.member(id);
    return member && member->script ? member->script->bytes : nullptr;
}

} // namespace

bool Breakpoints::follow(const movie::Movie& movie)
{
    const movie::Movie before = std::exchange(m_movie, movie);
    if (std::ranges::all_of(before.diff(movie).members,
                            [&](MemberId id) { return scriptSourceIn(before, id) == source(id); }))
        return false;
    for (auto& [member, marked] : m_scripts) {
        const std::shared_ptr<const std::string> edited = source(member);
        if (!edited || edited == marked.source)
            continue;
        const LineMap lines(*std::exchange(marked.source, edited), *edited);
        for (auto& [line, condition] : std::exchange(marked.conditions, {})) {
            if (const int moved = lines.lineAfter(line))
                marked.conditions[moved] = std::move(condition);
        }
    }
    std::erase_if(m_scripts, [](const auto& entry) { return entry.second.conditions.empty(); });
    ++m_version;
    return true;
}

int Breakpoints::stoppingLine(MemberId member, int line) const
{
    const std::shared_ptr<const std::string> text = source(member);
    if (!text || line < 1)
        return 0;
    CompilingOnly environment;
    lingo::Vm vm(environment);
    lingo::addLanguageBuiltins(vm.vocabulary());
    const lingo::Compilation compilation
        = lingo::compile(vm, lingo::parseScript(*text), {.isMovieHandler = [](lingo::Symbol) { return false; }});
    if (!compilation.script)
        return line;
    int nearest = 0;
    for (const lingo::Handler& handler : compilation.script->handlers) {
        for (const lingo::LineStart& start : handler.lineStarts) {
            if (start.line >= line && (nearest == 0 || start.line < nearest))
                nearest = start.line;
        }
    }
    return nearest;
}

void Breakpoints::set(const Breakpoint& breakpoint)
{
    if (const std::shared_ptr<const std::string> text = source(breakpoint.member)) {
        Marked& marked = m_scripts[breakpoint.member];
        marked.source = text;
        marked.conditions[breakpoint.line] = breakpoint.condition;
        ++m_version;
    }
}

void Breakpoints::remove(MemberId member, int line)
{
    const auto marked = m_scripts.find(member);
    if (marked == m_scripts.end())
        return;
    marked->second.conditions.erase(line);
    if (marked->second.conditions.empty())
        m_scripts.erase(marked);
    ++m_version;
}

void Breakpoints::clear()
{
    m_scripts.clear();
    ++m_version;
}

const std::string* Breakpoints::conditionAt(MemberId member, int line) const
{
    const auto marked = m_scripts.find(member);
    if (marked == m_scripts.end())
        return nullptr;
    const auto found = marked->second.conditions.find(line);
    return found == marked->second.conditions.end() ? nullptr : &found->second;
}

std::vector<Breakpoint> Breakpoints::all() const
{
    std::vector<Breakpoint> breakpoints;
    for (const auto& [member, marked] : m_scripts) {
        if (!source(member))
            continue;
        for (const auto& [line, condition] : marked.conditions)
            breakpoints.push_back({member, line, condition});
    }
    return breakpoints;
}

std::shared_ptr<const std::string> Breakpoints::source(MemberId member) const
{
    return scriptSourceIn(m_movie, member);
}

Result<void> checkExpression(std::string_view text)
{
    const lingo::ScriptTree tree = lingo::parseExpression(text, lingo::Leftovers::Refuse);
    const auto error = std::ranges::find(tree.diagnostics, Severity::Error, &Diagnostic::severity);
    return error == tree.diagnostics.end() ? Result<void>() : Error{error->message};
}

} // namespace footlight::runtime
