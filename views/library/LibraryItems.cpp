#include "views/library/LibraryItems.h"

#include <QDir>

namespace footlight::views {

std::vector<LibraryItem> libraryItems()
{
    constexpr QDir::SortFlags byName = QDir::Name | QDir::IgnoreCase;
    std::vector<LibraryItem> items;
    for (const QFileInfo& folder :
         QDir(QStringLiteral(":/library")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, byName)) {
        // Without the extension, which would put "Fly Flapping" before "Fly".
        QFileInfoList files = QDir(folder.filePath()).entryInfoList(QDir::Files);
        std::ranges::sort(files, {}, [](const QFileInfo& file) { return file.completeBaseName().toCaseFolded(); });
        for (const QFileInfo& file : std::as_const(files))
            items.push_back({folder.fileName(), file.completeBaseName(), file.filePath()});
    }
    return items;
}

} // namespace footlight::views
