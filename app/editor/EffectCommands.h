#pragma once

namespace footlight::app {

class MainWindow;

/// Adds the commands for tempo, transitions and sounds to the menus.
void addEffectCommands(MainWindow& window);

} // namespace footlight::app
