#pragma once

class QMainWindow;

namespace footlight::views {
class Document;
}

namespace footlight::app {

class ActionRegistry;
class Workspace;

/// The stage's grid, guides, snapping and overlays.
void addStageViewCommands(ActionRegistry& actions, views::Document& document, Workspace& workspace,
                          QMainWindow& window);

} // namespace footlight::app
