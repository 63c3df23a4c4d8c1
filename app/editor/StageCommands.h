#pragma once

namespace footlight::app {

class MainWindow;

/// Adds the commands for arranging sprites on the stage, and its grid and guides to the menus.
void addStageCommands(MainWindow& window);

} // namespace footlight::app
