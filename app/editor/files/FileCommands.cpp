#include "app/editor/files/FileCommands.h"

#include "app/editor/actions/Actions.h"
#include "app/editor/files/Autosave.h"
#include "app/editor/files/BackgroundSave.h"
#include "app/editor/files/Examples.h"
#include "app/editor/files/OutsideEdits.h"
#include "app/editor/files/RecentFiles.h"
#include "dialogs/ImportReportDialog.h"
#include "dialogs/RecoveryDialog.h"
#include "model/storage/GameNames.h"
#include "model/storage/LongVideos.h"
#include "model/storage/MovieFile.h"
#include "views/common/PanelParts.h"
#include "views/common/Progress.h"
#include "views/document/Document.h"

#include <QApplication>
#include <QFileDialog>
#include <QPushButton>
#include <QStandardPaths>
#include <QTimer>

namespace footlight::app {

namespace {

QDir lastUsedFolder()
{
    const QStringList recent = RecentFiles::paths();
    const QDir folder = recent.isEmpty() ? QDir(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation))
                                         : QFileInfo(recent.front()).dir();
    return folder.exists() ? folder : QDir::home();
}

} // namespace

FileCommands::FileCommands(ActionRegistry& actions, views::Document& document, QWidget* window)
    : QObject(window)
    , m_document(document)
    , m_window(window)
    , m_recent(new RecentFiles(window))
    , m_outside(new OutsideEdits(document, window, this))
    , m_autosave(new Autosave(document, this))
    , m_showReport(actions.add(this, "import-report", tr("Import Repor&t"), {}, [this] { m_report->show(); }))
{
    addActions(actions);
    m_showReport->setEnabled(false);
    connect(m_outside, &OutsideEdits::reloaded, this, &FileCommands::announced);
    connect(m_autosave, &Autosave::failed, this, [this](const QString& reason) {
        emit announced(tr("No copy of your unsaved work could be kept: %1").arg(reason));
    });
    connect(m_recent, &RecentFiles::chosen, this, &FileCommands::open);
    connect(&document.history(), &QUndoStack::cleanChanged, this,
            [this](bool isClean) { m_window->setWindowModified(!isClean); });
    setPlace({}, tr("Untitled"));
}

FileCommands::~FileCommands() = default;

void FileCommands::addActions(ActionRegistry& actions)
{
    actions.add(this, "new", tr("&New"), {QKeySequence::New}, [this] { newMovie(); });
    actions.add(this, "open", tr("&Open…"), {QKeySequence::Open}, [this] { chooseAndOpen(); });
    actions.adopt("recent-movies", m_recent);
    QMenu* samples = actions.adopt("examples", new QMenu(tr("Open &Example"), m_window));
    for (const Example& example : examples())
        samples->addAction(views::plainMenuText(example.title), this, [this, example] { openExample(example.name); });
    samples->setEnabled(!samples->isEmpty());
    actions.add(this, "recover", tr("Reco&ver Unsaved Work…"), {}, [this] {
        if (!offerRecovery())
            emit announced(tr("There is no unsaved work to recover."));
    });
    actions.add(this, "save", tr("&Save"), {QKeySequence::Save}, [this] { startSaving(); });
    actions.add(this, "save-as", tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                [this] { startSavingAs(Form::SingleFile); });
    actions.add(this, "save-as-folder", tr("Save as &Folder…"), {}, [this] { startSavingAs(Form::Folder); });
}

QDir FileCommands::folderToSaveIn() const
{
    return home().isEmpty() ? lastUsedFolder() : QFileInfo(home()).dir();
}

void FileCommands::newMovie()
{
    replaceWith({}, {}, tr("Untitled"));
}

bool FileCommands::open(const QString& path)
{
    finishSaving();
    if (director::isDirectorFile(path))
        return importDirectorFile(path);
    const QString location = storage::movieLocation(path);
    // An example is never saved over, however it was reached.
    if (QFileInfo(location).dir() == examplesFolder())
        return load(path, {});
    std::unique_ptr<storage::MovieLock> lock = lockFor(location);
    if (lock && lock->isHeldByAnother()) {
        QMessageBox* box = makeMessage(m_window, QMessageBox::Warning,
                                       tr("“%1” is open in another Footlight window.").arg(storage::movieName(path)),
                                       tr("If both saved it, one would overwrite the other’s work."));
        box->setStandardButtons(QMessageBox::Open | QMessageBox::Cancel);
        box->button(QMessageBox::Open)->setText(tr("&Open a Copy"));
        return box->exec() == QMessageBox::Open && load(path, {});
    }
    if (!load(path, location))
        return false;
    if (lock)
        m_lock = std::move(lock);
    return true;
}

