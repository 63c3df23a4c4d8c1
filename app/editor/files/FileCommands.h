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
class OutsideEdits;
class RecentFiles;

/// New, Open and Save: where the document is kept, the window's title, and the questions that keep work from being
/// lost. Whatever fails says why and leaves the document as it was.
class FileCommands : public QObject {
    Q_OBJECT

public:
    enum class Form { SingleFile, Folder };

    FileCommands(ActionRegistry& actions, views::Document& document, QWidget* window);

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

    bool save();
    bool saveAs(Form form);
    bool saveTo(const QString& path);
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
    Result<void> write(const QString& path) const;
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
    QAction* m_showReport;
    QPointer<QDialog> m_report;
    QString m_placeWithVideos; ///< Where the movie is known to have that folder.
    QString m_origin;
    QString m_path;
    QString m_name;
};

} // namespace footlight::app
