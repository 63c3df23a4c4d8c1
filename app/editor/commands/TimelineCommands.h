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
class EditCommands;

/// The commands on keyframes, frames, spans and their order.
void addTimelineCommands(ActionRegistry& actions, views::Document& document, media::MediaCache& media,
                         EditCommands& edits, QMainWindow& window);

} // namespace footlight::app
