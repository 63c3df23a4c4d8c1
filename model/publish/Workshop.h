#pragma once

#include "model/base/Diagnostic.h"
#include "model/base/Result.h"

#include <QTemporaryDir>

#include <functional>

namespace footlight::publish {

/// Tells how much is done, from 0 to 1, and gives false once the work has been cancelled.
using Advance = std::function<bool(double)>;

/// What cancelled work fails with.
Error cancellation();
/// What a movie fails with whose script does not compile or run.
Error scriptFailure(const Diagnostic& error);
bool isScriptFailure(const Error& error);

/// A temporary folder beside where something is to go. Nothing reaches its place until all of it is made, so work that
/// fails or is cancelled leaves no trace.
class Workshop {
public:
    /// Makes the destination's folder if need be.
    explicit Workshop(const QString& destination);

    Result<void> check() const;
    QString path(const QString& name) const { return m_folder.filePath(name); }
    /// Moves a file or a folder out, in place of whatever is there.
    Result<void> deliver(const QString& name, const QString& destination) const;

private:
    QTemporaryDir m_folder;
};

} // namespace footlight::publish
