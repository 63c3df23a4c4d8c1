#include "tests/model/director/ChunkWriter.h"

#include <QByteArray>

#include <algorithm>

namespace footlight::tests {

namespace {

std::string varint(std::size_t value)
{
    std::string bytes(1, static_cast<char>(value % 128));
    while ((value /= 128) > 0)
        bytes.insert(0, 1, static_cast<char>(128 + value % 128));
    return bytes;
}

std::string deflated(const std::string& bytes)
{
    return qCompress(QByteArray::fromStdString(bytes)).mid(4).toStdString();
}

} // namespace

ChunkWriter::ChunkWriter(bool isLittleEndian)
    : m_isLittleEndian(isLittleEndian)
{
}

int ChunkWriter::add(const std::string& tag, const std::string& payload, int owner)
{
    if (owner != 0)
        m_owners += number(m_chunks.size()) + number(owner) + ordered(tag);
    m_chunks.push_back({tag, payload});
    return static_cast<int>(m_chunks.size()) - 1;
}

int ChunkWriter::addOutside(const std::string& tag, std::size_t place)
{
    m_chunks.push_back({tag, "", place});
    return static_cast<int>(m_chunks.size()) - 1;
}

void ChunkWriter::addOwners()
{
    const std::string count = number(m_owners.size() / 12);
    add("KEY*", half(12) + half(12) + count + count + m_owners);
}

std::string ChunkWriter::plain(const std::string& form, std::size_t place)
{
    addOwners();
    const std::size_t mapPlace = place + 44;
    const std::size_t count = m_chunks.size();
    std::string map = half(24) + half(20) + number(count) + number(count) + std::string(12, '\0');
    std::string body;
    for (const auto& [tag, payload, outsidePlace] : m_chunks) {
        map += ordered(tag) + number(payload.size())
               + number(outsidePlace > 0 ? outsidePlace : mapPlace + 32 + 20 * count + body.size())
               + std::string(8, '\0');
        body += framed(tag, payload);
    }
    return framed("RIFX", ordered(form) + framed("imap", number(1) + number(mapPlace) + std::string(16, '\0'))
                              + framed("mmap", map) + body);
}

std::string ChunkWriter::compressed(const std::string& form)
{
    constexpr std::size_t bundleId = 2;
    constexpr std::size_t largestBundled = 100;
    addOwners();
    std::string map;
    std::string body;
    std::string bundle;
    const auto list = [&](std::size_t id, const Chunk& chunk, std::size_t stored, std::size_t size) {
        map += varint(id) + varint(body.size()) + varint(stored) + varint(size) + varint(0) + ordered(chunk.tag);
    };
    const auto store = [&](std::size_t id, const Chunk& chunk) {
        const std::string stored = deflated(chunk.payload);
        list(id, chunk, stored.size(), chunk.payload.size() + extraClaimed);
        body += stored;
    };
    for (std::size_t id = bundleId + 1; id < m_chunks.size(); ++id) {
        const Chunk& chunk = m_chunks[id];
        if (chunk.payload.size() > largestBundled) {
            store(id, chunk);
        } else {
            list(id, chunk, chunk.payload.size(), chunk.payload.size());
            bundle += varint(id) + chunk.payload;
        }
    }
    store(bundleId, {"ILS ", bundle});
    map = varint(0) + varint(0) + varint(m_chunks.size() - bundleId) + map;
    const auto section
        = [&](const std::string& tag, const std::string& bytes) { return ordered(tag) + varint(bytes.size()) + bytes; };
    const std::string zlibAlone = half(1) + number(0xac99e904) + std::string(12, '\0');
    return framed("RIFX", ordered(form) + section("Fver", varint(0x501)) + section("Fcdr", deflated(zlibAlone))
                              + section("ABMP", varint(0) + varint(map.size()) + deflated(map)) + section("FGEI", "")
                              + body);
}

std::string ChunkWriter::ordered(std::string bytes) const
{
    if (m_isLittleEndian)
        std::ranges::reverse(bytes);
    return bytes;
}

std::string ChunkWriter::framed(const std::string& tag, const std::string& payload) const
{
    return ordered(tag) + number(payload.size()) + payload;
}

} // namespace footlight::tests
