#include "app/editor/commands/Clipboard.h"

#include "model/format/MovieJson.h"
#include "model/storage/FileNames.h"
#include "model/storage/LongVideos.h"

#include <QClipboard>
#include <QCoreApplication>
#include <QDataStream>
#include <QGuiApplication>
#include <QIODevice>
#include <QMap>
#include <QMimeData>
#include <QPoint>

namespace footlight::app {

namespace {

constexpr QLatin1String excerptType("application/x-footlight-clipping");

/// A long video stays on the disk, and its place is given under this key, which is no path in a movie.
QString videoPlaceKey(const QString& path)
{
    return u'/' + path;
}

/// A small movie as it is saved, then the frames that were copied or zeros, then the copied members' slots.
QByteArray excerptBytes(const movie::Excerpt& excerpt)
{
    const movie::Movie trimmed = movie::trimmedSource(excerpt);
    const storage::FilePaths paths = storage::assignPaths(trimmed);
    const Result<std::string> json = storage::movieJsonFor(trimmed, paths);
    QMap<QString, QByteArray> files;
    for (const auto& [file, path] : paths) {
        if (file->bytes)
            files[path] = QByteArray::fromStdString(*file->bytes);
        else if (const storage::OpenFile* video = storage::openFileOf(*file))
            files[videoPlaceKey(path)] = video->place().toUtf8();
    }
    QList<QPoint> places;
    for (const MemberId id : excerpt.members) {
        if (const movie::Member* member = trimmed.member(id))
            places.append({member->slot.cast, member->slot.number});
    }
    const movie::Period frames = excerpt.frames.value_or(movie::Period{0, 0});
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_4);
    stream << QByteArray::fromStdString(json ? *json : std::string()) << files << frames.first << frames.last << places;
    return bytes;
}

Result<movie::Excerpt> excerptFromBytes(const QByteArray& bytes)
{
    QDataStream stream(bytes);
    stream.setVersion(QDataStream::Qt_6_4);
    QByteArray json;
    QMap<QString, QByteArray> files;
    movie::Period frames;
    quint32 placeCount = 0;
    stream >> json >> files >> frames.first >> frames.last >> placeCount;
    if (stream.status() != QDataStream::Ok || frames.first < 0 || frames.last < frames.first
        || frames.last > movie::maxFrame)
        return Error{QCoreApplication::translate("footlight::app::Clipboard", "it is damaged").toStdString()};
    const Result<movie::Movie> source = format::readMovieJson(
        json.toStdString(), [&](const std::string& path, format::FileRole) {
            if (const QString key = videoPlaceKey(QString::fromStdString(path)); files.contains(key))
                return storage::videoAt(QString::fromUtf8(files[key]), path);
            const auto found = files.constFind(QString::fromStdString(path));
            return found != files.constEnd() ? movie::File::of(path, found->toStdString()) : movie::File{.path = path};
        });
    if (!source)
        return source.error();
    movie::Excerpt excerpt{.source = *source};
    for (const movie::Span* span : source->score().spans())
        excerpt.spans.push_back(span->id);
    if (frames.first > 0)
        excerpt.frames = frames;
    for (QPoint place; placeCount > 0 && (stream >> place).status() == QDataStream::Ok; --placeCount) {
        if (const movie::Member* member = source->memberAt({place.x(), place.y()}))
            excerpt.members.push_back(member->id);
    }
    return excerpt;
}

/// Its bytes are made only when another process asks for them.
class ExcerptData : public QMimeData {
public:
    explicit ExcerptData(HeldExcerpt held)
        : m_held(std::move(held))
    {
    }

    const HeldExcerpt& held() const { return m_held; }
    QStringList formats() const override { return {excerptType}; }

protected:
    QVariant retrieveData(const QString& format, QMetaType) const override
    {
        return format == excerptType ? excerptBytes(m_held.excerpt) : QVariant();
    }

private:
    HeldExcerpt m_held;
};

} // namespace

void putOnClipboard(HeldExcerpt held)
{
    QGuiApplication::clipboard()->setMimeData(new ExcerptData(std::move(held)));
}

bool isExcerptOnClipboard()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    return data && data->hasFormat(excerptType);
}

Result<HeldExcerpt> excerptOnClipboard()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (const auto* own = dynamic_cast<const ExcerptData*>(data))
        return own->held();
    Result<movie::Excerpt> read = excerptFromBytes(data ? data->data(excerptType) : QByteArray());
    if (read)
        return HeldExcerpt{*std::move(read)};
    return Error{QCoreApplication::translate("footlight::app::Clipboard", "The clipboard cannot be pasted: %1")
                     .arg(QString::fromStdString(read.error().message))
                     .toStdString()};
}

} // namespace footlight::app
