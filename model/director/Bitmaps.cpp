#include "model/director/Bitmaps.h"

#include "model/base/Pixels.h"
#include "model/base/Translation.h"
#include "model/media/Conversions.h"
#include "model/media/Raster.h"

#include <QBuffer>
#include <QImage>

namespace footlight::director {

namespace {

/// Exactly `size` bytes, from a stream that may end a little early. It grows only as fast as the stream allows.
std::string unpacked(const Reader& packed, std::size_t size, std::size_t pitch)
{
    std::string bytes;
    for (std::size_t at = 0; packed.has(at, 2) && bytes.size() < size;) {
        const auto control = static_cast<std::size_t>(packed.u8(at));
        if (control < 128) {
            bytes += packed.from(at + 1).bytes().substr(0, control + 1);
            at += control + 2;
        } else {
            bytes.append(257 - control, static_cast<char>(packed.u8(at + 1)));
            at += 2;
        }
    }
    if (bytes.size() + std::max(pitch, bytes.size() / 8) < size)
        packed.fail(translated("it has %1 of its %2 bytes", bytes.size(), size));
    bytes.resize(size);
    return bytes;
}

/// Unpacked rows hold each byte of a pixel in a plane of its own.
QRgb directColor(const BitmapHeader& header, const Reader& row, int x, bool isPlanar)
{
    const auto byte
        = [&](int which) { return row.u8(isPlanar ? which * header.size.width + x : x * (header.depth / 8) + which); };
    if (header.depth == 32)
        return qRgba(byte(1), byte(2), byte(3), header.usesAlpha ? byte(0) : 255);
    return colorOfFifteenBits(byte(0) << 8 | byte(1));
}

} // namespace

std::uint32_t colorOfFifteenBits(int bits)
{
    const auto level = [bits](int shift) { return (bits >> shift & 31) << 3 | (bits >> shift & 31) >> 2; };
    return qRgb(level(10), level(5), level(0));
}

std::string pngOf(const QImage& image)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (!image.save(&buffer, "PNG"))
        throw Damage(translated("there is not enough memory for the picture"));
    return buffer.data().toStdString();
}

BitmapHeader::BitmapHeader(const MemberRecord& record)
{
    const Reader& data = record.data;
    const Rect rect = data.rect(2);
    size = rect.size();
    regPoint = Point{data.s16(20), data.s16(18)} - rect.topLeft();
    pitch = data.u16(0) & 0x3fff;
    if ((data.u16(0) & 0x8000) == 0 || !data.has(23))
        return;
    depth = std::max(data.u8(23), 1);
    usesAlpha = record.file.config.version >= 7 && (data.u8(22) & 0x10) != 0;
    // The row of a wide picture does not fit in the bits that the pitch has.
    if (const int needed = (size.width * depth + 15) / 16 * 2; needed > 0x3fff)
        pitch = needed;
    if (record.file.config.version == 4 && data.has(24, 2))
        palette = paletteOfStoredForm({-1, data.s16(24)});
    else if (data.has(24, 4))
        palette = paletteOfStoredForm(data.slot(24));
}

std::string pictureOfPixels(const BitmapHeader& header, const Reader& stored, const Palette& palette)
{
    const auto [width, height] = header.size;
    const int depth = header.depth;
    if (!Pixels::isWithinLimits(header.size))
        throw Damage(translated("at %1 × %2 it is larger than the limit", width, height));
    if (depth > 32 || (depth & (depth - 1)) != 0)
        stored.fail(translated("it says that a pixel has %1 bits", depth));
    if (header.pitch * 8 < width * depth)
        stored.fail(translated("its rows are shorter than its width"));

    const auto pitch = static_cast<std::size_t>(header.pitch);
    const bool isPacked = stored.size() != pitch * height;
    const std::string plain = isPacked ? unpacked(stored, pitch * height, pitch) : std::string();
    const Reader rows = isPacked ? Reader(plain, "picture") : stored;

    QImage image(width, height,
                 depth <= 8         ? QImage::Format_Indexed8
                 : header.usesAlpha ? QImage::Format_ARGB32
                                    : QImage::Format_RGB32);
    for (int index = 0; depth <= 8 && index < 1 << depth; ++index)
        image.setColor(index, Color::fromPaletteIndex(index, palette).argb());
    for (int y = 0; y < image.height(); ++y) {
        const Reader row = rows.part(y * pitch, pitch);
        uchar* line = image.scanLine(y);
        for (int x = 0; x < width; ++x) {
            if (depth <= 8)
                line[x] = row.u8(x * depth / 8) >> (8 - depth - x * depth % 8) & ((1 << depth) - 1);
            else
                reinterpret_cast<QRgb*>(line)[x] = directColor(header, row, x, isPacked);
        }
    }
    return pngOf(image);
}

std::string pictureWithAlpha(std::string_view file, Size size, const Reader& alpha)
{
    const auto pitch = static_cast<std::size_t>(size.width + 1) / 2 * 2;
    const bool isPacked = alpha.size() != pitch * size.height;
    const std::string plain = isPacked ? unpacked(alpha, pitch * size.height, pitch) : std::string();
    const Reader rows = isPacked ? alpha.alike(plain) : alpha;
    bool isOpaque = true;
    for (int y = 0; y < size.height && isOpaque; ++y)
        isOpaque = rows.part(y * pitch, size.width).bytes().find_first_not_of('\xff') == std::string_view::npos;
    if (isOpaque)
        return std::string(file);
    const Result<QImage> decoded = media::decodeRaster(media::borrowedBytes(file));
    if (!decoded)
        throw Damage(decoded.error().message);
    QImage image = decoded->convertToFormat(QImage::Format_ARGB32);
    for (int y = 0; y < image.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x)
            line[x] = qRgba(qRed(line[x]), qGreen(line[x]), qBlue(line[x]), rows.u8(y * pitch + x));
    }
    return pngOf(image);
}

std::string blankPicture(Size size)
{
    return R"(<svg xmlns="http://www.w3.org/2000/svg" width=")" + std::to_string(std::max(size.width, 1))
           + R"(" height=")" + std::to_string(std::max(size.height, 1)) + "\"/>\n";
}

} // namespace footlight::director
