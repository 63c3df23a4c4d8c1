#include "app/editor/commands/PublishCommands.h"

#include "app/editor/actions/Actions.h"
#include "app/editor/files/FileCommands.h"
#include "app/editor/preview/Preview.h"
#include "dialogs/PublishDialog.h"
#include "model/director/Import.h"
#include "model/publish/WebPage.h"
#include "model/runtime/replay/Recording.h"
#include "model/storage/FileNames.h"
#include "views/common/Icons.h"
#include "views/common/PanelParts.h"
#include "views/common/Progress.h"
#include "views/document/Document.h"
#include "views/preview/PreviewPlayer.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QDir>
#include <QGuiApplication>
#include <QMainWindow>
#include <QPushButton>
#include <QTemporaryDir>
#include <QUrl>

namespace footlight::app {

namespace {

class PublishCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(footlight::app::PublishCommands)

public:
    PublishCommands(ActionRegistry& actions, views::Document& document, player::PreviewPlayer& player,
                    FileCommands& files, Preview& preview, QMainWindow& window)
        : QObject(&window)
        , m_document(document)
        , m_player(player)
        , m_files(files)
        , m_preview(preview)
        , m_window(window)
    {
        actions.add(this, "publish", tr("P&ublish…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E}, [this] { ask(); });
        actions
            .add(this, "preview-in-browser", tr("Preview in &Browser"), {Qt::CTRL | Qt::Key_F12},
                 [this] { previewInBrowser(); })
            ->setIcon(views::icon("web"));
        connect(&document, &views::Document::wasReset, this, [this] { m_last = {}; });
    }

private:
    /// The movie as it stands, with the answers that were last given.
    publish::Job nextJob()
    {
        m_preview.stop();
        m_document.finishTyping();
        publish::Job job = m_last;
        job.name = m_files.movieName();
        job.home = m_files.home();
        job.film = {.movie = m_document.wholeSettledMovie()};
        job.film.options.playback.movieName = job.name.toStdString();
        if (!job.home.isEmpty())
            job.film.options.openMovie = std::bind_front(director::openSiblingMovie, job.home);
        return job;
    }

    void previewInBrowser()
    {
        publish::Job job = nextJob();
        if (!m_previews)
            m_previews.emplace();
        job.format = publish::Format::Page;
        job.destination = m_previews->filePath(storage::portableName(job.name) + publish::extensionOf(job.format));
        QStringList remarks;
        const Result<publish::Outcome> outcome
            = m_previews->isValid() ? carryOut(job, remarks) : Error{m_previews->errorString().toStdString()};
        if (!outcome)
            tellOfFailure(job, outcome.error());
        else if (!QDesktopServices::openUrl(QUrl::fromLocalFile(outcome->file)))
            makeMessage(&m_window, QMessageBox::Warning, tr("No browser could be started."),
                        tr("The page is %1").arg(QDir::toNativeSeparators(outcome->file)))
                ->open();
    }

    void ask()
    {
        publish::Job job = nextJob();
        if (job.destination.isEmpty())
            job.destination
                = m_files.folderToSaveIn().filePath(dialogs::PublishDialog::usualPlace(job.name, job.format));

        const runtime::Recording* recording = m_player.recording();
        auto* dialog = new dialogs::PublishDialog(m_document, job, recording ? recording->lastFrame() : 0, &m_window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QDialog::accepted, this, [this, dialog] {
            using Source = dialogs::PublishDialog::Source;
            const publish::Job chosen = dialog->job();
            run(chosen, isFilm(chosen.format) && dialog->source() == Source::Recording);
        });
        dialog->open();
    }

    /// Gives the film the play-through, and `remarks` whatever that leaves out.
    Result<void> addRecording(publish::Film& film, QStringList& remarks) const
    {
        const runtime::Recording* recording = m_player.recording();
        const Result<std::string> text
            = recording ? recording->inputFile() : Error{tr("there is no play-through").toStdString()};
        Result<runtime::Tape> tape = text ? runtime::parseRecording(*text) : text.error();
        if (!tape)
            return tape.error();
        tape->options.movieName = film.options.playback.movieName;
        film.options.playback = tape->options;
        film.options.tape = std::make_shared<const runtime::Tape>(*std::move(tape));
        for (const std::string& omission : recording->omissions())
            remarks.append(QString::fromStdString(omission));
        return {};
    }

    static Result<publish::Outcome> carryOut(publish::Job job, QStringList& remarks)
    {
        job.film.options.onPrint = [](std::string_view) {};
        job.film.options.onWarning
            = [&](const Diagnostic& warning) { remarks.append(views::asSentence(warning.message)); };
        Result<publish::Outcome> outcome = Error::cancellation();
        const auto work = [&](const views::Advance& advance) { outcome = publish::carryOut(job, advance); };
        const bool isFinished = views::workWithProgress(tr("Publishing"), QFileInfo(job.destination).fileName(), work);
        return isFinished || outcome ? outcome : Error::cancellation();
    }

    void run(publish::Job job, bool isOfRecording)
    {
        m_last = job;
        m_last.film = {};
        QStringList remarks;
        const Result<void> ready = isOfRecording ? addRecording(job.film, remarks) : Result<void>();
        if (const Result<publish::Outcome> outcome = ready ? carryOut(job, remarks) : ready.error())
            tellOf(job, *outcome, remarks);
        else
            tellOfFailure(job, outcome.error());
    }

    void tellOfFailure(const publish::Job& job, const Error& error)
    {
        if (error.kind == Error::Kind::Cancelled)
            return;
        makeMessage(&m_window, QMessageBox::Critical,
                    tr("“%1” could not be made.").arg(QFileInfo(job.destination).fileName()),
                    views::asSentence(error.message))
            ->open();
    }

    void tellOf(const publish::Job& job, const publish::Outcome& outcome, QStringList remarks)
    {
        const publish::Format format = job.format;
        const QFileInfo file(outcome.file);
        constexpr qsizetype mostRemarks = 5;
        const QString details = remarks.size() > mostRemarks ? remarks.join(u'\n') : QString();
        if (!details.isEmpty())
            remarks = remarks.first(mostRemarks) << tr("The details have the other warnings.");
        if (!outcome.addedMovies.isEmpty())
            remarks.prepend(tr("Your own copies of these movies were kept: %1.").arg(outcome.addedMovies.join(", ")));
        if (!outcome.companions.isEmpty())
            remarks.prepend(tr("These movies went with it: %1.").arg(outcome.companions.join(", ")));
        if (format == publish::Format::Program)
            remarks.prepend(tr("Hand over the whole folder. Running “%1” in it plays the movie.").arg(file.fileName()));
        const QString heading = format == publish::Format::Pictures
                                    ? tr("Published. Pictures: %1.").arg(outcome.pictureCount)
                                    : tr("Published “%1”.").arg(file.fileName());
        remarks.prepend(tr("It is in %1").arg(QDir::toNativeSeparators(file.absolutePath())));
        QMessageBox* box = makeMessage(&m_window, QMessageBox::Information, heading, remarks.join("\n\n"));
        box->setDetailedText(details);
        box->setEscapeButton(QMessageBox::Ok);
        connect(box->addButton(tr("&Show Folder"), QMessageBox::ActionRole), &QPushButton::clicked, box,
                [file] { QDesktopServices::openUrl(QUrl::fromLocalFile(file.absolutePath())); });
        if (isWeb(format)) {
            connect(box->addButton(tr("Copy &Embed Code"), QMessageBox::ActionRole), &QPushButton::clicked, box,
                    [code = publish::embeddingOf(job)] { QGuiApplication::clipboard()->setText(code); });
        }
        box->open();
    }

    views::Document& m_document;
    player::PreviewPlayer& m_player;
    FileCommands& m_files;
    Preview& m_preview;
    QMainWindow& m_window;
    std::optional<QTemporaryDir> m_previews;
    publish::Job m_last; ///< The dialog starts from the answers that it was last given for this movie.
};

} // namespace

void addPublishCommands(ActionRegistry& actions, views::Document& document, player::PreviewPlayer& player,
                        FileCommands& files, Preview& preview, QMainWindow& window)
{
    new PublishCommands(actions, document, player, files, preview, window);
}

} // namespace footlight::app
