#pragma once

#include "model/base/Result.h"

#include <QString>

namespace footlight::storage {

/// How a movie is shown when it plays alone.
struct PlayerSettings {
    QString movie; ///< Its name, without an extension.
    QString title;
    bool isFullScreen = false;
    /// Such as "Ctrl+Shift+Q". With one, the movie fills the screen, and nothing but this key ends it.
    QString kioskKey;
    /// The name of a published program's data folder, which goes with the program wherever that is moved.
    QString savedGames;
    /// The folder in which the program that this one replaced kept its games, if that went by its place.
    QString formerSavedGames;
};

/// They are kept in a file beside the player, whose folder these take.
Result<PlayerSettings> readPlayerSettings(const QString& folder);
Result<void> writePlayerSettings(const PlayerSettings& settings, const QString& folder);

} // namespace footlight::storage
