#include "model/media/Raster.h"

#include "model/base/Translation.h"
#include "model/media/Cmyk.h"
#include "model/media/Conversions.h"
#include "model/media/FileFields.h"
#include "model/media/PictureTags.h"
#include "model/media/Tga.h"

#include <QBuffer>
#include <QImageReader>
#include <QLoggingCategory>

#include <mutex>

namespace footlight::media {

namespace {

/// The picture in an icon that has the most pixels and, among those, the most colors.
struct IconEntry {
    int index = 0;
    QSize size;
    std::uint32_t depth = 0;
    std::string_view png; ///< Empty if it is stored as a bitmap.
};

IconEntry largestInIcon(FileFields icon)
{
    const auto rank = [](const IconEntry& entry) {
        return std::pair(std::int64_t{entry.size.width()} * entry.size.height(), entry.depth);
    };
    IconEntry largest{.size = {0, 0}};
    for (int index = 0; std::cmp_less(index, icon.u16(4)); ++index) {
        const FileFields listed{icon.part(6 + 16 * index)};
        const auto side = [&](std::size_t at) { return listed.u8(at) == 0 ? 256 : static_cast<int>(listed.u8(at)); };
        const std::string_view bytes = icon.part(listed.u32(12));
        const bool isPng = bytes.starts_with("\x89PNG");
        // The directory cannot say more than 256 pixels, which only a PNG has, and often says no depth.
        const FileFields header{bytes, isPng};
        const IconEntry entry = isPng ? IconEntry{index, QSize(header.i32(16), header.i32(20)), 32, bytes}
                                      : IconEntry{index, QSize(side(0), side(1)), header.u16(14)};
        if (rank(entry) > rank(largest))
            largest = entry;
    }
    return largest;
}

/// A file whose header has been read.
class RasterFile {
public:
    explicit RasterFile(const QByteArray& bytes)
        : m_bytes(bytes)
        , m_format(rasterFormat(bytes))
    {
        if (m_format == "ico") {
            m_icon = largestInIcon({viewOf(bytes)});
            if (!m_icon.png.empty()) {
                m_bytes = borrowedBytes(m_icon.png);
                m_format = "png";
            }
        }
        m_tags = pictureTags(m_bytes, m_format);
    }

    bool isPlain() const
    {
        return m_tags.turn == QImageIOHandler::TransformationNone && !m_tags.isCmyk && isSrgb(m_tags.colors);
    }

    QSize size() const
    {
        const QSize stored = m_format.isEmpty()  ? QSize()
                             : m_format == "tga" ? tgaSize(m_bytes)
                             : m_format == "ico" ? m_icon.size
                                                 : Reader(m_bytes, m_format).reader.size();
        return m_tags.turn.testFlag(QImageIOHandler::TransformationRotate90) ? stored.transposed() : stored;
    }

    Result<Size> checkedSize() const
    {
        if (m_format.isEmpty())
            return Error{translated("it is not a picture in a format that Footlight reads")};
        return checkedPictureSize(size());
    }

    QImage pixels() const { return asShown(storedPixels(), m_tags); }

private:
    struct Reader {
        Reader(const QByteArray& bytes, const QByteArray& format)
            : reader(&buffer, format)
        {
            // Qt's own limit is lower than Footlight's, and a pixel may take 16 bytes. Qt also complains of each
            // profile that it cannot apply, though it is not asked to.
            static std::once_flag isSetUp;
            std::call_once(isSetUp, [] {
                QImageReader::setAllocationLimit(static_cast<int>(maxPicturePixels * 16 >> 20));
                QLoggingCategory::setFilterRules(QStringLiteral("qt.gui.icc=false"));
            });
            // Later versions of Qt refuse a WebP under 40 bytes, as a small one of a single color is.
            buffer.setData(format == "webp" && bytes.size() < 40 ? bytes.leftJustified(40, '\0') : bytes);
            buffer.open(QIODevice::ReadOnly);
            reader.setAutoDetectImageFormat(false);
            reader.setAutoTransform(false);
        }

