#pragma once

class QMainWindow;

namespace footlight::views {
class Document;
}

namespace footlight::app {

class ActionRegistry;
class Workspace;

/// The commands of the Library and of My Library.
void addLibraryCommands(ActionRegistry& actions, views::Document& document, Workspace& workspace, QMainWindow& window);

} // namespace footlight::app
