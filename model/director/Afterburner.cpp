#include "model/director/Afterburner.h"

#include "model/base/Translation.h"
#include "model/media/Inflate.h"

#include <utility>

namespace footlight::director {

namespace {

/// Reads one thing after another.
struct Varints {
    Reader bytes;
    std::size_t at = 0;

    /// Seven bits a byte, the highest first.
    std::size_t number()
    {
        std::uint32_t value = 0;
        for (int byte = 0x80; byte >= 0x80; value = value << 7 | (byte & 0x7f))
            byte = bytes.u8(at++);
        return value;
    }

    Reader take(std::size_t count)
    {
        const Reader taken = bytes.part(at, count);
        at += count;
        return taken;
    }

    Reader section(std::string_view tag)
    {
        if (take(4).tag(0) != tag)
            bytes.fail(translated("its map of chunks cannot be found"));
        return take(number());
    }
};

Afterburner::Codec codecWithId(std::size_t id)
{
    switch (id) {
    case 0xac99e904:
        return Afterburner::Codec::Zlib;
    case 0xac99982e:
        return Afterburner::Codec::None;
    case 0x7204a889:
        return Afterburner::Codec::ShockwaveAudio;
    default:
        return Afterburner::Codec::Other;
    }
}

} // namespace

Afterburner::Afterburner(const Reader& file)
{
    constexpr std::size_t mostMapBytes = 16 << 20;
    Varints parts{file, 12};
    parts.section("Fver");
    const std::string codecs = inflated(parts.section("Fcdr"), mostMapBytes);
    Varints packedMap{parts.section("ABMP")};
    packedMap.number();
    packedMap.number();
    const std::string map = inflated(packedMap.bytes.from(packedMap.at), mostMapBytes);
    parts.section("FGEI");
    m_body = file.from(parts.at);
    readMap(file.alike(map), file.alike(codecs));
    readBundle();
}

std::string Afterburner::inflated(const Reader& stored, std::size_t most)
{
    if (most > std::min(maxInflatedChunk, m_room))
        stored.fail(translated("it inflates to more than the limit of %1 MB",
                               (most > maxInflatedChunk ? maxInflatedChunk : maxInflatedFile) >> 20));
    const Result<QByteArray> bytes = media::inflated(QByteArrayView(stored.bytes()), static_cast<qsizetype>(most));
    if (!bytes)
        stored.fail(translated("its compressed bytes are damaged"));
    m_room -= static_cast<std::size_t>(bytes->size());
    return bytes->toStdString();
}

void Afterburner::readMap(const Reader& map, const Reader& codecs)
{
    constexpr std::size_t idBytes = 16;
    Varints entries{map};
    entries.number();
    entries.number();
    for (std::size_t count = entries.number(); count > 0; --count) {
        const std::size_t id = entries.number();
        Chunk chunk{.offset = entries.number(), .storedSize = entries.number(), .size = entries.number()};
        const std::size_t codec = entries.number();
        chunk.codec = std::cmp_less(codec, codecs.u16(0)) ? codecWithId(codecs.u32(2 + idBytes * codec)) : Codec::Other;
        chunk.tag = entries.take(4).tag(0);
        m_chunks[id] = std::move(chunk);
    }
}

/// The small chunks are compressed together, so that a browser could begin to play once it had those.
void Afterburner::readBundle()
{
    constexpr std::size_t bundleId = 2;
    Varints bundle{m_body.alike(contents(bundleId, "file"))};
    while (bundle.at < bundle.bytes.size()) {
        const auto chunk = m_chunks.find(bundle.number());
        if (chunk == m_chunks.end())
            m_body.fail(translated("its map of chunks cannot be read"));
        m_contents.try_emplace(chunk->first, bundle.take(chunk->second.storedSize).bytes());
    }
}

std::string_view Afterburner::contents(std::size_t id, const char* what)
{
    if (const auto known = m_contents.find(id); known != m_contents.end())
        return known->second;
    const auto found = m_chunks.find(id);
    if (found == m_chunks.end() || found->second.storedSize == 0)
        return {};
    const Chunk& chunk = found->second;
    const Reader stored = Reader(m_body.bytes(), what).part(chunk.offset, chunk.storedSize);
    if (chunk.codec == Codec::Other)
        stored.fail(translated("it is compressed by an Xtra that Footlight does not have"));
    if (chunk.codec != Codec::Zlib)
        return stored.bytes();
    return m_contents.try_emplace(id, inflated(stored, chunk.size)).first->second;
}

} // namespace footlight::director
