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

/// The commands that lock, tween, transform and align the selected sprites.
void addStageCommands(ActionRegistry& actions, views::Document& document, media::MediaCache& media,
                      Workspace& workspace, QMainWindow& window);

} // namespace footlight::app
