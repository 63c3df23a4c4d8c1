#pragma once

#include "model/lingo/vm/HeapCopy.h"
#include "model/lingo/vm/Vm.h"

#include <memory>
#include <utility>
#include <vector>

namespace footlight::lingo {

/// All that running changes in a Vm, to be put back into the same one. The embedder copies the values that it holds at
/// the same moment, and puts them back too.
///
/// Compiled code is not copied. A Vm never frees a script or gives out a script's id twice, so what instructions
/// remember about scripts stays true.
class VmCopy {
public:
    /// Between runs. It collects garbage.
    explicit VmCopy(Vm& vm);

    void restore(Vm& vm) const;
    /// Leaves out the symbols, which copies share, and what foreign objects hold.
    std::size_t byteSize() const;
    const SymbolTable::Copy& symbols() const { return *m_symbols; }
    const HeapCopy& heap() const { return m_heap; }

private:
    void restoreScripts(Vm& vm) const;
    void restoreStack(Vm& vm) const;

    HeapCopy m_heap;
    std::shared_ptr<const SymbolTable::Copy> m_symbols;
    LanguageState m_state;
    std::vector<Value> m_globals;
    std::vector<Symbol> m_globalNames;
    std::vector<const Script*> m_scripts;
    std::size_t m_instructionCount;
    std::vector<Method> m_movieHandlers; ///< Without the gaps.
    std::vector<Value> m_registers;
    std::vector<Vm::Frame> m_frames;
    std::vector<std::unique_ptr<const Task>> m_tasks;
};

} // namespace footlight::lingo
