#pragma once

#include "model/lingo/syntax/Tree.h"
#include "model/lingo/vm/Chunks.h"
#include "model/lingo/vm/Script.h"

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

/// Turns one handler's tree into bytecode. Its parts are in HandlerCompiler.cpp (registers, variables and emitting),
/// Statements.cpp, Assignments.cpp, Expressions.cpp, Conditions.cpp and Invocations.cpp.
class HandlerCompiler {
public:
    HandlerCompiler(ScriptContext& context, Handler& handler);

    /// `inherited` are the locals of the handler that a snippet runs in.
    void compile(const HandlerTree& tree, const std::vector<Symbol>& inherited);

private:
    using Register = std::uint16_t;
    using Parts = std::span<const Expression* const>;
    /// Jumps that are waiting to learn where they go.
    using Jumps = std::vector<std::size_t>;

    struct Variable {
        enum class Kind { Unknown, Local, Own, Global };
        Kind kind = Kind::Unknown;
        int index = 0;
    };
    struct OpenLoop {
        Jumps exits;
        Jumps nexts;
    };
    /// Something that can be stored into, with the parts that locate it already computed.
    struct Place {
        const Expression* node = nullptr;
        Register object = 0;
        Register key = 0;
        const Expression* owner = nullptr; ///< The property that `object` was read from, if it may be a copy,
        Register ownerObject = 0; ///< and whose it is.
    };
    /// One level of a chunk, in either syntax.
    struct ChunkStep {
        ChunkUnit unit = ChunkUnit::Char;
        const Expression* text = nullptr;
        const Expression* first = nullptr; ///< Null for the last chunk.
        const Expression* last = nullptr;
    };
    /// Frees, when it ends, the temporaries taken while it lived.
    class Temporaries {
    public:
        explicit Temporaries(HandlerCompiler& compiler)
            : m_compiler(compiler)
            , m_first(compiler.m_nextRegister)
        {
        }
        ~Temporaries() { m_compiler.m_nextRegister = m_first; }
        Temporaries(const Temporaries&) = delete;
        Temporaries& operator=(const Temporaries&) = delete;

    private:
        HandlerCompiler& m_compiler;
        int m_first;
    };

    Symbol intern(std::string_view name) const;
    std::int32_t operandFor(std::string_view name) const { return static_cast<std::int32_t>(intern(name)); }
    Register temporary();
    void addLocal(Symbol name);
    void declareVariables(const HandlerTree& tree, const std::vector<Symbol>& inherited);
    void declareAssigned(const Block& block);
    void noteArgumentUse(const Expression* expression);
    Variable variable(const Expression& name) const;
    std::optional<Register> localRegister(const Expression& expression) const;
    std::size_t emit(Position at, Instruction instruction);
    void emitConstant(Position at, Instruction instruction, Value constant);
    void emitBuiltin(Position at, Register result, std::string_view name, Register first, std::size_t count);
    void emitFailure(Position at, const std::string& message);
    void emitLoop(Position at, Instruction instruction, std::size_t target);
    void land(const Jumps& jumps);
    void beginLine(Position at);

    void block(const Block& statements);
    void statement(const Statement& statement);
    void evaluate(const Expression& call);
    void branch(const Statement& statement);
    void choice(const Statement& statement);
    void whileLoop(const Statement& statement);
    void countingLoop(const Statement& statement);
    void eachLoop(const Statement& statement);
    Jumps loopBody(const Block& body);
    void leaveLoop(const Statement& statement);

    void assign(const Expression& target, const Expression& value);
    void storeVariable(const Expression& name, Register value);
    Place locate(const Expression& target);
    void load(const Place& place, Register result);
    void store(const Place& place, Register value);
    void editText(const Statement& statement, ChunkEdit edit);
    void editChunks(const Place& place, Register text, std::span<const ChunkStep> path, ChunkEdit edit,
                    Register insertion);
    void pushPath(Position at, std::span<const ChunkStep> path);
    static bool isStyleOfChunk(const Expression& expression);
    /// Reads the style, or sets it if there is a `value`. `otherwise` is for an object that turns out to have no text.
    void chunkStyle(Register result, const Expression& style, const Expression* value,
                    const std::function<void()>& otherwise);
    static std::optional<ChunkStep> chunkStep(const Expression& expression);
    static const Expression& chunkRoot(const Expression& target, std::vector<ChunkStep>& path);

    std::optional<Value> constantOf(const Expression& expression) const;
    void into(Register result, const Expression& expression);
    Register operand(const Expression& expression);
    Register consecutive(Parts parts);
    void name(Register result, const Expression& expression);
    void binary(Register result, const Expression& expression);
    bool arithmeticWithConstant(Register result, Position at, Operator op, const Expression& left, Value right);
    void joined(Register result, const Expression& expression);
    void list(Register result, const Expression& expression);
    void property(Register result, const Expression& expression);
    Register objectOf(const Expression& property);
    void index(Register result, const Expression& expression);
    void chunk(Register result, Position at, Register text, const ChunkStep& step);
    void chunkCount(Register result, Position at, Register text, ChunkUnit unit);
    void chunkOrProperty(Register object, const std::function<void()>& asChunk,
                         const std::function<void()>& asProperty);

    void jumpWhen(bool truth, const Expression& condition, Jumps& jumps);
    void jumpOnComparison(bool truth, Position at, Operator op, Register left, const Expression& right, Jumps& jumps);
    bool isHarmless(const Expression& expression) const;

    /// Gives whether the result could be worth keeping as `the result`.
    bool invocation(Register result, const Expression& call);
    const Handler* ownHandler(Symbol name) const;
    std::optional<Opcode> intrinsicFor(const Expression& call) const;

    ScriptContext& m_context;
    Handler& m_handler;
    std::unordered_map<Symbol, Variable> m_variables;
    int m_nextRegister = 0;
    bool m_usesArguments = false;
    std::vector<OpenLoop> m_loops;
};

} // namespace footlight::lingo
