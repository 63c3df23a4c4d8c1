#pragma once

#include "model/movie/Movie.h"

namespace footlight::views {

class StageScene;

enum class Combination { Union, Subtraction };

/// Joins the shapes to the first, or cuts them out of it, as they lie at the playhead. The first sprite keeps its look
/// and its motion, and the others go. An open line counts as the area that it covers.
Result<movie::Movie> combinedShapes(const StageScene& scene, std::span<const SpanId> sprites, Combination how);

} // namespace footlight::views
