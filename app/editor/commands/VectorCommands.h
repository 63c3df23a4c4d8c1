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

/// The commands for vector shapes and masks.
void addVectorCommands(ActionRegistry& actions, views::Document& document, media::MediaCache& media,
                       Workspace& workspace, QWidget& window);

} // namespace footlight::app
