#include "views/player/PlayerWindow.h"

#include "model/media/Conversions.h"
#include "views/player/LinkQuestion.h"
#include "views/player/PlayerView.h"

#include <QCloseEvent>
#include <QMessageBox>
#include <QRandomGenerator>
#include <QScreen>
#include <QShortcut>
#include <QStackedLayout>
#include <QTimer>

namespace footlight::player {

QKeySequence keyNamed(const QString& text)
{
    const QKeySequence keys(text, QKeySequence::PortableText);
    return keys.count() == 1 && keys[0].key() != Qt::Key_unknown ? keys : QKeySequence();
}

PlayerWindow::PlayerWindow(movie::Movie movie, QString path, storage::PlayerSettings settings)
    : m_movie(std::move(movie))
    , m_path(std::move(path))
    , m_settings(std::move(settings))
    , m_view(new PlayerView(m_player, m_media, this))
    , m_restart(new QTimer(this))
{
    (new QStackedLayout(this))->addWidget(m_view);
    setFocusProxy(m_view);
    // Doubled, Qt's placeholder for the modified mark stands for itself.
    setWindowTitle(QString(m_settings.title.isEmpty() ? m_settings.movie : m_settings.title).replace("[*]", "[*][*]"));
    addKeys();
    // Not at once, or a movie that fails as it starts would keep a processor busy.
    m_restart->setInterval(500);
    m_restart->setSingleShot(true);
    connect(m_restart, &QTimer::timeout, this, &PlayerWindow::play);
    connect(&m_player, &Player::alerted, this,
            [this](const QString& text) { showMessage(text, false, [this] { m_player.resume(); }); });
    // A browser would be a way out of a kiosk.
    connect(&m_player, &Player::linked, this,
            [this](const QString& address) { isKiosk() ? m_player.resume() : askToOpenLink(address, m_player, this); });
    connect(&m_player, &Player::failed, this, [this](const std::vector<Diagnostic>& errors) { fail(errors.front()); });
    // Queued, because a movie that fails to compile stops just before it says why.
    connect(&m_player, &Player::stateChanged, this, &PlayerWindow::followState, Qt::QueuedConnection);
}

PlayerWindow::~PlayerWindow()
{
    m_player.stop();
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void PlayerWindow::addKeys()
{
    const auto leave = [this] {
        m_isLeaving = true;
        close();
    };
    if (isKiosk()) {
        const QKeySequence key = keyNamed(m_settings.kioskKey);
        // A kiosk whose settings were mistyped must still have a way out.
        new QShortcut(key.isEmpty() ? Qt::CTRL | Qt::Key_Q : key, this, leave, Qt::ApplicationShortcut);
        return;
    }
    new QShortcut(Qt::Key_F11, this, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    new QShortcut(Qt::CTRL | Qt::Key_Q, this, leave);
    // With no title bar to close it by, the key that everyone tries must work.
    if (m_settings.isFullScreen)
        new QShortcut(Qt::Key_Escape, this, leave);
}

void PlayerWindow::open()
{
    play();
    const QSize room = screen()->availableSize() * 0.9;
    const QSize stage = media::toQt(m_movie.settings().stageSize);
    resize(stage.boundedTo(room) == stage ? stage : stage.scaled(room, Qt::KeepAspectRatio));
    setWindowFlag(Qt::WindowStaysOnTopHint, isKiosk());
    if (isKiosk() || m_settings.isFullScreen)
        showFullScreen();
    else
        show();
    m_view->setFocus();
}

void PlayerWindow::play()
{
    m_player.start(
        m_movie, {.movieName = m_settings.movie.toStdString(), .seed = QRandomGenerator::global()->generate()}, m_path);
}

void PlayerWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(!isKiosk() || m_isLeaving);
    if (!event->isAccepted())
        return;
    m_isLeaving = true;
    m_player.stop();
}

void PlayerWindow::changeEvent(QEvent* event)
{
    // The desktop's own keys, such as Alt+Tab, then come here too. Only a window that is on the screen can have them.
    if (event->type() == QEvent::ActivationChange && isKiosk()) {
        if (isActiveWindow())
            m_view->grabKeyboard();
        else
            m_view->releaseKeyboard();
    }
    QWidget::changeEvent(event);
}

void PlayerWindow::followState()
{
    if (m_player.state() != Player::State::Stopped || m_hasFailed || m_isLeaving)
        return;
    if (isKiosk())
        m_restart->start();
    else
        close();
}

void PlayerWindow::fail(const Diagnostic& error)
{
    // Nobody is there to read a message.
    if (isKiosk())
        return m_restart->start();
    m_hasFailed = true;
    showMessage(tr("The movie stopped because of a script error.\n\n%1").arg(QString::fromStdString(toString(error))),
                true, [this] { close(); });
}

void PlayerWindow::showMessage(const QString& text, bool isError, const std::function<void()>& then)
{
    auto* box = new QMessageBox(isError ? QMessageBox::Critical : QMessageBox::Information, windowTitle(), text,
                                QMessageBox::Ok, this);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    connect(box, &QDialog::finished, this, then);
    box->open();
}

} // namespace footlight::player
