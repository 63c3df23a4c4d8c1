#pragma once

#include "model/movie/score/VectorEdits.h"
#include "model/runtime/scene/DisplayList.h"

#include <QPainterPath>

namespace footlight::views {

class Snapper;
class StageScene;

/// A sprite's curves as they lie on the stage, to be changed from there.
struct ShownVector : movie::ShownShape {
    Transform toStage;
    Transform fromStage;

    /// None unless the item is a vector shape, or a plain shape that could become one.
    static std::optional<ShownVector> of(const runtime::DisplayItem& item);
    /// That of the one selected sprite, unless it is locked.
    static std::optional<ShownVector> selectedIn(const StageScene& scene);

    std::vector<movie::Curve> curvesInView(const StageScene& scene) const;
    /// The shape's outlines on the stage, stretched and with their corners rounded, as straight pieces.
    QPainterPath contour(double tolerance) const;
    /// The settled movie with other points in the shape, which is then no longer a polygon.
    Result<movie::Movie> withCurves(const StageScene& scene, std::vector<movie::Curve> curves) const;
};

/// The one selected sprite, unless it is locked or not in the picture.
const runtime::DisplayItem* loneFreeSprite(const StageScene& scene);
/// The place on the stage for one in the view.
PointF stagePlace(const StageScene& scene, QPointF position);
/// The place on the grid or a guide if that is near, and otherwise on a whole pixel unless the view is enlarged.
PointF snappedPlace(const StageScene& scene, Snapper& snapper, PointF place);
/// As long, and turned to the nearest multiple of 45 degrees.
PointF atEvenAngle(PointF way);

} // namespace footlight::views
