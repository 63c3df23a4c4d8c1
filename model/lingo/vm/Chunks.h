#pragma once

#include "model/lingo/syntax/Tree.h"
#include "model/lingo/vm/Objects.h"

#include <array>

/// Chars, words, items and lines. Indices count from 1.
namespace footlight::lingo {

class Vm;

struct ChunkRange {
    ChunkUnit unit = ChunkUnit::Char;
    int first = 1;
    int last = 1;
};

/// Where a chunk starts.
struct ChunkCursor {
    int index = 0; ///< Zero before any search.
    std::size_t offset = 0;
};

/// Remembers the last chunk found in a few strings, and their counts, so that walking a string in order is linear.
class ChunkCache {
public:
    struct Entry {
        const String* string = nullptr;
        ChunkUnit unit = ChunkUnit::Char;
        ChunkCursor cursor;
        int count = -1;
    };

    static constexpr std::size_t size = 6;

    std::span<Entry, size> entries() { return m_entries; }
    Entry& entryFor(const String& string, ChunkUnit unit);
    void clear() { m_entries = {}; }
    void trace(Heap& heap) const;

private:
    std::array<Entry, size> m_entries; ///< The most recently used first.
};

/// An index as a script gave it. A fraction is cut off, not rounded.
int toChunkIndex(Vm& vm, Value index);
/// A range as a script gave it. One that ends at 0 is its first chunk alone.
ChunkRange toChunkRange(Vm& vm, ChunkUnit unit, Value first, Value last);

/// An index of 0 or less gives the whole text, and a range outside it the empty string.
Value getChunk(Vm& vm, const String& text, ChunkRange range);
int countChunks(Vm& vm, const String& text, ChunkUnit unit);

enum class ChunkEdit { Into, After, Before, Delete };

/// The path that the compiler passes to a built-in, as three values for each step.
std::vector<ChunkRange> chunkPath(Vm& vm, std::span<const Value> values);

/// The text with one chunk changed. `path` leads from the whole text inward; an index of `lastChunk` means the last.
Value editChunk(Vm& vm, const String& text, std::span<const ChunkRange> path, ChunkEdit edit,
                std::string_view insertion);

/// As in Director's own bytecode.
inline constexpr int lastChunk = -30000;

} // namespace footlight::lingo
