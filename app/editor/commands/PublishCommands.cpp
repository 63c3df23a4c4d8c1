#include "app/editor/commands/PublishCommands.h"

#include "app/editor/actions/Actions.h"
#include "app/editor/files/FileCommands.h"
#include "app/editor/preview/Preview.h"
#include "dialogs/PublishDialog.h"
#include "model/director/Import.h"
#include "model/runtime/replay/Recording.h"
#include "views/common/PanelParts.h"
#include "views/common/Progress.h"
#include "views/document/Document.h"
#include "views/preview/PreviewPlayer.h"

#include <QDesktopServices>
#include <QDir>
#include <QMainWindow>
#include <QPushButton>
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
        connect(&document, &views::Document::wasReset, this, [this] { m_last = {}; });
    }

private:
    void ask()
    {
        m_preview.stop();
        m_document.finishTyping();
        publish::Job job = m_last;
        job.name = m_files.movieName();
        job.home = m_files.home();
        job.film = {.movie = m_document.settledMovie()};
        job.film.options.playback.movieName = job.name.toStdString();
        if (!job.home.isEmpty())
            job.film.options.openMovie = std::bind_front(director::openSiblingMovie, job.home);
        if (job.destination.isEmpty())
            job.destination
                = m_files.folderToSaveIn().filePath(dialogs::PublishDialog::usualPlace(job.name, job.format));

        const runtime::Recording* recording = m_player.recording();
        auto* dialog = new dialogs::PublishDialog(job, recording ? recording->lastFrame() : 0, &m_window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QDialog::accepted, this, [this, dialog] {
            using Source = dialogs::PublishDialog::Source;
            const publish::Job chosen = dialog->job();
            run(chosen, chosen.format != publish::Format::Program && dialog->source() == Source::Recording);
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

    void run(publish::Job job, bool isOfRecording)
    {
        m_last = job;
        m_last.film = {};
        QStringList remarks;
        job.film.options.onPrint = [](std::string_view) {};
        job.film.options.onWarning
            = [&](const Diagnostic& warning) { remarks.append(views::asSentence(warning.message)); };
        const Result<void> ready = isOfRecording ? addRecording(job.film, remarks) : Result<void>();
        Result<publish::Outcome> outcome = ready.error();
        const QString name = QFileInfo(job.destination).fileName();
        const auto work = [&](const views::Advance& advance) { outcome = publish::carryOut(job, advance); };
        if (ready && !views::workWithProgress(tr("Publishing"), name, work) && !outcome)
            return;
        if (outcome)
            return tellOf(*outcome, job.format, remarks);
        makeMessage(&m_window, QMessageBox::Critical, tr("“%1” could not be made.").arg(name),
                    views::asSentence(outcome.error().message))
            ->open();
    }

    void tellOf(const publish::Outcome& outcome, publish::Format format, QStringList remarks)
    {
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
        box->setStandardButtons(QMessageBox::Ok);
        connect(box->addButton(tr("&Show Folder"), QMessageBox::ActionRole), &QPushButton::clicked, box,
                [file] { QDesktopServices::openUrl(QUrl::fromLocalFile(file.absolutePath())); });
        box->open();
    }

    views::Document& m_document;
    player::PreviewPlayer& m_player;
    FileCommands& m_files;
    Preview& m_preview;
    QMainWindow& m_window;
    publish::Job m_last; ///< The dialog starts from the answers that it was last given for this movie.
};

} // namespace

void addPublishCommands(ActionRegistry& actions, views::Document& document, player::PreviewPlayer& player,
                        FileCommands& files, Preview& preview, QMainWindow& window)
{
    new PublishCommands(actions, document, player, files, preview, window);
}

} // namespace footlight::app
