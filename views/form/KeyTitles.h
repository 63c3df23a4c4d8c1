#pragma once

#include <QString>
#include <string>
#include <vector>

namespace footlight::views {

/// "Left arrow" for the key named "left", "Pad A" for "pad-a", and "None" for no name.
QString keyTitle(const std::string& name);

/// No key at all, and then the keys of a keyboard that have more of a name than what is printed on them.
std::vector<std::string> keysWithTitles();

} // namespace footlight::views
