#pragma once

#include "model/lingo/vm/Heap.h"

#include <map>

namespace footlight::runtime {

/// The properties that only hold what scripts give them. An owner is a value with no object behind it: `_movie`, the
/// stage, a cast, a member's slot or a channel.
class StoredProperties {
public:
    using Entries = std::map<std::pair<std::uint64_t, lingo::Symbol>, lingo::Value>;

    /// Null until it has been set.
    const lingo::Value* find(lingo::Value owner, lingo::Symbol name) const
    {
        const auto found = m_entries.find({owner.bits(), name});
        return found == m_entries.end() ? nullptr : &found->second;
    }
    lingo::Value& slot(lingo::Value owner, lingo::Symbol name) { return m_entries[{owner.bits(), name}]; }
    const Entries& entries() const { return m_entries; }

    void forget(lingo::Value owner)
    {
        m_entries.erase(m_entries.lower_bound({owner.bits(), {}}), m_entries.lower_bound({owner.bits() + 1, {}}));
    }

    void trace(lingo::Heap& heap) const
    {
        for (const auto& [key, value] : m_entries)
            heap.mark(value);
    }

private:
    Entries m_entries;
};

} // namespace footlight::runtime
