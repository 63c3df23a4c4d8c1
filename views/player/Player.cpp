#include "views/player/Player.h"

#include "model/media/ChangedRegion.h"
#include "model/runtime/checks/Check.h"
#include "model/runtime/play/Observer.h"
#include "model/runtime/replay/Recording.h"
#include "views/player/LiveHost.h"
#include "views/player/UpdatePacer.h"

#include <QDeadlineTimer>
#include <QMouseEvent>
#include <QTimer>
#include <QTransform>

namespace footlight::player {

namespace {

using runtime::Pause;
using std::chrono::milliseconds;

constexpr int stepsPerRun = 1000;
constexpr milliseconds longestSlice(8);
/// The mixer must be run this often, or the sound device runs dry.
constexpr milliseconds longestSleep(10);
constexpr milliseconds longestStop(250);

Qt::CursorShape cursorShape(Cursor cursor)
{
    static constexpr std::pair<Cursor, Qt::CursorShape> shapes[] = {
        {Cursor::IBeam, Qt::IBeamCursor},
        {Cursor::Crosshair, Qt::CrossCursor},
        {Cursor::Crossbar, Qt::SizeAllCursor},
        {Cursor::Watch, Qt::WaitCursor},
        {Cursor::Blank, Qt::BlankCursor},
        {Cursor::Help, Qt::WhatsThisCursor},
        {Cursor::Hand, Qt::OpenHandCursor},
        {Cursor::Finger, Qt::PointingHandCursor},
        {Cursor::ResizeVertical, Qt::SizeVerCursor},
        {Cursor::ResizeHorizontal, Qt::SizeHorCursor},
        {Cursor::ClosedHand, Qt::ClosedHandCursor},
        {Cursor::NoDrop, Qt::ForbiddenCursor},
    };
    const auto* found = std::ranges::find(shapes, cursor, &std::pair<Cursor, Qt::CursorShape>::first);
    return found == std::end(shapes) ? Qt::ArrowCursor : found->second;
}

bool holdsSounds(const movie::Movie& movie)
{
    return std::ranges::any_of(movie.members(), [](const movie::Member* member) { return member->as<movie::Sound>(); });
}

} // namespace

/// One playing of a movie. A signal's receiver may stop or restart the player, so whoever emits holds a copy of the
/// pointer, and afterwards compares it with the player's.
struct Player::Session {
    /// Only a preview has a recording, and is run through it.
    Session(movie::Movie movie, std::shared_ptr<LiveHost> host, std::shared_ptr<runtime::Recording> recording,
            std::shared_ptr<runtime::Playback> playback)
        : authored(std::move(movie))
        , sharedHost(std::move(host))
        , recording(std::move(recording))
        , sharedPlayback(std::move(playback))
    {
    }

    Pause run(runtime::Stepper* debugger)
    {
        return recording ? recording->run(stepsPerRun, debugger) : playback.run(stepsPerRun, debugger);
    }

    runtime::Time wakeTime() const { return recording ? recording->wakeTime() : playback.wakeTime(); }

