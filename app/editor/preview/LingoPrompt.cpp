#include "app/editor/preview/LingoPrompt.h"

#include "app/editor/actions/Actions.h"
#include "app/editor/files/FileCommands.h"
#include "app/editor/preview/Preview.h"
#include "model/media/MediaCache.h"
#include "model/runtime/probe/ScratchMovie.h"
#include "views/document/Document.h"
#include "views/messages/MessageView.h"
#include "views/player/DesktopHost.h"
#include "views/preview/PreviewPlayer.h"

#include <QDeadlineTimer>
#include <QGuiApplication>
#include <QRandomGenerator>
#include <QScopeGuard>

namespace footlight::app {

namespace {

constexpr std::chrono::seconds longestTypedRun(2);

} // namespace

/// With no path and no sound, the host keeps its files in memory and stays silent.
struct LingoPrompt::Scratch {
    explicit Scratch(runtime::MediaSource& media)
        : movie(host, media, QRandomGenerator::global()->generate())
    {
        host.setRunning(true);
    }

    player::DesktopHost host{{}, false};
    runtime::ScratchMovie movie;
};

LingoPrompt::LingoPrompt(views::MessageView& messages, views::Document& document, media::MediaCache& media,
                         player::PreviewPlayer& player, FileCommands& files, Preview& preview)
    : QObject(&messages)
    , m_messages(messages)
    , m_document(document)
    , m_media(media)
    , m_player(player)
    , m_files(files)
    , m_preview(preview)
{
    connect(&m_messages, &views::MessageView::entered, this, &LingoPrompt::run);
    connect(&document, &views::Document::wasReset, this, [this] { m_scratch.reset(); });
    connect(&player, &player::Player::stateChanged, this, &LingoPrompt::showHint);
    showHint();
}

LingoPrompt::~LingoPrompt() = default;

void LingoPrompt::run(const QString& text)
{
    m_document.finishTyping();
    QGuiApplication::setOverrideCursor(Qt::BusyCursor);
    const auto restore = qScopeGuard([] { QGuiApplication::restoreOverrideCursor(); });
    if (m_player.currentPlayback())
        runLive(text.toStdString());
    else
        runStopped(text.toStdString());
}

void LingoPrompt::runLive(const std::string& text)
{
    runtime::Playback& playback = *m_player.currentPlayback();
    const QDeadlineTimer deadline(longestTypedRun);
    const auto mayGoOn = [&] {
        m_player.flushOutput();
        return !deadline.hasExpired();
    };
    const runtime::TypedOutcome outcome
        = runtime::runTyped(playback.vm(), text, {m_player.state() == player::Player::State::Paused, mayGoOn});
    m_player.flushOutput();
    if (outcome.changedStage) {
        const runtime::DisplayList picture = playback.currentPicture();
        m_player.noteIntervention(&picture);
    } else if (outcome.hasRun) {
        m_player.noteIntervention(nullptr);
    }
    report(outcome);
    if (outcome.halts)
        m_preview.stop();
}

void LingoPrompt::runStopped(const std::string& text)
{
    if (!m_scratch)
        m_scratch = std::make_unique<Scratch>(m_media);
    const auto relay = [this] {
        for (const runtime::LiveHost::Message& message : m_scratch->host.takeMessages()) {
            if (const auto* line = std::get_if<std::string>(&message))
                m_messages.addOutput(QString::fromStdString(*line));
            else
                m_messages.addDiagnostic(std::get<Diagnostic>(message));
        }
    };
    const QDeadlineTimer deadline(longestTypedRun);
    const auto mayGoOn = [&] {
        relay();
        return !deadline.hasExpired();
    };
    const runtime::TypedOutcome outcome = m_scratch->movie.run(
        m_document.wholeMovie(), m_files.movieName().toStdString(), m_document.movieFrame(), text, {false, mayGoOn});
    relay();
    if (m_scratch->movie.frame() != m_document.movieFrame()) {
        m_document.closeClips();
        m_document.setFrame(m_scratch->movie.frame());
    } else if (outcome.changedStage)
        m_messages.addNote(
            tr("The movie is stopped, so only a scratch copy changed. Play it to see changes on the Stage."));
    report(outcome);
}

void LingoPrompt::report(const runtime::TypedOutcome& outcome)
{
    for (const Diagnostic& problem : outcome.problems)
        m_messages.addDiagnostic(problem);
    if (outcome.alert)
        makeMessage(m_messages.window(), QMessageBox::Information, QString::fromStdString(*outcome.alert), {})->open();
}

void LingoPrompt::showHint()
{
    switch (m_player.state()) {
    case player::Player::State::Stopped:
        m_messages.setHint(tr("Type Lingo, such as: put 1 + 1"));
        break;
    case player::Player::State::Playing:
        m_messages.setHint(tr("Type Lingo for the playing movie"));
        break;
    case player::Player::State::Paused:
        m_messages.setHint(tr("Type Lingo for the paused movie"));
        break;
    }
}

} // namespace footlight::app
