#pragma once

namespace footlight::app {

class MainWindow;

/// Adds the commands for painting pictures to the menus.
void addPaintCommands(MainWindow& window);

} // namespace footlight::app
