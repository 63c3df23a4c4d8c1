#pragma once

#include "model/movie/score/Arrangement.h"
#include "model/movie/score/PoseEdits.h"

/// Edits of the selected sprites, as the stage shows them.
namespace footlight::views {

class StageScene;

/// The selected sprites that are in the picture.
std::vector<SpanId> shownSelection(const StageScene& scene);

Result<movie::Movie> reposedSelection(const StageScene& scene, const std::function<void(movie::Pose&)>& change);

/// The box around the selected sprites, if there are several that can be moved.
std::optional<Rect> groupBox(const StageScene& scene);
Result<movie::Movie> turnedSelection(const StageScene& scene, double degrees, Point center);
/// One sprite turns about its pivot, and several about the middle of their box.
Result<movie::Movie> turnedSelection(const StageScene& scene, double degrees);
/// Several sprites line up with the box around them all, and a single one with the stage.
Result<movie::Movie> alignedSelection(const StageScene& scene, bool isAcross, movie::BoxPart part);
Result<movie::Movie> distributedSelection(const StageScene& scene, bool isAcross);
/// Mirrors each sprite where it lies, in all its frames.
Result<movie::Movie> flippedSelection(const StageScene& scene, bool isAcross);

} // namespace footlight::views
