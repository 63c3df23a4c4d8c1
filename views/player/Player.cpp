#include "views/player/Player.h"

#include "model/media/Conversions.h"
#include "model/media/Renderer.h"
#include "views/player/DesktopHost.h"
#include "views/player/GamePads.h"
#include "views/player/InputReading.h"

#include <QMouseEvent>
#include <QTimer>
#include <QTouchEvent>
#include <QTransform>

namespace footlight::player {

namespace {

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

Player::Player(runtime::MediaSource& media, QObject* parent)
    : QObject(parent)
    , m_media(media)
    , m_timer(new QTimer(this))
{
    m_timer->setSingleShot(true);
    m_timer->setTimerType(Qt::PreciseTimer);
    connect(m_timer, &QTimer::timeout, this, &Player::runTurn);
}

Player::~Player() = default;

void Player::start(const movie::Movie& movie, const runtime::PlaybackOptions& options, const QString& path)
{
    stop();
    setDriver(makeDriver(movie, options, path));
    m_frame = options.startFrame;
    showStill(runtime::authoredPicture(movie, m_media, m_frame));
    resume();
}

std::shared_ptr<runtime::Driver> Player::makeDriver(const movie::Movie& movie, const runtime::PlaybackOptions& options,
                                                    const QString& path)
{
    const std::shared_ptr<runtime::LiveHost> host = makeHost(movie, path);
    return std::make_shared<runtime::Driver>(host, std::make_shared<runtime::Playback>(movie, *host, m_media, options));
}

std::shared_ptr<runtime::LiveHost> Player::makeHost(const movie::Movie& movie, const QString& path) const
{
    return std::make_shared<DesktopHost>(path, holdsSounds(movie), m_openSibling);
}

void Player::setDriver(std::shared_ptr<runtime::Driver> driver)
{
    if (!m_still)
        m_still = picture();
    m_driver = std::move(driver);
}

void Player::pause()
{
    if (m_state == State::Playing)
        setState(State::Paused);
}

void Player::resume()
{
    if (!m_driver)
        return;
    m_isStepping = false;
    setState(State::Playing);
}

void Player::step()
{
    if (!m_driver)
        return;
    m_isStepping = true;
    setState(State::Playing);
}

void Player::stop()
{
    const std::shared_ptr<runtime::Driver> driver = m_driver;
    if (!driver)
        return;
    driver->stop();
    finish();
    std::ranges::for_each(driver->host()->takeMessages(), std::bind_front(&Player::relay, this));
}

bool Player::sendMouse(const QEvent& event, const QTransform& stageToView)
{
    if (const auto* touch = dynamic_cast<const QTouchEvent*>(&event);
        touch && m_driver && touch->deviceType() == QInputDevice::DeviceType::TouchScreen) {
        if (event.type() == QEvent::TouchCancel)
            releaseInput();
        for (const QEventPoint& finger : touch->points()) {
            if (finger.state() == QEventPoint::Stationary)
                continue;
            const QPointF place = stageToView.inverted().map(finger.position());
            m_driver->host()->input().setFinger(finger.id(), finger.state() == QEventPoint::Released
                                                                 ? std::nullopt
                                                                 : std::optional(PointF{place.x(), place.y()}));
        }
        return true;
    }
    // With Ctrl, the wheel is left to the view, which may zoom.
    if (const auto* wheel = dynamic_cast<const QWheelEvent*>(&event);
        wheel && state() == State::Playing && !wheel->modifiers().testFlag(Qt::ControlModifier)) {
        queueWheel(m_driver->host()->input(), *wheel, stageToView.inverted());
        return true;
    }
    constexpr std::array mouseTypes{QEvent::MouseButtonPress, QEvent::MouseButtonDblClick, QEvent::MouseButtonRelease,
                                    QEvent::MouseMove};
    if (std::ranges::find(mouseTypes, event.type()) == mouseTypes.end())
        return false;
    const auto& mouse = static_cast<const QMouseEvent&>(event);
    if (m_driver)
        queueMouse(m_driver->host()->input(), mouse, stageToView.inverted().map(mouse.position()));
    return true;
}

bool Player::sendKey(const QKeyEvent& event)
{
    return m_driver && queueKey(m_driver->host()->input(), event);
}

void Player::sendText(const QString& text)
{
    if (m_driver)
        m_driver->host()->input().typeText(text.toStdU32String());
}

void Player::releaseInput()
{
    if (m_driver)
        m_driver->host()->input().releaseAll();
}

void Player::runTurn()
{
    const std::shared_ptr<runtime::Driver> driver = m_driver;
    const auto isPlaying = [&] { return m_driver == driver && m_state == State::Playing; };
    if (!isPlaying())
        return;
    if (!m_pads)
        m_pads = std::make_unique<GamePads>();
    m_pads->read(driver->host()->input());
    driver->beginTurn();
    for (auto events = driver->next(); !events.empty(); events = driver->next()) {
        // A line that pauses the player must not make it miss what came with that line.
        for (const runtime::Driver::Event& event : events) {
            if (const auto* message = std::get_if<runtime::LiveHost::Message>(&event))
                relay(*message);
            else if (m_driver == driver)
                react(event);
        }
        if (!isPlaying())
            return;
    }
    const runtime::Driver::TurnEnd end = driver->endTurn();
    m_timer->start(std::chrono::ceil<std::chrono::milliseconds>(end.rest));
    if (end.cursor)
        showCursor(cursorShape(*end.cursor));
}

void Player::react(const runtime::Driver::Event& event)
{
    using runtime::Driver;
    if (const auto* drew = std::get_if<Driver::Drew>(&event)) {
        showDrawing(*drew);
    } else if (const auto* alert = std::get_if<Driver::Alerted>(&event)) {
        pause();
        emit alerted(QString::fromStdString(alert->text));
    } else if (const auto* link = std::get_if<Driver::Linked>(&event)) {
        // An alert or an error that came with it is enough to answer.
        if (m_state != State::Playing)
            return;
        pause();
        emit linked(QString::fromStdString(link->address));
    } else if (const auto* failure = std::get_if<Driver::Failed>(&event)) {
        if (failure->hasEnded)
            finish();
        else
            pause();
        emit failed(failure->errors);
    } else if (std::get<Driver::Notice>(event) == Driver::Notice::Suspended) {
        pause();
    } else if (std::get<Driver::Notice>(event) == Driver::Notice::Ended) {
        finish();
    }
}

void Player::showDrawing(const runtime::Driver::Drew& drew)
{
    const std::shared_ptr<runtime::Driver> driver = m_driver;
    if (m_still)
        showStill(std::nullopt);
    else if (!drew.changes.isEmpty())
        emit pictureChanged(media::regionOf(drew.changes));
    if (drew.isFrame && m_driver == driver)
        showFrame(driver->playback().frame());
    if (drew.isFrame && m_driver == driver && m_isStepping && !picture().transition)
        pause();
}

void Player::showStill(std::optional<runtime::DisplayList> still)
{
    const QSize before = media::toQt(picture().size);
    m_still = std::move(still);
    emit pictureChanged(QRect({}, before.expandedTo(media::toQt(picture().size))));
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
    if (m_driver)
        m_driver->host()->setRunning(state == State::Playing);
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
    setDriver(nullptr);
    m_still->transition.reset();
    setState(State::Stopped);
}

void Player::relay(const runtime::LiveHost::Message& message)
{
    if (const auto* line = std::get_if<std::string>(&message))
        emit printed(QString::fromStdString(*line));
    else
        emit warned(std::get<Diagnostic>(message));
}

} // namespace footlight::player
