#include "views/library/LibraryItems.h"

#include <QDir>

namespace footlight::views {

std::vector<LibraryItem> libraryItems()
{
    constexpr QDir::SortFlags byName = QDir::Name | QDir::IgnoreCase;
    std::vector<LibraryItem> items;
    for (const QFileInfo& folder :
         QDir(QStringLiteral(":/library")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, byName)) {
        for (const QFileInfo& file : QDir(folder.filePath()).entryInfoList(QDir::Files, byName))
            items.push_back({folder.fileName(), file.completeBaseName(), file.filePath()});
    }
    return items;
}

} // namespace footlight::views
