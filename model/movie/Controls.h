#pragma once

#include "model/base/Result.h"

#include <span>
#include <string>
#include <vector>

namespace footlight::movie {

inline constexpr int maxControls = 32;

/// Something that a player can do, such as Jump, however they do it.
struct Control {
    std::string name;
    std::vector<std::string> keys; ///< By their names, a game pad's buttons among them.

    bool operator==(const Control&) const = default;
};

std::vector<Control> usualControls();
/// Ignores case. Null when there is none.
const Control* findControl(std::span<const Control> controls, std::string_view name);
/// Fails for too many, or a name that is empty or given twice.
Result<void> checkControls(std::span<const Control> controls);

} // namespace footlight::movie
