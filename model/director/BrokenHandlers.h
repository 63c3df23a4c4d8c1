#pragma once

#include "model/director/Report.h"

namespace footlight::director {

/// Director plays a movie whose scripts have mistakes in them, and Footlight does not. So each handler that does not
/// compile becomes a comment, with a note. No line is lost or changes its number.
std::string withoutBrokenHandlers(std::string source, const Notebook& notes);

} // namespace footlight::director
