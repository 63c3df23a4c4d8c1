#pragma once

#include <QStatusBar>

class QToolButton;

namespace footlight::player {
class PreviewPlayer;
}

namespace footlight::views {
class Document;
}

namespace footlight::app {

class ActionRegistry;
class FileCommands;
class Workspace;

/// Says why an edit was refused and what a click on the stage will do, and holds the pointer's place on the stage,
/// the zoom, the number of problems and a button for messages that have not been seen.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(ActionRegistry& actions, views::Document& document, player::PreviewPlayer& player, FileCommands& files,
              Workspace& workspace);

private:
    void addAdvice(player::PreviewPlayer& player, Workspace& workspace);
    void addPointerPlace(Workspace& workspace);
    void addProblemCount(Workspace& workspace);
    void addMessageButton(views::Document& document, player::PreviewPlayer& player, Workspace& workspace);
    void addZoom(ActionRegistry& actions, Workspace& workspace);
    QToolButton* addButton(QAction* action);

    int m_unseenMessages = 0;
};

} // namespace footlight::app
