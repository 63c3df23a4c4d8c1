#pragma once

#include "model/base/MemberType.h"

#include <QColor>
#include <QIcon>
#include <QString>

#include <optional>
#include <vector>

namespace footlight::views {

struct LibraryItem {
    QString category;
    QString name;
    QString path;
    MemberType type = MemberType::Other; ///< Going by its extension: Bitmap, Sound, Script or Clip.

    bool isPersonal() const { return !path.startsWith(u':'); }
    /// Sorting by this brings a few pictures and behaviors to begin with to the front.
    qsizetype openingPlace() const;
};

/// My Library, then the behaviors that come with Footlight by category, then its pictures and sounds. No file is read.
std::vector<LibraryItem> libraryItems();
/// Only those of My Library, in order of name.
std::vector<LibraryItem> personalItems();
/// Ignores case. One that comes with Footlight wins over a personal one.
std::optional<LibraryItem> libraryItemNamed(const QString& name, MemberType type);

/// The title of the designer's own category, and the folder that holds it, which need not exist yet.
QString personalCategory();
QString personalFolder();

QIcon categoryIcon(const QString& category);
/// That of the Library's behavior with this name, or of which this is a numbered copy. Any other has a plain one.
QIcon behaviorIcon(const QString& name);
QString categoryTitle(const QString& category);

} // namespace footlight::views
