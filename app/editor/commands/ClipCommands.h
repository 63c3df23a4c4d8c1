#pragma once

class QWidget;

namespace footlight::media {
class MediaCache;
}

namespace footlight::views {
class Document;
class Drops;
} // namespace footlight::views

namespace footlight::app {

class ActionRegistry;
class Workspace;

/// Making clips, going into them and out again, and what their uses share.
void addClipCommands(ActionRegistry& actions, views::Document& document, media::MediaCache& media, views::Drops& drops,
                     Workspace& workspace, QWidget& window);

} // namespace footlight::app
