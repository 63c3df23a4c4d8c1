#pragma once

#include "model/storage/PlayerSettings.h"

#include <QMap>
#include <QStringList>

namespace footlight::app {

/// In order of gravity.
enum class ExitStatus { Done = 0, ScriptFailed = 1, Unusable = 2 };

/// A command's arguments. There are as many files as it takes.
struct Call {
    QStringList files;
    QMap<QString, QString> options; ///< Those that were given, by name. A switch has an empty value.
};

/// From --title, --fullscreen and --kiosk. Prints the reason when it fails.
std::optional<storage::PlayerSettings> playerSettingsOf(const Call& call);

ExitStatus playCommand(const Call& call);
ExitStatus runCommand(const Call& call);
ExitStatus checkCommand(const Call& call);
ExitStatus describeCommand(const Call& call);
ExitStatus infoCommand(const Call& call);
ExitStatus convertCommand(const Call& call);
ExitStatus exportCommand(const Call& call);

} // namespace footlight::app
