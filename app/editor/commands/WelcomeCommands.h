#pragma once

namespace footlight::media {
class MediaCache;
}

namespace footlight::views {
class Document;
}

namespace footlight::app {

class ActionRegistry;
class FileCommands;
class Preview;
class Workspace;

/// Makes the welcome page, and the command that shows it.
void addWelcomeCommands(ActionRegistry& actions, views::Document& document, media::MediaCache& media,
                        FileCommands& files, Preview& preview, Workspace& workspace);

} // namespace footlight::app
