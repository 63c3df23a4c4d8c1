#pragma once

namespace footlight::app {

class MainWindow;

/// Adds the commands of My Library to the Cast menu and the Library's own, and keeps what is dropped on the Library.
void addLibraryCommands(MainWindow& window);

} // namespace footlight::app
