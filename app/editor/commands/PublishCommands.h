#pragma once

class QMainWindow;

namespace footlight::player {
class PreviewPlayer;
}

namespace footlight::views {
class Document;
}

namespace footlight::app {

class ActionRegistry;
class FileCommands;
class Preview;

/// File > Publish, and Preview in Browser.
void addPublishCommands(ActionRegistry& actions, views::Document& document, player::PreviewPlayer& player,
                        FileCommands& files, Preview& preview, QMainWindow& window);

} // namespace footlight::app
