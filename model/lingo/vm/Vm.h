#pragma once

#include "model/base/Diagnostic.h"
#include "model/lingo/vm/Chunks.h"
#include "model/lingo/vm/Heap.h"
#include "model/lingo/vm/Script.h"
#include "model/lingo/vm/ScriptError.h"
#include "model/lingo/vm/Task.h"
#include "model/lingo/vm/Vocabulary.h"
#include <utility>

namespace footlight::lingo {

/// The Director whose Lingo this follows. The global `version` starts out holding it.
inline constexpr std::string_view directorVersion = "10.1";

/// What the language needs from whoever embeds it.
class Environment {
public:
    virtual ~Environment() = default;
    virtual void print(std::string_view line) = 0;
    /// Tells of something that was passed over.
    virtual void warn(const std::string&) {}
    /// Marks every value that the embedder holds.
    virtual void traceRoots(Heap& heap) = 0;
    /// What a number means as a color.
    virtual std::span<const Color> palette() const { return {}; }
    /// `Vm::context` has become another.
    virtual void noteContext() {}
};

/// A handler, with the object whose properties it uses. Both are null when there is no such handler.
struct Method {
    const Handler* handler = nullptr;
    Instance* receiver = nullptr;

    explicit operator bool() const { return handler != nullptr; }
};

/// A handler that was left between two statements, to be carried on later.
struct Continuation {
    Method method;
    std::ptrdiff_t next = 0;
    std::vector<Value> registers;
};

/// The settings that scripts change through `the`.
struct LanguageState {
    int floatPrecision = 4;
    std::string itemDelimiter = ",";
    Value result;
    std::int32_t randomSeed = 1;
    int context = 0;
};

/// Runs bytecode. It shares nothing with any other Vm.
class Vm {
public:
    enum class Status {
        Idle, ///< The stack is empty; see `lastResult`.
        Paused, ///< Something called `pause`.
        BudgetSpent,
        Failed, ///< See `error`. The stack is as the error left it until `abandonChain`.
    };

    /// A running handler or task.
    struct Frame {
        Instruction* next;
        Value* registers;
        Instance* receiver; ///< Kept apart from `me`, which a handler need not declare.
        const Handler* handler; ///< Null for a task.
    };

    explicit Vm(Environment& environment);
    ~Vm();
    Vm(const Vm&) = delete;
    Vm& operator=(const Vm&) = delete;

    Environment& environment() const { return m_environment; }
    SymbolTable& symbols() { return m_symbols; }
    Vocabulary& vocabulary() { return m_vocabulary; }
    Heap& heap() { return m_heap; }
    LanguageState& state() { return m_state; }
    ChunkCache& chunkCache() { return m_chunkCache; }
    Value string(std::string_view text) { return m_heap.string(text); }
    Value symbol(std::string_view name) { return Value::symbol(m_symbols.intern(name)); }

    /// Keeps a script for good, since its instances may outlive the movie that it came from.
    /// Throws ScriptError past the limit on compiled code.
    const Script& adopt(std::unique_ptr<Script> script);
    std::int32_t nextScriptId() { return ++m_lastScriptId; }
    /// Makes these scripts' handlers callable from everywhere. The first script with a name wins.
    void setMovieScripts(std::span<const Script* const> scripts);
    Method movieHandler(Symbol name) const
    {
        return indexOf(name) < m_movieHandlers.size() ? m_movieHandlers[indexOf(name)] : Method{};
    }

    /// Which of the movies that share this VM the running code is about: 0 for the stage's. It goes back to a task's
    /// own whenever that is resumed or dropped, so that no way of leaving a `tell` can skip its end.
    int context() const { return m_state.context; }
    void turnTo(int context)
    {
        if (std::exchange(m_state.context, context) != context)
            m_environment.noteContext();
    }

    int globalSlot(Symbol name);
    std::optional<int> findGlobal(Symbol name) const;
    /// What a global holds until a script sets it.
    Value initialValueOf(Symbol name) { return name == names::version ? string(directorVersion) : Value(); }
    /// Whether a global holds anything else.
    bool isGlobalSet(std::size_t slot) const;
    std::span<Value> globals() { return m_globals; }
    std::span<const Symbol> globalNames() const { return m_globalNames; }

    /// Runs for at most `budget` loop passes, calls and task steps.
    Status run(int budget);
    /// The same, but gives nothing at a Trap, which `run` passes by. The top frame's `next` is then the trap.
    /// It returns before a newly adopted script runs, so that traps can be put there too.
    std::optional<Status> runToTrap(int budget, bool passesFirstTrap);
    std::span<const std::unique_ptr<Script>> adoptedScripts() const { return m_scripts; }
    /// Leaves so many frames, without giving the topmost of them a result.
    void dropFramesAbove(std::size_t count);
    Value lastResult() const { return m_stack[0]; }
    const Diagnostic& error() const { return m_error; }
    /// A diagnostic with the place of the running handler.
    Diagnostic diagnosticHere(Severity severity, std::string message) const;

