#pragma once

#include "tests/model/media/MediaFiles.h"

#include <QDir>
#include <QTemporaryDir>

namespace footlight::tests {

/// A folder for Tiled's files. It begins with `tiles.png`, whose 4 × 2 tiles of 16 pixels are red above and blue below.
class TiledFolder : public QTemporaryDir {
public:
    static constexpr const char* set = "<tileset firstgid='1' name='Tiles' tilewidth='16' tileheight='16'>\n"
                                       "<image source='tiles.png' width='64' height='32'/></tileset>";

    TiledFolder()
    {
        QImage tiles = filledImage({64, 32}, Qt::red);
        for (int pixel = 0; pixel < 64 * 16; ++pixel)
            tiles.setPixelColor(pixel % 64, 16 + pixel / 64, Qt::blue);
        writeBytes("tiles.png", savedAs("png", tiles));
    }

    /// Single quotes become double ones, as Tiled has them. Qt's moc cannot read raw strings that are full of those.
    QString write(const QString& name, QByteArray text) const { return writeBytes(name, text.replace('\'', '"')); }

    QString writeBytes(const QString& name, const QByteArray& bytes) const
    {
        QDir().mkpath(QFileInfo(filePath(name)).path());
        QFile file(filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() ? file.fileName() : QString();
    }

    /// A map of 3 × 2 tiles.
    static QByteArray map(const QByteArray& contents)
    {
        return "<?xml version='1.0' encoding='UTF-8'?>\n"
               "<map version='1.10' orientation='orthogonal' width='3' height='2' tilewidth='16' tileheight='16' "
               "infinite='0'>\n"
               + contents + "\n</map>\n";
    }

    static QByteArray layer(const QByteArray& csv, const QByteArray& attributes = "name='Ground'")
    {
        return "<layer " + attributes + " width='3' height='2'><data encoding='csv'>" + csv + "</data></layer>";
    }
};

} // namespace footlight::tests
