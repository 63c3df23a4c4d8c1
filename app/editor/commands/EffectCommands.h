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
class Preview;
class Workspace;

/// The dialogs for tempos, transitions and sounds.
void addEffectCommands(ActionRegistry& actions, views::Document& document, media::MediaCache& media, Preview& preview,
                       Workspace& workspace, QMainWindow& window);

} // namespace footlight::app
