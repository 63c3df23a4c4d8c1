#pragma once

#include <string>

namespace footlight::director {

/// In Director 4 a property hid a parameter of its name, and in Footlight the parameter wins. This renames such
/// parameters, which the script could never read.
std::string withHiddenParametersRenamed(std::string_view source);

} // namespace footlight::director
