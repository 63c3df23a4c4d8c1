#pragma once

#include "model/base/Diagnostic.h"
#include "model/base/Result.h"

#include <QLockFile>
#include <QTemporaryDir>

#include <functional>

namespace footlight::publish {

/// Tells how much is done, from 0 to 1, and gives false once the work has been cancelled.
using Advance = std::function<bool(double)>;

/// What cancelled work fails with.
Error cancellation();
/// What a movie fails with whose script does not compile or run.
Error scriptFailure(const Diagnostic& error);
/// What a film fails with when a frame never ends, after so many have.
Error endlessFrame(const Diagnostic& error, int framesPlayed);
/// True of both of those.
bool isScriptFailure(const Error& error);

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
