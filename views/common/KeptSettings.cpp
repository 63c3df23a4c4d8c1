#include "views/common/KeptSettings.h"

#include "model/media/Import.h"
#include "model/movie/cast/CastEdits.h"
#include "model/storage/MovieFile.h"

#include <QDir>

namespace footlight::views {

QString keptSettingsPath(const QString& itemPath)
{
    const QFileInfo item(itemPath);
    return item.dir().filePath(QStringLiteral("Settings/%1.footlight").arg(item.fileName()));
}

Result<void> keepSettings(const movie::Member& member, const QString& itemPath)
{
    const QString path = keptSettingsPath(itemPath);
    QFile::remove(path);
    movie::Member settings;
    if (const auto* picture = member.as<movie::Bitmap>(); picture && *picture != movie::Bitmap{picture->file}) {
        settings.content = *picture;
        settings.as<movie::Bitmap>()->file.bytes.reset();
    } else if (const auto* sound = member.as<movie::Sound>(); sound && *sound != movie::Sound{sound->file}) {
        settings.content = *sound;
        settings.as<movie::Sound>()->file.bytes.reset();
    } else {
        return {};
    }
    QDir().mkpath(QFileInfo(path).path());
    const Result<movie::AddedMember> alone = movie::addMember({}, std::move(settings));
    return alone ? storage::saveMovie(alone->movie, path) : alone.error();
}

Result<movie::Member> importLibraryItem(const QString& itemPath)
{
    Result<movie::Member> member = media::importFile(itemPath);
    const QString path = keptSettingsPath(itemPath);
    if (!member || !QFileInfo::exists(path))
        return member;
    const Result<movie::Movie> kept = storage::loadMovie(path);
    if (!kept)
        return Error{QDir::toNativeSeparators(path).toStdString() + ": " + kept.error().message};
    for (const movie::Member* settings : kept->members()) {
        const auto take = [&]<typename Content>(Content* own) {
            if (const auto* other = settings->as<Content>(); own && other) {
                movie::File file = std::move(own->file);
                *own = *other;
                own->file = std::move(file);
            }
        };
        take(member->as<movie::Bitmap>());
        take(member->as<movie::Sound>());
    }
    return member;
}

} // namespace footlight::views
