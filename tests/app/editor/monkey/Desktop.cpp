#include "tests/app/editor/monkey/Desktop.h"

#include "tests/app/editor/monkey/StillWorld.h"

#include <QAbstractEventDispatcher>
#include <QGuiApplication>
#include <QResizeEvent>
#include <QThread>
#include <QWidget>

#include <csignal>

#include <QClipboard>
#include <sys/prctl.h>

namespace footlight::tests {

Desktop::Desktop()
{
    connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::awake, this, still::noteProgress);
    if (QGuiApplication::platformName() != u"xcb")
        return;
    // A crash is what the run is looking for, and must not leave the manager behind.
    m_manager.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
    m_manager.start("openbox", {"--startup", "echo ready"});
    while (!m_manager.readAll().contains("ready")) {
        if (!m_manager.waitForReadyRead())
            qFatal("openbox did not start. It needs a display of its own, as xvfb-run gives.");
    }
    // The real pointer is to be over nothing that would answer it.
    QCursor::setPos(0, 0);
    qApp->installEventFilter(this);
    m_probe.setFlags(Qt::FramelessWindowHint | Qt::WindowDoesNotAcceptFocus | Qt::WindowStaysOnBottomHint);
    m_probe.setGeometry(2, 2, 10, 10);
    m_probe.show();
    waitForManager();
}

Desktop::~Desktop()
{
    // The next run on this display would start with what was copied, and wait for this program to hand it over.
    QGuiApplication::clipboard()->clear(QClipboard::Clipboard);
    if (QGuiApplication::clipboard()->supportsSelection())
        QGuiApplication::clipboard()->clear(QClipboard::Selection);
    QGuiApplication::sync();
    m_manager.kill();
    m_manager.waitForFinished();
}

void Desktop::settle()
{
    for (int round = 0; round < 10; ++round) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        still::waitForOtherThreads();
        QCoreApplication::processEvents();
        if (!std::exchange(m_haveWindowsStirred, false))
            return;
        // The second time is for what the server did at the manager's request.
        waitForManager();
        waitForManager();
    }
}

void Desktop::activate(QWidget& window)
{
    if (QGuiApplication::focusWindow() == window.windowHandle() || window.windowType() == Qt::Popup)
        return;
    window.activateWindow();
    m_haveWindowsStirred = m_probe.isVisible();
    settle();
}

/// The manager takes requests in order, so when it has resized the probe it has dealt with all that came before.
void Desktop::waitForManager()
{
    const QSize wanted(11 + m_probeSize.width() % 50, 10);
    m_probe.resize(wanted);
    for (int tries = 0; m_probeSize != wanted; ++tries) {
        if (tries == 100'000)
            qFatal("The window manager does not answer.");
        QThread::usleep(300);
        QCoreApplication::processEvents();
    }
}

bool Desktop::eventFilter(QObject* watched, QEvent* event)
{
    constexpr std::array stirrings{QEvent::Show,
                                   QEvent::Hide,
                                   QEvent::Move,
                                   QEvent::Resize,
                                   QEvent::FocusIn,
                                   QEvent::FocusOut,
                                   QEvent::WindowStateChange};
    if (watched == &m_probe && event->type() == QEvent::Resize)
        m_probeSize = static_cast<QResizeEvent*>(event)->size();
    // A widget hears at once of what its window will hear only from the manager.
    const bool isWindow
        = watched->isWindowType() || (watched->isWidgetType() && static_cast<QWidget*>(watched)->isWindow());
    if (watched != &m_probe && isWindow && std::ranges::count(stirrings, event->type()) > 0)
        m_haveWindowsStirred = true;
    return false;
}

} // namespace footlight::tests
