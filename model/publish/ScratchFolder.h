#pragma once

#include "model/base/Result.h"

#include <QLockFile>
#include <QTemporaryDir>

namespace footlight::publish {

/// A temporary folder beside where something is to go. Nothing reaches its place until all of it is made, so work that
/// fails or is cancelled leaves no trace.
class ScratchFolder {
public:
    /// Makes the destination's folder if need be, and clears it of the scratch folders of programs that were killed.
    explicit ScratchFolder(const QString& destination);

    Result<void> check() const;
    QString path(const QString& name) const { return m_folder.filePath(name); }
    /// Moves a file out, in place of any file that is there.
    Result<void> deliver(const QString& name, const QString& destination) const;

private:
    Result<void> m_place;
    QTemporaryDir m_folder;
    QLockFile m_lock;
};

} // namespace footlight::publish
