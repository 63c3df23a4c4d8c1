#pragma once

#include <QString>

namespace footlight::app {

/// Shows the editor with a movie, or with the monster example when `moviePath` is empty, and gives the exit status once
/// it is closed. A QApplication must exist.
int runEditor(const QString& moviePath);

} // namespace footlight::app
