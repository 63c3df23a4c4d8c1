#include "model/publish/GifFile.h"

#include "model/publish/Quantizer.h"
#include "model/storage/Disk.h"

#include <gif_lib.h>

#include <array>

namespace footlight::publish {

namespace {

constexpr int unchangedIndex = 255;

int writeGifBytes(GifFileType* gif, const GifByteType* bytes, int count)
{
    return storage::writeAll(*static_cast<QFile*>(gif->UserData), QByteArrayView(bytes, count)) ? count : 0;
}

/// Null for a null image.
const QRgb* rowOf(const QImage& image, int y)
{
    return reinterpret_cast<const QRgb*>(image.constScanLine(y));
}

} // namespace

GifFile::GifFile(const QString& path, int picturesPerSecond)
    : m_file(path)
    , m_gif(nullptr, [](GifFileType* gif) { EGifCloseFile(gif, nullptr); })
    , m_rate(picturesPerSecond)
{
}

bool GifFile::begin(QSize size)
{
    if (m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        m_gif.reset(EGifOpen(&m_file, writeGifBytes, nullptr));
    GifFileType* gif = m_gif.get();
    if (!gif)
        return false;
    EGifSetGifVersion(gif, true);
    constexpr std::array<GifByteType, 3> loopForEver{1, 0, 0};
    return EGifPutScreenDesc(gif, size.width(), size.height(), 8, 0, nullptr) == GIF_OK
           && EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) == GIF_OK
           && EGifPutExtensionBlock(gif, 11, "NETSCAPE2.0") == GIF_OK
           && EGifPutExtensionBlock(gif, 3, loopForEver.data()) == GIF_OK && EGifPutExtensionTrailer(gif) == GIF_OK;
}

Result<void> GifFile::add(const QImage& picture)
{
    if (!m_gif && !begin(picture.size()))
        return outcome(false);
    // The first picture is compared with nothing.
    const auto hasChanged = [](const QRgb* row, const QRgb* last, int x) { return !last || row[x] != last[x]; };
    std::vector<QRgb> changed;
    changed.reserve(static_cast<std::size_t>(picture.width()) * picture.height());
    QRect area;
    for (int y = 0; y < picture.height() && picture.cacheKey() != m_last.cacheKey(); ++y) {
        const QRgb* row = rowOf(picture, y);
        const QRgb* last = rowOf(m_last, y);
        int left = picture.width();
        int right = -1;
        for (int x = 0, width = picture.width(); x < width; ++x) {
            if (!hasChanged(row, last, x))
                continue;
            changed.push_back(row[x]);
            left = std::min(left, x);
            right = x;
        }
        area |= right < 0 ? QRect() : QRect(QPoint(left, y), QPoint(right, y));
    }
    area = area.isEmpty() ? QRect(0, 0, 1, 1) : area;
    const Quantized quantized = quantize(changed, unchangedIndex);
    std::array<GifColorType, 256> colors{};
    std::ranges::transform(quantized.palette, colors.begin(), [](QRgb color) {
        return GifColorType{static_cast<GifByteType>(qRed(color)), static_cast<GifByteType>(qGreen(color)),
                            static_cast<GifByteType>(qBlue(color))};
    });
    const ColorMapObject palette{.ColorCount = colors.size(), .BitsPerPixel = 8, .Colors = colors.data()};

    // Delays are whole hundredths of a second, rounded so that their errors do not add up.
    const auto hundredths = [this](int count) { return qRound(100.0 * count / m_rate); };
    const GraphicsControlBlock control{.DisposalMode = DISPOSE_DO_NOT,
                                       .DelayTime = hundredths(m_count + 1) - hundredths(m_count),
                                       .TransparentColor = m_last.isNull() ? NO_TRANSPARENT_COLOR : unchangedIndex};
    std::array<GifByteType, 4> block{};
    EGifGCBToExtension(&control, block.data());
    bool isGood
        = EGifPutExtension(m_gif.get(), GRAPHICS_EXT_FUNC_CODE, block.size(), block.data()) == GIF_OK
          && EGifPutImageDesc(m_gif.get(), area.x(), area.y(), area.width(), area.height(), false, &palette) == GIF_OK;
    auto next = quantized.indices.begin();
    std::vector<GifPixelType> row(area.width());
    for (int y = area.top(); y <= area.bottom() && isGood; ++y) {
        const QRgb* pixels = rowOf(picture, y);
        const QRgb* last = rowOf(m_last, y);
        for (int x = area.left(); x <= area.right(); ++x)
            row[x - area.left()] = hasChanged(pixels, last, x) ? *next++ : unchangedIndex;
        isGood = EGifPutLine(m_gif.get(), row.data(), area.width()) == GIF_OK;
    }
    m_last = picture;
    ++m_count;
    return outcome(isGood);
}

Result<void> GifFile::finish()
{
    m_gif.reset();
    Result<void> ended = outcome(m_file.error() == QFile::NoError);
    m_file.close();
    return ended;
}

Result<void> GifFile::outcome(bool isGood) const
{
    return isGood ? Result<void>() : storage::cannotWrite(m_file);
}

} // namespace footlight::publish
