#include "model/storage/InputFiles.h"

#include "model/base/Translation.h"
#include "model/storage/FileNames.h"
#include "model/storage/MovieParts.h"
#include "model/storage/Tree.h"

#include <QFileInfo>

namespace footlight::storage {

void InputFiles::add(const QString& path)
{
    if (const QFileInfo file(path); file.isFile())
        m_files.insert(file.canonicalFilePath());
}

void InputFiles::addMovie(const QString& path)
{
    add(path);
    const QFileInfo info(path);
    if (!info.isDir() && !path.endsWith(u".json", Qt::CaseInsensitive))
        return;
    FolderTree tree(info.isDir() ? path : info.absolutePath());
    const QString jsonName = info.isDir() ? movieJsonName : info.fileName();
    const Result<QSet<QString>> named = filesOfMovie(tree, jsonName);
    for (const QString& each : named ? *named : QSet<QString>{jsonName})
        add(tree.absolutePath(each));
}

Result<void> InputFiles::checkOutput(const QString& path) const
{
    const QFileInfo file(path);
    if (file.exists() && !file.isFile() && !file.isDir())
        return Error{translated("it is not an ordinary file")};
    if (m_files.contains(file.canonicalFilePath()))
        return Error{
            translated("“%1” is the movie, a part of it or another input, and would be replaced. Choose another name",
                       file.fileName().toStdString())};
    return {};
}

} // namespace footlight::storage
