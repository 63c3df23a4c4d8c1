#include "views/debugger/DebugSession.h"

#include "views/document/Document.h"
#include "views/preview/PreviewPlayer.h"

namespace footlight::views {

DebugSession::DebugSession(Document& document, player::PreviewPlayer& player, QObject* parent)
    : QObject(parent)
    , m_document(document)
    , m_player(player)
{
    m_debugger.breakpoints().follow(document.movie());
    player.setDebugger(&m_debugger);
    m_runsOn.setSingleShot(true);
    m_runsOn.setInterval(std::chrono::milliseconds(150));
    m_pausesAnyway.setSingleShot(true);
    m_pausesAnyway.setInterval(std::chrono::seconds(1));
    connect(&m_runsOn, &QTimer::timeout, this, [this] {
        forgetPause();
        emit ranOn();
    });
    connect(&m_pausesAnyway, &QTimer::timeout, this, [this] {
        m_debugger.setStopsAtNextLine(false);
        m_player.pause();
    });
    connect(&player, &player::Player::stateChanged, this, &DebugSession::followPlayer);
    connect(&player, &player::PreviewPlayer::intervened, this, &DebugSession::readPause);
    connect(&player, &player::PreviewPlayer::recordingChanged, this, &DebugSession::readPause);
    connect(&document, &Document::changed, this, &DebugSession::followDocument);
    connect(&document, &Document::wasReset, this, &DebugSession::clearBreakpoints);
}

DebugSession::~DebugSession()
{
    m_player.setDebugger(nullptr);
}

bool DebugSession::toggleBreakpoint(MemberId member, int line)
{
    runtime::Breakpoints& breakpoints = m_debugger.breakpoints();
    if (!breakpoints.conditionAt(member, line))
        line = breakpoints.stoppingLine(member, line);
    if (line == 0)
        return false;
    if (breakpoints.conditionAt(member, line))
        breakpoints.remove(member, line);
    else
        breakpoints.set({member, line});
    emit breakpointsChanged();
    return true;
}

void DebugSession::setBreakpoint(const runtime::Breakpoint& breakpoint)
{
    m_debugger.breakpoints().set(breakpoint);
    emit breakpointsChanged();
}

void DebugSession::clearBreakpoints()
{
    m_debugger.breakpoints().clear();
    emit breakpointsChanged();
}

void DebugSession::resume(Step step)
{
    m_document.finishTyping();
    if (runtime::Playback* playback = m_player.pausedPlayback()) {
        m_debugger.step(*playback, step);
        m_player.resume();
    }
}

void DebugSession::pauseInScript()
{
    if (m_player.state() != player::Player::State::Playing)
        return;
    m_debugger.setStopsAtNextLine(true);
    m_pausesAnyway.start();
}

const DebugSession::Call* DebugSession::chosenCall() const
{
    return m_chosen < std::ssize(m_calls) ? &m_calls[m_chosen] : nullptr;
}

void DebugSession::chooseCall(int index)
{
    if (index >= 0 && index < std::ssize(m_calls) && std::exchange(m_chosen, index) != index)
        emit changed();
}

std::optional<runtime::Variables> DebugSession::variables(runtime::Variables::IsOpen isOpen) const
{
    runtime::Playback* playback = m_player.pausedPlayback();
    if (!playback)
        return std::nullopt;
    const Call* call = chosenCall();
    return runtime::Variables(*playback, call ? std::optional(call->frame) : std::nullopt, std::move(isOpen));
}

Result<void> DebugSession::assign(const QString& place, const QString& expression)
{
    const std::optional<runtime::Variables> scope = variables();
    if (!scope)
        return Error{tr("Variables can be changed only while the movie is paused.").toStdString()};
    Result<void> result = scope->assign(place.toStdString(), expression.toStdString());
    if (result)
        m_player.noteUnrecorded(tr("A change made in the Debugger"));
    m_player.flushOutput();
    emit changed();
    return result;
}

void DebugSession::followPlayer()
{
    m_pausesAnyway.stop();
    m_runsOn.stop();
    switch (m_player.state()) {
    case player::Player::State::Playing:
        if (m_hasPause)
            m_runsOn.start();
        return;
    case player::Player::State::Stopped:
        m_debugger.forgetPlace();
        m_isInScript = false;
        return forgetPause();
    case player::Player::State::Paused:
        m_chosen = 0;
        ++m_pauseNumber;
        readPause();
        m_isInScript = m_reason != Reason::Paused && !m_calls.empty();
        if (m_isInScript)
            emit stoppedInScript();
    }
}

void DebugSession::followDocument()
{
    if (!m_debugger.breakpoints().follow(m_document.movie()))
        return;
    emit breakpointsChanged();
    readPause();
}

void DebugSession::readPause()
{
    runtime::Playback* playback = m_player.pausedPlayback();
    if (!playback)
        return;
    m_hasPause = true;
    m_calls = m_debugger.callStack(*playback);
    m_reason = m_debugger.reason(*playback);
    // A seek leaves the movie between frames, wherever it was paused.
    if (m_calls.empty() && m_reason != Reason::Error && m_reason != Reason::Paused) {
        m_debugger.forgetPlace();
        m_reason = Reason::Paused;
    }
    m_chosen = m_chosen < std::ssize(m_calls) ? m_chosen : 0;
    m_problem = QString::fromStdString(m_reason == Reason::Error ? playback->errors().front().message
                                                                 : m_debugger.conditionProblem());
    emit changed();
}

void DebugSession::forgetPause()
{
    m_hasPause = false;
    m_calls.clear();
    m_reason = Reason::Paused;
    m_problem.clear();
    emit changed();
}

} // namespace footlight::views
