#include "app/editor/EffectCommands.h"

namespace footlight::app {

void addEffectCommands(MainWindow& /*window*/) {}

} // namespace footlight::app
