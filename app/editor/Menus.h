#pragma once

namespace footlight::app {

class MainWindow;

/// Gives the window its menu bar and toolbar, and the stage and score their context menu.
void addMenusAndToolBar(MainWindow& window);

} // namespace footlight::app
