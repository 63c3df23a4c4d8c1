#pragma once

class QMainWindow;

namespace footlight::player {
class PreviewPlayer;
}

namespace footlight::views {
class Document;
}

namespace footlight::app {

class ActionRegistry;
class Workspace;

/// The debugger's commands, and its ties to the Script window.
void addDebugCommands(ActionRegistry& actions, views::Document& document, player::PreviewPlayer& player,
                      Workspace& workspace, QMainWindow& window);

} // namespace footlight::app
