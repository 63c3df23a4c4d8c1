#pragma once

#include "model/lingo/vm/Objects.h"

#include <array>
#include <memory>
#include <vector>

namespace footlight::lingo {

/// Owns every object. Memory is reclaimed by marking at safepoints and sweeping bit by bit as cells are needed. Nothing
/// is ever collected while C++ code is running, so that code need not protect the values that it holds.
/// Anything that allocates throws ScriptError past the limits on memory.
class Heap {
public:
    Heap();
    ~Heap();
    Heap(const Heap&) = delete;
    Heap& operator=(const Heap&) = delete;

    Value string(std::string_view text);
    /// The same, when the length in characters is known.
    Value string(std::string_view text, std::size_t length);
    Value character(char ascii) const { return Value::object(&m_characters[static_cast<unsigned char>(ascii)]); }
    /// `head` followed by `tail`, which has `tailLength` characters.
    Value appended(const String& head, std::string_view tail, std::size_t tailLength);
    /// A string for the caller to fill in. If it is too large for its cell, it has that much room on either side.
    String* blankString(std::size_t size, std::size_t length, std::size_t roomBefore, std::size_t roomAfter);
    /// A string of bytes that are in a buffer already.
    String* sharedString(StringBuffer& buffer, char* data, std::size_t size, std::size_t length);
    StringBuffer* stringBuffer(std::size_t size, std::size_t roomBefore, std::size_t roomAfter);

    List* list(std::span<const Value> values = {}, Type type = Type::List);
    void reserve(List& list, std::size_t capacity);
    void append(List& list, Value value)
    {
        if (list.size == list.capacity)
            reserve(list, std::size_t{list.size} * 2);
        list.items[list.size++] = value;
    }
    /// Opens the gap toward the nearer end. Gives how many items moved.
    std::size_t insert(List& list, std::size_t index, Value value);
    void willChange(List& list)
    {
        m_keyChanges += (list.flags & hashedKeyFlag) != 0 ? 1 : 0;
        list.flags &= ~hashedKeyFlag;
    }
    /// An index that is older than the latest change of a key may have that key in the wrong bucket.
    std::uint64_t keyChanges() const { return m_keyChanges; }
    Value point(Value h, Value v) { return Value::object(list(std::array{h, v}, Type::Point)); }

    PropList* propList(std::size_t capacity = 0);
    void reserve(PropList& list, std::size_t capacity);
    /// Replaces the list's index with an empty one of so many buckets, or with none.
    void resetIndex(PropList& list, std::size_t buckets);

    Instance* instance(const Script& script, Type type = Type::Instance);
    Value color(Color color, int paletteIndex = -1);
    Value date(int days, int seconds);
    Value foreign(Type type, std::unique_ptr<Foreign> foreign);
    /// Counts memory that a foreign object is about to take.
    void noteAllocation(std::size_t bytes);

    bool wantsCollection() const { return m_allocated > m_threshold; }
    /// A collection is `beginMarking`, `mark` for every root, then `finishMarking`.
    void beginMarking();
    void mark(Value value)
    {
        if (value.isObject())
            mark(value.asObject());
    }
    void mark(Object* object)
    {
        if (object)
            m_gray.push_back(object);
    }
    void mark(std::span<const Value> values);
    void finishMarking();
    /// Frees all garbage at once, so that a test finds a value that was wrongly left unmarked.
    void sweepAll();
    /// Makes every instance of one script an instance of another, keeping the values of properties by name. Call it
    /// straight after a collection, with no handler of the old script on the stack.
    void changeScript(const Script& from, const Script& to);
    std::uint64_t collections() const { return m_collections; }
    std::size_t liveBytes() const { return m_live; }

private:
    friend class HeapCopy;
    friend class StateHash;

    struct alignas(64) Cell : Object {
        Cell* next;
    };
    using CellBlock = std::array<Cell, 256>;

    template <typename T>
    T* allocate(Type type)
    {
        static_assert(sizeof(T) <= sizeof(Cell));
        if (!m_free)
            refill();
        Cell* cell = m_free;
        m_free = cell->next;
        T* object = new (cell) T;
        object->type = type;
        return object;
    }

    void refill();
    void sweep(CellBlock& block);
    static void release(Object& object);
    std::size_t scan(Object& object);
    void* allocateBuffer(std::size_t bytes);
    template <typename AnyList>
    void regrow(AnyList& list, std::size_t before, std::size_t capacity);

    Cell* m_free = nullptr;
    std::size_t m_allocated = 0; ///< Since the last collection.
    std::size_t m_threshold;
    std::size_t m_live = 0;
    std::uint64_t m_collections = 0;
    std::uint64_t m_keyChanges = 0;
    std::uint8_t m_epoch = 1; ///< The mark of what the last collection reached. New objects have 0.
    std::vector<std::unique_ptr<CellBlock>> m_blocks;
    std::size_t m_sweptBlocks = 0;
    std::size_t m_blocksToSweep = 0;
    std::vector<Object*> m_gray; ///< Reached, but not looked at yet: they may be marked already.
    std::uint32_t m_lastSerial = 0;
    std::array<String, 129> m_characters; ///< Each ASCII character, then the empty string.
};

} // namespace footlight::lingo
