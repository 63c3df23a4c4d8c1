#pragma once

#include "model/base/Result.h"
#include "model/movie/Member.h"
#include "model/movie/Movie.h"
#include "views/common/LibraryItems.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace footlight::views {

/// My Library: a folder of plain files, which anything else may change too.
class PersonalLibrary : public QObject {
    Q_OBJECT

public:
    explicit PersonalLibrary(QObject* parent = nullptr);

    /// Fails, saying why, for a member that is not a script, picture or sound with a file.
    static Result<void> checkKeepable(const movie::Member& member);
    /// The item that keeping this member would replace, unless it is the very same.
    static std::optional<LibraryItem> clashWith(const movie::Member& member);
    /// The other item that this renaming would replace.
    static std::optional<LibraryItem> clashWith(const LibraryItem& item, const QString& newName);

    /// These two replace an item of the same type and name, and give the new path. What no file's name may hold is
    /// changed to underscores. A clip takes what it needs from `movie`.
    Result<QString> keep(const movie::Member& member, const movie::Movie& movie = {});
    Result<QString> rename(const LibraryItem& item, const QString& newName);
    Result<void> remove(const LibraryItem& item);

signals:
    void changed();

private:
    Result<QString> store(const QString& name, const QString& suffix, MemberType type, std::string_view bytes);
    void watch();
    void announce();

    QFileSystemWatcher m_watcher;
    QTimer m_settling;
};

} // namespace footlight::views
