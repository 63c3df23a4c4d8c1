#include "model/movie/Controls.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"

#include <algorithm>

namespace footlight::movie {

std::vector<Control> usualControls()
{
    return {{"Left", {"left", "a", "pad-left"}},    {"Right", {"right", "d", "pad-right"}},
            {"Up", {"up", "w", "pad-up"}},          {"Down", {"down", "s", "pad-down"}},
            {"Jump", {"space", "z", "pad-a"}},      {"Action", {"x", "return", "pad-x"}},
            {"Pause", {"p", "escape", "pad-start"}}};
}

const Control* findControl(std::span<const Control> controls, std::string_view name)
{
    const auto found
        = std::ranges::find_if(controls, [name](const Control& each) { return equalFolded(each.name, name); });
    return found == controls.end() ? nullptr : &*found;
}

Result<void> checkControls(std::span<const Control> controls)
{
    if (std::ssize(controls) > maxControls)
        return Error{translated("A movie can have at most %1 controls.", maxControls)};
    for (const Control& control : controls) {
        if (control.name.empty())
            return Error{translated("A control needs a name.")};
        if (findControl(controls, control.name) != &control)
            return Error{translated("Two controls are named “%1”.", control.name)};
    }
    return {};
}

} // namespace footlight::movie
