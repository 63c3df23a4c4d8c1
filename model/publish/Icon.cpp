#include "model/publish/Icon.h"

#include "model/base/Translation.h"
#include "model/format/Limits.h"
#include "model/media/Conversions.h"
#include "model/media/Picture.h"
#include "model/storage/Disk.h"

#include <QBuffer>

namespace footlight::publish {

Result<QImage> iconAt(const QString& path, int side)
{
    Result<std::string> bytes
        = storage::readFile(path.isEmpty() ? ":/icons/footlight.svg" : path, format::maxFileBytes);
    const Result<media::Picture> picture
        = bytes ? media::Picture::open(std::make_shared<const std::string>(*std::move(bytes))) : bytes.error();
    const QSize fitted
        = picture ? media::toQt(picture->size()).scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1}) : QSize();
    const Result<QImage> image = picture ? picture->decode(media::fromQt(fitted)) : picture.error();
    if (!image)
        return Error{translated("the icon cannot be used: %1", image.error().message)};
    return image->scaled(fitted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .convertToFormat(QImage::Format_ARGB32)
        .copy((fitted.width() - side) / 2, (fitted.height() - side) / 2, side, side);
}

std::string encoded(const QImage& image, const char* format, int quality)
{
    QBuffer file;
    image.save(&file, format, quality);
    return file.data().toStdString();
}

} // namespace footlight::publish
