#include "model/director/Container.h"

#include "model/base/Translation.h"
#include "model/director/Projector.h"

#include <algorithm>

namespace footlight::director {

std::optional<std::size_t> startOfMovie(std::string_view file)
{
    for (const std::size_t start : {std::size_t{0}, macBinaryHeaderSize}) {
        const std::string form = start == 0 || file.starts_with('\0') ? formAt(file, start) : std::string();
        if (!form.empty() && form != "APPL")
            return start;
    }
    const std::vector<PackedFile> packed = packedFilesOf(file);
    return packed.empty() ? std::nullopt : std::optional(packed.front().start);
}

Container::Container(std::string_view file, std::optional<std::size_t> start)
{
    start = start ? start : startOfMovie(file);
    if (!start)
        throw Damage(translated("it is not a Director file"));
    const std::string form = formAt(file, *start);
    const bool isCompressed = form == "FGDM" || form == "FGDC";
    if (!isCompressed && form != "MV93" && form != "MC95")
        throw Damage(translated("it is not a movie or cast of Director 4 or later"));

    // Whole files overstate their length by up to a byte.
    const Reader own = containerAt(file, *start);
    const std::size_t stated = own.has(4, 4) ? own.u32(4) + chunkHeaderSize : 0;
    const std::string cutShort = translated("it is cut short: it ends after %1 bytes%2", own.size(),
                                            stated > own.size() ? translated(" of %1", stated) : "");
    const bool isShort = stated == 0 || stated > own.size() + 1;
    try {
        open(file, *start, isCompressed);
        readOwners();
    } catch (const Damage&) {
        if (!isShort)
            throw;
        throw Damage(cutShort);
    }
    const auto isLost
        = [this](const auto& each) { return !m_file.has(each.second.offset, chunkHeaderSize + each.second.size); };
    if (isShort && (isCompressed || std::ranges::any_of(m_entries, isLost)))
        throw Damage(cutShort);
}

void Container::open(std::string_view file, std::size_t start, bool isCompressed)
{
    if (isCompressed) {
        m_file = containerAt(file, start);
        m_compressed = std::make_unique<Afterburner>(m_file);
        for (const auto& [id, chunk] : m_compressed->chunks())
            m_entries[id] = {chunk.tag, chunk.storedSize};
        return;
    }
    const ChunkMap map(file, start);
    m_file = map.file;
    for (std::size_t id = 0; id < map.entries.size(); ++id) {
        if (!map.entries[id].tag.empty())
            m_entries.emplace_hint(m_entries.end(), id, map.entries[id]);
    }
}

const ChunkMap::Entry* Container::entry(std::size_t id, std::string_view tag) const
{
    const auto found = m_entries.find(id);
    return found != m_entries.end() && found->second.tag == tag ? &found->second : nullptr;
}

void Container::readOwners()
{
    const auto keys = std::ranges::find(m_entries, "KEY*", [](const auto& each) { return each.second.tag; });
    if (keys == m_entries.end())
        m_file.fail(translated("its table of owners cannot be found"));
    constexpr std::size_t rowSize = 12;
    const Reader owners = m_file.alike(chunk(keys->first, "KEY*", "table of owners").bytes());
    const Reader table = owners.part(rowSize, owners.u32(8) * rowSize);
    for (std::size_t at = 0; at < table.size(); at += rowSize) {
        const std::size_t id = table.u32(at);
        const std::string tag = table.tag(at + 8);
        if (!entry(id, tag))
            continue;
        const auto [place, isNew] = m_children.try_emplace({tag, table.s32(at + 4)}, id);
        if (!isNew && m_entries[place->second].size == 0)
            place->second = id;
    }
}

Reader Container::child(int owner, std::string_view tag, const char* what) const
{
    const auto found = m_children.find({std::string(tag), owner});
    return found == m_children.end() ? Reader({}, what) : chunk(found->second, tag, what);
}

Reader Container::childOrAny(int owner, std::string_view tag, const char* what) const
{
    if (const Reader own = child(owner, tag, what); !own.isEmpty())
        return own;
    const auto found = m_children.lower_bound({std::string(tag), 0});
    return found == m_children.end() || found->first.first != tag ? Reader({}, what) : chunk(found->second, tag, what);
}

Reader Container::chunk(std::size_t id, std::string_view tag, const char* what) const
{
    const Reader none({}, what);
    const ChunkMap::Entry* found = entry(id, tag);
    if (!found)
        none.fail(translated("it is not in the file's map"));
    if (found->size == 0)
        return none;
    if (!m_compressed
        && (!m_file.has(found->offset, chunkHeaderSize + found->size) || m_file.tag(found->offset) != tag))
        none.fail(translated("it is not where the file's map says"));
    const std::string_view bytes = m_compressed ? m_compressed->contents(id, what)
                                                : m_file.part(found->offset + chunkHeaderSize, found->size).bytes();
    spend(bytes.size());
    return {bytes, what};
}

bool Container::isShockwaveAudio(int owner, std::string_view tag) const
{
    const auto found = m_children.find({std::string(tag), owner});
    return m_compressed && found != m_children.end()
           && m_compressed->chunks().at(found->second).codec == Afterburner::Codec::ShockwaveAudio;
}

void Container::spend(std::size_t bytes) const
{
    m_spent += bytes;
    if (m_spent > 8 * (m_file.size() + (m_compressed ? m_compressed->inflatedSoFar() : 0)) + (std::size_t{1} << 20))
        m_file.fail(translated("it uses the same bytes over and over"));
}

} // namespace footlight::director
