#include "model/media/Inflate.h"

#include "model/base/Translation.h"

#define ZLIB_CONST
#include <zlib.h>

#include <array>

namespace footlight::media {

Result<QByteArray> inflated(QByteArrayView packed, qsizetype most)
{
    constexpr int eitherHeader = 32;
    z_stream stream{.next_in = reinterpret_cast<const Bytef*>(packed.data()),
                    .avail_in = static_cast<uInt>(packed.size())};
    int status = inflateInit2(&stream, MAX_WBITS + eitherHeader);
    QByteArray plain;
    std::array<char, 1 << 14> piece{};
    while (status == Z_OK && plain.size() < most) {
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = piece.size();
        status = inflate(&stream, Z_NO_FLUSH);
        plain.append(piece.data(), std::ssize(piece) - stream.avail_out);
    }
    inflateEnd(&stream);
    if (status != Z_OK && status != Z_STREAM_END)
        return Error{translated("its compressed data is damaged")};
    plain.truncate(most);
    return plain;
}

} // namespace footlight::media
