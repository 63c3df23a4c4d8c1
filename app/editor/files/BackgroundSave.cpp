#include "app/editor/files/BackgroundSave.h"

#include "model/storage/MovieFile.h"
#include "views/common/Progress.h"

#include <QScopeGuard>

namespace footlight::app {

BackgroundSave::BackgroundSave(movie::Movie movie, const QString& path)
    : m_movie(std::move(movie))
    , m_path(path)
    , m_outcome(std::async(std::launch::async, &BackgroundSave::write, this))
{
}

void BackgroundSave::wait()
{
    views::workWithProgress(tr("Saving"), storage::movieName(m_path), [this](const views::Advance& advance) {
        while (m_outcome.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready)
            m_isCancelled = !advance(m_percent / 100.0);
    });
}

Result<StoredFiles> BackgroundSave::write()
{
    // Signals are sent from the object's own thread, by when they have been connected.
    const QScopeGuard tellOfEnd([this] { QMetaObject::invokeMethod(this, &BackgroundSave::finished); });
    const Result<void> written = storage::saveMovieWithProgress(m_movie, m_path, [this](double done) {
        if (const int percent = static_cast<int>(100 * done); m_percent.exchange(percent) != percent)
            QMetaObject::invokeMethod(this, [this, percent] { emit advanced(percent); });
        return !m_isCancelled;
    });
    if (!written)
        return written.error();
    return StoredFiles(m_movie, storage::movieLocation(m_path));
}

} // namespace footlight::app
