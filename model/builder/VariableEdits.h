#pragma once

#include "model/builder/Rules.h"
#include "model/movie/Movie.h"

/// Edits of a movie's variables, which its rules and texts follow.
namespace footlight::builder {

/// Fails unless rules could use it.
Result<movie::Movie> addVariable(const movie::Movie& movie, const movie::Variable& variable);
/// Rules and texts take its new name and owner. Scripts that were typed stay as they are.
Result<movie::Movie> changeVariable(const movie::Movie& movie, std::size_t index, const movie::Variable& variable);
/// Fails, naming a user, while a script or a text has use for it.
Result<movie::Movie> removeVariable(const movie::Movie& movie, std::size_t index);

/// Adds a number that starts at 0 for each variable that the rules use and the movie lacks.
movie::Movie withVariablesOf(const movie::Movie& movie, const Behavior& behavior);

} // namespace footlight::builder
