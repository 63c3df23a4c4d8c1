#pragma once

class QMainWindow;

namespace footlight::views {
class Document;
}

namespace footlight::app {

class ActionRegistry;
class Workspace;

/// The commands for importing, finding and organizing members.
void addCastCommands(ActionRegistry& actions, views::Document& document, Workspace& workspace, QMainWindow& window);

} // namespace footlight::app
