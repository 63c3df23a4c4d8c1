#pragma once

#include "model/lingo/syntax/Tree.h"
#include "model/lingo/vm/Script.h"
#include "model/lingo/vm/Vm.h"

#include <functional>
#include <unordered_map>

namespace footlight::lingo {

/// What the handlers of one script share while it is compiled.
struct ScriptContext {
    Vm& vm;
    Script& script;
    std::vector<Diagnostic>& diagnostics;
    const Script* receiverScript; ///< Whose properties and handlers bare names mean. Null if there is none.
    std::function<bool(Symbol)> isMovieHandler;
    std::vector<Symbol> globals;
    bool unknownNamesAreVoid = false;
    /// Equal constants share one string, which makes them quick to compare.
    std::unordered_map<std::string, Value> strings;

    void report(Severity severity, Position at, std::string message);
    void warn(Position at, std::string message) { report(Severity::Warning, at, std::move(message)); }
};

using Register = std::uint16_t;
/// Jumps that are waiting to learn where they go.
using Jumps = std::vector<std::size_t>;

struct Variable {
    enum class Kind { Unknown, Local, Own, Global };
    Kind kind = Kind::Unknown;
    int index = 0;
};

/// Writes one handler's instructions, and keeps track of its variables and registers.
class Emitter {
public:
    Emitter(ScriptContext& context, Handler& handler);

    ScriptContext& context() const { return m_context; }
    Handler& handler() const { return m_handler; }
    Symbol intern(std::string_view name) const;
    std::int32_t operandFor(std::string_view name) const { return static_cast<std::int32_t>(intern(name)); }

    /// Each hides any earlier variable of its name.
    void addGlobal(Symbol name);
    void addProperty(Symbol name, int slot);
    void addLocal(Symbol name);
    Variable variable(const Expression& name) const;
    std::optional<Register> localRegister(const Expression& expression) const;
    Register temporary();
    /// The one that `temporary` will give.
    int nextRegister() const { return m_nextRegister; }
    void freeAbove(Register kept) { m_nextRegister = kept + 1; }

    std::size_t emit(Position at, Instruction instruction);
    void emitConstant(Position at, Instruction instruction, Value constant);
    void emitBuiltin(Position at, Register result, std::string_view name, Register first, std::size_t count);
    void emitFailure(Position at, const std::string& message);
    void emitLoop(Position at, Instruction instruction, std::size_t target);
    void land(const Jumps& jumps);
    void beginLine(Position at);

    /// For each `tell` around the present statement, from the outside in: the register with the movie to go back to.
    std::vector<Register> openTells;

private:
    friend class Temporaries;

    void noteUseOfProduct(const Instruction& next);

    ScriptContext& m_context;
    Handler& m_handler;
    std::unordered_map<Symbol, Variable> m_variables;
    int m_nextRegister = 0;
};

/// Frees, when it ends, the temporaries taken while it lived.
class Temporaries {
public:
    explicit Temporaries(Emitter& code)
        : m_code(code)
        , m_first(code.m_nextRegister)
    {
    }
    ~Temporaries() { m_code.m_nextRegister = m_first; }
    Temporaries(const Temporaries&) = delete;
    Temporaries& operator=(const Temporaries&) = delete;

private:
    Emitter& m_code;
    int m_first;
};

} // namespace footlight::lingo
