#pragma once

#include "model/director/Reader.h"

#include <vector>

namespace footlight::director {

inline constexpr std::size_t macBinaryHeaderSize = 128;
inline constexpr std::size_t chunkHeaderSize = 8;

/// What begins at a place in a file, such as "MV93" for a movie. Empty if that is no container of Director's.
std::string formAt(std::string_view file, std::size_t start);
/// The file from there on, in that container's byte order.
Reader containerAt(std::string_view file, std::size_t start);

/// Where the chunks lie in a container that is not compressed.
struct ChunkMap {
    struct Entry {
        std::string tag; ///< Empty for one that is not in use.
        std::size_t size = 0;
        std::size_t offset = 0;
    };

    /// Throws Damage.
    ChunkMap(std::string_view bytes, std::size_t start);

    Reader contentsOf(const Entry& entry) const { return file.part(entry.offset + chunkHeaderSize, entry.size); }

    std::size_t origin = 0; ///< Offsets count from the start of the file, which in a projector is the program's.
    Reader file; ///< From there on.
    std::vector<Entry> entries;
};

} // namespace footlight::director
