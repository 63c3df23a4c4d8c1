#include "model/director/Container.h"

#include "model/base/Translation.h"

#include <algorithm>

namespace footlight::director {

namespace {

constexpr std::size_t macBinaryHeaderSize = 128;
constexpr std::size_t chunkHeaderSize = 8;

/// The file from its signature on, in its own byte order. Empty if it has none.
Reader withoutWrapper(std::string_view bytes)
{
    const Reader file(bytes, "file");
    for (const std::size_t start : {std::size_t{0}, macBinaryHeaderSize}) {
        if (!file.has(start, 4) || (start > 0 && file.u8(0) != 0))
            break;
        if (const std::string tag = file.tag(start); tag == "RIFX" || tag == "XFIR")
            return {file.from(start).bytes(), "file",
                    tag == "RIFX" ? Reader::Order::BigEndian : Reader::Order::LittleEndian};
    }
    return {};
}

} // namespace

bool hasSignature(std::string_view start)
{
    const Reader file = withoutWrapper(start);
    // Big-endian WAV files begin in the same way.
    return !file.isEmpty() && (!file.has(8, 4) || file.tag(8) != "WAVE");
}

Container::Container(std::string_view file)
    : m_file(withoutWrapper(file))
    , m_allowance(8 * file.size() + (std::size_t{1} << 20))
{
    if (m_file.isEmpty())
        throw Damage(translated("it is not a Director file"));
    const std::string form = m_file.has(8, 4) ? m_file.tag(8) : "MV93";
    if (form == "FGDM" || form == "FGDC")
        throw Damage(translated("it is a compressed Shockwave file (.dcr or .cct), which has lost the text of its "
                                "scripts. Open the .dir or .cst file that it was made from"));
    if (form != "MV93" && form != "MC95")
        throw Damage(translated("it is not a movie or cast of Director 4 or later"));

    // Whole files overstate their length by up to a byte.
    const std::size_t stated = m_file.has(4, 4) ? m_file.u32(4) + chunkHeaderSize : 0;
    const std::string cutShort = translated("it is cut short: it ends after %1 bytes%2", m_file.size(),
                                            stated > m_file.size() ? translated(" of %1", stated) : "");
    const bool isShort = stated == 0 || stated > m_file.size() + 1;
    try {
        readMap();
        readOwners();
    } catch (const Damage&) {
        if (!isShort)
            throw;
        throw Damage(cutShort);
    }
    const auto isLost = [this](const Entry& entry) {
        return !entry.tag.empty() && !m_file.has(entry.offset, chunkHeaderSize + entry.size);
    };
    if (isShort && std::ranges::any_of(m_entries, isLost))
        throw Damage(cutShort);
}

void Container::readMap()
{
    const Reader header = m_file.tag(12) == "imap" ? m_file.from(m_file.u32(24)) : Reader();
    if (header.isEmpty() || header.tag(0) != "mmap")
        m_file.fail(translated("its map of chunks cannot be found"));
    const Reader map = header.from(chunkHeaderSize);
    const auto entrySize = static_cast<std::size_t>(map.u16(2));
    if (entrySize < 12)
        m_file.fail(translated("its map of chunks cannot be read"));
    const Reader table = map.part(map.u16(0), map.u32(8) * entrySize);
    for (std::size_t at = 0; at < table.size(); at += entrySize) {
        const std::string tag = table.tag(at);
        const bool isLive = tag != "free" && tag != "junk" && m_entries.size() > 2;
        m_entries.push_back({isLive ? tag : "", table.u32(at + 4), table.u32(at + 8)});
    }
}

void Container::readOwners()
{
    const auto keys = std::ranges::find(m_entries, "KEY*", &Entry::tag);
    if (keys == m_entries.end())
        m_file.fail(translated("its table of owners cannot be found"));
    constexpr std::size_t rowSize = 12;
    const Reader chunk = m_file.part(keys->offset + chunkHeaderSize, keys->size);
    const Reader table = chunk.part(rowSize, chunk.u32(8) * rowSize);
    for (std::size_t at = 0; at < table.size(); at += rowSize) {
        const std::size_t id = table.u32(at);
        const std::string tag = table.tag(at + 8);
        if (id >= m_entries.size() || m_entries[id].tag != tag)
            continue;
        const auto [place, isNew] = m_children.try_emplace({tag, table.s32(at + 4)}, id);
        if (!isNew && m_entries[place->second].size == 0)
            place->second = id;
    }
}

Reader Container::child(int owner, std::string_view tag, std::string_view what) const
{
    const auto found = m_children.find({std::string(tag), owner});
    return found == m_children.end() ? Reader({}, what) : chunk(found->second, tag, what);
}

Reader Container::childOrAny(int owner, std::string_view tag, std::string_view what) const
{
    if (const Reader own = child(owner, tag, what); !own.isEmpty())
        return own;
    const auto found = m_children.lower_bound({std::string(tag), 0});
    return found == m_children.end() || found->first.first != tag ? Reader({}, what) : chunk(found->second, tag, what);
}

Reader Container::chunk(std::size_t id, std::string_view tag, std::string_view what) const
{
    const Reader none({}, what);
    if (id >= m_entries.size() || m_entries[id].tag != tag)
        none.fail(translated("it is not in the file's map"));
    const Entry& entry = m_entries[id];
    if (entry.size == 0)
        return none;
    if (!m_file.has(entry.offset, chunkHeaderSize + entry.size) || m_file.tag(entry.offset) != tag)
        none.fail(translated("it is not where the file's map says"));
    spend(entry.size);
    return {m_file.part(entry.offset + chunkHeaderSize, entry.size).bytes(), what};
}

void Container::spend(std::size_t bytes) const
{
    if (bytes > m_allowance)
        m_file.fail(translated("it uses the same bytes over and over"));
    m_allowance -= bytes;
}

} // namespace footlight::director
