#pragma once

#include "model/draw/Path.h"
#include "model/draw/Texture.h"

namespace footlight::draw {

/// The `area` of a picture that is white where the mapped path lies, and clear elsewhere. The outline is first
/// thickened by `boldness` pixels, rightward and upward. The area must not be empty.
SharedTexture maskOf(const Path& path, const Transform& map, const Rect& area, double boldness = 0);

} // namespace footlight::draw
