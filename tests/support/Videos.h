#pragma once

#include "tests/support/Files.h"

#include <QProcess>

namespace footlight::tests {

/// A file that ffmpeg makes from these arguments, in which `%1` is the folder.
inline QString filmedWith(const Scratch& folder, const QString& name, const QString& arguments)
{
    QStringList all = ("-loglevel error -y " + arguments).split(u' ').replaceInStrings("%1", folder.path());
    if (QProcess::execute("ffmpeg", all << folder.filePath(name)) != 0)
        qFatal("ffmpeg cannot make %s", qPrintable(name));
    return folder.filePath(name);
}

} // namespace footlight::tests
