#pragma once

#include <QLockFile>
#include <QObject>

#include <functional>

class QMainWindow;

namespace footlight::app {

/// Remembers the window's place and its docks from one start to the next. Nothing that it has saved can keep the editor
/// from starting.
class LayoutMemory : public QObject {
    Q_OBJECT

public:
    /// `arrangeAfresh` lays out the docks for the window's present size.
    LayoutMemory(QMainWindow& window, std::function<void()> arrangeAfresh);

    /// Call it once, when the window has its docks and its toolbar but is not yet shown.
    void restore();
    void save() const;

    /// The file that exists while a layout is being restored.
    static QString trialPath();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void placeWindow(const QByteArray& geometry);
    void arrangeDocks();
    void endTrial();

    QMainWindow& m_window;
    std::function<void()> m_arrangeAfresh;
    QByteArray m_docks;
    QLockFile m_trial{trialPath()};
};

} // namespace footlight::app
