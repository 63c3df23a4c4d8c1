#include "app/editor/ScoreViewCommands.h"

namespace footlight::app {

void addScoreViewCommands(MainWindow& /*window*/) {}

} // namespace footlight::app
