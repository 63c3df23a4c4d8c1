#pragma once

#include "model/base/Result.h"

class QString;

namespace footlight::runtime {
class Recording;
}

namespace footlight::app {

class MainWindow;

/// Adds Resume Here, Replay and Save Recording to the Control menu and the rewind bar, and reports replays that differ.
void addRewindCommands(MainWindow& window);

/// Writes the recording as an input file.
Result<void> saveRecording(const runtime::Recording& recording, const QString& path);

} // namespace footlight::app
