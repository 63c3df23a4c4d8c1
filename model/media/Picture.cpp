#include "model/media/Picture.h"

#include "model/base/Translation.h"
#include "model/media/Conversions.h"
#include "model/media/PictureTags.h"
#include "model/media/SvgDrawing.h"
#include "model/media/SvgTree.h"

#include <QPainter>
#include <QtEndian>

namespace footlight::media {

namespace {

/// The chunk that says so comes before the pixels.
bool isAnimatedPng(const QByteArray& data)
{
    constexpr qsizetype signature = 8;
    constexpr qsizetype frame = 12;
    for (qsizetype at = signature; at + frame <= data.size(); at += frame + qFromBigEndian<quint32>(data.data() + at)) {
        if (const QByteArray type = data.mid(at + 4, 4); type == "acTL" || type == "IDAT")
            return type == "acTL";
    }
    return false;
}

} // namespace

Result<Picture> Picture::open(std::shared_ptr<const std::string> bytes)
{
    if (!bytes)
        return Error{translated("the file is missing")};
    Picture picture;
    picture.m_bytes = std::move(bytes);
    const QByteArray data = borrowedBytes(*picture.m_bytes);
    if (isSvg(data)) {
        EmbeddingRoom room;
        Result<SvgDrawing> drawing = SvgDrawing::open(data, room);
        if (!drawing)
            return drawing.error();
        picture.m_svg = std::make_shared<const SvgDrawing>(*std::move(drawing));
    }
    const Result<Size> size = picture.m_svg ? picture.m_svg->size() : measureRaster(data);
    if (!size)
        return size.error();
    picture.m_size = *size;
    return picture;
}

std::string Picture::omissions() const
{
    if (m_svg)
        return m_svg->omissions().join(u", ").toStdString();
    const QByteArray data = borrowedBytes(*m_bytes);
    if (rasterFormat(data) == "png" && isAnimatedPng(data))
        return translated("its animation, which a GIF or a WebP file would keep");
    const bool losesAlpha = rasterFormat(data) == "tiff" && pictureTags(data, "tiff").hasUnreadAlpha;
    return losesAlpha ? translated("the transparency of a CMYK picture") : "";
}

Result<QImage> Picture::decode(Size vectorSize) const
{
    return m_svg ? m_svg->render(vectorSize) : decodeRaster(borrowedBytes(*m_bytes));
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
