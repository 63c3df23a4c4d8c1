#pragma once

class QWidget;

namespace footlight::media {
class MediaCache;
}

namespace footlight::views {
class Document;
}

namespace footlight::app {

class ActionRegistry;
class Workspace;

/// The commands that insert tile maps, particles and cameras, and the dialog for a game's controls.
void addWorldCommands(ActionRegistry& actions, views::Document& document, media::MediaCache& media,
                      Workspace& workspace, QWidget& window);

} // namespace footlight::app
