#pragma once

namespace footlight::app {

class MainWindow;

/// Adds the commands for rearranging spans and frames to the menus.
void addTimelineCommands(MainWindow& window);

} // namespace footlight::app
