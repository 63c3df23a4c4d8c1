#include "app/editor/PaintCommands.h"

namespace footlight::app {

void addPaintCommands(MainWindow& /*window*/) {}

} // namespace footlight::app
