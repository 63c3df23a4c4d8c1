#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <memory>
#include <vector>

namespace footlight::movie {

/// A sparse array of immutable items. Copies share everything, and a change copies only the chunk that it touches,
/// so that a long undo history of a large movie stays small and two versions compare quickly.
template <typename T>
class SharedTable {
public:
    using Item = std::shared_ptr<const T>;

    const T* find(std::size_t index) const
    {
        const Chunk* chunk = chunkAt(index / chunkSize);
        return chunk ? (*chunk)[index % chunkSize].get() : nullptr;
    }

    Item share(std::size_t index) const
    {
        const Chunk* chunk = chunkAt(index / chunkSize);
        return chunk ? (*chunk)[index % chunkSize] : nullptr;
    }

    /// A null item empties the place.
    void set(std::size_t index, Item item) { ownPlace(index) = std::move(item); }

    /// An item that is this table's alone, made or copied if need be. Only for a table that is never `set` an item.
    T& edit(std::size_t index)
    {
        Item& item = ownPlace(index);
        if (item.use_count() != 1)
            item = item ? std::make_shared<T>(*item) : std::make_shared<T>();
        return const_cast<T&>(*item);
    }

    /// Calls `visit(index, item)` for each item, in order.
    template <typename Visit>
    void forEach(Visit visit) const
    {
        forEachDifference({}, [&](std::size_t index) { visit(index, *find(index)); });
    }

    /// Calls `visit(index)` wherever the two tables do not share an item.
    template <typename Visit>
    void forEachDifference(const SharedTable& other, Visit visit) const
    {
        for (std::size_t which = 0; which < std::max(m_chunks.size(), other.m_chunks.size()); ++which) {
            if (chunkAt(which) == other.chunkAt(which))
                continue;
            for (std::size_t index = which * chunkSize; index < (which + 1) * chunkSize; ++index) {
                if (find(index) != other.find(index))
                    visit(index);
            }
        }
    }

    /// The places, as ids, at which the two tables do not hold equal items.
    template <typename Id>
    std::vector<Id> changedIds(const SharedTable& other) const
    {
        std::vector<Id> changed;
        forEachDifference(other, [&](std::size_t index) {
            if (!find(index) || !other.find(index) || *find(index) != *other.find(index))
                changed.push_back({static_cast<std::uint32_t>(index)});
        });
        return changed;
    }

private:
    static constexpr std::size_t chunkSize = 128;
    using Chunk = std::array<Item, chunkSize>;

    const Chunk* chunkAt(std::size_t which) const { return which < m_chunks.size() ? m_chunks[which].get() : nullptr; }

    Item& ownPlace(std::size_t index)
    {
        m_chunks.resize(std::max(m_chunks.size(), index / chunkSize + 1));
        std::shared_ptr<Chunk>& chunk = m_chunks[index / chunkSize];
        if (chunk.use_count() != 1)
            chunk = chunk ? std::make_shared<Chunk>(*chunk) : std::make_shared<Chunk>();
        // Another thread may just have let go of its copy.
        std::atomic_thread_fence(std::memory_order_acquire);
        return (*chunk)[index % chunkSize];
    }

    std::vector<std::shared_ptr<Chunk>> m_chunks;
};

} // namespace footlight::movie
