#pragma once

#include "model/base/Diagnostic.h"
#include "model/director/Report.h"
#include "model/storage/Recovery.h"

#include <QDir>
#include <QObject>
#include <QPointer>

class QAction;
class QDialog;
class QWidget;

namespace footlight::views {
class Document;
}

namespace footlight::app {

class ActionRegistry;
class Autosave;
class BackgroundSave;
class OutsideEdits;
class RecentFiles;

/// New, Open and Save: where the document is kept, the window's title, and the questions that keep work from being
/// lost. Whatever fails says why and leaves the document as it was.
class FileCommands : public QObject {
    Q_OBJECT

public:
    enum class Form { SingleFile, Folder };

    FileCommands(ActionRegistry& actions, views::Document& document, QWidget* window);
    ~FileCommands() override;

    /// Empty for a movie that has not been saved.
    const QString& path() const { return m_path; }
    /// The same, or else the file that it was imported or recovered from: the movies that it goes to lie beside this.
    const QString& home() const { return m_path.isEmpty() ? m_origin : m_path; }
    /// Where to offer to put files that are made from the movie.
    QDir folderToSaveIn() const;
    const QString& movieName() const { return m_name; }

    /// Each of these asks about unsaved work once there is something to replace it with.
    void newMovie();
    void chooseAndOpen();
    bool open(const QString& path);
    /// Opens an untitled copy of a Director file, and shows the report. `open` does this when it meets one.
    bool importDirectorFile(const QString& path, const QByteArray& encoding = {});
    /// Opens an untitled copy of the example in that folder beside the program.
    bool openExample(const QString& name);

    /// Lists the work that crashed editors left. False if there is none.
    bool offerRecovery();
    Autosave& autosave() { return *m_autosave; }

    /// These begin a save, and the user works on while it is written. False if it was not begun.
    bool startSaving();
    bool startSavingAs(Form form);
    bool startSavingTo(const QString& path);
    /// Waits for the save that is under way, if any. False if that failed or was cancelled.
    bool finishSaving();
    /// These wait.
    bool save() { return startSaving() && finishSaving(); }
    bool saveTo(const QString& path) { return startSavingTo(path) && finishSaving(); }
    /// True when there is no unsaved work, or it has been saved or given up.
    bool mayDiscard();

signals:
    /// The document is about to be given another movie.
    void aboutToReplace();
    void saved();
    /// A sentence for the status bar.
    void announced(const QString& news);
    void importNoteChosen(const footlight::director::Note& note);

private:
    void addActions(ActionRegistry& actions);
    /// Takes in the outcome of the save, which has ended. If it failed, another may have been begun.
    bool concludeSave();
    /// False unless the user has begun to save elsewhere.
    bool tellOfFailedSave(const QString& path, const Error& reason);
    /// Says once for each place that a movie in one file has a folder of videos too.
    void tellOfVideoFolder();
    bool load(const QString& source, const QString& path);
    void recover(const storage::RecoveryNote& note);
    /// Null when it is the open movie's own place.
    std::unique_ptr<storage::MovieLock> lockFor(const QString& location) const;
    /// Marks a movie that has just been opened as one that is not saved anywhere.
    void setOrigin(const QString& origin);
    void refuseToOpen(const QString& path, const Error& reason);
    void tellOfFaults(const QString& name, const std::vector<Diagnostic>& warnings);
    bool replaceWith(const movie::Movie& movie, const QString& path, const QString& name);
    QString chooseDestination(Form form);
    void setPlace(const QString& path, const QString& name);

    views::Document& m_document;
    QWidget* m_window;
    RecentFiles* m_recent;
    OutsideEdits* m_outside;
    Autosave* m_autosave;
    std::unique_ptr<storage::MovieLock> m_lock;
    std::unique_ptr<BackgroundSave> m_save; ///< Under way.
    std::unique_ptr<storage::MovieLock> m_lockOfSave; ///< For a new place.
    movie::Movie m_movieOfSave; ///< The document's as that began, with any clip still open.
    bool m_wantsAnotherSave = false;
    QAction* m_showReport;
    QPointer<QDialog> m_report;
    QString m_placeWithVideos; ///< Where the movie is known to have that folder.
    QString m_origin;
    QString m_path;
    QString m_name;
};

} // namespace footlight::app
