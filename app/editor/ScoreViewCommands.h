#pragma once

namespace footlight::app {

class MainWindow;

/// Adds the commands for markers, channels and the look of the score to the menus.
void addScoreViewCommands(MainWindow& window);

} // namespace footlight::app
