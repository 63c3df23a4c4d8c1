#include "model/runtime/debug/Debugger.h"

#include "model/base/Unicode.h"
#include "model/lingo/vm/Access.h"
#include "model/lingo/vm/Coercion.h"
#include "model/runtime/debug/Inquiry.h"
#include "model/runtime/play/LiveMovie.h"
#include "model/runtime/play/Parts.h"

#include <utility>

namespace footlight::runtime {

namespace {

constexpr int runsUntilBusy = 20;
/// What a trap takes from a run's budget, since the Vm counts afresh after each.
constexpr int trapCost = 16;

bool isHandlerFrame(const lingo::Vm::Frame& frame)
{
    return frame.handler != nullptr;
}

/// The line that a frame is about to go on with, or else the one that it is in the middle of.
int compiledLineOf(const lingo::Vm::Frame& frame, bool isAboutToRun)
{
    const lingo::Handler& handler = *frame.handler;
    const auto index = static_cast<std::uint32_t>(
        std::max<std::ptrdiff_t>(frame.next - handler.code.data() - (isAboutToRun ? 0 : 1), 0));
    const auto start = std::ranges::lower_bound(handler.lineStarts, index, {}, &lingo::LineStart::instruction);
    const bool startsLine = isAboutToRun && start != handler.lineStarts.end() && start->instruction == index;
    return startsLine ? start->line : handler.positions[index].line;
}

Channel channelOfReceiver(lingo::Vm& vm, lingo::Instance* receiver)
{
    const lingo::Value* number = receiver ? lingo::findSlot(vm, *receiver, vm.symbols().intern("spriteNum")) : nullptr;
    return number && number->isInteger() ? std::max(number->asInteger(), 0) : 0;
}

} // namespace

void Debugger::step(Playback& playback, Step step)
{
    const std::ptrdiff_t depth = std::ranges::count_if(playback.vm().frames(), isHandlerFrame);
    const bool hasHandler = depth > 0 && reason(playback) != Reason::Error;
    m_deepestStop = step == Step::Out ? depth - 1 : depth;
    if (step == Step::Over && !hasHandler)
        step = Step::Into;
    if (step == Step::Out && (!hasHandler || depth == 1))
        step = Step::None;
    setStep(step);
    // Wherever it was paused, a step leaves the line that is shown.
    m_passesTrap = m_passesTrap || step != Step::None;
}

void Debugger::setStopsAtNextLine(bool stops)
{
    setStep(stops ? Step::Into : Step::None);
}

void Debugger::forgetPlace()
{
    setStep(Step::None);
    m_passesTrap = false;
    m_busyRuns = 0;
    m_reason = Reason::Paused;
    m_conditionProblem.clear();
}

Debugger::Reason Debugger::reason(const Playback& playback) const
{
    if (playback.m_state == Playback::State::Failed)
        return Reason::Error;
    return m_reason == Reason::Paused && m_busyRuns >= runsUntilBusy ? Reason::Busy : m_reason;
}

std::vector<Debugger::Call> Debugger::callStack(Playback& playback, std::size_t most)
{
    lingo::Vm& vm = playback.vm();
    const std::span<const lingo::Vm::Frame> frames = vm.frames();
    std::vector<Call> calls;
    for (std::size_t index = frames.size(); index-- > 0 && calls.size() < most;) {
        if (!frames[index].handler)
            continue;
        const lingo::Handler& handler = *frames[index].handler;
        Call& call
            = calls.emplace_back(Call{index, handler.script->isSnippet ? "do" : vm.symbols().name(handler.name)});
        call.channel = channelOfReceiver(vm, frames[index].receiver);
        std::size_t placed = index;
        while (placed > 0 && (!frames[placed].handler || frames[placed].handler->script->isSnippet))
            --placed;
        if (!frames[placed].handler)
            continue;
        const lingo::Script& script = *frames[placed].handler->script;
        const bool isAboutToRun = placed + 1 == frames.size() && reason(playback) != Reason::Error;
        call.script = script.name;
        call.line = presentLine(vm, script, compiledLineOf(frames[placed], isAboutToRun));
        if (isInEditor(vm, script)) {
            call.member = script.member;
            call.isOutdated = *script.source != *m_breakpoints.source(script.member);
        }
    }
    return calls;
}

lingo::Vm::Status Debugger::run(lingo::Vm& vm, int budget)
{
    using Status = lingo::Vm::Status;
    m_reason = Reason::Paused;
    m_conditionProblem.clear();
    const bool wantsTraps = m_step != Step::None || !m_breakpoints.isEmpty();
    m_hasPlacedTraps = m_hasPlacedTraps || wantsTraps;
    if (m_hasPlacedTraps)
        placeTraps(vm);
    m_passesTrap = m_passesTrap && wantsTraps;
    const Status status = wantsTraps ? runWithTraps(vm, budget) : vm.run(budget);
    const bool isBusy
        = status == Status::BudgetSpent || (status == Status::Paused && suspensionOf(vm).reason == Pause::StageUpdated);
    m_busyRuns = isBusy && vm.runningFrame() ? std::min(m_busyRuns + 1, runsUntilBusy) : 0;
    if (status == Status::Failed)
        setStep(Step::None);
    return status;
}

lingo::Vm::Status Debugger::runWithTraps(lingo::Vm& vm, int budget)
{
    for (; budget > 0; budget -= trapCost) {
        if (const auto status = vm.runToTrap(budget, std::exchange(m_passesTrap, false)))
            return *status;
        m_passesTrap = true;
        if (const std::optional<Reason> stop = reasonToStop(vm)) {
            m_reason = *stop;
            setStep(Step::None);
            suspensionOf(vm).reason = Pause::Breakpoint;
            return lingo::Vm::Status::Paused;
        }
        // A condition may have been the first to use a script.
        placeTraps(vm);
    }
    return lingo::Vm::Status::BudgetSpent;
}

void Debugger::placeTraps(lingo::Vm& vm)
{
    const std::uint64_t version = m_breakpoints.version() + m_stepChanges;
    for (const auto& script : vm.adoptedScripts()) {
        if (std::exchange(script->trapsVersion, version) == version)
            continue;
        const bool isOurs = isInEditor(vm, *script);
        const bool isMarked = isOurs && m_breakpoints.anyIn(script->member);
        for (const lingo::Handler& handler : script->handlers) {
            for (const lingo::LineStart& start : handler.lineStarts) {
                const bool stops
                    = (isOurs && m_step != Step::None)
                      || (isMarked && m_breakpoints.conditionAt(script->member, presentLine(vm, *script, start.line)));
                handler.code[start.instruction].op = stops ? lingo::Opcode::Trap : start.op;
            }
        }
    }
}

std::optional<Debugger::Reason> Debugger::reasonToStop(lingo::Vm& vm)
{
    const std::span<const lingo::Vm::Frame> frames = vm.frames();
    const lingo::Script& script = *frames.back().handler->script;
    const int line = presentLine(vm, script, compiledLineOf(frames.back(), true));
    if (m_step == Step::Into)
        return Reason::Step;
    if (m_step != Step::None) {
        std::ptrdiff_t depth = 0;
        if (std::ranges::none_of(frames, [&](const auto& frame) { return frame.handler && ++depth > m_deepestStop; }))
            return Reason::Step;
    }
    const std::string* condition = m_breakpoints.conditionAt(script.member, line);
    if (!condition)
        return std::nullopt;
    if (condition->empty())
        return Reason::Breakpoint;
    const Result<lingo::Value> holds = inquire(vm, frames.size() - 1, *condition);
    m_conditionProblem = holds.error().message;
    return !holds || lingo::isTrue(*holds) ? std::optional(Reason::Breakpoint) : std::nullopt;
}

void Debugger::setStep(Step step)
{
    m_stepChanges += std::exchange(m_step, step) != step ? 1 : 0;
}

/// Whether the script is a version of one in the editor, rather than of another movie's or one that Lingo wrote.
bool Debugger::isInEditor(const lingo::Vm& vm, const lingo::Script& script) const
{
    return script.source && m_breakpoints.source(script.member)
           && equalFolded(script.movie, liveMovieOf(vm).homeName());
}

int Debugger::presentLine(const lingo::Vm& vm, const lingo::Script& script, int line)
{
    const std::shared_ptr<const std::string> present = m_breakpoints.source(script.member);
    if (present == script.source || !isInEditor(vm, script))
        return line;
    if (std::exchange(m_lineMapsVersion, m_breakpoints.version()) != m_breakpoints.version())
        m_lineMaps.clear();
    return m_lineMaps.try_emplace({script.member, script.source}, *script.source, *present)
        .first->second.lineAfter(line);
}

} // namespace footlight::runtime
