#include "model/lingo/vm/VmCopy.h"

#include <algorithm>
#include <iterator>
#include <unordered_map>

namespace footlight::lingo {

namespace {

const Heap& collectedHeap(Vm& vm)
{
    vm.collect();
    return vm.heap();
}

} // namespace

VmCopy::VmCopy(Vm& vm)
    : m_heap(collectedHeap(vm))
    , m_symbols(vm.m_symbols.copy())
    , m_state(vm.m_state)
    , m_globals(vm.m_globals)
    , m_globalNames(vm.m_globalNames)
    , m_instructionCount(vm.m_instructionCount)
    , m_registers(vm.m_stack.get(), vm.m_stackEnd)
    , m_frames(vm.frames().begin(), vm.frames().end())
{
    m_scripts.reserve(vm.m_scripts.size());
    for (const auto& script : vm.m_scripts)
        m_scripts.push_back(script.get());
    std::ranges::copy_if(vm.m_movieHandlers, std::back_inserter(m_movieHandlers), &Method::handler);
    for (const auto& task : vm.m_tasks)
        m_tasks.push_back(task->clone());
}

void VmCopy::restore(Vm& vm) const
{
    m_heap.restore(vm.m_heap);
    vm.m_chunkCache.clear();
    vm.m_symbols.restore(m_symbols);
    vm.m_state = m_state;
    vm.m_globalSlots.clear();
    for (std::size_t slot = 0; slot < m_globalNames.size(); ++slot)
        vm.m_globalSlots.emplace(m_globalNames[slot], static_cast<int>(slot));
    vm.m_globalNames = m_globalNames;
    vm.m_globals = m_globals;
    restoreScripts(vm);
    restoreStack(vm);
}

void VmCopy::restoreScripts(Vm& vm) const
{
    if (!std::ranges::equal(vm.m_scripts, m_scripts, {},
                            [](const auto& script) -> const Script* { return script.get(); })) {
        std::unordered_map<const Script*, std::size_t> places;
        for (const Script* script : m_scripts)
            places.emplace(script, places.size());
        std::vector<std::unique_ptr<Script>> all = std::exchange(vm.m_shelvedScripts, {});
        std::ranges::move(vm.m_scripts, std::back_inserter(all));
        vm.m_scripts.resize(m_scripts.size());
        for (std::unique_ptr<Script>& script : all) {
            if (const auto place = places.find(script.get()); place != places.end())
                vm.m_scripts[place->second] = std::move(script);
            else
                vm.m_shelvedScripts.push_back(std::move(script));
        }
    }
    vm.m_instructionCount = m_instructionCount;
    vm.m_movieHandlers.assign(m_movieHandlers.empty() ? 0 : indexOf(m_movieHandlers.back().handler->name) + 1, {});
    for (const Method& method : m_movieHandlers)
        vm.m_movieHandlers[indexOf(method.handler->name)] = method;
}

void VmCopy::restoreStack(Vm& vm) const
{
    vm.clearStack();
    vm.m_stackEnd = std::uninitialized_copy(m_registers.begin(), m_registers.end(), vm.m_stack.get());
    for (const auto& task : m_tasks)
        vm.m_tasks.push_back(task->clone());
    for (const Vm::Frame& frame : m_frames)
        *++vm.m_frame = frame;
    vm.m_taskResult.reset();
}

std::size_t VmCopy::byteSize() const
{
    constexpr std::size_t usualTaskBytes = 256;
    return m_heap.byteSize() + (m_globals.size() + m_registers.size()) * sizeof(Value)
           + m_globalNames.size() * sizeof(Symbol) + m_scripts.size() * sizeof(void*)
           + m_movieHandlers.capacity() * sizeof(Method) + m_frames.size() * sizeof(Vm::Frame)
           + m_tasks.size() * usualTaskBytes;
}

} // namespace footlight::lingo
