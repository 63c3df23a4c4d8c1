#pragma once

class QMainWindow;
class QWidget;

namespace footlight::app {

class ActionRegistry;
struct Panels;

/// Gives the window its menu bar, and the stage and the score their context menus, once every command is registered.
void addMenus(QMainWindow& window, ActionRegistry& actions, const Panels& panels);

/// `playStatus` goes beside the buttons that play.
void addToolBar(QMainWindow& window, const ActionRegistry& actions, QWidget* playStatus);

} // namespace footlight::app
