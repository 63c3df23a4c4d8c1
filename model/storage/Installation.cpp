#include "model/storage/Installation.h"

#include <QCoreApplication>
#include <QDir>

namespace footlight::storage {

namespace {

/// `installed` is from the program's folder, so an installation can be moved.
QString besideOr(const QString& name, const char* installed)
{
    const QDir folder(QCoreApplication::applicationDirPath());
    return QDir::cleanPath(folder.filePath(folder.exists(name) ? name : installed + (u'/' + name)));
}

} // namespace

QString sharedPath(const QString& name)
{
    return besideOr(name, FOOTLIGHT_BIN_TO_SHARE);
}

QString playerPath()
{
    return besideOr("footlight-player", FOOTLIGHT_BIN_TO_PLAYER);
}

} // namespace footlight::storage