bool FileCommands::importDirectorFile(const QString& path, const QByteArray& encoding)
{
    const QFileInfo file(path);
    Result<director::Imported> imported = Error{};
    if (!views::workWithProgress(tr("Importing"), file.fileName(), [&](const views::Advance& advance) {
            imported = director::importFile(path, {encoding, advance});
        }))
        return false;
    if (!imported) {
        refuseToOpen(path, imported.error());
        return false;
    }
    // Nothing is lost with an import that has not been edited.
    if (m_path.isEmpty() && m_origin == file.absoluteFilePath() && m_document.history().count() == 0)
        m_document.history().setClean();
    if (!replaceWith(imported->movie, {}, director::titleOf(path)))
        return false;
    setOrigin(file.absoluteFilePath());
    m_recent->remember(m_origin);

    auto* report = new dialogs::ImportReportDialog(file.fileName(), *imported, encoding, m_window);
    connect(report, &dialogs::ImportReportDialog::noteChosen, this, &FileCommands::importNoteChosen);
    connect(report, &dialogs::ImportReportDialog::encodingChosen, this,
            [this](const QByteArray& chosen) { importDirectorFile(QString(m_origin), chosen); });
    m_report = report;
    m_showReport->setEnabled(true);
    report->show();
    return true;
}

bool FileCommands::openExample(const QString& name)
{
    return load(examplesFolder().filePath(name), {});
}

bool FileCommands::offerRecovery()
{
    std::vector<storage::RecoveryNote> copies = storage::abandonedCopies(Autosave::folder());
    if (copies.empty())
        return false;
    auto* dialog = new dialogs::RecoveryDialog(std::move(copies), m_window);
    connect(dialog, &dialogs::RecoveryDialog::chosen, this, &FileCommands::recover);
    dialog->open();
    return true;
}

/// It opens untitled, because its file may have changed since, and the user may want to compare the two.
void FileCommands::recover(const storage::RecoveryNote& note)
{
    auto copy = std::make_shared<storage::RecoveryCopy>(note.folder);
    const Result<movie::Movie> movie
        = copy->isHeld() ? copy->read() : Error{tr("another window has recovered it").toStdString()};
    if (!movie)
        return refuseToOpen(note.folder, movie.error());
    if (!replaceWith(*movie, {}, note.name.isEmpty() ? tr("Untitled") : note.name))
        return;
    m_autosave->adopt(std::move(copy));
    setOrigin(note.home);
    emit announced(tr("Recovered “%1”. Save it to keep it.").arg(m_name));
}

std::unique_ptr<storage::MovieLock> FileCommands::lockFor(const QString& location) const
{
    if (m_lock && (location == m_path || (QFileInfo::exists(location) && QFileInfo(location) == QFileInfo(m_path))))
        return nullptr;
    const QString root = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/footlight/open";
    return std::make_unique<storage::MovieLock>(root, location);
}

void FileCommands::setOrigin(const QString& origin)
{
    m_origin = origin;
    m_autosave->describe(m_name, m_origin);
    m_document.history().resetClean();
}

bool FileCommands::startSaving()
{
    if (m_save) {
        m_document.finishTyping();
        m_wantsAnotherSave = true;
        return true;
    }
    return m_path.isEmpty() ? startSavingAs(Form::SingleFile) : startSavingTo(m_path);
}

bool FileCommands::startSavingAs(Form form)
{
    const QString path = chooseDestination(form);
    return !path.isEmpty() && startSavingTo(path);
}

