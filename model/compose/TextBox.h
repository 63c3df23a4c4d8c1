#pragma once

#include "model/compose/Glyphs.h"
#include "model/runtime/scene/DisplayList.h"
#include "model/text/TextLayout.h"

namespace footlight::compose {

/// How a text, a field or a button is to be drawn.
struct TextView {
    PointF zoom;
    Rect window; ///< The part of the zoomed box that is wanted. Its top left is drawn at 0, 0.
    std::optional<runtime::TextSelection> selection;
    bool showsBackground = true;

    bool operator==(const TextView&) const = default;
};

/// What draws it on a clear surface: its box, its letters, and a highlight or a caret.
std::vector<draw::Quad> quadsOfText(const text::TextLayout& layout, const TextView& view, Glyphs& glyphs);

} // namespace footlight::compose
