#pragma once

#include "model/movie/Movie.h"

#include <QDateTime>
#include <QLockFile>

/// Copies of unsaved work, each in a folder of its own, which an editor locks for as long as it runs.
namespace footlight::storage {

struct RecoveryNote {
    QString folder;
    QString name;
    QString home; ///< The file that the movie was opened from, if any.
    QDateTime time;
};

/// The copies under `root` that no running editor holds, the newest first.
std::vector<RecoveryNote> abandonedCopies(const QString& root);

class RecoveryCopy {
public:
    /// Takes the folder, which need not exist, unless another editor has it.
    explicit RecoveryCopy(const QString& folder);

    bool isHeld() const { return m_lock.isLocked(); }
    Result<movie::Movie> read() const;
    /// Only what has changed is written, and a write that is cut short leaves the copy before it.
    Result<void> write(const movie::Movie& movie, const QString& name, const QString& home) const;
    void discard() const;

private:
    QString m_folder;
    QLockFile m_lock;
};

/// Tells other editors that a movie is open. The locks lie under `root`, and not beside anyone's movie.
class MovieLock {
public:
    MovieLock(const QString& root, const QString& location);

    /// False also when no lock can be made, which must not keep anyone from working.
    bool isHeldByAnother() const { return m_lock.error() == QLockFile::LockFailedError; }

private:
    QLockFile m_lock;
};

} // namespace footlight::storage
