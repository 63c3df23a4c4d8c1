#include "model/publish/Pictures.h"

#include "model/publish/GifFile.h"
#include "model/storage/Disk.h"

#include <QBuffer>
#include <QFile>

namespace footlight::publish {

QString numberedPath(const QString& path, int number, int count)
{
    const qsizetype digits = std::max<qsizetype>(QString::number(count).size(), 4);
    const qsizetype dot = path.lastIndexOf(u'.');
    return path.left(dot) + u'-' + QString::number(number).rightJustified(digits, u'0') + path.mid(dot);
}

Result<int> writeNumberedPictures(const Film& film, const QString& path, const Advance& advance)
{
    const Workshop workshop(path);
    int count = 0;
    qint64 lastKey = 0;
    QByteArray png;
    const auto take = [&](const QImage& image) -> Result<void> {
        if (std::exchange(lastKey, image.cacheKey()) != image.cacheKey()) {
            QBuffer buffer(&png);
            buffer.open(QIODevice::WriteOnly | QIODevice::Truncate);
            if (!image.save(&buffer, "PNG"))
                return Error{"there is not enough memory for a picture"};
        }
        QFile file(workshop.path(QString::number(++count)));
        if (!file.open(QIODevice::WriteOnly) || file.write(png) != png.size() || !file.flush())
            return storage::cannotWrite(file);
        return {};
    };
    Result<void> outcome = workshop.check();
    if (outcome)
        outcome = shoot(film, take, advance);
    for (int number = 1; outcome && number <= count; ++number)
        outcome = workshop.deliver(QString::number(number), numberedPath(path, number, count));
    return outcome ? Result<int>(count) : outcome.error();
}

Result<void> writeGif(Film film, const QString& path, const Advance& advance)
{
    constexpr int fastest = 50;
    film.rate = std::min(film.picturesPerSecond(), fastest);
    const Workshop workshop(path);
    if (Result<void> ready = workshop.check(); !ready)
        return ready;
    GifFile gif(workshop.path("gif"), film.rate);
    Result<void> outcome = shoot(film, std::bind_front(&GifFile::add, &gif), advance);
    if (outcome)
        outcome = gif.finish();
    return outcome ? workshop.deliver("gif", path) : outcome;
}

} // namespace footlight::publish
