#pragma once

#include "model/base/Diagnostic.h"
#include "model/movie/Movie.h"

namespace footlight::runtime {

/// Compiles one script without running it.
std::vector<Diagnostic> checkScript(const movie::File& script);

/// Compiles every script, and warns of missing files and of spans and parameters that name a missing member.
std::vector<Diagnostic> checkMovie(const movie::Movie& movie);

} // namespace footlight::runtime
