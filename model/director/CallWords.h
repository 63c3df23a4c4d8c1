#pragma once

#include "model/director/LingoWords.h"

/// Much of Lingo's syntax compiles to calls. These write each as it would have been typed.
namespace footlight::director {

/// Dots, square brackets and a bare `=` came with this version.
inline constexpr int firstDottedVersion = 7;

std::string assignmentWords(const std::string& place, const Term& value, int version);
Term callWords(const std::string& name, const Term& arguments, int version);
/// The first argument is the object, and there must be one.
Term methodWords(const std::string& name, const Term& arguments);

} // namespace footlight::director
