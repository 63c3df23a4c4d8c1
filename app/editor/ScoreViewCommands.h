#pragma once

namespace footlight::app {

class MainWindow;

/// Adds the commands for markers and the score's zoom to the menus.
void addScoreViewCommands(MainWindow& window);

} // namespace footlight::app
