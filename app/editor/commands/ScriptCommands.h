#pragma once

namespace footlight::app {

class ActionRegistry;
class Workspace;

/// The commands of the Script window.
void addScriptCommands(ActionRegistry& actions, Workspace& workspace);

} // namespace footlight::app
