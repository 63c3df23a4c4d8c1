#include "model/storage/GameNames.h"

#include "model/storage/FileNames.h"
#include "model/storage/MovieFile.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>
#include <QSettings>
#include <QStandardPaths>

namespace footlight::storage {

namespace {

QString shortHashOf(const QString& text)
{
    return QString::fromLatin1(QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().left(16));
}

/// The movie's name is for people.
GameNames namesFrom(const QString& location, const QString& distinction)
{
    const QFileInfo file(location);
    const QString name = portableName(movieName(location)) + u'-';
    return {name + shortHashOf(location + distinction),
            name + shortHashOf("published " + (file.exists() ? file.canonicalFilePath() : location) + distinction)};
}

/// What a move keeps and a save changes. Empty where there is no movie.
QString stampOfMovie(const QString& location)
{
    const QFileInfo file(QFileInfo(location).isDir() ? location + u'/' + movieJsonName : location);
    return file.isFile() ? QString("%1 %2").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch()) : QString();
}

struct Sighting {
    QString location;
    QString stamp;
    GameNames names;

    static Sighting in(const QSettings& list, const QString& key)
    {
        const QStringList parts = list.value(key).toStringList();
        return {parts.value(0), parts.value(1), {parts.value(2), parts.value(3)}};
    }
};

/// Takes the movie off the list at the place that it has left, if it has moved.
GameNames namesOfNewcomer(QSettings& list, const QString& location, const QString& stamp)
{
    QStringList taken;
    for (const QString& key : list.childKeys()) {
        const Sighting other = Sighting::in(list, key);
        if (other.stamp == stamp && stampOfMovie(other.location).isEmpty()) {
            list.remove(key);
            return other.names;
        }
        taken.append(other.names.own);
    }
    // A movie that has moved away from here still has the names of this place.
    QString distinction;
    while (taken.contains(namesFrom(location, distinction).own))
        distinction += u'+';
    return namesFrom(location, distinction);
}

} // namespace

GameNames GameNames::forPlace(const QString& moviePath)
{
    return namesFrom(movieLocation(moviePath), {});
}

GameNames GameNames::follow(const QString& moviePath)
{
    const QString location = movieLocation(moviePath);
    const QString stamp = stampOfMovie(location);
    if (stamp.isEmpty())
        return forPlace(location);
    QSettings list(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/footlight/movies.ini",
                   QSettings::IniFormat);
    const QString key = shortHashOf(location);
    const Sighting last = Sighting::in(list, key);
    GameNames names = last.names.published.isEmpty() ? namesOfNewcomer(list, location, stamp) : last.names;
    if (last.stamp != stamp)
        list.setValue(key, QStringList{location, stamp, names.own, names.published});
    return names;
}

} // namespace footlight::storage
