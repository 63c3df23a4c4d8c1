#pragma once

#include "model/base/Geometry.h"

#include <span>
#include <vector>

/// Lining boxes up and spacing them out, across the stage or down it.
namespace footlight::movie {

enum class BoxPart { Start, Middle, End };

/// How far each box must move to line that part of it up with the same part of `target`.
std::vector<Point> alignedShifts(std::span<const Rect> boxes, const Rect& target, bool isAcross, BoxPart part);
/// How far each box must move for the gaps between them to be equal. The outer two stay.
std::vector<Point> distributedShifts(std::span<const Rect> boxes, bool isAcross);

} // namespace footlight::movie
