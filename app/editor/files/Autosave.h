#pragma once

#include "model/storage/Recovery.h"

#include <QThreadPool>
#include <QTimer>

namespace footlight::views {
class Document;
}

namespace footlight::app {

/// Keeps a copy of the document's unsaved work, written on another thread a few seconds after each edit. The copy goes
/// only when the work is saved or given up, so one that outlives its editor is there to recover.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(views::Document& document, QObject* parent);

    static QString folder();

    /// What the movie is called, and the file that it came from.
    void describe(const QString& name, const QString& home);
    /// Makes the copy from which the document has just been read its own.
    void adopt(std::shared_ptr<storage::RecoveryCopy> copy);
    /// Starts writing at once, if there is anything to write.
    void write();
    void discard();

signals:
    void written();
    /// Only when the write before did not fail too.
    void failed(const QString& reason);

private:
    void schedule();
    void finish(const Result<void>& outcome, std::chrono::milliseconds taken);

    views::Document& m_document;
    QString m_name;
    QString m_home;
    std::shared_ptr<storage::RecoveryCopy> m_copy;
    QTimer m_timer;
    bool m_isWriting = false;
    bool m_hasFailed = false;
    QThreadPool m_worker; ///< Last, so that it has finished before the rest goes.
};

} // namespace footlight::app