    movie::Movie authored;
    std::shared_ptr<LiveHost> sharedHost;
    std::shared_ptr<runtime::Recording> recording;
    std::shared_ptr<runtime::Playback> sharedPlayback;
    LiveHost& host = *sharedHost;
    runtime::Playback& playback = *sharedPlayback;
    UpdatePacer pacer;
    bool isStepping = false;
    bool hasDrawn = false;
    bool isCursorDue = false;
    runtime::Time heldUntil{};
};

Player::Player(runtime::MediaSource& media, QObject* parent)
    : QObject(parent)
    , m_media(media)
    , m_timer(new QTimer(this))
{
    m_timer->setSingleShot(true);
    m_timer->setTimerType(Qt::PreciseTimer);
    connect(m_timer, &QTimer::timeout, this, &Player::runSlice);
}

Player::~Player() = default;

void Player::start(const movie::Movie& movie, const runtime::PlaybackOptions& options, const QString& path)
{
    stop();
    auto host = std::make_shared<LiveHost>(path, holdsSounds(movie), m_openSibling);
    m_recording = options.isPreview ? std::make_shared<runtime::Recording>(movie, *host, m_media, options) : nullptr;
    m_recordedPath = path;
    auto playback
        = m_recording ? m_recording->playback() : std::make_shared<runtime::Playback>(movie, *host, m_media, options);
    m_session = std::make_shared<Session>(movie, std::move(host), m_recording, std::move(playback));
    if (m_observer)
        m_observer->restart();
    m_session->playback.setObserver(m_observer);
    emit recordingChanged();
    m_frame = options.startFrame;
    showPicture(runtime::authoredPicture(movie, m_media, m_frame));
    resume();
}

void Player::pause()
{
    if (m_state == State::Playing)
        setState(State::Paused);
}

void Player::resume()
{
    if (!m_session)
        return;
    m_session->isStepping = false;
    setState(State::Playing);
}

void Player::step()
{
    if (!m_session)
        return;
    m_session->isStepping = true;
    setState(State::Playing);
}

void Player::stop()
{
    const std::shared_ptr<Session> session = std::exchange(m_session, nullptr);
    if (!session)
        return;
    session->host.setRunning(false);
    if (session->recording)
        session->recording->stop();
    session->playback.stop();
    const QDeadlineTimer deadline(longestStop);
    Pause pause = Pause::BudgetSpent;
    while (pause != Pause::Stopped && !deadline.hasExpired()) {
        pause = session->playback.run(stepsPerRun);
        // There is nothing left to pause, so problems are only reported.
        if (pause == Pause::Alert)
            session->host.warn({.severity = Severity::Warning, .message = "alert: " + session->playback.alertText()});
        if (pause == Pause::Error)
            std::ranges::for_each(session->playback.errors(),
                                  [&](const Diagnostic& each) { session->host.warn(each); });
    }
    if (pause != Pause::Stopped) {
        session->host.warn({.severity = Severity::Warning,
                            .message = tr("endSprite or stopMovie took too long, and was cut short").toStdString()});
    }
    m_picture.transition.reset();
    finish();
    relayOutput(session->host);
}

void Player::tune(const movie::Movie& edited)
{
    if (m_recording)
        m_recording->tune(edited);
    else if (m_session)
        m_session->playback.tune(edited);
}

runtime::Playback* Player::pausedPlayback()
{
    return m_session && m_state == State::Paused ? &m_session->playback : nullptr;
}

runtime::Playback* Player::currentPlayback()
{
    return m_session ? &m_session->playback : nullptr;
}

void Player::flushOutput()
{
    if (const std::shared_ptr<Session> session = m_session)
        relayOutput(session->host);
}

void Player::noteIntervention(const runtime::DisplayList* picture)
{
    if (picture)
        showPicture(*picture);
    if (picture && m_session)
        showFrame(m_session->playback.frame());
    noteUnrecorded(tr("A Message window command or a debugger edit"));
    emit intervened();
}

void Player::forgetRecording()
{
    stop();
    m_recording.reset();
    emit recordingChanged();
}

int Player::framesPlayed() const
{
    return m_recording ? m_recording->framesPlayed() : 0;
}

void Player::seek(int framesPlayed)
{
    pause();
    const std::shared_ptr<runtime::Recording> recording = m_recording;
    if (!recording || !recording->canSeek())
        return;
    reopen(recording->presentMovie());
    recording->seek(framesPlayed);
    const std::shared_ptr<Session> session = m_session;
    session->hasDrawn = true;
    showPicture(session->playback.picture());
    if (m_session == session)
        setState(State::Paused);
    if (m_session == session)
        showFrame(session->playback.frame());
    relayRecording();
}

void Player::replay(const movie::Movie& present)
{
    pause();
    const std::shared_ptr<runtime::Recording> recording = m_recording;
    if (!recording || (!recording->canSeek() && recording->replayLength() == 0))
        return;
    reopen(present);
    recording->tune(present);
    recording->replay();
    // From the start, it is another playback.
    reopen(present);
    m_session->hasDrawn = recording->framesPlayed() > 0;
    if (recording->isReplaying())
        resume();
    else
        setState(State::Paused);
    relayRecording();
}

bool Player::isReplaying() const
{
    return m_recording && m_recording->isReplaying();
}

const runtime::DisplayList* Player::ghost() const
{
    return m_recording ? m_recording->ghost() : nullptr;
}

void Player::noteUnrecorded(const QString& what)
{
    if (m_session && m_session->recording)
        m_session->recording->noteUnrecorded(what.toStdString());
}

/// Makes a new session of the recording's playback, whether or not the last one has stopped.
void Player::reopen(const movie::Movie& movie)
{
    auto host = m_session ? m_session->sharedHost
                          : std::make_shared<LiveHost>(m_recordedPath, holdsSounds(movie), m_openSibling);
    host->setRunning(false);
    host->input().releaseAll();
    m_recording->attach(*host);
    m_session = std::make_shared<Session>(movie, std::move(host), m_recording, m_recording->playback());
    m_session->playback.setObserver(m_observer);
}

void Player::relayRecording()
{
    const std::shared_ptr<runtime::Recording> recording = m_recording;
    if (!recording)
        return;
    emit recordingChanged();
    for (const std::string& report : recording->takeReports())
        emit diverged(QString::fromStdString(report));
}

bool Player::sendMouse(const QEvent& event, const QTransform& stageToView)
{
    constexpr std::array mouseTypes{QEvent::MouseButtonPress, QEvent::MouseButtonDblClick, QEvent::MouseButtonRelease,
                                    QEvent::MouseMove};
    if (std::ranges::find(mouseTypes, event.type()) == mouseTypes.end())
        return false;
    const auto& mouse = static_cast<const QMouseEvent&>(event);
    if (m_session)
        m_session->host.input().addMouse(mouse, stageToView.inverted().map(mouse.position()));
    return true;
}

bool Player::sendKey(const QKeyEvent& event)
{
    return m_session && m_session->host.input().addKey(event);
}

void Player::sendText(const QString& text)
{
    if (m_session)
        m_session->host.input().addText(text);
}

void Player::releaseInput()
{
    if (m_session)
        m_session->host.input().releaseAll();
}

void Player::runSlice()
{
    const std::shared_ptr<Session> session = m_session;
    const auto isCurrent = [&] { return session && m_session == session && m_state == State::Playing; };
    const QDeadlineTimer deadline(longestSlice, Qt::PreciseTimer);
    bool goesOn = true;
    Pause pause = Pause::BudgetSpent;
    while (goesOn && isCurrent() && !deadline.hasExpired()) {
        pause = session->run(m_debugger);
        // A line that paused the player must not make it miss the reason for this pause.
        relayOutput(session->host);
        goesOn = m_session == session && react(pause);
    }
    if (!isCurrent())
        return;
    const milliseconds left = std::chrono::ceil<milliseconds>(session->heldUntil - session->host.now());
    m_timer->start(std::max(left, milliseconds(0)));
    // After a new frame the next slice follows at once, unless the movie is too busy ever to wait.
    if (pause != Pause::Redraw || std::exchange(session->isCursorDue, true)) {
        session->isCursorDue = false;
        showCursor(cursorShape(session->playback.cursor()));
    }
}

/// Says whether the slice may go on.
bool Player::react(Pause reason)
{
    const std::shared_ptr<Session> session = m_session;
    const runtime::Playback& playback = session->playback;
    const runtime::Time now = session->host.now();
    if (reason == Pause::Redraw || reason == Pause::StageUpdated || reason == Pause::Wait)
        ++m_restCount;
    switch (reason) {
    case Pause::BudgetSpent:
        return true;
    case Pause::FrameDone:
        session->pacer.startFrame();
        // A replay has come to its end.
        if (session->recording && session->recording->isRewound())
            pause();
        relayRecording();
        return true;
    case Pause::Redraw:
        session->hasDrawn = true;
        showPicture(playback.picture());
        if (m_session == session)
            showFrame(playback.frame());
        if (m_session == session && session->isStepping && !m_picture.transition)
            pause();
        return false;
    case Pause::StageUpdated:
        session->heldUntil = session->pacer.noteUpdate(m_picture, playback.picture(), now);
        showPicture(playback.picture());
        return session->heldUntil <= now;
    case Pause::Wait:
        session->heldUntil = std::min<runtime::Time>(session->wakeTime(), now + longestSleep);
        return false;
    case Pause::Alert:
        pause();
        emit alerted(QString::fromStdString(playback.alertText()));
        return false;
    case Pause::Breakpoint:
        pause();
        return false;
    case Pause::Error:
        fail();
        return false;
    case Pause::Stopped:
        finish();
        return false;
    }
    return false;
}

void Player::fail()
{
    const std::vector<Diagnostic> errors = m_session->playback.errors();
    if (!m_session->hasDrawn && hasErrors(runtime::checkMovie(m_session->authored)))
        finish();
    else
        pause();
    emit failed(errors);
}

void Player::showPicture(const runtime::DisplayList& picture)
{
    const QRegion changed = media::catchUp(m_picture, picture);
    if (!changed.isEmpty())
        emit pictureChanged(changed);
}

void Player::showFrame(Frame frame)
{
    if (std::exchange(m_frame, frame) != frame)
        emit frameChanged(frame);
}

void Player::showCursor(Qt::CursorShape cursor)
{
    if (std::exchange(m_cursor, cursor) != cursor)
        emit cursorChanged(cursor);
}

void Player::setState(State state)
{
    if (std::exchange(m_state, state) == state)
        return;
    if (m_session)
        m_session->host.setRunning(state == State::Playing);
    if (state == State::Playing) {
        m_timer->start(0);
    } else {
        m_timer->stop();
        showCursor(Qt::ArrowCursor);
    }
    emit stateChanged(state);
}

void Player::finish()
{
    m_session.reset();
    setState(State::Stopped);
}

void Player::relayOutput(LiveHost& host)
{
    for (const LiveHost::Message& message : host.takeMessages()) {
        if (const auto* line = std::get_if<std::string>(&message))
            emit printed(QString::fromStdString(*line));
        else
            emit warned(std::get<Diagnostic>(message));
    }
}

} // namespace footlight::player
