#include "model/runtime/checks/ScriptNames.h"

#include "model/base/Unicode.h"
#include "model/lingo/syntax/Parser.h"
#include "model/runtime/checks/AnsweredMessages.h"

#include <algorithm>
#include <map>

namespace footlight::runtime {

namespace {

/// Walks one script's tree.
class NameGatherer {
public:
    using Expression = lingo::Expression;
    using Kind = Expression::Kind;

    ScriptNames gather(std::string_view source) &&
    {
        const lingo::ScriptTree tree = lingo::parseScript(source);
        m_optional = optionalMessages(source);
        for (const std::string& property : tree.properties)
            m_names.properties.insert(foldCase(property));
        for (const lingo::HandlerTree& handler : tree.handlers) {
            m_names.handlers.push_back(handler.name);
            visit(handler.body);
        }
        for (const auto& [variable, held] : m_held) {
            if (m_testedVariables.contains(variable))
                m_checked.insert(held);
        }
        std::erase_if(m_names.uses, [this](const NameUse& use) { return m_checked.contains(keyOf(use)); });
        std::ranges::stable_sort(m_names.uses, {},
                                 [](const NameUse& use) { return std::pair(use.name.line, use.name.column); });
        return std::move(m_names);
    }

private:
    using Key = std::pair<NameUse::Kind, std::string>;

    static Key keyOf(const NameUse& use)
    {
        return {use.kind == NameUse::Kind::Script ? NameUse::Kind::Member : use.kind, foldCase(use.name.text)};
    }

    static bool isAnyOf(std::string_view word, std::initializer_list<std::string_view> words)
    {
        return std::ranges::any_of(words, [word](std::string_view each) { return equalFolded(word, each); });
    }

    static bool calls(const Expression& call, std::initializer_list<std::string_view> names)
    {
        return (call.kind == Kind::Call || call.kind == Kind::Builtin) && !call.parts.empty()
               && isAnyOf(call.text, names);
    }

    static LiteralName literalOf(const Expression& value)
    {
        const bool isNumber = value.kind == Kind::Integer;
        if (isNumber ? value.number < 1
                     : (value.kind != Kind::String && value.kind != Kind::Symbol) || value.text.empty())
            return {};
        return {value.text, isNumber, isNumber ? static_cast<int>(value.number) : 0, value.at.line, value.at.column};
    }

    /// A number, also one in quotes, is a frame or a slot, which may well be empty.
    static LiteralName wordsOf(const Expression& value)
    {
        const LiteralName name = literalOf(value);
        return name.text.find_first_not_of("0123456789 .-") == std::string::npos ? LiteralName{} : name;
    }

    static LiteralName spriteOf(const Expression& value)
    {
        return value.kind == Kind::Integer ? literalOf(value) : wordsOf(value);
    }

    /// What this expression itself names, apart from its parts.
    static NameUse referenceIn(const Expression& call)
    {
        const std::string command = call.kind == Kind::Call ? foldCase(call.text) : "";
        if (calls(call, {"sprite"}))
            return {NameUse::Kind::Sprite, spriteOf(*call.parts[0]), {}, command};
        if (call.kind == Kind::Field || calls(call, {"member", "cast"}))
            return {NameUse::Kind::Member, wordsOf(*call.parts[0]), {}, command};
        if (calls(call, {"puppetSound"}))
            return {NameUse::Kind::Member, wordsOf(*call.parts.back()), {}, command};
        if (calls(call, {"script"}))
            return {NameUse::Kind::Script, wordsOf(*call.parts[0]), {}, command};
        if (calls(call, {"marker", "label"})
            || (calls(call, {"go", "play"}) && call.parts.size() == 1
                && !isAnyOf(call.parts[0]->text, {"loop", "next", "previous"})))
            return {NameUse::Kind::Marker, wordsOf(*call.parts[0]), {}, command};
        return {};
    }

    void visit(const lingo::Block& block)
    {
        for (const lingo::Statement& statement : block) {
            if (statement.kind == lingo::Statement::Kind::Assign && statement.target && statement.value)
                noteAssignment(*statement.target, *statement.value);
            for (const Expression* part : {statement.target, statement.value, statement.limit}) {
                if (part)
                    visit(*part, statement.kind != lingo::Statement::Kind::Evaluate);
            }
            for (const lingo::Arm& arm : statement.arms) {
                for (const Expression* test : arm.tests) {
                    noteTest(*test);
                    visit(*test, true);
                }
                visit(arm.body);
            }
            // What is told to another window is about another movie.
            if (statement.kind != lingo::Statement::Kind::Tell)
                visit(statement.body);
        }
    }

    void visit(const Expression& expression, bool isValueUsed)
    {
        if (NameUse use = referenceIn(expression); use.name)
            m_names.uses.push_back(std::move(use));
        noteHandler(expression);
        noteMessage(expression, isValueUsed);
        noteChecks(expression);
        if (calls(expression, {"script"})) {
            const LiteralName name = wordsOf(*expression.parts[0]);
            m_names.scriptsUsed.insert(foldCase(name.text));
            m_names.usesAnyScript = m_names.usesAnyScript || !name;
        } else if (calls(expression, {"puppetSprite"})) {
            const LiteralName channel = literalOf(*expression.parts[0]);
            m_names.channelsFilled.insert(channel.number);
            m_names.fillsAnyChannel = m_names.fillsAnyChannel || !channel;
        }
        const bool isSending = calls(expression, {"sendSprite"});
        for (const Expression* part : expression.parts) {
            // In `sendSprite(sprite 6, #lash)`, the message's warning says it all.
            if (!isSending || part != expression.parts[0] || !referenceIn(*part).name)
                visit(*part, true);
        }
    }

