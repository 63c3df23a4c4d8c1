#include "model/storage/PlayerSettings.h"

#include "model/base/Translation.h"
#include "model/storage/Disk.h"
#include "model/storage/FileNames.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace footlight::storage {

namespace {

QString settingsPath(const QString& folder)
{
    return folder + "/player.json";
}

} // namespace

Result<PlayerSettings> readPlayerSettings(const QString& folder)
{
    const Result<std::string> bytes = readFile(settingsPath(folder), 1 << 20);
    if (!bytes)
        return Error{"player.json: " + bytes.error().message};
    const QJsonObject json = QJsonDocument::fromJson(QByteArray::fromStdString(scriptText(*bytes))).object();
    PlayerSettings settings{json["movie"].toString(),      json["title"].toString(),
                            json["fullScreen"].toBool(),   json["kioskKey"].toString(),
                            json["savedGames"].toString(), json["formerSavedGames"].toString()};
    if (settings.movie.isEmpty() || portableName(settings.movie) != settings.movie)
        return Error{translated("player.json: it does not name a movie")};
    for (const QString& name : {settings.savedGames, settings.formerSavedGames}) {
        if (name.contains(u'/') || name.contains(u'\\') || name.startsWith(u'.'))
            return Error{
                translated("player.json: “%1” cannot be the name of a folder for saved games", name.toStdString())};
    }
    return settings;
}

Result<void> writePlayerSettings(const PlayerSettings& settings, const QString& folder)
{
    const QJsonObject json{{"movie", settings.movie},
                           {"title", settings.title},
                           {"fullScreen", settings.isFullScreen},
                           {"kioskKey", settings.kioskKey},
                           {"savedGames", settings.savedGames},
                           {"formerSavedGames", settings.formerSavedGames}};
    return writeFile(settingsPath(folder), QJsonDocument(json).toJson().toStdString());
}

} // namespace footlight::storage
