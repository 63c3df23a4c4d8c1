#include "model/director/ScriptSurvey.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/lingo/syntax/Parser.h"
#include "model/runtime/bindings/Bindings.h"

#include <algorithm>

namespace footlight::director {

namespace {

using lingo::Expression;

/// The names that one script uses, each folded and with its first use.
class NameUses {
public:
    struct Use {
        std::string spelling;
        int line = 0;
    };

    explicit NameUses(const lingo::ScriptTree& tree)
    {
        using enum Expression::Kind;
        std::set<std::string> variables{"me"};
        for (const lingo::HandlerTree& handler : tree.handlers) {
            for (const auto* names : {&handler.parameters, &handler.globals}) {
                for (const std::string& name : *names)
                    variables.insert(foldCase(name));
            }
        }
        for (const Expression& each : tree.expressions) {
            if (each.kind == Name)
                variables.insert(foldCase(each.text));
        }
        for (const Expression& each : tree.expressions) {
            // As in `pen(mDraw)`, which calls a factory's object.
            if (each.kind == Call && !each.parts.empty() && each.parts[0]->kind == Name
                && variables.contains(foldCase(each.text)))
                continue;
            const bool isCall = each.kind == Call || each.kind == Builtin;
            if (isCall && equalFolded(each.text, "xtra") && !each.parts.empty() && each.parts[0]->kind == String)
                add(xtras, *each.parts[0]);
            if (isCall || each.kind == Method || each.kind == Property || each.kind == The)
                add(isCall ? calls : others, each);
        }
    }

    std::map<std::string, Use> calls;
    std::map<std::string, Use> others;
    std::map<std::string, Use> xtras;

private:
    static void add(std::map<std::string, Use>& uses, const Expression& name)
    {
        uses.try_emplace(foldCase(name.text), Use{name.text, name.at.line});
    }
};

class Surveyor {
public:
    Surveyor()
    {
        lingo::SymbolTable symbols;
        lingo::Vocabulary vocabulary(symbols);
        runtime::addAllWords(vocabulary);
        for (const lingo::Topic& topic : vocabulary.topics()) {
            for (const lingo::Builtin& builtin : topic.builtins)
                m_known.insert(foldCase(builtin.name));
            for (const lingo::Property& property : topic.properties)
                m_known.insert(foldCase(property.name));
        }
        // Which kind of object a name belongs to is known only when the movie plays.
        for (const auto& [name, feature] : vocabulary.unsupportedNames()) {
            if (feature->owner == lingo::Type::Void)
                m_features[foldCase(name)] = feature->title;
        }
    }

    void learn(const lingo::ScriptTree& tree)
    {
        for (const lingo::HandlerTree& handler : tree.handlers)
            m_known.insert(foldCase(handler.name.substr(0, handler.name.find('.'))));
        for (const auto* names : {&tree.properties, &tree.globals}) {
            for (const std::string& name : *names)
                m_known.insert(foldCase(name));
        }
        // A property list's keys are read as properties.
        for (const Expression& each : tree.expressions) {
            if (each.kind == Expression::Kind::Symbol && m_features.contains(foldCase(each.text)))
                m_known.insert(foldCase(each.text));
        }
    }

    void report(const NameUses& uses, const Notebook& notes) const
    {
        // Keyed by the unsupported feature that they belong to.
        std::map<std::string, std::vector<NameUses::Use>> lacking;
        for (const auto* names : {&uses.calls, &uses.others}) {
            for (const auto& [name, use] : *names) {
                const auto feature = m_features.find(name);
                if (m_known.contains(name) || name.starts_with('('))
                    continue;
                if (feature != m_features.end())
                    lacking[translated("not supported (%1): ", feature->second)].push_back(use);
                else if (names == &uses.calls)
                    lacking[translated("not defined by Footlight or by any script: ")].push_back(use);
            }
        }
        for (auto& [reason, found] : lacking) {
            std::ranges::stable_sort(found, {}, &NameUses::Use::line);
            std::string names;
            for (const NameUses::Use& use : found)
                names.append(names.empty() ? "" : ", ").append(use.spelling);
            notes.add(Note::Kind::Script, reason + names, found.front().line);
        }
        if (const auto window = uses.calls.find("window"); window != uses.calls.end())
            notes.add(Note::Kind::Script,
                      translated("not supported: movies in windows. The movie goes on without them"),
                      window->second.line);
        for (const auto& [name, use] : uses.xtras) {
            if (name != "fileio")
                notes.add(Note::Kind::Script, translated("not supported (Xtras): %1", use.spelling), use.line);
        }
    }

private:
    std::set<std::string> m_known;
    std::map<std::string, std::string_view> m_features;
};

} // namespace

void surveyScripts(Draft& draft)
{
    Surveyor surveyor;
    std::vector<std::pair<const movie::Member*, NameUses>> scripts;
    for (const movie::Member* member : draft.movie.members()) {
        if (!member->script)
            continue;
        draft.advance();
        const lingo::ScriptTree tree = lingo::parseScript(member->script->contents());
        surveyor.learn(tree);
        scripts.emplace_back(member, NameUses(tree));
    }
    for (const auto& [member, uses] : scripts)
        surveyor.report(uses, draft.notesOn(*member));
}

} // namespace footlight::director
