#pragma once

#include "model/base/Translation.h"
#include "model/lingo/Limits.h"
#include "model/lingo/vm/Vm.h"

namespace footlight::lingo {

/// Bounds one operation's descent into nested lists, which may contain themselves or share their parts.
class Walk {
public:
    /// Counts one list while it lives.
    class Level {
    public:
        Level(Walk& walk, std::size_t itemCount)
            : m_walk(walk)
        {
            if (walk.m_depth >= maxNesting) {
                throw ScriptError(
                    translated("These lists are nested more than %1 deep. Does a list contain itself?", maxNesting));
            }
            walk.m_visits += itemCount + 1;
            walk.m_vm.spend(itemCount);
            if (walk.m_depth > 0 && walk.m_visits > maxVisits)
                throw ScriptError(translated("These nested lists hold more than %1 values.", maxVisits));
            ++walk.m_depth;
        }
        ~Level() { --m_walk.m_depth; }
        Level(const Level&) = delete;
        Level& operator=(const Level&) = delete;

    private:
        Walk& m_walk;
    };

    explicit Walk(Vm& vm)
        : m_vm(vm)
    {
    }

    Vm& vm() const { return m_vm; }

private:
    Vm& m_vm;
    int m_depth = 0;
    std::size_t m_visits = 0;
};

/// Any list, point or rect.
inline bool isAnyList(Value value)
{
    return value.isSequence() || value.isPropList();
}

inline std::size_t sizeOfList(Value list)
{
    return list.isPropList() ? list.asPropList()->size : list.asList()->size;
}

inline Value itemOfList(Value list, std::size_t index)
{
    return list.isPropList() ? list.asPropList()->items[index].value : list.asList()->items[index];
}

} // namespace footlight::lingo
