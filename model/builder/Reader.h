#pragma once

#include "model/builder/Rules.h"

namespace footlight::builder {

/// Whether the script says that it was made from menus.
bool isMadeFromMenus(std::string_view script);

/// The rules in a script. Whatever no phrase matches is kept as it was typed; a script that could not be written again
/// without loss is refused, by its line.
Result<Behavior> readScript(std::string_view script);

} // namespace footlight::builder
