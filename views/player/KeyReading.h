#pragma once

#include "model/runtime/host/Input.h"

#include <optional>

class QKeyEvent;

namespace footlight::player {

/// The key of a press or a release, as a movie meets it. None for one that movies cannot see, such as Shift.
std::optional<runtime::Key> readKey(const QKeyEvent& event);

} // namespace footlight::player
