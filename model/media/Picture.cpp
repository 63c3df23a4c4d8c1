#include "model/media/Picture.h"

#include "model/media/Conversions.h"
#include "model/media/SafeSvg.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QSvgRenderer>

#include <mutex>

namespace footlight::media {

namespace {

/// Reads only formats whose decoders stay inside the file: plugins for others may follow links or start programs.
class RasterReader {
public:
    explicit RasterReader(const QByteArray& bytes)
    {
        m_buffer.setData(bytes);
        m_buffer.open(QIODevice::ReadOnly);
        m_reader.setDevice(&m_buffer);
        m_reader.setAutoTransform(true);
    }

    bool isAllowed() const
    {
        static const QByteArrayList formats{"png", "jpeg", "jpg", "gif", "bmp", "webp", "tiff",
                                            "tif", "tga",  "ico", "ppm", "pgm", "pbm"};
        return formats.contains(m_reader.format());
    }
    QImageReader* operator->() { return &m_reader; }

private:
    QBuffer m_buffer;
    QImageReader m_reader;
};

Result<Size> checkedPictureSize(QSize size)
{
    if (size.isEmpty())
        return Error{"the picture is damaged or has no size"};
    if (!Pixels::isWithinLimits(fromQt(size))) {
        return Error{"the picture is " + std::to_string(size.width()) + " by " + std::to_string(size.height())
                     + " pixels, and the limits are " + std::to_string(maxPictureSide) + " a side and "
                     + std::to_string(maxPicturePixels >> 20) + " megapixels"};
    }
    return fromQt(size);
}

} // namespace

bool isRaster(const QByteArray& bytes)
{
    return RasterReader(bytes).isAllowed();
}

Result<Size> measureRaster(const QByteArray& bytes)
{
    RasterReader reader(bytes);
    if (!reader.isAllowed())
        return Error{"it is not a picture in a format that Footlight reads"};
    const QSize stored = reader->size();
    const bool isTurned = reader->transformation().testFlag(QImageIOHandler::TransformationRotate90);
    return checkedPictureSize(isTurned ? stored.transposed() : stored);
}

Result<void> checkPictureLimits(const std::string& bytes)
{
    RasterReader reader(borrowedBytes(bytes));
    const QSize size = reader.isAllowed() ? reader->size() : QSize();
    const Result<Size> checked = checkedPictureSize(size);
    return checked || size.isEmpty() ? Result<void>() : checked.error();
}

Result<Picture> Picture::open(std::shared_ptr<const std::string> bytes)
{
    if (!bytes)
        return Error{"the file is missing"};
    Picture picture;
    picture.m_bytes = std::move(bytes);
    const QByteArray data = borrowedBytes(*picture.m_bytes);
    if (isSvg(data)) {
        const Result<QByteArray> safe = selfContainedSvg(data);
        if (!safe)
            return safe.error();
        picture.m_svg = std::make_shared<QSvgRenderer>();
        picture.m_svg->setFramesPerSecond(0);
        if (!picture.m_svg->load(*safe))
            return Error{"the SVG is damaged"};
    }
    const Result<Size> size = picture.m_svg ? checkedPictureSize(picture.m_svg->defaultSize()) : measureRaster(data);
    if (!size)
        return size.error();
    picture.m_size = *size;
    return picture;
}

Result<QImage> Picture::decode(Size vectorSize) const
{
    if (m_svg) {
        QImage image(toQt(vectorSize), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        m_svg->render(&painter, image.rect());
        painter.end();
        return image;
    }
    // Qt's own limit is lower than Footlight's, which `open` has checked. A pixel may take 8 bytes.
    static std::once_flag isRaised;
    std::call_once(isRaised, QImageReader::setAllocationLimit, static_cast<int>(maxPicturePixels * 8 >> 20));
    RasterReader reader(borrowedBytes(*m_bytes));
    QImage image = reader->read();
    if (image.isNull())
        return Error{"the picture is damaged"};
    image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    return image;
}

QImage Picture::placeholder(Size size)
{
    QImage image(toQt(size), QImage::Format_RGB32);
    image.fill(QColor(0xf1, 0xf1, 0xf4));
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(size.width / 64.0, size.height / 64.0);
    painter.setPen(QPen(QColor(0x9a, 0x9a, 0xa5), 2, Qt::DashLine));
    painter.drawRect(1, 1, 62, 62);
    painter.setPen(QPen(QColor(0xd6, 0x45, 0x45), 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(22, 22, 42, 42);
    painter.drawLine(42, 22, 22, 42);
    painter.end();
    return image;
}

} // namespace footlight::media
