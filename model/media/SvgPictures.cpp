#include "model/media/SvgPictures.h"

#include "model/base/Translation.h"
#include "model/media/Conversions.h"
#include "model/media/Raster.h"
#include "model/media/SvgDrawing.h"
#include "model/media/SvgTree.h"

#include <QBuffer>
#include <QUrl>

namespace footlight::media {

namespace {

/// As base64, and at two bytes a character while it is read, a picture takes several times its size.
constexpr qint64 maxLinkedPictureBytes = qint64{128} << 20;

QString dataLinkTo(const QByteArray& format, const QByteArray& bytes)
{
    return QString::fromLatin1("data:image/" + format + ";base64," + bytes.toBase64());
}

QByteArray bytesOfDataLink(const QString& link)
{
    const qsizetype comma = link.indexOf(u',');
    const QByteArray payload = QByteArray::fromPercentEncoding(QStringView(link).sliced(comma + 1).toUtf8());
    return QStringView(link).left(comma).endsWith(u"base64") ? QByteArray::fromBase64(payload) : payload;
}

Result<void> takeRoom(EmbeddingRoom& room, Size size)
{
    room.pixels -= std::int64_t{size.width} * size.height;
    if (room.pixels >= 0)
        return {};
    return Error{translated("the pictures in one SVG may have %1 megapixels in all", EmbeddingRoom().pixels >> 20)};
}

/// librsvg would hand it to a plug-in, which a published movie does not have.
Result<QImage> embeddedSvgAsPixels(const QByteArray& bytes, EmbeddingRoom& room)
{
    if (room.levels == 0)
        return Error{translated("it lies inside too many other SVGs")};
    --room.levels;
    const Result<SvgDrawing> drawing = SvgDrawing::open(bytes, room);
    ++room.levels;
    if (!drawing)
        return drawing.error();
    constexpr QSize sharpEnough(1024, 1024);
    const Size size = fromQt(toQt(drawing->size()).scaled(sharpEnough, Qt::KeepAspectRatio).expandedTo({1, 1}));
    const Result<void> taken = takeRoom(room, size);
    return taken ? drawing->render(size) : taken.error();
}

/// Null unless the link leads to a picture in the folder.
QString linkedPictureAsData(const QString& link, const QDir& folder, qint64& bytesLeft)
{
    const QUrl url(link);
    // A drawing that has moved with its pictures may still name the place where they were.
    for (const QString& path : {url.isLocalFile() ? url.toLocalFile() : QUrl::fromPercentEncoding(link.toUtf8()), link,
                                linkedFileName(link)}) {
        const QFileInfo found(folder, path);
        if (!found.isFile() || found.size() > bytesLeft
            || folder.relativeFilePath(found.canonicalFilePath()).startsWith(u"../"))
            continue;
        QFile file(found.filePath());
        const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        if (const QByteArray format = isSvg(bytes) ? "svg+xml" : rasterFormat(bytes); !format.isEmpty()) {
            bytesLeft -= bytes.size();
            return dataLinkTo(format, bytes);
        }
    }
    return {};
}

void embedLinkedPictures(SvgNode& node, const QDir& folder, qint64& bytesLeft)
{
    const QString link = node.showsPicture() ? node.link() : QString();
    if (!link.isEmpty() && !link.startsWith(u"data:") && !link.startsWith(u'#')) {
        if (const QString data = linkedPictureAsData(link, folder, bytesLeft); !data.isNull())
            node.setLink(data);
    }
    for (SvgNode& child : node.children)
        embedLinkedPictures(child, folder, bytesLeft);
}

} // namespace

Result<QString> plainPictureLink(const QString& dataLink, EmbeddingRoom& room)
{
    const QByteArray bytes = bytesOfDataLink(dataLink);
    const bool isDrawing = isSvg(bytes);
    if (!isDrawing) {
        const Result<Size> size = measureRaster(bytes);
        if (const Result<void> taken = size ? takeRoom(room, *size) : size.error(); !taken)
            return taken.error();
        if (isPlainPngOrJpeg(bytes))
            return dataLinkTo(rasterFormat(bytes), bytes);
    }
    const Result<QImage> image = isDrawing ? embeddedSvgAsPixels(bytes, room) : decodeRaster(bytes);
    if (!image)
        return image.error();
    constexpr int leastCompression = 85;
    QBuffer png;
    image->save(&png, "png", leastCompression);
    return dataLinkTo("png", png.data());
}

QString linkedFileName(const QString& link)
{
    const QString path = QUrl::fromPercentEncoding(link.toUtf8());
    return path.sliced(std::max(path.lastIndexOf(u'/'), path.lastIndexOf(u'\\')) + 1);
}

std::optional<QByteArray> withLinkedPictures(const QByteArray& svg, const QDir& folder)
{
    Result<SvgNode> root = parseSvg(svg);
    qint64 bytesLeft = maxLinkedPictureBytes;
    if (root)
        embedLinkedPictures(*root, QDir(folder.canonicalPath()), bytesLeft);
    return bytesLeft < maxLinkedPictureBytes ? std::optional(svgText(*root)) : std::nullopt;
}

} // namespace footlight::media
