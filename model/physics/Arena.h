#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <vector>

/// Rigid bodies, on Box2D.
namespace footlight::physics {

/// Memory that can be copied and put back at the same addresses. Restoring only the bodies' places and speeds would
/// lose their contacts, and the replay would drift.
class Arena {
public:
    /// What is in use.
    struct Ledger {
        std::size_t block = 0;
        std::size_t used = 0; ///< Bytes of that block. Those before it count as full.
        std::array<void*, 32> released{}; ///< A list for each power of two.
    };

    struct Copy {
        Ledger ledger;
        std::vector<std::byte> bytes;
    };

    /// Box2D's allocator takes no argument that could name the arena, so each thread names one for as long as this
    /// lasts.
    class Use {
    public:
        explicit Use(Arena& arena);
        ~Use();
        Use(const Use&) = delete;
        Use& operator=(const Use&) = delete;

    private:
        Arena* m_before;
    };

    static Arena& inUse();

    void* allocate(std::size_t bytes);
    void release(void* memory);

    Copy copy() const;
    /// The copy must be of this arena.
    void restore(const Copy& copy);

private:
    std::size_t bytesInUse(std::size_t block) const
    {
        return block < m_ledger.block ? m_blocks[block].size() : m_ledger.used;
    }

    std::vector<std::vector<std::byte>> m_blocks; ///< None is ever given up or resized.
    Ledger m_ledger;
};

} // namespace footlight::physics
