#pragma once

#include "model/base/Result.h"

#include <QStringList>

#include <map>

namespace footlight::storage {

/// Where one movie keeps its saved games and other files: a folder of its own among the user's data.
class DataFolder {
public:
    /// The folder of the movie at that path. When the running program is a published player, it is the one that its
    /// settings name, and the games that an older player saved for this copy are first brought into it.
    static DataFolder of(const QString& moviePath);

    explicit DataFolder(const QString& name);

    /// By path, as many as fit. Hidden files are left out.
    std::map<QString, std::string> readAll(std::int64_t maxBytes) const;
    /// The files that were saved when only the last part of a path counted, as `runtime::folderlessList` has them.
    std::string folderlessFiles() const;
    /// Writes a file, or with no bytes removes it.
    Result<void> store(const QString& path, std::optional<std::string_view> bytes) const;
    /// Copies the files that this folder lacks, once only, so that a game that is deleted here stays deleted.
    void takeOver(const DataFolder& former) const;

private:
    QStringList paths() const;
    Result<void> write(const QString& path, std::string_view bytes) const;

    QString m_root;
};

} // namespace footlight::storage
