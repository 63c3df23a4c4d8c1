#pragma once

namespace footlight::app {

class MainWindow;

/// Adds the commands for tempo and transitions to the menus.
void addEffectCommands(MainWindow& window);

} // namespace footlight::app