        QBuffer buffer;
        QImageReader reader;
    };

    QImage storedPixels() const
    {
        if (m_format == "tga")
            return decodeTga(m_bytes);
        if (m_tags.isCmyk && m_format == "jpeg")
            return inksOfJpeg(m_bytes);
        Reader source(m_tags.isCmyk ? tiffWithInksAsRgba(m_bytes) : m_bytes, m_format);
        if (m_format == "ico")
            source.reader.jumpToImage(m_icon.index);
        return source.reader.read();
    }

    QByteArray m_bytes;
    QByteArray m_format;
    IconEntry m_icon;
    PictureTags m_tags;
};

} // namespace

QByteArray rasterFormat(const QByteArray& bytes)
{
    using namespace std::string_view_literals;
    const FileFields file{viewOf(bytes)};
    static constexpr std::pair<std::string_view, const char*> marks[]
        = {{"\x89PNG", "png"},  {"\xff\xd8\xff", "jpeg"}, {"GIF87a", "gif"},   {"GIF89a", "gif"},
           {"II*\0"sv, "tiff"}, {"MM\0*"sv, "tiff"},      {"II+\0"sv, "tiff"}, {"MM\0+"sv, "tiff"}};
    for (const auto& [mark, format] : marks) {
        if (file.bytes.starts_with(mark))
            return format;
    }
    if (file.bytes.starts_with("RIFF") && file.part(8, 4) == "WEBP")
        return "webp";
    constexpr std::uint32_t longestBmpHeader = 124;
    if (file.bytes.starts_with("BM") && file.u32(14) <= longestBmpHeader)
        return "bmp";
    if (file.u8(0) == 'P' && file.u8(1) >= '1' && file.u8(1) <= '6'
        && (QChar::isSpace(file.u8(2)) || file.u8(2) == '#'))
        return std::array{"pbm", "pgm", "ppm"}[(file.u8(1) - '1') % 3];
    // Neither of these has a mark, and the commonest TGA begins as a cursor does.
    if (!tgaSize(bytes).isEmpty())
        return "tga";
    const bool isIconOrCursor = file.u16(0) == 0 && (file.u16(2) == 1 || file.u16(2) == 2);
    const bool hasDirectory
        = file.u16(4) > 0 && file.u32(18) >= 6 + 16 * file.u16(4) && !file.part(file.u32(18)).empty();
    return isIconOrCursor && hasDirectory ? "ico" : "";
}

Result<Size> checkedPictureSize(QSize size)
{
    if (size.isEmpty())
        return Error{translated("the picture is damaged or has no size")};
    if (!Pixels::isWithinLimits(fromQt(size))) {
        return Error{translated("the picture is %1 by %2 pixels, and the limits are %3 a side and %4 megapixels",
                                size.width(), size.height(), maxPictureSide, maxPicturePixels >> 20)};
    }
    return fromQt(size);
}

Result<Size> measureRaster(const QByteArray& bytes)
{
    return RasterFile(bytes).checkedSize();
}

Result<void> checkPictureLimits(const std::string& bytes)
{
    const QSize size = RasterFile(borrowedBytes(bytes)).size();
    const Result<Size> checked = checkedPictureSize(size);
    return checked || size.isEmpty() ? Result<void>() : checked.error();
}

Result<QImage> decodeRaster(const QByteArray& bytes)
{
    const RasterFile file(bytes);
    if (const Result<Size> size = file.checkedSize(); !size)
        return size.error();
    QImage image = file.pixels();
    if (image.isNull())
        return Error{translated("the picture is damaged")};
    image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    return image;
}

bool isPlainPngOrJpeg(const QByteArray& bytes)
{
    const QByteArray format = rasterFormat(bytes);
    return (format == "png" || format == "jpeg") && RasterFile(bytes).isPlain();
}

} // namespace footlight::media
