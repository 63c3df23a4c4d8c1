#pragma once

#include "model/director/Import.h"

#include <QDirIterator>

namespace footlight::tests {

/// Real files, which belong to their authors and so are not in the project. FOOTLIGHT_DIRECTOR_SAMPLES names their
/// folder.
inline QStringList directorSamples()
{
    const QString folder
        = qEnvironmentVariable("FOOTLIGHT_DIRECTOR_SAMPLES", FOOTLIGHT_SOURCE_DIR "/../shared/cases/director");
    QStringList found;
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        if (const QString path = files.next(); director::isDirectorFile(path))
            found.append(path);
    }
    return found;
}

} // namespace footlight::tests
