#include "app/editor/workspace/LayoutMemory.h"

#include "views/common/SavedState.h"

#include <QDir>
#include <QEvent>
#include <QMainWindow>
#include <QScreen>
#include <QSettings>
#include <QStandardPaths>
#include <QStyle>
#include <QTimer>

namespace footlight::app {

namespace {

/// Raise it when docks are added or renamed, so that a layout from before is passed over.
constexpr int layoutVersion = 4;
/// How long a window manager may take to give a window that it has shown its final size.
constexpr std::chrono::seconds windowSettlingTime(1);

/// Qt brings a restored window back from a screen that has gone, but leaves it as large as it was there.
void fitToScreen(QWidget& window)
{
    const QRect room = window.screen()->availableGeometry();
    if (window.size().boundedTo(room.size()) == window.size())
        return;
    const Qt::WindowStates state = window.windowState();
    window.setGeometry(
        QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, window.size().boundedTo(room.size() * 0.9), room));
    window.setWindowState(state);
}

} // namespace

LayoutMemory::LayoutMemory(QMainWindow& window, std::function<void()> arrangeAfresh)
    : QObject(&window)
    , m_window(window)
    , m_arrangeAfresh(std::move(arrangeAfresh))
{
}

QString LayoutMemory::trialPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/restoring-layout.lock";
}

void LayoutMemory::restore()
{
    // A lock that no living editor holds was left by a start that died, perhaps of its layout.
    const bool wasLocked = QFile::exists(trialPath());
    QDir().mkpath(QFileInfo(trialPath()).path());
    m_trial.setStaleLockTime(0);
    if (m_trial.tryLock() && wasLocked)
        QSettings().remove("window");

    // The docks come first. Given them while it is maximized but hidden, Qt 6.4 keeps a copy of their state and puts it
    // back in the middle of laying out tabbed docks, which frees the items that it is going through.
    m_docks = views::storedState("window/docks");
    m_arrangeAfresh();
    if (!m_window.restoreState(m_docks, layoutVersion))
        m_docks.clear();
    placeWindow(views::storedState("window/geometry"));
    if (m_docks.isEmpty())
        m_arrangeAfresh();
    m_window.installEventFilter(this);
}

void LayoutMemory::save() const
{
    views::storeState("window/geometry", m_window.saveGeometry());
    views::storeState("window/docks", m_window.saveState(layoutVersion));
}

bool LayoutMemory::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Show)
        QTimer::singleShot(windowSettlingTime, this, &LayoutMemory::endTrial);
    // Such a window is shown at its ordinary size first, which squeezes the docks.
    if (event->type() == QEvent::Resize && event->spontaneous() && (m_window.isMaximized() || m_window.isFullScreen()))
        QTimer::singleShot(0, this, &LayoutMemory::arrangeDocks);
    return false;
}

void LayoutMemory::placeWindow(const QByteArray& geometry)
{
    if (m_window.restoreGeometry(geometry))
        return fitToScreen(m_window);
    const QSize roomy(1500, 920);
    m_window.resize(roomy.boundedTo(m_window.screen()->availableSize()));
    if (m_window.size() != roomy)
        m_window.setWindowState(Qt::WindowMaximized);
}

void LayoutMemory::arrangeDocks()
{
    if (m_window.isVisible() && !m_window.restoreState(m_docks, layoutVersion))
        m_arrangeAfresh();
}

void LayoutMemory::endTrial()
{
    m_window.removeEventFilter(this);
    m_trial.unlock();
}

} // namespace footlight::app
