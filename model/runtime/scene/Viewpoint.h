#pragma once

#include "model/runtime/scene/DisplayList.h"

namespace footlight::runtime {

/// What a camera makes of the world. Without one, the world is the stage.
class Viewpoint {
public:
    Viewpoint() = default;
    /// The stage shows all that the camera's sprite covers.
    Viewpoint(const DisplayItem& camera, Size stage);

    bool isPlain() const { return m_lens.isShift() && m_center == m_stageCenter; }
    /// To the stage, from a layer that goes by at that share of the world's pace. At zero it stays where it was put.
    Transform toStage(PointF scrollRate = {1, 1}) const;
    /// Puts an item of such a layer on the stage.
    void place(DisplayItem& item, PointF scrollRate) const;

    bool operator==(const Viewpoint&) const = default;

private:
    Transform m_lens; ///< Its zoom and turn.
    PointF m_center;
    PointF m_stageCenter;
    bool m_glides = false; ///< Otherwise it keeps to whole pixels, and all stays sharp.
};

} // namespace footlight::runtime
