#include "app/editor/commands/Clipboard.h"

#include "model/storage/MovieJson.h"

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

constexpr QLatin1String clippingType("application/x-footlight-clipping");

/// A small movie as it is saved, then the frames that were copied or zeros, then the copied members' slots.
QByteArray clippingBytes(const movie::Clipping& clipping)
{
    const movie::Movie trimmed = movie::trimmedSource(clipping);
    const storage::FilePaths paths = storage::assignPaths(trimmed);
    const Result<std::string> json = storage::writeMovieJson(trimmed, paths);
    QMap<QString, QByteArray> files;
    for (const auto& [file, path] : paths) {
        if (file->bytes)
            files[path] = QByteArray::fromStdString(*file->bytes);
    }
    QList<QPoint> places;
    for (const MemberId id : clipping.members) {
        if (const movie::Member* member = trimmed.member(id))
            places.append({member->slot.cast, member->slot.number});
    }
    const movie::Period frames = clipping.frames.value_or(movie::Period{0, 0});
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_4);
    stream << QByteArray::fromStdString(json ? *json : std::string()) << files << frames.first << frames.last << places;
    return bytes;
}

Result<movie::Clipping> clippingFromBytes(const QByteArray& bytes)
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
    const Result<movie::Movie> source
        = storage::readMovieJson(json.toStdString(), [&](const QString& path, storage::FileRole) {
              return files.contains(path) ? movie::File::of(path.toStdString(), files[path].toStdString())
                                          : movie::File{.path = path.toStdString()};
          });
    if (!source)
        return source.error();
    movie::Clipping clipping{.source = *source};
    for (const movie::Span* span : source->spans())
        clipping.spans.push_back(span->id);
    if (frames.first > 0)
        clipping.frames = frames;
    for (QPoint place; placeCount > 0 && (stream >> place).status() == QDataStream::Ok; --placeCount) {
        if (const movie::Member* member = source->memberAt({place.x(), place.y()}))
            clipping.members.push_back(member->id);
    }
    return clipping;
}

/// Its bytes are made only when another process asks for them.
class ClippingData : public QMimeData {
public:
    explicit ClippingData(HeldClipping held)
        : m_held(std::move(held))
    {
    }

    const HeldClipping& held() const { return m_held; }
    QStringList formats() const override { return {clippingType}; }

protected:
    QVariant retrieveData(const QString& format, QMetaType) const override
    {
        return format == clippingType ? clippingBytes(m_held.clipping) : QVariant();
    }

private:
    HeldClipping m_held;
};

} // namespace

void putOnClipboard(HeldClipping held)
{
    QGuiApplication::clipboard()->setMimeData(new ClippingData(std::move(held)));
}

bool isClippingOnClipboard()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    return data && data->hasFormat(clippingType);
}

Result<HeldClipping> clippingOnClipboard()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (const auto* own = dynamic_cast<const ClippingData*>(data))
        return own->held();
    Result<movie::Clipping> read = clippingFromBytes(data ? data->data(clippingType) : QByteArray());
    if (read)
        return HeldClipping{*std::move(read)};
    return Error{QCoreApplication::translate("footlight::app::Clipboard", "The clipboard cannot be pasted: %1")
                     .arg(QString::fromStdString(read.error().message))
                     .toStdString()};
}

} // namespace footlight::app
