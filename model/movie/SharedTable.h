#pragma once

#include <algorithm>
#include <array>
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
    void set(std::size_t index, Item item)
    {
        const std::size_t which = index / chunkSize;
        const Chunk* old = chunkAt(which);
        auto chunk = old ? std::make_shared<Chunk>(*old) : std::make_shared<Chunk>();
        (*chunk)[index % chunkSize] = std::move(item);
        m_chunks.resize(std::max(m_chunks.size(), which + 1));
        m_chunks[which] = std::move(chunk);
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

private:
    static constexpr std::size_t chunkSize = 128;
    using Chunk = std::array<Item, chunkSize>;

    const Chunk* chunkAt(std::size_t which) const { return which < m_chunks.size() ? m_chunks[which].get() : nullptr; }

    std::vector<std::shared_ptr<const Chunk>> m_chunks;
};

} // namespace footlight::movie
