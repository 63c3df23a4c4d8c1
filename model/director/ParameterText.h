#pragma once

#include "model/director/Draft.h"

namespace footlight::director {

/// A behavior's values, from the property list that Director printed. A value that cannot be read is kept as its text,
/// with a note.
std::vector<movie::Parameter> readParameters(std::string_view text, Draft& draft, const Notebook& notes);

} // namespace footlight::director
