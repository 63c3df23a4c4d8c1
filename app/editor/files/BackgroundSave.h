#pragma once

#include "app/editor/files/StoredFiles.h"

#include <QObject>

#include <atomic>
#include <future>

namespace footlight::app {

/// Writes a movie on another thread, beginning at once. Destroying it waits for that.
class BackgroundSave : public QObject {
    Q_OBJECT

public:
    BackgroundSave(movie::Movie movie, const QString& path);

    const movie::Movie& movie() const { return m_movie; }
    const QString& path() const { return m_path; }
    /// Waits for the end. If that takes more than a moment, a dialog shows how far it has got and can cancel it.
    void wait();
    /// What is on the disk afterward. It can be taken once.
    Result<StoredFiles> takeOutcome() { return m_outcome.get(); }

signals:
    /// Only while long videos are copied.
    void advanced(int percent);
    void finished();

private:
    Result<StoredFiles> write();

    const movie::Movie m_movie;
    const QString m_path;
    std::atomic<int> m_percent = 0;
    std::atomic<bool> m_isCancelled = false;
    std::future<Result<StoredFiles>> m_outcome; ///< Last, so that the thread has ended before the rest goes.
};

} // namespace footlight::app
