#pragma once

#include "model/base/Result.h"

class QString;

namespace footlight::runtime {
class Recording;
}

class QMainWindow;

namespace footlight::player {
class PreviewPlayer;
}

namespace footlight::views {
class Document;
}

namespace footlight::app {

class ActionRegistry;
class FileCommands;
class Workspace;

/// Resume Here, Replay and Save Recording, which the rewind bar shows too, and the reports of replays that differ.
void addRewindCommands(ActionRegistry& actions, views::Document& document, player::PreviewPlayer& player,
                       FileCommands& files, Workspace& workspace, QMainWindow& window);

/// Writes the recording as an input file.
Result<void> saveRecording(const runtime::Recording& recording, const QString& path);

} // namespace footlight::app
