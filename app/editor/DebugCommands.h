#pragma once

namespace footlight::app {

class MainWindow;

/// Adds the Debug menu, and ties the debugger to the Script window.
void addDebugCommands(MainWindow& window);

} // namespace footlight::app
