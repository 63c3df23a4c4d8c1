#pragma once

#include "model/base/Color.h"
#include "model/lingo/vm/Value.h"

#include <algorithm>
#include <memory>
#include <span>
#include <string_view>

/// What lives on the heap. Each fits one cell; small contents lie in the cell too, and larger ones in a buffer that
/// the Heap frees with it.
namespace footlight::lingo {

class Heap;
class StateHash;
struct Script;

/// Bytes that strings share. Strings never change, yet editing one need not copy it: see StringEdits.h.
struct StringBuffer {
    std::uint32_t references = 1;
    /// The bytes in use. The strings that touch these ends can grow into the room beyond them.
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    std::uint32_t capacity = 0;
    /// It holds one string's latest version, followed by a log of the bytes that were overwritten.
    bool isRewritten = false;

    char* bytes() { return reinterpret_cast<char*>(this + 1); }
};

/// Valid UTF-8. `hash` is its folded hash, or zero until that is needed.
struct String : Object {
    /// How to get back a string whose bytes a later version has overwritten.
    struct Outdated {
        Heap* heap;
        std::uint32_t logEnd;
    };

    std::uint32_t size;
    std::uint32_t length; ///< In characters.
    char* data; ///< Null while it is outdated, so read it through `view`.
    StringBuffer* buffer;
    union {
        char small[32];
        Outdated outdated;
    };

    std::string_view view() const { return {data ? data : recover(), size}; }
    bool isAscii() const { return size == length; }
    /// Gives an outdated string bytes of its own.
    [[gnu::cold]] const char* recover() const;
};

inline constexpr std::uint8_t sortedFlag = 1;
/// On a list, point or rect whose contents a KeyIndex has hashed. Whatever changes one calls Heap::willChange.
inline constexpr std::uint8_t hashedKeyFlag = 4;

/// A linear list, a point or a rect.
struct List : Object {
    static constexpr std::uint32_t smallCapacity = 5;

    std::uint32_t size;
    std::uint32_t capacity;
    Value* items;
    std::uint64_t small[smallCapacity]; ///< Once the items have outgrown it, the first is the room before them.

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
    std::uint64_t keyChanges; ///< The heap's count when it was made.
    std::uint32_t recent = 0; ///< The entry, from 0, that was last found by a symbol or a string.

    Bucket* buckets() { return reinterpret_cast<Bucket*>(this + 1); }

    /// Spreads a key's own hash over the table.
    static std::uint32_t mixed(std::uint32_t hash)
    {
        hash *= 0x9e3779b1U;
        return hash ^ hash >> 15;
    }
    /// That of the first entry whose key has this hash, or zero.
    std::uint32_t firstPosition(std::uint32_t keyHash)
    {
        const std::uint32_t hash = mixed(keyHash);
        std::uint32_t at = hash & mask;
        while (buckets()[at].hash != hash && buckets()[at].position != 0)
            at = (at + 1) & mask;
        return buckets()[at].position;
    }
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
    std::uint64_t small[2 * smallCapacity]; ///< As in a List.

    std::span<Entry> entries() const { return {items, size}; }
    bool isSorted() const { return (flags & sortedFlag) != 0; }
};

/// How many items would fit in a List's or a PropList's buffer before its first.
template <typename AnyList>
std::size_t roomBefore(const AnyList& list)
{
    return list.capacity > AnyList::smallCapacity ? list.small[0] : 0;
}

/// Closes the gap from the nearer end, so that a queue costs no more than a stack. Gives how many items moved.
template <typename AnyList>
std::size_t removeAt(AnyList& list, std::size_t index)
{
    const std::size_t after = --list.size - index;
    if (index >= after || list.size <= AnyList::smallCapacity) {
        std::copy_n(list.items + index + 1, after, list.items + index);
        return after;
    }
    std::copy_backward(list.items, list.items + index, list.items + index + 1);
    ++list.items;
    --list.capacity;
    ++list.small[0];
    return index;
}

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
