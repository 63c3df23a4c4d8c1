#pragma once

#include "model/runtime/play/References.h"

/// Casts and members that a script reads from files. Of a path or an address, only the file's own name counts.
namespace footlight::runtime {

/// Empty if the address names no usable file.
std::string fileNameInAddress(std::string_view address);

/// The text, picture or sound in the file of that name in the data folder, or else beside the movie.
std::optional<movie::Member> memberFromFile(Vm& vm, std::string_view address);

void setFileOfMember(Vm& vm, Value member, Value address);
void setFileOfCast(Vm& vm, Value cast, Value address);

} // namespace footlight::runtime
