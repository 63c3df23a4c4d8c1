#pragma once

#include "model/director/Reader.h"

#include <map>

namespace footlight::director {

/// The most that one chunk of a compressed file may inflate to, and the most that all of them may.
inline constexpr std::size_t maxInflatedChunk = std::size_t{256} << 20;
inline constexpr std::size_t maxInflatedFile = std::size_t{1024} << 20;

/// The chunks of a Shockwave file. Each is inflated when it is first asked for.
class Afterburner {
public:
    enum class Codec { Zlib, None, ShockwaveAudio, Other };

    struct Chunk {
        std::string tag;
        std::size_t offset = 0;
        std::size_t storedSize = 0;
        std::size_t size = 0;
        Codec codec = Codec::None;
    };

    /// Takes the file from its signature on, in its own byte order. Throws Damage.
    explicit Afterburner(const Reader& file);
    Afterburner(const Afterburner&) = delete;
    Afterburner& operator=(const Afterburner&) = delete;

    /// By id.
    const std::map<std::size_t, Chunk>& chunks() const { return m_chunks; }
    /// Shockwave Audio comes as it is stored. Valid for as long as this is. Throws Damage.
    std::string_view contents(std::size_t id, const char* what);
    std::size_t inflatedSoFar() const { return maxInflatedFile - m_room; }

private:
    std::string inflated(const Reader& stored, std::size_t most);
    void readMap(const Reader& map, const Reader& codecs);
    void readBundle();

    Reader m_body;
    std::map<std::size_t, Chunk> m_chunks;
    std::map<std::size_t, std::string> m_contents;
    std::size_t m_room = maxInflatedFile;
};

} // namespace footlight::director
