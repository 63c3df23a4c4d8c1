#pragma once

#include <QStatusBar>

class QToolButton;

namespace footlight::app {

class MainWindow;

/// Says why an edit was refused and what a click on the stage will do, and holds the pointer's place on the stage,
/// the zoom, the number of problems and a button for messages that have not been seen.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(MainWindow& window);

private:
    void addAdvice(MainWindow& window);
    void addPointerPlace(MainWindow& window);
    void addProblemCount(MainWindow& window);
    void addMessageButton(MainWindow& window);
    void addZoom(MainWindow& window);
    QToolButton* addButton(QAction* action);

    int m_unseenMessages = 0;
};

} // namespace footlight::app
