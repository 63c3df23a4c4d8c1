#pragma once

#include "model/director/Reader.h"

#include <map>
#include <vector>

namespace footlight::director {

/// How many bytes `hasSignature` needs to see.
inline constexpr int signatureBytes = 140;

/// Whether a file that starts like this is a Director movie or cast, even one that cannot be imported.
bool hasSignature(std::string_view start);

/// The chunks of a movie or cast file, found through its map. `what` names a chunk in errors.
class Container {
public:
    static constexpr int movieOwner = 1024;

    /// Throws Damage for a file that is cut short or compressed. The bytes must outlive it.
    explicit Container(std::string_view file);

    /// Empty when the owner has no such chunk.
    Reader child(int owner, std::string_view tag, std::string_view what) const;
    /// The same, but any owner's will do if this one has none.
    Reader childOrAny(int owner, std::string_view tag, std::string_view what) const;
    /// Throws unless the chunk is there, with this tag.
    Reader chunk(std::size_t id, std::string_view tag, std::string_view what) const;

    /// Counts bytes that are about to be worked on. A file can name the same bytes any number of times, so this throws
    /// once they come to many times its size.
    void spend(std::size_t bytes) const;

private:
    struct Entry {
        std::string tag;
        std::size_t size = 0;
        std::size_t offset = 0;
    };

    void readMap();
    void readOwners();

    Reader m_file;
    std::vector<Entry> m_entries;
    std::map<std::pair<std::string, int>, std::size_t> m_children;
    mutable std::size_t m_allowance;
};

} // namespace footlight::director
