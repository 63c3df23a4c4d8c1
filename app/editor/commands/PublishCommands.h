#pragma once

class QMainWindow;

namespace footlight::player {
class Player;
}

namespace footlight::views {
class Document;
}

namespace footlight::app {

class ActionRegistry;
class FileCommands;
class Preview;

/// File > Publish.
void addPublishCommands(ActionRegistry& actions, views::Document& document, player::Player& player, FileCommands& files,
                        Preview& preview, QMainWindow& window);

} // namespace footlight::app
