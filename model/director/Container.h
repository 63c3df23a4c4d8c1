#pragma once

#include "model/director/Afterburner.h"
#include "model/director/ChunkMap.h"

#include <memory>
#include <optional>

namespace footlight::director {

/// Where the movie or cast begins in a file, which may have a MacBinary header or be a projector. None if it is no
/// Director file. Throws Damage for a projector that is damaged.
std::optional<std::size_t> startOfMovie(std::string_view file);

/// The chunks of a movie or cast, whether it is plain, protected or compressed. `what` names a chunk in errors.
class Container {
public:
    static constexpr int movieOwner = 1024;

    /// Without a start, it is the file's first movie. Throws Damage. The bytes must outlive it.
    explicit Container(std::string_view file, std::optional<std::size_t> start = std::nullopt);

    /// Empty when the owner has no such chunk.
    Reader child(int owner, std::string_view tag, const char* what) const;
    /// The same, but any owner's will do if this one has none.
    Reader childOrAny(int owner, std::string_view tag, const char* what) const;
    /// Throws unless the chunk is there, with this tag.
    Reader chunk(std::size_t id, std::string_view tag, const char* what) const;
    /// Whether that child's samples have been replaced by MPEG frames.
    bool isShockwaveAudio(int owner, std::string_view tag) const;
    /// Counts bytes that are about to be worked on. A file can name the same bytes any number of times, so this throws
    /// once they come to many times its size.
    void spend(std::size_t bytes) const;

private:
    void open(std::string_view file, std::size_t start, bool isCompressed);
    /// Null if there is no such chunk.
    const ChunkMap::Entry* entry(std::size_t id, std::string_view tag) const;
    void readOwners();

    Reader m_file;
    std::unique_ptr<Afterburner> m_compressed;
    std::map<std::size_t, ChunkMap::Entry> m_entries;
    std::map<std::pair<std::string, int>, std::size_t> m_children;
    mutable std::size_t m_spent = 0;
};

} // namespace footlight::director
