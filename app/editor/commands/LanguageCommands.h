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

/// The commands for a movie's languages.
void addLanguageCommands(ActionRegistry& actions, views::Document& document, media::MediaCache& media,
                         Workspace& workspace, QWidget& window);

} // namespace footlight::app