    /// Another object's method may be anything, but `me` is an instance of one of the movie's scripts.
    void noteHandler(const Expression& call)
    {
        const bool isOfMe
            = call.kind == Kind::Method && call.parts[0]->kind == Kind::Name && isAnyOf(call.parts[0]->text, {"me"});
        if ((call.kind == Kind::Call || isOfMe) && m_called.insert(foldCase(call.text)).second)
            m_names.uses.push_back(
                {NameUse::Kind::Handler, {.text = call.text, .line = call.at.line, .column = call.at.column}});
    }

    void noteMessage(const Expression& call, bool isValueUsed)
    {
        const bool hasReceiver = calls(call, {"sendSprite"}) && call.parts.size() > 1;
        if (!hasReceiver && !calls(call, {"sendAllSprites", "call"}))
            return;
        NameUse use{calls(call, {"call"}) ? NameUse::Kind::Call : NameUse::Kind::Message,
                    wordsOf(*call.parts[hasReceiver ? 1 : 0]),
                    {},
                    foldCase(call.text)};
        if (const Expression& to = *call.parts[0]; hasReceiver)
            use.receiver = spriteOf(calls(to, {"sprite"}) ? *to.parts[0] : to);
        // A script that uses the answer to a question also has a use for no answer.
        use.isOptional = !use.receiver && (isValueUsed || m_optional.contains(foldCase(use.name.text)));
        if (use.name)
            m_names.uses.push_back(std::move(use));
        else if (use.receiver)
            m_names.uses.push_back({NameUse::Kind::Sprite, use.receiver, {}, use.command});
    }

    void noteChecks(const Expression& expression)
    {
        if (expression.kind == Kind::Not) {
            noteTest(*expression.parts[0]);
        } else if (expression.kind == Kind::Binary && expression.op >= lingo::Operator::Equal) {
            const bool isLogic = expression.op == lingo::Operator::And || expression.op == lingo::Operator::Or;
            for (const std::size_t side : {0U, 1U}) {
                const Kind other = expression.parts[1 - side]->kind;
                if (isLogic || other == Kind::Integer || other == Kind::Symbol)
                    noteTest(*expression.parts[side]);
            }
        }
    }

    /// The name whose existence this value tells of: `label("x")`, or `member("x").number` and the like.
    static NameUse soughtIn(const Expression& value)
    {
        if (value.kind == Kind::Property && isAnyOf(value.text, {"number", "memberNum", "castNum", "member", "type"}))
            return referenceIn(*value.parts[0]);
        return calls(value, {"marker", "label"}) ? referenceIn(value) : NameUse{};
    }

    /// The value decides something, by itself or against a constant.
    void noteTest(const Expression& value)
    {
        const bool isOfVariable = value.kind == Kind::Property && value.parts[0]->kind == Kind::Name
                                  && isAnyOf(value.text, {"number", "memberNum", "type"});
        if (value.kind == Kind::Name || isOfVariable)
            m_testedVariables.insert(foldCase(isOfVariable ? value.parts[0]->text : value.text));
        else if (const NameUse sought = soughtIn(value); sought.name)
            m_checked.insert(keyOf(sought));
    }

    void noteAssignment(const Expression& target, const Expression& value)
    {
        if (target.kind == Kind::Name) {
            if (const NameUse held = value.kind == Kind::Property ? soughtIn(value) : referenceIn(value); held.name)
                m_held.emplace(foldCase(target.text), keyOf(held));
        }
        if (target.kind != Kind::Property)
            return;
        const Expression& object = *target.parts[0];
        if (isAnyOf(target.text, {"name"}) && !isAnyOf(object.text, {"me"})) {
            m_names.namesGiven.insert(foldCase(literalOf(value).text));
            m_names.givesAnyName = m_names.givesAnyName || value.kind != Kind::String;
        } else if (isAnyOf(target.text, {"member", "memberNum", "castNum", "puppet"}) && calls(object, {"sprite"})) {
            const LiteralName channel = literalOf(*object.parts[0]);
            m_names.channelsFilled.insert(channel.number);
            m_names.fillsAnyChannel = m_names.fillsAnyChannel || (!channel && isAnyOf(target.text, {"puppet"}));
            if (const LiteralName name = wordsOf(value); name && isAnyOf(target.text, {"member"}))
                m_names.uses.push_back({NameUse::Kind::Member, name});
        }
    }

    ScriptNames m_names;
    std::set<std::string> m_called; ///< Only the first call of each is noted.
    std::set<std::string> m_optional;
    std::set<Key> m_checked;
    std::multimap<std::string, Key> m_held; ///< By the variable that was set from it.
    std::set<std::string> m_testedVariables;
};

} // namespace

ScriptNames namesInScript(std::string_view source)
{
    return NameGatherer().gather(source);
}

} // namespace footlight::runtime
