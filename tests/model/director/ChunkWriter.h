#pragma once

#include "tests/model/director/Bytes.h"

namespace footlight::tests {

/// Gathers chunks, and packs them as a plain file or a Shockwave one.
class ChunkWriter {
public:
    explicit ChunkWriter(bool isLittleEndian);

    /// These give the chunk's id.
    int add(const std::string& tag, const std::string& payload, int owner = 0);
    /// One that stands elsewhere in a program.
    int addOutside(const std::string& tag, std::size_t place);

    /// `place` is where the bytes will stand in a program.
    std::string plain(const std::string& form, std::size_t place);
    /// Small chunks go into the bundle, and the rest are compressed one by one.
    std::string compressed(const std::string& form);

    std::size_t extraClaimed = 0; ///< Added to what the map says that each compressed chunk inflates to.

private:
    struct Chunk {
        std::string tag;
        std::string payload;
        std::size_t outsidePlace = 0;
    };

    void addOwners();
    std::string ordered(std::string bytes) const;
    std::string number(std::size_t value) const { return ordered(Bytes().u32(0, static_cast<std::int64_t>(value))); }
    std::string half(int value) const { return ordered(Bytes().u16(0, value)); }
    std::string framed(const std::string& tag, const std::string& payload) const;

    bool m_isLittleEndian;
    std::vector<Chunk> m_chunks{{"RIFX"}, {"imap"}, {"mmap"}};
    std::string m_owners;
};

} // namespace footlight::tests
