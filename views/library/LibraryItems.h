#pragma once

#include <QString>

#include <vector>

namespace footlight::views {

struct LibraryItem {
    QString category;
    QString name;
    QString path;
};

/// What comes with Footlight, in order of category and name.
std::vector<LibraryItem> libraryItems();

} // namespace footlight::views
