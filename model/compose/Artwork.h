#pragma once

#include "model/compose/Placement.h"
#include "model/compose/TextBox.h"
#include "model/draw/Canvas.h"

namespace footlight::compose {

/// Shapes and texts as textures, at the resolution that they are shown in. One that only moves, turns, fades or changes
/// its tint is not made again.
class Artwork {
public:
    /// All must outlive this.
    Artwork(Pictures& pictures, text::Typesetter& typesetter, draw::Canvas& canvas);

    /// White or patterned where the shape is, with no paint yet. `own` is the sprite's local space. None if nothing of
    /// it shows.
    std::optional<draw::Quad> shape(const runtime::DisplayItem& item, const Placement& own);
    std::optional<draw::Quad> text(const runtime::DisplayItem& item, const Placement& own);
    void age();

private:
    struct ShapeKey {
        movie::Shape shape; ///< With its sprite's size.
        PointF zoom;
        Rect window;

        std::size_t hash() const
        {
            return hashOf(shape.kind, shape.size.width, shape.size.height, window.right, window.bottom);
        }
        bool operator==(const ShapeKey&) const = default;
    };

    /// A member's next version takes the place of the last, since a score or a timer never comes back.
    struct TextKey {
        MemberId member;
        TextView view;

        std::size_t hash() const
        {
            return hashOf(member.value, view.window.top, view.window.right, view.window.bottom);
        }
        bool operator==(const TextKey&) const = default;
    };

    struct TextEntry {
        std::shared_ptr<const movie::Member> member;
        draw::SharedTexture texture;
    };

    text::Typesetter& m_typesetter;
    draw::Canvas& m_canvas;
    Glyphs m_glyphs;
    RecentValues<ShapeKey, draw::SharedTexture> m_shapes{96, 4};
    RecentValues<TextKey, TextEntry> m_texts{128, 8};
};

} // namespace footlight::compose
