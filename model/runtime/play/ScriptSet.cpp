#include "model/runtime/play/ScriptSet.h"

#include "model/base/Unicode.h"
#include "model/lingo/compiler/Compiler.h"
#include "model/lingo/syntax/Parser.h"
#include "model/runtime/state/Footprint.h"

namespace footlight::runtime {

ScriptSet::ScriptSet(lingo::Vm& vm)
    : m_vm(&vm)
{
}

void ScriptSet::open(const movie::Movie& movie, const std::string& name)
{
    opened().name = foldCase(name);
    for (const auto& [id, entry] : m_movies[opened().name]) {
        if (entry.script)
            std::fill_n(entry.script->self->values, entry.script->properties.size(), lingo::Value());
    }
    link(movie);
}

void ScriptSet::link(const movie::Movie& movie)
{
    opened().handlers.clear();
    // A movie script's handlers hide built-ins in every script, so all their names are needed before any is compiled.
    std::deque<std::pair<const movie::Member*, lingo::ScriptTree>> trees;
    for (const movie::Member* member : movie.members()) {
        if (!member->isScript(movie::ScriptType::Movie) || !member->script)
            continue;
        for (const lingo::HandlerTree& handler :
             trees.emplace_back(member, lingo::parseScript(member->script->contents())).second.handlers)
            opened().handlers.insert(m_vm->symbols().intern(handler.name));
    }
    opened().scripts.clear();
    for (const auto& [member, tree] : trees) {
        if (const lingo::Script* compiled = entry(*member, &tree).script)
            opened().scripts.push_back(compiled);
    }
    followContext();
}

const lingo::Script* ScriptSet::script(const movie::Member& member)
{
    return member.script ? entry(member).script : nullptr;
}

std::vector<Diagnostic> ScriptSet::errorsIn(const movie::Movie& movie)
{
    std::vector<Diagnostic> errors;
    for (const movie::Member* member : movie.members()) {
        if (member->script) {
            std::ranges::copy_if(diagnostics(*member), std::back_inserter(errors),
                                 [](const Diagnostic& each) { return each.severity == Severity::Error; });
        }
    }
    return errors;
}

void ScriptSet::addTo(Footprint& footprint) const
{
    for (const Opened& each : m_opened)
        footprint.addItemsOf(each.handlers);
    footprint.addItemsOf(m_allHandlers);
    for (const auto& [name, entries] : m_movies) {
        footprint.addItemsOf(entries);
        for (const auto& [id, entry] : entries) {
            for (const Diagnostic& diagnostic : entry.diagnostics)
                footprint.add(sizeof(diagnostic) + diagnostic.message.size() + diagnostic.file.size());
        }
    }
}

ScriptSet::Opened& ScriptSet::opened()
{
    if (std::ssize(m_opened) <= m_vm->context())
        m_opened.resize(m_vm->context() + 1);
    return m_opened[m_vm->context()];
}

const ScriptSet::Entry& ScriptSet::entry(const movie::Member& member, const lingo::ScriptTree* parsed)
{
    Entry& entry = m_movies[opened().name][member.id];
    if (!member.script || !member.script->bytes || entry.source == member.script->bytes)
        return entry;
    if (entry.source && *entry.source == *member.script->bytes) {
        entry.source = member.script->bytes;
        return entry;
    }
    lingo::CompileOptions options{member.displayName(), member.script->path, member.id};
    if (options.file.empty())
        options.file = options.name;
    if (member.isScript(movie::ScriptType::Behavior))
        options.implicitProperties = {m_vm->symbols().intern("spriteNum")};
    options.isMovieHandler = [this](lingo::Symbol name) { return opened().handlers.contains(name); };
    lingo::Compilation compilation
        = parsed ? lingo::compile(*m_vm, *parsed, options)
                 : lingo::compile(*m_vm, lingo::parseScript(member.script->contents()), options);
    entry.source = member.script->bytes;
    entry.diagnostics = std::move(compilation.diagnostics);
    // A script that stops compiling keeps its last good version.
    try {
        if (compilation.script) {
            compilation.script->source = entry.source;
            compilation.script->movie = opened().name;
            entry.script = &m_vm->adopt(std::move(compilation.script));
            m_allHandlers.insert(entry.script->handlerNames.begin(), entry.script->handlerNames.end());
        }
    } catch (const lingo::ScriptError& error) {
        entry.diagnostics.push_back({.message = error.what(), .file = options.file, .member = member.id});
    }
    return entry;
}

} // namespace footlight::runtime
