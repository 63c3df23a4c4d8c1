#include "app/editor/LingoPrompt.h"

#include "app/editor/Actions.h"
#include "app/editor/FileCommands.h"
#include "app/editor/MainWindow.h"
#include "app/editor/Preview.h"
#include "app/editor/Workspace.h"
#include "model/runtime/ScratchMovie.h"
#include "views/MessageView.h"
#include "views/player/LiveHost.h"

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

    player::LiveHost host{{}, false};
    runtime::ScratchMovie movie;
};

LingoPrompt::LingoPrompt(MainWindow& window)
    : QObject(window.workspace().panels().messages)
    , m_window(window)
    , m_messages(*window.workspace().panels().messages)
{
    connect(&m_messages, &views::MessageView::entered, this, &LingoPrompt::run);
    connect(&window.document(), &views::Document::wasReset, this, [this] { m_scratch.reset(); });
    connect(&window.player(), &player::Player::stateChanged, this, &LingoPrompt::showHint);
    showHint();
}

LingoPrompt::~LingoPrompt() = default;

void LingoPrompt::run(const QString& text)
{
    m_window.document().finishTyping();
    QGuiApplication::setOverrideCursor(Qt::BusyCursor);
    const auto restore = qScopeGuard([] { QGuiApplication::restoreOverrideCursor(); });
    if (m_window.player().currentPlayback())
        runLive(text.toStdString());
    else
        runStopped(text.toStdString());
}

void LingoPrompt::runLive(const std::string& text)
{
    player::Player& player = m_window.player();
    runtime::Playback& playback = *player.currentPlayback();
    const QDeadlineTimer deadline(longestTypedRun);
    const auto mayGoOn = [&] {
        player.flushOutput();
        return !deadline.hasExpired();
    };
    const runtime::TypedOutcome outcome
        = runtime::runTyped(playback.world(), text, {player.state() == player::Player::State::Paused, mayGoOn});
    player.flushOutput();
    if (outcome.changedStage) {
        const runtime::DisplayList picture = playback.currentPicture();
        player.noteIntervention(&picture);
    } else if (outcome.hasRun) {
        player.noteIntervention(nullptr);
    }
    report(outcome);
    if (outcome.halts)
        m_window.preview().stop();
}

void LingoPrompt::runStopped(const std::string& text)
{
    if (!m_scratch)
        m_scratch = std::make_unique<Scratch>(m_window.media());
    const auto relay = [this] {
        for (const player::LiveHost::Message& message : m_scratch->host.takeMessages()) {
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
    views::Document& document = m_window.document();
    const runtime::TypedOutcome outcome = m_scratch->movie.run(
        document.movie(), m_window.files().movieName().toStdString(), document.frame(), text, {false, mayGoOn});
    relay();
    if (m_scratch->movie.frame() != document.frame())
        document.setFrame(m_scratch->movie.frame());
    else if (outcome.changedStage)
        m_messages.addNote(
            tr("The movie is stopped, so only a scratch copy changed. Play it to see changes on the Stage."));
    report(outcome);
}

void LingoPrompt::report(const runtime::TypedOutcome& outcome)
{
    for (const Diagnostic& problem : outcome.problems)
        m_messages.addDiagnostic(problem);
    if (outcome.alert)
        makeMessage(&m_window, QMessageBox::Information, QString::fromStdString(*outcome.alert), {})->open();
}

void LingoPrompt::showHint()
{
    switch (m_window.player().state()) {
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
