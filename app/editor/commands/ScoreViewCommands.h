#pragma once

namespace footlight::media {
class MediaCache;
}

namespace footlight::views {
class Document;
}

namespace footlight::app {

class ActionRegistry;
class Workspace;

/// The commands on markers, scenes and channels, and on how the score looks.
void addScoreViewCommands(ActionRegistry& actions, views::Document& document, media::MediaCache& media,
                          Workspace& workspace);

} // namespace footlight::app
