#include "app/editor/StageCommands.h"

namespace footlight::app {

void addStageCommands(MainWindow& /*window*/) {}

} // namespace footlight::app
