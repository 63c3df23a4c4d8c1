#pragma once

#include "app/editor/files/StoredFiles.h"

#include <QFileSystemWatcher>
#include <QTimer>

class QWidget;

namespace footlight::views {
class Document;
}

namespace footlight::app {

/// Brings scripts that another program changes in the movie's folder into the document, and keeps Save from
/// overwriting any outside change unasked.
class OutsideEdits : public QObject {
    Q_OBJECT

public:
    OutsideEdits(views::Document& document, QWidget* window, QObject* parent);

    /// This movie has just been read from, or written to, those files.
    void follow(const movie::Movie& stored, StoredFiles files);
    /// While the editor writes them itself.
    void setPaused(bool isPaused) { m_isPaused = isPaused; }
    /// Reloads what it can and asks about the rest. False if the user would rather not save.
    bool settleBeforeSave();

signals:
    /// With a sentence for the status bar.
    void reloaded(const QString& news);

private:
    using Texts = std::map<MemberId, std::string>;

    struct Script {
        std::shared_ptr<const movie::Member> member; ///< As it was stored.
        std::string known; ///< The file's text when it was last read, written or overruled.
        std::vector<std::string> replaced; ///< The document's texts that reloads have taken the place of.
        bool isReloadUndone = false;
        std::optional<std::string> postponed; ///< The file's text when the user put off deciding.
    };

    void schedule();
    void check();
    void watch();
    void noteUndoneReloads(const movie::Diff& diff);
    /// The files whose text is not the known one.
    Texts changedFiles() const;
    /// None if the member is gone.
    std::optional<std::string_view> textInDocument(MemberId id) const;
    /// Gives the files that the document has changed too.
    Texts reloadUnmodified(const Texts& changed);
    void reload(const Texts& texts);
    /// False if the user did not decide.
    bool ask(MemberId id, const std::string& text, bool isSaving);
    bool mayOverwriteOthers();

    views::Document& m_document;
    QWidget* m_window;
    StoredFiles m_files;
    std::map<MemberId, Script> m_scripts;
    Texts m_lastSeen;
    bool m_isPaused = false;
    QFileSystemWatcher m_watcher;
    QTimer m_timer;
};

} // namespace footlight::app
