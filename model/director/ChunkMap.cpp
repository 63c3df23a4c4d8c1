#include "model/director/ChunkMap.h"

#include "model/base/Translation.h"

namespace footlight::director {

Reader containerAt(std::string_view file, std::size_t start)
{
    const std::string_view bytes = Reader(file, "file").from(start).bytes();
    return {bytes, "file", bytes.starts_with("XFIR") ? Reader::Order::LittleEndian : Reader::Order::BigEndian};
}

std::string formAt(std::string_view file, std::size_t start)
{
    const Reader bytes = containerAt(file, std::min(start, file.size()));
    if (!bytes.has(0, 4) || bytes.tag(0) != "RIFX")
        return {};
    // One that is cut short is taken for a movie, and big-endian WAV files begin in the same way.
    const std::string form = bytes.has(8, 4) ? bytes.tag(8) : "MV93";
    return form == "WAVE" ? std::string() : form;
}

ChunkMap::ChunkMap(std::string_view bytes, std::size_t start)
    : origin(start >= macBinaryHeaderSize && bytes[0] == 0 ? macBinaryHeaderSize : 0)
{
    const Reader container = containerAt(bytes, start);
    file = container.alike(bytes.substr(origin));
    const Reader header = container.tag(12) == "imap" ? file.from(container.u32(24)) : Reader();
    if (header.isEmpty() || header.tag(0) != "mmap")
        file.fail(translated("its map of chunks cannot be found"));
    const Reader map = header.from(chunkHeaderSize);
    const auto entrySize = static_cast<std::size_t>(map.u16(2));
    if (entrySize < 12)
        file.fail(translated("its map of chunks cannot be read"));
    const Reader table = map.part(map.u16(0), map.u32(8) * entrySize);
    for (std::size_t at = 0; at < table.size(); at += entrySize) {
        const std::string tag = table.tag(at);
        const bool isLive = tag != "free" && tag != "junk" && entries.size() > 2;
        entries.push_back({isLive ? tag : "", table.u32(at + 4), table.u32(at + 8)});
    }
}

} // namespace footlight::director
