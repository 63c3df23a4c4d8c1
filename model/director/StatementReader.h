#pragma once

#include "model/director/CompiledScripts.h"
#include "model/director/Instructions.h"
#include "model/director/LingoWords.h"

#include <set>

namespace footlight::director {

/// Follows the instructions that do not jump, with words on the stack in place of values. All of it throws Damage.
class StatementReader {
public:
    /// Both must outlive this.
    StatementReader(const CompiledScript& script, const CompiledHandler& handler);

    /// Gives the statement that the instruction ends, if it ends one.
    std::optional<std::string> follow(const Instruction& instruction);
    std::size_t depth() const { return m_stack.size(); }
    const Term& top() const;
    Term pop();
    const std::string& name(std::int64_t id) const;
    /// The one that an instruction gets or sets.
    std::string variable(const Instruction& instruction);
    /// Those that have been got or set so far.
    const std::set<std::string>& globals() const { return m_globals; }
    const std::set<std::string>& properties() const { return m_properties; }
    [[noreturn]] void fail(const std::string& cause) const;

private:
    void push(Term term);
    std::vector<Term> popSome(std::int64_t count);
    bool followOperator(Op op);
    std::optional<Term> valueOf(const Instruction& instruction);
    std::optional<std::string> callOf(const Instruction& instruction);
    std::string changeOf(const Instruction& instruction);
    Term constant(std::int64_t operand) const;
    Term popList(bool hasKeys);
    Term popMember(std::string_view noun);
    Term popChunkOf(Term text);
    Term popTarget(const Instruction& instruction);
    Term popPropertyOf(std::int64_t nameId);
    Term popNumbered(std::int64_t group, const Term& id);

    const CompiledScript& m_script;
    const CompiledHandler& m_handler;
    std::vector<Term> m_stack;
    std::set<std::string> m_globals;
    std::set<std::string> m_properties;
    std::size_t m_lettersLeft; ///< Each step copies its words, which could otherwise take the square of its length.
};

} // namespace footlight::director
