#include "model/media/Tga.h"

#include "model/media/Conversions.h"
#include "model/media/FileFields.h"

#include <span>
#include <vector>

namespace footlight::media {

namespace {

struct TgaHeader {
    enum Kind { Mapped = 1, TrueColor = 2, Gray = 3 };
    static constexpr std::size_t length = 18;

    explicit TgaHeader(FileFields file)
        : kind(file.u8(2) & ~8U)
        , isPacked((file.u8(2) & 8) != 0)
        , hasMap(file.u8(1))
        , mapStart(length + file.u8(0))
        , firstInMap(file.u16(3))
        , mapCount(hasMap != 0 ? file.u16(5) : 0)
        , mapDepth(file.u8(7))
        , size(static_cast<int>(file.u16(12)), static_cast<int>(file.u16(14)))
        , depth(file.u8(16))
        , flags(file.u8(17))
    {
    }

    bool makesSense() const
    {
        const auto isColorDepth
            = [](std::uint32_t bits) { return bits == 15 || bits == 16 || bits == 24 || bits == 32; };
        const bool isKnown = kind == TrueColor
                                 ? isColorDepth(depth)
                                 : (kind == Gray || (kind == Mapped && mapCount > 0)) && (depth == 8 || depth == 16);
        return isKnown && hasMap <= 1 && (mapCount == 0 || isColorDepth(mapDepth)) && flags < 0x40;
    }

    bool declaresAlpha() const { return (flags & 0x0f) != 0; }
    bool startsAtRight() const { return (flags & 0x10) != 0; }
    bool startsAtTop() const { return (flags & 0x20) != 0; }

    std::uint32_t kind;
    bool isPacked;
    std::uint32_t hasMap;
    std::size_t mapStart;
    std::uint32_t firstInMap;
    std::uint32_t mapCount;
    std::uint32_t mapDepth;
    QSize size;
    std::uint32_t depth;
    std::uint32_t flags;
};

QRgb tgaColor(std::uint32_t value, std::uint32_t depth, bool declaresAlpha)
{
    if (depth > 16)
        return depth == 32 ? value : value | 0xff000000;
    const auto widened = [&](int shift) { return static_cast<int>((value >> shift & 31) * 255 / 31); };
    const bool isClear = depth == 16 && declaresAlpha && (value & 0x8000) == 0;
    return qRgba(widened(10), widened(5), widened(0), isClear ? 0 : 255);
}

/// What the fourth channel holds. Only a file with a footer and an extension area says.
QImage::Format tgaPixelFormat(FileFields file)
{
    constexpr std::size_t footerLength = 26;
    constexpr std::size_t extensionLength = 495;
    const FileFields footer{file.part(file.bytes.size() - footerLength)};
    const FileFields extension{file.part(footer.u32(0), extensionLength)};
    if (footer.part(8, 16) != "TRUEVISION-XFILE" || footer.u32(0) == 0 || extension.u16(0) != extensionLength)
        return QImage::Format_ARGB32;
    const std::uint32_t use = extension.u8(extensionLength - 1);
    // Zero should mean that there is no alpha, but is also what a writer leaves when it does not fill the field in.
    return use == 4               ? QImage::Format_ARGB32_Premultiplied
           : use == 1 || use == 2 ? QImage::Format_RGB32
                                  : QImage::Format_ARGB32;
}

} // namespace

QSize tgaSize(const QByteArray& bytes)
{
    const TgaHeader header({viewOf(bytes)});
    return header.makesSense() ? header.size : QSize();
}

QImage decodeTga(const QByteArray& bytes)
{
    const FileFields file{viewOf(bytes)};
    const TgaHeader header(file);
    std::size_t at = header.mapStart;
    const auto take = [&](std::uint32_t bits) {
        const std::size_t size = (bits + 7) / 8;
        return static_cast<std::uint32_t>(file.number(std::exchange(at, at + size), size));
    };
    std::vector<QRgb> map(header.mapCount);
    for (QRgb& entry : map)
        entry = tgaColor(take(header.mapDepth), header.mapDepth, header.declaresAlpha());
    const auto takeColor = [&]() -> QRgb {
        const std::uint32_t value = take(header.depth);
        if (header.kind == TgaHeader::Mapped)
            return value - header.firstInMap < map.size() ? map[value - header.firstInMap] : 0xff000000;
        if (header.kind == TgaHeader::Gray)
            return (value & 0xff) * 0x010101 | (header.depth == 16 ? value >> 8 : 0xff) << 24;
        return tgaColor(value, header.depth, header.declaresAlpha());
    };

    QImage image(header.size, tgaPixelFormat(file));
    const std::span pixels(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / sizeof(QRgb));
    for (std::span rest = pixels; !rest.empty();) {
        const std::uint32_t packet = header.isPacked ? take(8) : 0x7f;
        const std::span run = rest.first(std::min<std::size_t>((packet & 0x7f) + 1, rest.size()));
        if ((packet & 0x80) != 0)
            std::ranges::fill(run, takeColor());
        else
            std::ranges::generate(run, takeColor);
        if (at > file.bytes.size())
            return {};
        rest = rest.subspan(run.size());
    }
    // Many programs write a fourth channel of zeros for a picture that has no alpha.
    const auto hasOnlyAlpha = [&](int alpha) {
        return std::ranges::all_of(pixels, [alpha](QRgb pixel) { return qAlpha(pixel) == alpha; });
    };
    if (!image.hasAlphaChannel() || hasOnlyAlpha(0) || hasOnlyAlpha(255)) {
        for (QRgb& pixel : pixels)
            pixel |= 0xff000000;
        image.reinterpretAsFormat(QImage::Format_RGB32);
    }
    image.mirror(header.startsAtRight(), !header.startsAtTop());
    return image;
}

} // namespace footlight::media
