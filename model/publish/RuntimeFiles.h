#pragma once

#include "model/base/Result.h"

#include <QSet>
#include <QString>

#include <map>

namespace footlight::publish {

/// Paths on this computer, by the place that each has in a published folder.
using FileList = std::map<QString, QString>;

/// The player, the Qt plugins that it uses, and every library that those need but the C library. Of the plugins
/// for pictures it has only those for these formats.
Result<FileList> runtimeFiles(const QString& player, const QSet<QString>& pictureFormats);

struct Notices {
    FileList files;
    QString index; ///< Which package and version each library came from.
    bool isComplete = false;
};

/// The licenses of those files, from Debian's list of packages. `ownFolder` has the ones of what is inside the player.
Notices noticesFor(const FileList& runtime, const QString& ownFolder);

} // namespace footlight::publish
