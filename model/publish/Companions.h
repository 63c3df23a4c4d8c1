#pragma once

#include "model/movie/Movie.h"

#include <QString>

namespace footlight::publish {

/// The movies beside the one at `path` that it may go to, and those that they may, by name. A movie counts when its
/// name is a parameter's value, or is in quotes in a script that speaks of movies.
std::map<QString, movie::Movie> companionsOf(const movie::Movie& movie, const QString& name, const QString& path);

} // namespace footlight::publish
