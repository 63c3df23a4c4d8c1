#pragma once

#include <QStringList>

namespace footlight::tests {

/// The things that are at hand to drop, import and type.
struct Props {
    /// Makes its files in that folder.
    explicit Props(const QString& where);

    QString folder;
    QStringList files;
    QStringList libraryItems;
    QStringList numbers;
    QStringList words;
};

} // namespace footlight::tests