bool FileCommands::startSavingTo(const QString& path)
{
    finishSaving();
    m_document.settle();
    if (QFileInfo(storage::movieLocation(path)) == QFileInfo(m_path) && !m_outside->settleBeforeSave())
        return false;
    if (director::isDirectorFile(path))
        return tellOfFailedSave(path, Error{tr("it is a Director file, and those are never written").toStdString()});
    std::unique_ptr<storage::MovieLock> lock = lockFor(storage::movieLocation(path));
    if (lock && lock->isHeldByAnother())
        return tellOfFailedSave(path, Error{tr("it is open in another Footlight window").toStdString()});
    m_lockOfSave = std::move(lock);
    m_movieOfSave = m_document.movie();
    m_outside->setPaused(true);
    m_save = std::make_unique<BackgroundSave>(m_document.wholeMovie(), path);
    const QString news = tr("Saving “%1”…").arg(storage::movieName(path));
    emit announced(news);
    connect(m_save.get(), &BackgroundSave::advanced, this,
            [this, news](int percent) { emit announced(tr("%1 %2%").arg(news, QString::number(percent))); });
    connect(m_save.get(), &BackgroundSave::finished, this, [this] {
        // Saving again would cancel a drag, and a question would come between the user and another dialog.
        if (!m_document.isInGesture() && !QApplication::activeModalWidget())
            concludeSave();
        else
            QTimer::singleShot(100, m_save.get(), &BackgroundSave::finished);
    });
    return true;
}

bool FileCommands::finishSaving()
{
    bool isSaved = true;
    while (m_save) {
        m_save->disconnect(this);
        m_save->wait();
        isSaved = concludeSave();
    }
    return isSaved;
}

bool FileCommands::concludeSave()
{
    const QString path = m_save->path();
    const movie::Movie written = m_save->movie();
    Result<StoredFiles> stored = m_save->takeOutcome();
    m_save->disconnect(this);
    m_save.release()->deleteLater();
    std::unique_ptr<storage::MovieLock> lock = std::move(m_lockOfSave);
    const bool isUnchanged = std::exchange(m_movieOfSave, {}) == m_document.settledMovie();
    const bool wantsAnother = std::exchange(m_wantsAnotherSave, false);
    m_outside->setPaused(false);
    if (!stored) {
        lock.reset();
        emit announced(tr("The movie was not saved."));
        return stored.error().kind != Error::Kind::Cancelled && tellOfFailedSave(path, stored.error());
    }
    if (lock)
        m_lock = std::move(lock);
    // No step of the history is marked as saved if the user has worked on.
    if (isUnchanged)
        m_document.history().setClean();
    else
        m_document.history().resetClean();
    m_outside->follow(written, *std::move(stored));
    setPlace(storage::movieLocation(path), storage::movieName(path));
    emit saved();
    tellOfVideoFolder();
    return !wantsAnother || isUnchanged || startSaving();
}

bool FileCommands::tellOfFailedSave(const QString& path, const Error& reason)
{
    QMessageBox* box = makeMessage(m_window, QMessageBox::Critical,
                                   tr("The movie could not be saved as “%1”.").arg(QDir::toNativeSeparators(path)),
                                   views::asSentence(reason.message));
    box->setStandardButtons(QMessageBox::Save | QMessageBox::Cancel);
    box->button(QMessageBox::Save)->setText(tr("Save &As…"));
    return box->exec() == QMessageBox::Save && startSavingAs(Form::SingleFile);
}

void FileCommands::tellOfVideoFolder()
{
    if (!QFileInfo(m_path).isFile() || !storage::hasLongVideos(m_document.movie())
        || std::exchange(m_placeWithVideos, m_path) == m_path)
        return;
    makeMessage(m_window, QMessageBox::Information, tr("“%1” has a folder that goes with it.").arg(m_name),
                tr("Its long videos are in “%1”, beside the movie’s file. When you move or send the movie, keep the "
                   "two together.")
                    .arg(storage::videoFolderName))
        ->open();
}

