#pragma once

#include "model/base/Result.h"
#include "model/base/Translation.h"

#include <QFile>
#include <QFileInfo>

namespace footlight::media {

/// Refuses a larger file before reading any of it. An error gives the cause, but not the path.
inline Result<std::string> readWholeFile(const QString& path, qint64 mostBytes)
{
    const QFileInfo info(path);
    if (!info.isFile())
        return Error{info.isDir() ? translated("it is a folder") : translated("there is no such file")};
    if (info.size() > mostBytes)
        return Error{translated("it is larger than the limit of %1 MB", mostBytes >> 20)};
    QFile file(path);
    std::string bytes(info.size(), 0);
    const qint64 count = file.open(QIODevice::ReadOnly) ? file.read(bytes.data(), std::ssize(bytes)) : -1;
    if (count < 0)
        return Error{translated("it cannot be read: %1", file.errorString().toStdString())};
    bytes.resize(count);
    return bytes;
}

} // namespace footlight::media
