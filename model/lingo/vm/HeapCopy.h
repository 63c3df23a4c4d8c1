#pragma once

#include "model/lingo/vm/Heap.h"

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace footlight::lingo {

/// The live objects of a heap at one moment. A heap never gives up its cells, so each object goes back into the very
/// cell that it came from, and every value and pointer that was copied at the same moment is good again as it stands.
class HeapCopy {
public:
    /// Straight after a collection.
    explicit HeapCopy(const Heap& heap);

    /// Replaces all that is in the heap that it was made from. The scripts of its instances must still exist.
    void restore(Heap& heap) const;
    /// Leaves out what foreign objects hold.
    std::size_t byteSize() const;
    std::span<const std::unique_ptr<const Foreign>> foreigns() const { return m_foreigns; }

private:
    struct Item {
        Heap::Cell* place = nullptr;
        std::size_t outside = 0; ///< Where the rest of it lies: among the values, the texts or the foreign objects.
        std::array<std::byte, sizeof(Heap::Cell)> bytes{};
    };
    struct Text {
        StringBuffer header;
        std::string bytes; ///< Those in use.
        std::uintptr_t address = 0; ///< Where the buffer's bytes were, which its strings point into.
    };

    void putBack(const Item& item, std::vector<StringBuffer*>& buffers) const;

    std::vector<Item> m_items;
    std::vector<Value> m_values;
    std::vector<Text> m_texts;
    std::vector<std::unique_ptr<const Foreign>> m_foreigns;
    std::size_t m_live;
    std::size_t m_threshold;
    std::uint32_t m_lastSerial;
};

} // namespace footlight::lingo
