#pragma once

#include <QProcess>
#include <QWindow>

class QWidget;

namespace footlight::tests {

/// Runs a window manager when the platform is X11, and waits for whatever answers in its own time.
class Desktop : public QObject {
public:
    Desktop();
    ~Desktop() override;

    /// Returns when the window manager and the other threads have done what was asked of them, and that has been heard.
    void settle();
    void activate(QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void waitForManager();

    QProcess m_manager;
    QWindow m_probe;
    QSize m_probeSize;
    bool m_haveWindowsStirred = false;
};

} // namespace footlight::tests
