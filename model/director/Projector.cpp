#include "model/director/Projector.h"

#include "model/base/Encoding.h"
#include "model/base/Translation.h"
#include "model/director/ChunkMap.h"
#include "model/director/Import.h"
#include "model/director/Neighbors.h"

#include <algorithm>
#include <array>
#include <map>

namespace footlight::director {

namespace {

/// The header's own pointer to it is lost once a program has been signed, so this goes by its tags.
std::size_t findArchive(std::string_view program)
{
    std::size_t first = std::string_view::npos;
    for (const auto& [signature, form] : {std::pair("XFIR", "LPPA"), std::pair("RIFX", "APPL")}) {
        std::size_t at = program.find(form, 8);
        while (at < first && program.substr(at - 8, 4) != signature)
            at = program.find(form, at + 1);
        first = at < first ? at - 8 : first;
    }
    return first;
}

/// By place in the list.
std::map<std::size_t, std::string_view> pathsIn(Reader names)
{
    if (!names.has(8, names.u32(0)))
        names = {names.bytes(), "projector"};
    std::map<std::size_t, std::string_view> paths;
    const Reader pairs = names.part(36, names.u32(16) * 8);
    for (std::size_t at = 0; at < pairs.size(); at += 8) {
        const Reader path = names.from(8 + names.u32(0) + pairs.u32(at));
        paths[pairs.u32(at + 4)] = path.part(4, path.u32(0)).bytes();
    }
    return paths;
}

/// Whether a file that starts like this is a program of a kind that projectors are.
bool mayBeProjector(std::string_view start)
{
    constexpr std::array marks{"MZ", "PJ9", "PJ0", "39JP", "Joy!", "RIFX"};
    const auto startsWithMark = [&](std::string_view bytes) {
        return std::ranges::any_of(marks, [&](const char* mark) { return bytes.starts_with(mark); });
    };
    return startsWithMark(start)
           || (start.size() > macBinaryHeaderSize && start[0] == 0
               && startsWithMark(start.substr(macBinaryHeaderSize)));
}

} // namespace

std::vector<PackedFile> packedFilesOf(std::string_view program)
{
    const std::size_t archive = mayBeProjector(program) ? findArchive(program) : std::string_view::npos;
    if (archive == std::string_view::npos)
        return {};
    const ChunkMap map(program, archive);
    const auto contentsOf = [&](std::string_view tag) {
        const auto found = std::ranges::find(map.entries, tag, &ChunkMap::Entry::tag);
        return found == map.entries.end() ? Reader({}, "projector") : map.contentsOf(*found);
    };
    const Reader list = contentsOf("List");
    const std::map<std::size_t, std::string_view> paths
        = contentsOf("Dict").isEmpty() ? decltype(paths)() : pathsIn(contentsOf("Dict"));
    const auto entrySize = static_cast<std::size_t>(std::max(list.u16(18), 4));
    const Reader table = list.part(list.u16(16), list.u32(8) * entrySize);
    std::vector<PackedFile> files;
    for (std::size_t index = 0; index < table.size() / entrySize; ++index) {
        const std::size_t id = table.u32(index * entrySize);
        if (id >= map.entries.size() || map.entries[id].tag != "File")
            continue;
        const std::size_t start = map.origin + map.entries[id].offset;
        if (!formAt(program, start).empty())
            files.push_back({start, paths.contains(index) ? paths.at(index) : std::string_view()});
    }
    if (files.empty())
        throw Damage(translated("it is a projector with no movie inside. Open the movie that lies beside it"));
    return files;
}

std::optional<std::size_t> startOfPacked(std::span<const PackedFile> files, const QString& path)
{
    const QString wanted = titleOf(lastPartOf(path));
    const auto found = std::ranges::find_if(files, [&](const PackedFile& file) {
        return titleOf(lastPartOf(QString::fromStdString(decodeText(file.path)))).compare(wanted, Qt::CaseInsensitive)
               == 0;
    });
    return found == files.end() ? std::nullopt : std::optional(found->start);
}

} // namespace footlight::director