bool FileCommands::mayDiscard()
{
    m_document.finishTyping();
    finishSaving();
    if (m_document.history().isClean())
        return true;
    QMessageBox* box = makeMessage(m_window, QMessageBox::Warning, tr("Save the changes to “%1”?").arg(m_name),
                                   tr("If you do not, they will be lost."));
    box->setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box->setDefaultButton(QMessageBox::Save);
    const int answer = box->exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileCommands::chooseAndOpen()
{
    const QString path = QFileDialog::getOpenFileName(
        m_window, tr("Open Movie"), lastUsedFolder().path(),
        tr("Movies (*.footlight movie.json *.dir *.dxr *.dcr *.cst *.cxt *.cct *.DIR *.DXR *.DCR *.CST *.CXT *.CCT);;"
           "Projectors (*.exe *.EXE);;All files (*)"));
    if (!path.isEmpty())
        open(path);
}

bool FileCommands::load(const QString& source, const QString& path)
{
    std::vector<Diagnostic> warnings;
    Result<movie::Movie> loaded = storage::loadMovie(source, &warnings);
    if (loaded && !path.isEmpty() && path == m_path) {
        // Saving the open movie first changes what there is to read.
        if (!mayDiscard())
            return false;
        m_document.history().setClean();
        warnings.clear();
        loaded = storage::loadMovie(source, &warnings);
    }
    if (!loaded) {
        if (!QFileInfo::exists(source))
            m_recent->forget(source);
        refuseToOpen(source, loaded.error());
        return false;
    }
    const QString name = storage::movieName(source);
    if (!replaceWith(*loaded, path, path.isEmpty() ? tr("%1 copy").arg(exampleTitle(name)) : name))
        return false;
    if (!warnings.empty())
        tellOfFaults(name, warnings);
    return true;
}

void FileCommands::tellOfFaults(const QString& name, const std::vector<Diagnostic>& warnings)
{
    constexpr qsizetype mostShown = 5;
    QStringList lines;
    for (const Diagnostic& warning : warnings) {
        const QString line = QString::fromStdString(warning.file + ": " + warning.message);
        lines.append(line.endsWith(u'?') ? line : line + u'.');
    }
    QMessageBox* box = makeMessage(m_window, QMessageBox::Warning, tr("Parts of “%1” could not be used.").arg(name),
                                   lines.mid(0, mostShown).join("\n\n"));
    if (lines.size() > mostShown)
        box->setDetailedText(lines.join(u'\n'));
    box->open();
}

void FileCommands::refuseToOpen(const QString& path, const Error& reason)
{
    makeMessage(m_window, QMessageBox::Critical, tr("“%1” could not be opened.").arg(QDir::toNativeSeparators(path)),
                views::asSentence(reason.message))
        ->open();
}

bool FileCommands::replaceWith(const movie::Movie& movie, const QString& path, const QString& name)
{
    if (!mayDiscard())
        return false;
    emit aboutToReplace();
    if (QDialog* report = std::exchange(m_report, nullptr)) {
        report->hide();
        report->deleteLater();
    }
    m_showReport->setEnabled(false);
    m_origin.clear();
    m_placeWithVideos = storage::hasLongVideos(movie) ? path : QString();
    if (path.isEmpty())
        m_lock.reset();
    m_document.reset(movie);
    m_outside->follow(movie, StoredFiles(movie, path));
    setPlace(path, name);
    return true;
}

QString FileCommands::chooseDestination(Form form)
{
    const bool isFolder = form == Form::Folder;
    const QString suffix = isFolder ? "" : ".footlight";
    const QString chosen = QFileDialog::getSaveFileName(
        m_window, isFolder ? tr("Name a Folder for the Movie") : tr("Save Movie As"),
        folderToSaveIn().filePath(m_name + suffix), isFolder ? tr("Movie folder (*)") : tr("Movie (*.footlight)"),
        nullptr, QFileDialog::DontConfirmOverwrite);
    if (chosen.isEmpty())
        return {};
    // The question about replacing is asked here, because the dialog does not know the name in full.
    QString path = chosen.endsWith(suffix, Qt::CaseInsensitive) ? chosen : chosen + suffix;
    if (!QFileInfo::exists(path) || storage::movieLocation(path) == m_path)
        return path;
    QMessageBox* box = makeMessage(m_window, QMessageBox::Warning,
                                   tr("“%1” already exists.").arg(QFileInfo(path).fileName()), tr("Replace it?"));
    box->setStandardButtons(QMessageBox::Yes | QMessageBox::No);
    box->setDefaultButton(QMessageBox::No);
    return box->exec() == QMessageBox::Yes ? path : QString();
}

void FileCommands::setPlace(const QString& path, const QString& name)
{
    m_path = path;
    m_name = name;

    m_autosave->describe(name, path);
    // Doubled, Qt's placeholder for the modified mark stands for itself.
    m_window->setWindowTitle(QString(name).replace("[*]", "[*][*]") + "[*]");
    m_window->setWindowFilePath(path);
    if (path.isEmpty())
        return;
    m_recent->remember(path);
    storage::GameNames::follow(path);
}

} // namespace footlight::app
