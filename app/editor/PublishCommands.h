#pragma once

namespace footlight::app {

class MainWindow;

/// File > Publish.
void addPublishCommands(MainWindow& window);

} // namespace footlight::app
