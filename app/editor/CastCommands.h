#pragma once

namespace footlight::app {

class MainWindow;

/// Adds the commands for importing, finding and organizing members to the menus.
void addCastCommands(MainWindow& window);

} // namespace footlight::app
