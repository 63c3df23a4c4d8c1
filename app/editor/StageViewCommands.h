#pragma once

namespace footlight::app {

class MainWindow;

/// Adds the stage's grid, guides, snapping and overlays to the View menu.
void addStageViewCommands(MainWindow& window);

} // namespace footlight::app
