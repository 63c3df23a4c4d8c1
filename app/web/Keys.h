#pragma once

#include "model/runtime/host/Input.h"

#include <optional>
#include <string_view>

namespace footlight::web {

/// From a keyboard event's `key` and `code`. None for one that movies do not see, such as Shift.
std::optional<runtime::Key> readKey(std::string_view meaning, std::string_view place);

} // namespace footlight::web
