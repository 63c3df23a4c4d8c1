#include "app/editor/TimelineCommands.h"

namespace footlight::app {

void addTimelineCommands(MainWindow& /*window*/) {}

} // namespace footlight::app
