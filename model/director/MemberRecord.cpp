#include "model/director/MemberRecord.h"

#include "model/base/Encoding.h"
#include "model/director/Neighbors.h"

namespace footlight::director {

MemberRecord::MemberRecord(const SourceFile& file, std::size_t id)
    : file(file)
    , id(static_cast<int>(id))
{
    const Reader chunk = file.container.chunk(id, "CASt", "member's record");
    if (file.config.version == 4) {
        const Reader own = chunk.part(6, chunk.u16(0));
        type = static_cast<StoredType>(own.u8(0));
        data = own.from(std::min<std::size_t>(own.size(), 2));
        info = chunk.part(6 + own.size(), chunk.u32(2));
    } else {
        type = static_cast<StoredType>(chunk.s32(0));
        info = chunk.part(12, chunk.u32(4));
        data = chunk.part(12 + info.size(), chunk.u32(8));
    }
    if (type == StoredType::Xtra) {
        const Reader symbol = data.part(4, data.u32(0));
        xtra = file.charset.decode(symbol.terminatedString());
        data = data.from(std::min(8 + symbol.size(), data.size()));
    }
}

std::string MemberRecord::comments() const
{
    return withLineEnds(file.charset.decode(info.item(20).terminatedString()), '\n');
}

std::string MemberRecord::filePath() const
{
    const int codePage = file.systemCodePage();
    const std::string folder = file.charset.decode(info.item(2).shortString(), codePage);
    const std::string name = file.charset.decode(info.item(3).shortString(), codePage);
    if (folder.empty() || name.empty())
        return folder + name;
    // Some versions end the folder with the name too.
    const bool hasName = lastPartOf(QString::fromStdString(folder)) == lastPartOf(QString::fromStdString(name));
    return hasName ? folder : folder + '/' + name;
}

} // namespace footlight::director
