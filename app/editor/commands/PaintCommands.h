#pragma once

class QMainWindow;

namespace footlight::media {
class MediaCache;
}

namespace footlight::views {
class Document;
}

namespace footlight::app {

class ActionRegistry;
class Workspace;

/// Paint's commands, and the ways into it.
void addPaintCommands(ActionRegistry& actions, views::Document& document, media::MediaCache& media,
                      Workspace& workspace, QMainWindow& window);

} // namespace footlight::app
