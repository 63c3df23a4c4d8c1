#pragma once

#include "model/media/Conversions.h"
#include "model/media/Picture.h"

#include <QBuffer>

/// Builds the bytes of picture files, and looks at what Footlight makes of them.
namespace footlight::tests {

inline QByteArray littleEndian(std::initializer_list<std::uint32_t> numbers, int size)
{
    QByteArray bytes;
    for (const std::uint32_t number : numbers) {
        for (int index = 0; index < size; ++index)
            bytes += static_cast<char>(number >> 8 * index);
    }
    return bytes;
}

inline QByteArray bigEndian(std::uint32_t number, int size = 4)
{
    QByteArray bytes = littleEndian({number}, size);
    std::reverse(bytes.begin(), bytes.end());
    return bytes;
}

inline QImage filledImage(QSize size, const QColor& color, QImage::Format format = QImage::Format_RGB32)
{
    QImage image(size, format);
    image.fill(color);
    return image;
}

inline QByteArray savedAs(const char* format, const QImage& image)
{
    QBuffer buffer;
    image.save(&buffer, format, 100);
    return buffer.data();
}

inline std::uint32_t crc32Of(const QByteArray& bytes)
{
    std::uint32_t crc = ~0U;
    for (const char byte : bytes) {
        crc ^= static_cast<uchar>(byte);
        for (int bit = 0; bit < 8; ++bit)
            crc = crc >> 1 ^ (crc & 1) * 0xedb88320;
    }
    return ~crc;
}

inline QByteArray withPngChunk(QByteArray png, const QByteArray& type, const QByteArray& contents)
{
    constexpr qsizetype endOfHeader = 33;
    return png.insert(endOfHeader, bigEndian(contents.size()) + type + contents + bigEndian(crc32Of(type + contents)));
}

inline Result<media::Picture> pictureOf(const QByteArray& bytes)
{
    return media::Picture::open(std::make_shared<const std::string>(bytes.toStdString()));
}

/// At its natural size, and not premultiplied. Null if it cannot be read.
inline QImage shownPicture(const QByteArray& bytes)
{
    const Result<media::Picture> picture = pictureOf(bytes);
    const Result<QImage> image = picture ? picture->decode(picture->size()) : picture.error();
    return image ? image->convertToFormat(QImage::Format_ARGB32) : QImage();
}

/// Gives `expected` back if the pixel is near it, so that a comparison prints both when it is not.
inline QColor colorNear(const QImage& image, QPoint place, const QColor& expected, int tolerance = 2)
{
    const QColor color = image.valid(place) ? image.pixelColor(place) : QColor();
    const int distance
        = std::max({std::abs(color.red() - expected.red()), std::abs(color.green() - expected.green()),
                    std::abs(color.blue() - expected.blue()), std::abs(color.alpha() - expected.alpha())});
    return color.isValid() && distance <= tolerance ? expected : color;
}

} // namespace footlight::tests
