#include "model/lingo/vm/Vm.h"

#include "model/base/Translation.h"
#include "model/lingo/Limits.h"

#include <cstdlib>
#include <utility>

namespace footlight::lingo {

void Vm::FreeMemory::operator()(void* memory) const
{
    std::free(memory);
}

// Both stacks have their full size from the start, so that pointers into them stay good. Pages that are never
// touched cost nothing.
Vm::Vm(Environment& environment)
    : m_environment(environment)
    , m_stack(static_cast<Value*>(std::malloc(maxStackValues * sizeof(Value))))
    , m_frames(std::make_unique_for_overwrite<Frame[]>(maxCallDepth + 1))
{
    if (!m_stack)
        throw std::bad_alloc();
    m_stackEnd = m_stack.get();
    growStack(m_stackEnd + 1);
    m_frame = m_frames.get();
    m_lastFrame = m_frame + maxCallDepth;
    *m_frame = {&m_bottomCode[1], m_stack.get(), nullptr, nullptr};
}

Vm::~Vm() = default;

const Script& Vm::adopt(std::unique_ptr<Script> script)
{
    // Even an empty script takes memory, so making them without end must reach the limit too.
    constexpr std::size_t leastCost = 10;
    m_instructionCount += leastCost;
    for (const Handler& handler : script->handlers)
        m_instructionCount += handler.code.size();
    if (m_instructionCount > maxInstructions)
        throw ScriptError(translated("The movie has compiled more than %1 instructions.", maxInstructions));
    if (m_traps != Traps::Pass)
        spend(workPerRun + 1);
    script->self = m_heap.instance(*script, Type::Script);
    return *m_scripts.emplace_back(std::move(script));
}

void Vm::setMovieScripts(std::span<const Script* const> scripts)
{
    m_movieHandlers.clear();
    for (const Script* script : scripts) {
        for (const Handler& handler : script->handlers) {
            m_movieHandlers.resize(std::max(m_movieHandlers.size(), indexOf(handler.name) + 1));
            if (Method& method = m_movieHandlers[indexOf(handler.name)]; !method)
                method = {&handler, script->self};
        }
    }
}

int Vm::globalSlot(Symbol name)
{
    const auto [entry, isNew] = m_globalSlots.try_emplace(name, static_cast<int>(m_globals.size()));
    if (isNew) {
        m_globals.push_back(initialValueOf(name));
        m_globalNames.push_back(name);
    }
    return entry->second;
}

std::optional<int> Vm::findGlobal(Symbol name) const
{
    const auto found = m_globalSlots.find(name);
    return found == m_globalSlots.end() ? std::nullopt : std::optional(found->second);
}

bool Vm::isGlobalSet(std::size_t slot) const
{
    const Value value = m_globals[slot];
    if (m_globalNames[slot] == names::version)
        return !value.isString() || value.asString()->view() != directorVersion;
    return !value.isVoid();
}

Vm::Status Vm::run(int budget)
{
    m_work = 0;
    for (;;) {
        try {
            return interpret(budget);
        } catch (const ScriptError& error) {
            if (!recover(error.what()))
                return Status::Failed;
        } catch (const std::bad_alloc&) {
            m_error = diagnosticHere(Severity::Error, translated("The computer has no more memory for this movie."));
            return Status::Failed;
        }
    }
}

std::optional<Vm::Status> Vm::runToTrap(int budget, bool passesFirstTrap)
{
    m_traps = passesFirstTrap && m_frame->next->op == Opcode::Trap ? Traps::PassOne : Traps::Stop;
    const Status status = run(budget);
    return std::exchange(m_traps, Traps::Pass) == Traps::Reached ? std::nullopt : std::optional(status);
}

/// Gives whether the error is forgiven; otherwise records it.
bool Vm::recover(const std::string& message)
{
    m_taskResult.reset();
    const bool isAboveTask = m_frame->handler && m_frame - 1 != m_frames.get() && !m_frame[-1].handler;
    if (!isAboveTask || !m_tasks.back()->forgivesErrors()) {
        m_error = diagnosticHere(Severity::Error, message);
        return false;
    }
    pop();
    pop();
    m_frame->registers[m_frame->next[-1].a] = {};
    return true;
}

std::optional<Vm::Status> Vm::safepoint(int& budget)
{
    m_interrupted = false;
    if (m_collectsAlways || m_heap.wantsCollection()) {
        collect();
        m_work += m_heap.liveBytes() / 64 + workPerRun / 8;
    }
    if (std::exchange(m_pauseRequested, false))
        return Status::Paused;
    if (budget <= 0 || m_work > workPerRun)
        return Status::BudgetSpent;
    return std::nullopt;
}

void Vm::collect()
{
    m_heap.beginMarking();
    const Value* top = m_stack.get() + 1;
    for (const Frame& frame : frames()) {
        top = std::max<const Value*>(top, frame.registers + (frame.handler ? frame.handler->registerCount : 1));
        m_heap.mark(frame.receiver);
    }
    m_stackEnd = m_stack.get() + (top - m_stack.get());
    m_heap.mark({m_stack.get(), m_stackEnd});
    m_heap.mark(m_globals);
    m_heap.mark(m_state.result);
    for (const auto& script : m_scripts) {
        m_heap.mark(script->constants);
        m_heap.mark(script->self);
    }
    for (const auto& task : m_tasks)
        task->trace(m_heap);
    m_chunkCache.trace(m_heap);
    m_environment.traceRoots(m_heap);
    m_heap.finishMarking();
    if (m_collectsAlways)
        m_heap.sweepAll();
}

const Vm::Frame* Vm::runningFrame() const
{
    for (const Frame* frame = m_frame; frame != m_frames.get(); --frame) {
        if (frame->handler)
            return frame;
    }
    return nullptr;
}

Diagnostic Vm::diagnosticHere(Severity severity, std::string message) const
{
    Diagnostic diagnostic{severity, std::move(message)};
    // The text of a `do` is in no file, so the place is that of the `do` itself.
    for (const Frame* frame = m_frame; frame != m_frames.get(); --frame) {
        const Handler* handler = frame->handler;
        if (!handler || handler->script->isSnippet)
            continue;
        const Position at = handler->positions[std::max<std::ptrdiff_t>(frame->next - handler->code.data() - 1, 0)];
        diagnostic.file = handler->script->file;
        diagnostic.member = handler->script->member;
        diagnostic.line = at.line;
        diagnostic.column = at.column;
        break;
    }
    return diagnostic;
}

void Vm::growStack(const Value* end)
{
    if (m_frame && (m_frame == m_lastFrame || end > m_stack.get() + maxStackValues)) {
        throw ScriptError(translated("Handlers have called one another too deeply (the limit is %1 calls). Does a "
                                     "handler call itself without end?",
                                     maxCallDepth));
    }
    for (; m_stackEnd < end; ++m_stackEnd)
        new (m_stackEnd) Value();
}

Value* Vm::calleeRegisters() const
{
    return m_frame->registers + (m_frame->handler ? m_frame->handler->registerCount : 1);
}

void Vm::push(std::unique_ptr<Task> task)
{
    Value* registers = calleeRegisters();
    growStack(registers + 1);
    registers[0] = {};
    task->m_context = context();
    m_tasks.push_back(std::move(task));
    *++m_frame = {&m_taskCode[1], registers, nullptr, nullptr};
    m_interrupted = true;
}

void Vm::pop()
{
    if (!m_frame->handler) {
        turnTo(m_tasks.back()->context());
        m_tasks.pop_back();
    }
    --m_frame;
    m_interrupted = true;
}

void Vm::resumeTask()
{
    m_frame->next = &m_taskCode[1];
    turnTo(m_tasks.back()->context());
    m_tasks.back()->resume(*this, std::exchange(m_frame->registers[0], {}));
    if (const std::optional<Value> result = std::exchange(m_taskResult, std::nullopt)) {
        pop();
        m_frame->registers[m_frame->next[-1].a] = *result;
    }
}

void Vm::leaveHandler()
{
    if (!m_frame->handler)
        throw ScriptError(translated("Only a handler can do this, and only in its own movie."));
    m_frame->next = &m_frame->handler->code.back();
    m_interrupted = true;
}

Continuation Vm::setHandlerAside()
{
    const Frame left = *m_frame;
    leaveHandler();
    return {{left.handler, left.receiver},
            left.next - left.handler->code.data(),
            {left.registers, left.registers + left.handler->registerCount}};
}

void Vm::carryOn(const Continuation& rest)
{
    call(rest.method, {});
    std::ranges::copy(rest.registers, m_frame->registers);
    m_frame->next += rest.next;
}

void Vm::abandonChain()
{
    // A task that itself failed is dropped too, or it would fail again.
    if (m_frame != m_frames.get())
        pop();
    while (m_frame != m_frames.get() && (m_frame->handler || !m_tasks.back()->startsChain()))
        pop();
    m_frame->registers[0] = {};
}

void Vm::unwindTo(const Task& task)
{
    while (m_frame->handler || m_tasks.back().get() != &task)
        pop();
}

void Vm::dropFramesAbove(std::size_t count)
{
    while (frames().size() > count)
        pop();
}

void Vm::clearStack()
{
    while (m_frame != m_frames.get())
        pop();
    m_pauseRequested = false;
}

} // namespace footlight::lingo
