#include "model/lingo/vm/HeapCopy.h"

#include "model/lingo/vm/Script.h"

#include <cstdlib>
#include <cstring>
#include <new>
#include <unordered_map>

namespace footlight::lingo {

namespace {

/// The values of an object that do not fit in its cell.
struct Overflow {
    const void* values = nullptr;
    std::size_t count = 0;
    std::size_t capacity = 0; ///< Zero when they fit.
};

Overflow overflowOf(const Object& object)
{
    switch (object.type) {
    case Type::List: {
        const auto& list = static_cast<const List&>(object);
        return list.capacity > List::smallCapacity ? Overflow{list.items, list.size, list.capacity} : Overflow{};
    }
    case Type::PropList: {
        static_assert(sizeof(PropList::Entry) == 2 * sizeof(Value));
        const auto& list = static_cast<const PropList&>(object);
        return list.capacity > PropList::smallCapacity
                   ? Overflow{list.items, std::size_t{2} * list.size, std::size_t{2} * list.capacity}
                   : Overflow{};
    }
    case Type::Instance:
    case Type::Script: {
        const auto& instance = static_cast<const Instance&>(object);
        const std::size_t count = instance.script->properties.size();
        return count > Instance::smallCapacity ? Overflow{instance.values, count, count} : Overflow{};
    }
    default:
        return {};
    }
}

void moveOverflowTo(Object& object, void* values)
{
    const auto moveItems = [values](auto& list) {
        list.items = static_cast<decltype(list.items)>(values);
        list.small[0] = 0;
    };
    if (object.type == Type::List)
        moveItems(static_cast<List&>(object));
    else if (object.type == Type::PropList)
        moveItems(static_cast<PropList&>(object));
    else
        static_cast<Instance&>(object).values = static_cast<Value*>(values);
}

/// The heap frees it with the object that takes it.
void* restoredBuffer(std::size_t bytes)
{
    void* buffer = std::malloc(bytes);
    if (!buffer)
        throw std::bad_alloc();
    return buffer;
}

} // namespace

HeapCopy::HeapCopy(const Heap& heap)
    : m_live(heap.m_live)
    , m_threshold(heap.m_threshold)
    , m_lastSerial(heap.m_lastSerial)
{
    std::unordered_map<const StringBuffer*, std::size_t> textOf;
    const auto keepOutside = [&](const Object& object) -> std::size_t {
        if (object.type >= Type::FirstHost) {
            m_foreigns.push_back(static_cast<const ForeignBox&>(object).foreign->clone());
            return m_foreigns.size() - 1;
        }
        if (StringBuffer* buffer = object.type == Type::String ? static_cast<const String&>(object).buffer : nullptr) {
            const auto [entry, isNew] = textOf.try_emplace(buffer, m_texts.size());
            if (isNew)
                m_texts.push_back({*buffer,
                                   {buffer->bytes() + buffer->begin, buffer->end - buffer->begin},
                                   reinterpret_cast<std::uintptr_t>(buffer->bytes())});
            return entry->second;
        }
        const Overflow overflow = overflowOf(object);
        const std::span values(static_cast<const Value*>(overflow.values), overflow.count);
        m_values.insert(m_values.end(), values.begin(), values.end());
        return m_values.size() - values.size();
    };
    for (const auto& block : heap.m_blocks) {
        for (Heap::Cell& cell : *block) {
            if (cell.mark != heap.m_epoch)
                continue;
            m_items.push_back({&cell, keepOutside(cell)});
            std::memcpy(m_items.back().bytes.data(), &cell, sizeof(cell));
        }
    }
    m_items.shrink_to_fit();
    m_values.shrink_to_fit();
}

void HeapCopy::restore(Heap& heap) const
{
    for (const auto& block : heap.m_blocks) {
        for (Heap::Cell& cell : *block) {
            Heap::release(cell);
            new (&cell) Heap::Cell;
        }
    }
    // The heap is left as a collection leaves it: the live cells marked, and the others to be found by sweeping.
    heap.m_free = nullptr;
    heap.m_sweptBlocks = 0;
    heap.m_blocksToSweep = heap.m_blocks.size();
    heap.m_allocated = 0;
    heap.m_live = m_live;
    heap.m_threshold = m_threshold;
    heap.m_lastSerial = m_lastSerial;
    std::vector<StringBuffer*> buffers(m_texts.size());
    for (const Item& item : m_items) {
        try {
            putBack(item, buffers);
        } catch (const std::bad_alloc&) {
            // It points to memory that is not its own.
            new (item.place) Heap::Cell;
            throw;
        }
        item.place->mark = heap.m_epoch;
    }
}

void HeapCopy::putBack(const Item& item, std::vector<StringBuffer*>& buffers) const
{
    std::memcpy(static_cast<void*>(item.place), item.bytes.data(), item.bytes.size());
    Object& object = *item.place;
    if (object.type >= Type::FirstHost) {
        static_cast<ForeignBox&>(object).foreign = m_foreigns[item.outside]->clone().release();
    } else if (object.type == Type::String && static_cast<String&>(object).buffer) {
        StringBuffer*& buffer = buffers[item.outside];
        const Text& text = m_texts[item.outside];
        if (!buffer) {
            buffer = new (restoredBuffer(sizeof(StringBuffer) + text.header.capacity)) StringBuffer(text.header);
            buffer->references = 0;
            text.bytes.copy(buffer->bytes() + buffer->begin, text.bytes.size());
        }
        ++buffer->references;
        auto& string = static_cast<String&>(object);
        string.buffer = buffer;
        if (string.data)
            string.data = buffer->bytes() + (reinterpret_cast<std::uintptr_t>(string.data) - text.address);
    } else if (const Overflow overflow = overflowOf(object); overflow.capacity > 0) {
        auto* values = static_cast<Value*>(restoredBuffer(overflow.capacity * sizeof(Value)));
        std::uninitialized_copy_n(m_values.data() + item.outside, overflow.count, values);
        moveOverflowTo(object, values);
    }
    // It grows another index if it is searched again.
    if (object.type == Type::PropList) {
        static_cast<PropList&>(object).index = nullptr;
        object.hash = 0;
    }
}

std::size_t HeapCopy::byteSize() const
{
    std::size_t bytes = m_items.size() * sizeof(Item) + m_values.size() * sizeof(Value);
    for (const Text& text : m_texts)
        bytes += sizeof(text) + text.bytes.size();
    return bytes;
}

} // namespace footlight::lingo
