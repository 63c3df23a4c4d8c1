#pragma once

namespace footlight::app {

class MainWindow;

/// Adds the commands for arranging sprites on the stage to the menus.
void addStageCommands(MainWindow& window);

} // namespace footlight::app
