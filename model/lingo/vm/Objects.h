#pragma once

#include "model/base/Color.h"
#include "model/lingo/vm/Value.h"

#include <memory>
#include <span>
#include <string_view>

/// What lives on the heap. Each fits one cell; small contents lie in the cell too, and larger ones in a buffer that
/// the Heap frees with it.
namespace footlight::lingo {

class Heap;
class StateHash;
struct Script;

/// Bytes shared by strings that are prefixes of one another. The string that ends at `used` can be appended to without
/// copying, which keeps `s = s & x` linear although strings never change.
struct StringBuffer {
    std::uint32_t references = 1;
    std::uint32_t used = 0;
    std::uint32_t capacity = 0;

    char* bytes() { return reinterpret_cast<char*>(this + 1); }
};

/// Valid UTF-8. `hash` is its folded hash, or zero until that is needed.
struct String : Object {
    std::uint32_t size;
    std::uint32_t length; ///< In characters.
    char* data;
    StringBuffer* buffer;
    char small[32];

    std::string_view view() const { return {data, size}; }
    bool isAscii() const { return size == length; }
};

inline constexpr std::uint8_t sortedFlag = 1;

/// A linear list, a point or a rect.
struct List : Object {
    static constexpr std::uint32_t smallCapacity = 5;

    std::uint32_t size;
    std::uint32_t capacity;
    Value* items;
    std::uint64_t small[smallCapacity];

    std::span<Value> values() const { return {items, size}; }
    bool isSorted() const { return (flags & sortedFlag) != 0; }
};

/// A hash table of positions, which a long property list grows once it is searched repeatedly.
struct KeyIndex {
    struct Bucket {
        std::uint32_t hash;
        std::uint32_t position; ///< From 1; zero in an empty bucket.
    };

    std::uint32_t mask;
    std::uint32_t indexed; ///< How many of the list's first entries are in the table.

    Bucket* buckets() { return reinterpret_cast<Bucket*>(this + 1); }
};

/// Keys and values in order of insertion. `hash` counts the searches made since the index was last dropped.
struct PropList : Object {
    struct Entry {
        Value key;
        Value value;
    };
    static constexpr std::uint32_t smallCapacity = 2;
    /// Set once any key is not an integer or a symbol. Until then, such keys match only their own bits.
    static constexpr std::uint8_t mixedKeysFlag = 2;

    std::uint32_t size;
    std::uint32_t capacity;
    Entry* items;
    KeyIndex* index;
    std::uint64_t small[2 * smallCapacity];

    std::span<Entry> entries() const { return {items, size}; }
    bool isSorted() const { return (flags & sortedFlag) != 0; }
};

/// An instance of a script, or the script itself. `hash` is a serial number that stands in for its address in print.
struct Instance : Object {
    static constexpr std::uint32_t smallCapacity = 4;

    const Script* script;
    Value* values; ///< One for each of the script's properties.
    PropList* extras; ///< Properties added while running, or null.
    std::uint64_t small[smallCapacity];
};

struct ColorObject : Object {
    Color color;
    int paletteIndex; ///< Negative for an RGB color.
};

struct DateObject : Object {
    int days; ///< Since 1970-01-01.
    int seconds; ///< Since midnight.
};

/// An object of a host's type.
class Foreign {
public:
    virtual ~Foreign() = default;
    /// Marks the values that it holds.
    virtual void trace(Heap&) const {}
    virtual std::size_t byteSize() const { return 0; }
    /// For a checkpoint. Changing either must leave the other as it was.
    virtual std::unique_ptr<Foreign> clone() const = 0;
    /// Adds all that scripts can find out about it.
    virtual void addTo(StateHash& hash) const = 0;
};

struct ForeignBox : Object {
    Foreign* foreign;
};

template <typename T>
T& foreignOf(Value value)
{
    return static_cast<T&>(*value.as<ForeignBox>()->foreign);
}

} // namespace footlight::lingo
