#pragma once

namespace footlight::app {

class MainWindow;

/// Adds the Script menu.
void addScriptCommands(MainWindow& window);

} // namespace footlight::app
