#include "model/director/RecoveredScripts.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/director/Decompiler.h"
#include "model/director/LingoWords.h"

#include <utility>

namespace footlight::director {

namespace {

/// Names in the order in which they came, each once.
class Declaration {
public:
    void add(const auto& names, const Declaration& but = {})
    {
        for (const std::string& name : names) {
            if (!name.empty() && !but.m_folded.contains(foldCase(name)) && m_folded.insert(foldCase(name)).second)
                m_names.push_back(legalName(name));
        }
    }

    std::string lines(const std::string& opening) const
    {
        constexpr std::size_t longestLine = 100;
        std::string all;
        std::string line;
        for (const std::string& name : m_names) {
            if (!line.empty() && line.size() + name.size() > longestLine)
                all += std::exchange(line, {}) + '\n';
            line.append(line.empty() ? opening + ' ' : ", ").append(name);
        }
        return line.empty() ? all : all + line + '\n';
    }

private:
    std::vector<std::string> m_names;
    std::set<std::string> m_folded;
};

RecoveredBody bodyOf(const CompiledScript& script, const CompiledHandler& handler, const Notebook& notes)
{
    try {
        return decompile(script, handler);
    } catch (const Damage& damage) {
        notes.add(Note::Kind::Script, translated("the handler “%1” could not be recovered, and does nothing: %2",
                                                 handler.name, damage.what()));
        return {{{1, "-- This handler could not be recovered."}}};
    }
}

std::string handlerWords(const CompiledScript& script, const CompiledHandler& handler, const RecoveredBody& body,
                         const Declaration& declared)
{
    const bool isLoose = handler.name.empty();
    const bool isMethod = !script.factory.empty();
    std::string text = isLoose ? "" : (isMethod ? "method " : "on ") + legalName(handler.name);
    const std::size_t first = isMethod ? 1 : 0;
    for (std::size_t index = first; !isLoose && index < handler.parameters.size(); ++index)
        text += (index == first ? " " : ", ")
                + (handler.parameters[index].empty() ? "me" : legalName(handler.parameters[index]));
    text += isLoose ? "" : "\n";
    Declaration globals;
    globals.add(handler.globals, declared);
    globals.add(body.globals, declared);
    text += globals.lines(isLoose ? "global" : "  global");
    if (isMethod) {
        Declaration own;
        own.add(body.properties);
        text += own.lines("  instance");
    }
    constexpr int deepestIndent = 40;
    for (const auto& [depth, line] : body.lines)
        text.append(2 * static_cast<std::size_t>(std::min(depth - (isLoose ? 1 : 0), deepestIndent)), ' ')
            .append(line)
            .push_back('\n');
    return isLoose ? text : text + "end\n";
}

} // namespace

std::string recoveredHandler(const CompiledScript& script, const CompiledHandler& handler, const Notebook& notes)
{
    return handlerWords(script, handler, bodyOf(script, handler, notes), {});
}

std::string recoveredScript(std::span<const CompiledScript> scripts, const Notebook& notes)
{
    std::string text;
    for (const CompiledScript& script : scripts) {
        // A global that was declared after some handlers is not the local of that name in those.
        Declaration locals;
        for (const CompiledHandler& handler : script.handlers)
            locals.add(handler.locals);
        Declaration globals;
        Declaration properties;
        if (script.factory.empty()) {
            globals.add(script.globals, locals);
            properties.add(script.properties);
        }
        text += script.factory.empty() ? properties.lines("property") + globals.lines("global")
                                       : "\nfactory " + legalName(script.factory) + '\n';
        for (const CompiledHandler& handler : script.handlers)
            text += (text.empty() ? "" : "\n") + handlerWords(script, handler, bodyOf(script, handler, notes), globals);
    }
    return text;
}

} // namespace footlight::director
