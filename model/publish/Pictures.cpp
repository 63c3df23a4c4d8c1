#include "model/publish/Pictures.h"

#include "model/base/Translation.h"
#include "model/publish/GifFile.h"
#include "model/storage/Disk.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>
#include <QImageWriter>
#include <QRegularExpression>
#include <QThread>

#include <deque>
#include <future>

namespace footlight::publish {

namespace {

/// Each picture says under this key how many its film has. That tells an old film's pictures from the user's own.
constexpr QLatin1String filmLengthKey("FootlightPictures");

void removeRestOfOldFilms(const QString& path, int count, const storage::InputFiles& inputs)
{
    const QFileInfo film(path);
    const QRegularExpression numbered(QRegularExpression::anchoredPattern(
        QRegularExpression::escape(film.completeBaseName()) + R"(-(\d+)\.)" + film.suffix()));
    for (const QFileInfo& file : film.dir().entryInfoList(QDir::Files | QDir::Hidden | QDir::NoSymLinks)) {
        const int number = numbered.match(file.fileName()).captured(1).toInt();
        const auto isOfFilm = [&](int length) {
            return number >= 1 && number <= length && file.fileName() == numberedPath(film.fileName(), number, length);
        };
        if (number > 0 && !isOfFilm(count) && isOfFilm(QImageReader(file.filePath(), "png").text(filmLengthKey).toInt())
            && inputs.checkOutput(file.filePath()))
            QFile::remove(file.filePath());
    }
}

/// Empty if there is no room. Packing a photograph harder than this takes several times as long, and gains little.
QByteArray pngOf(const QImage& image, int filmLength)
{
    constexpr int lightCompression = 35;
    QBuffer buffer;
    QImageWriter writer(&buffer, "PNG");
    writer.setCompression(lightCompression);
    writer.setText(filmLengthKey, QString::number(filmLength));
    return writer.write(image) ? buffer.data() : QByteArray();
}

} // namespace

QString numberedPath(const QString& path, int number, int count)
{
    const qsizetype digits = std::max<qsizetype>(QString::number(count).size(), 4);
    const qsizetype dot = path.lastIndexOf(u'.');
    return path.left(dot) + u'-' + QString::number(number).rightJustified(digits, u'0') + path.mid(dot);
}

Result<QString> writeNumberedPictures(const Film& film, const QString& path, const storage::InputFiles& inputs,
                                      const Advance& advance)
{
    const int total = film.pictureCount();
    for (int number = 1; number <= total; ++number) {
        if (const Result<void> free = inputs.checkOutput(numberedPath(path, number, total)); !free)
            return free.error();
    }
    const ScratchFolder scratch(path);
    int count = 0;
    qint64 lastKey = 0;
    // The pictures are packed on every processor, and written in order.
    std::shared_future<QByteArray> latest;
    std::deque<std::shared_future<QByteArray>> waiting;
    const auto writeAllBut = [&](int kept) -> Result<void> {
        for (; std::ssize(waiting) > kept; waiting.pop_front()) {
            const QByteArray& png = waiting.front().get();
            if (png.isEmpty())
                return Error{translated("there is not enough memory for a picture")};
            QFile file(scratch.path(QString::number(++count)));
            if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || !storage::writeAll(file, png))
                return storage::cannotWrite(file);
        }
        return {};
    };
    const auto take = [&](const QImage& image) {
        if (std::exchange(lastKey, image.cacheKey()) != image.cacheKey())
            latest = std::async(std::launch::async, pngOf, image, total);
        waiting.push_back(latest);
        return writeAllBut(QThread::idealThreadCount());
    };
    Result<void> outcome = scratch.check();
    if (outcome)
        outcome = shoot(film, take, advance);
    if (outcome)
        outcome = writeAllBut(0);
    for (int number = 1; outcome && number <= count; ++number)
        outcome = scratch.deliver(QString::number(number), numberedPath(path, number, total));
    if (!outcome)
        return outcome.error();
    removeRestOfOldFilms(path, total, inputs);
    const QFileInfo next(numberedPath(path, total + 1, total));
    return next.exists() ? next.fileName() : QString();
}

Result<void> writeGif(Film film, const QString& path, const Advance& advance)
{
    constexpr int fastest = 50;
    film.rate = std::min(film.rate, fastest);
    const ScratchFolder scratch(path);
    if (Result<void> ready = scratch.check(); !ready)
        return ready;
    GifFile gif(scratch.path("gif"), film.rate);
    Result<void> outcome = shoot(film, std::bind_front(&GifFile::add, &gif), advance);
    if (outcome)
        outcome = gif.finish();
    return outcome ? scratch.deliver("gif", path) : outcome;
}

} // namespace footlight::publish
