#include "app/editor/commands/RewindCommands.h"

#include "app/editor/actions/Actions.h"
#include "app/editor/files/FileCommands.h"
#include "app/editor/workspace/RewindBar.h"
#include "app/editor/workspace/Workspace.h"
#include "model/runtime/replay/Recording.h"
#include "model/storage/Disk.h"
#include "model/storage/FileNames.h"
#include "views/common/Icons.h"
#include "views/document/Document.h"
#include "views/messages/MessageView.h"
#include "views/preview/PreviewPlayer.h"

#include <QDir>
#include <QFileDialog>
#include <QMainWindow>
#include <QStatusBar>

namespace footlight::app {

namespace {

void chooseAndSaveRecording(player::PreviewPlayer& player, const FileCommands& files, QMainWindow& window)
{
    player.pause();
    const QString path = QFileDialog::getSaveFileName(
        &window, RewindBar::tr("Save Recording"),
        files.folderToSaveIn().filePath(storage::portableName(files.movieName()) + ".input"),
        RewindBar::tr("Recordings (*.input);;All files (*)"));
    const runtime::Recording* recording = player.recording();
    if (path.isEmpty() || !recording)
        return;
    if (const Result<void> saved = saveRecording(*recording, path); !saved) {
        makeMessage(&window, QMessageBox::Warning, RewindBar::tr("The recording could not be saved."),
                    QString::fromStdString(saved.error().message))
            ->open();
        return;
    }
    QStringList omissions;
    for (const std::string& sentence : recording->omissions())
        omissions << QString::fromStdString(sentence);
    if (omissions.isEmpty()) {
        window.statusBar()->showMessage(RewindBar::tr("Saved. To play it: footlight run MOVIE --input FILE"), 8000);
        return;
    }
    constexpr int mostShown = 5;
    makeMessage(&window, QMessageBox::Warning, RewindBar::tr("The recording is saved, but may not play the same way."),
                omissions.mid(0, mostShown).join("\n\n"))
        ->open();
}

void reportDifferences(const player::PreviewPlayer& player, const Panels& panels, QMainWindow& window)
{
    QObject::connect(&player, &player::PreviewPlayer::diverged, panels.messages, [&](const QString& reason) {
        panels.messages->addDiagnostic({.severity = Severity::Warning, .message = reason.toStdString()});
        window.statusBar()->showMessage(reason, 10000);
    });
    QObject::connect(panels.rewind, &RewindBar::reportsWanted, panels.messages,
                     [&panels] { Workspace::reveal(panels.messages); });
}

} // namespace

void addRewindCommands(ActionRegistry& actions, views::Document& document, player::PreviewPlayer& player,
                       FileCommands& files, Workspace& workspace, QMainWindow& window)
{
    RewindBar* bar = workspace.panels().rewind;
    QAction* resume = actions.add(bar, "resume-here", RewindBar::tr("Resume &Here"), {}, [&player] {
        if (player.isReplaying())
            player.seek(player.framesPlayed());
        player.resume();
    });
    QAction* replay
        = actions.add(bar, "replay", RewindBar::tr("Repla&y"), {Qt::CTRL | Qt::ALT | Qt::Key_Y}, [&document, &player] {
              document.finishTyping();
              player.replay(document.wholeMovie());
          });
    QAction* save = actions.add(bar, "save-recording", RewindBar::tr("Save Recor&ding…"), {},
                                [&] { chooseAndSaveRecording(player, files, window); });
    resume->setToolTip(RewindBar::tr("Take over from this point. What came after it is dropped."));
    replay->setToolTip(RewindBar::tr("Play the same clicks, keys and random numbers into the movie as it is now, with "
                                     "the old result as a ghost (%1)")
                           .arg(replay->shortcut().toString(QKeySequence::NativeText)));
    save->setIcon(views::icon("save"));
    bar->addButton(resume, Qt::ToolButtonTextBesideIcon);
    bar->addButton(replay, Qt::ToolButtonTextBesideIcon);
    bar->addButton(save, Qt::ToolButtonIconOnly);

    const auto enable = [=, &player] {
        const runtime::Recording* recording = player.recording();
        const bool hasFrames = recording && recording->lastFrame() > 0;
        resume->setEnabled(hasFrames && (recording->isRewound() || recording->isReplaying()));
        replay->setEnabled(hasFrames || (recording && recording->replayLength() > 0));
        save->setEnabled(hasFrames);
    };
    enable();
    QObject::connect(bar, &RewindBar::refreshed, bar, enable);
    QObject::connect(&document, &views::Document::wasReset, &player, &player::PreviewPlayer::forgetRecording);
    reportDifferences(player, workspace.panels(), window);
}

Result<void> saveRecording(const runtime::Recording& recording, const QString& path)
{
    const Result<std::string> text = recording.inputFile();
    return text ? storage::writeFile(path, *text) : text.error();
}

} // namespace footlight::app