    /// These two push a frame, which runs after the present built-in or task step has returned.
    void call(Method method, std::span<const Value> arguments, std::optional<Value> first = std::nullopt);
    template <typename T, typename... Parameters>
    void start(Parameters&&... parameters)
    {
        static_assert(std::is_copy_constructible_v<T>, "a checkpoint must be able to copy the stack");
        std::unique_ptr<Task> task = std::make_unique<T>(std::forward<Parameters>(parameters)...);
        task->m_clone = [](const Task& original) -> std::unique_ptr<Task> {
            return std::make_unique<T>(static_cast<const T&>(original));
        };
        push(std::move(task));
    }
    /// Calls whatever the name means for these arguments. It sets `result` unless it pushes a frame.
    void callByName(Symbol name, const Handler* own, std::span<const Value> arguments, bool isMethod, Value& result);
    /// Ends the task that is being resumed.
    void finish(Value result = {}) { m_taskResult = result; }
    /// Makes `run` return once the present built-in or task step has.
    void pause() { m_pauseRequested = m_interrupted = true; }
    /// Counts slow work, in values or bytes touched, so that a loop of slow built-ins also reaches the end of its
    /// budget.
    void spend(std::size_t work)
    {
        m_work += work;
        if (m_work > workPerRun)
            m_interrupted = true;
    }

    /// Makes the handler that called the present built-in return VOID.
    void leaveHandler();
    /// The same, but what is left of it can be run later by `carryOn`, which is like `call`.
    Continuation setHandlerAside();
    void carryOn(const Continuation& rest);
    /// Drops frames down to the nearest task that starts a chain.
    void abandonChain();
    /// Drops every frame above a task that is on the stack.
    void unwindTo(const Task& task);
    void clearStack();

    /// From the bottom up.
    std::span<const Frame> frames() const { return {m_frames.get() + 1, m_frame + 1}; }
    std::span<const std::unique_ptr<Task>> tasks() const { return m_tasks; }
    /// The topmost frame that is a handler's, or null.
    const Frame* runningFrame() const;
    /// Where the registers of a handler called from the top frame start. They last until the next call.
    Value* calleeRegisters() const;

    void setCollectsAtEverySafepoint(bool collects) { m_collectsAlways = collects; }
    void collect();

private:
    friend class StateHash;
    friend class VmCopy;

    static constexpr std::size_t workPerRun = std::size_t{1} << 19;

    enum class Traps { Pass, PassOne, Stop, Reached };

    struct FreeMemory {
        void operator()(void* memory) const;
    };

    Status interpret(int& budget);
    std::optional<Status> safepoint(int& budget);
    bool recover(const std::string& message);
    void push(std::unique_ptr<Task> task);
    void pop();
    void resumeTask();
    void enter(Method method, Value* registers, int argumentCount);
    void growStack(const Value* end);

    bool callHostOther(Symbol name, std::span<const Value> arguments, Value& result);

    void callBuiltin(const Builtin& builtin, std::span<const Value> arguments, Value& result);
    void getFieldSlowly(Instruction& instruction, Value* registers);
    [[noreturn]] void failUnknownHandler(Symbol name, Value first, bool isMethod);

    Frame* m_frame = nullptr;
    Frame* m_lastFrame = nullptr;
    Value* m_stackEnd = nullptr; ///< Registers below it hold live values or VOID; those above are never read.
    bool m_interrupted = false; ///< The interpreter must leave its quick path.
    bool m_pauseRequested = false;
    bool m_collectsAlways = false;
    Traps m_traps = Traps::Pass;
    std::size_t m_work = 0;
    std::vector<Value> m_globals;
    std::vector<Method> m_movieHandlers; ///< By symbol.

    Environment& m_environment;
    SymbolTable m_symbols;
    Vocabulary m_vocabulary{m_symbols};
    std::vector<std::unique_ptr<Script>> m_scripts;
    /// Those adopted after the checkpoint that was restored. Caches and other checkpoints still point to them.
    std::vector<std::unique_ptr<Script>> m_shelvedScripts;
    Heap m_heap;
    LanguageState m_state;
    ChunkCache m_chunkCache;
    std::vector<Symbol> m_globalNames;
    std::unordered_map<Symbol, int> m_globalSlots;
    std::unique_ptr<Value[], FreeMemory> m_stack;
    std::unique_ptr<Frame[]> m_frames;
    std::vector<std::unique_ptr<Task>> m_tasks;
    std::optional<Value> m_taskResult;
    /// A frame's result goes to the `a` of the instruction before `next`, so each of these starts with a blank one.
    Instruction m_taskCode[2] = {{}, {Opcode::ResumeTask}};
    Instruction m_bottomCode[2] = {{}, {Opcode::Halt}};
    std::size_t m_instructionCount = 0;
    std::int32_t m_lastScriptId = 0;
    Diagnostic m_error;
};

} // namespace footlight::lingo
