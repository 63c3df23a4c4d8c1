#pragma once

#include "model/draw/Path.h"
#include "model/draw/Texture.h"

struct FT_LibraryRec_;

namespace footlight::draw {

/// Turns outlines into pixels with smooth edges, by way of FreeType.
class Rasterizer {
public:
    Rasterizer();

    /// The `area` of a picture that is white where the mapped path lies, and clear elsewhere. The outline is first
    /// thickened by `boldness` pixels. The area must not be empty.
    SharedTexture mask(const Path& path, const Transform& map, const Rect& area, double boldness = 0) const;

private:
    std::shared_ptr<FT_LibraryRec_> m_library;
};

} // namespace footlight::draw
