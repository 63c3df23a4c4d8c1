#pragma once

#include "model/builder/Rules.h"
#include "model/movie/Movie.h"

namespace footlight::builder {

/// The whole script. The movie gives the names of the sprites and members that are parameters' defaults.
std::string writeScript(const Behavior& behavior, const movie::Movie& movie);

} // namespace footlight::builder
