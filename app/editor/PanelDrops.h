#pragma once

namespace footlight::app {

class MainWindow;

/// Lets a script be dropped on Script, a picture on Paint, and a behavior on the Inspector.
void addPanelDrops(MainWindow& window);

} // namespace footlight::app
