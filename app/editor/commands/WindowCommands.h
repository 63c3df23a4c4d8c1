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

/// The commands of the window as a whole: zooming, themes, tools, new scripts, help and quitting.
void addWindowCommands(ActionRegistry& actions, views::Document& document, media::MediaCache& media,
                       Workspace& workspace, QMainWindow& window);

} // namespace footlight::app
