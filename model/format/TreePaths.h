#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace footlight::format {

/// A path inside a movie's tree, in its plainest form: relative, and with forward slashes. Either kind of slash is
/// understood. None when it leads out of the tree.
std::optional<std::string> pathInTree(std::string_view path);

} // namespace footlight::format
