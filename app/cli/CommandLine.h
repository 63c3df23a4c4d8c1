#pragma once

class QString;

namespace footlight::app {

/// Shows the editor with the movie at a path, which may be empty, and gives the exit status.
using EditorLauncher = int (*)(const QString& moviePath);

/// Makes the kind of application object that the arguments call for, does what they say, and gives the exit status.
int runCommandLine(int argc, char** argv, EditorLauncher launchEditor);

} // namespace footlight::app
