#pragma once

namespace footlight::app {

class MainWindow;

/// Makes the welcome page, and adds the command that shows it to the Help menu.
void addWelcomeCommands(MainWindow& window);
void showWelcome(MainWindow& window);

} // namespace footlight::app
