#pragma once

#include <QDir>
#include <QTemporaryDir>

namespace footlight::tests {

/// Empty when the file cannot be read.
inline QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// A temporary folder to put files in.
class Scratch : public QTemporaryDir {
public:
    /// Makes the folders on the way, and gives the file's full path.
    QString put(const QString& name, const QByteArray& bytes) const
    {
        QDir().mkpath(QFileInfo(filePath(name)).path());
        QFile file(filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
            qFatal("Cannot write %s", qPrintable(file.fileName()));
        return file.fileName();
    }

    QByteArray get(const QString& name) const { return contentsOf(filePath(name)); }
};

/// A saved movie that uses everything in version 1 of the format. It must stay readable, and so is never edited.
inline QString everyFeaturePath()
{
    return QStringLiteral(FOOTLIGHT_SOURCE_DIR "/tests/model/storage/every-feature");
}

} // namespace footlight::tests
