#pragma once

#include "model/compose/Pictures.h"
#include "model/draw/PathMask.h"
#include "model/draw/Quad.h"
#include "model/text/Fonts.h"

namespace footlight::compose {

/// Glyphs as textures, each made once for a size and a quarter of a pixel.
class Glyphs {
public:
    /// It must outlive this.
    explicit Glyphs(Pictures& pictures);

    /// Adds what draws a glyph whose origin is at a place on the target, with so many pixels there to one of the
    /// font's.
    void add(std::vector<draw::Quad>& quads, const text::Font& font, std::uint32_t glyph, PointF place, PointF zoom,
             Color color, const Rect& clip);
    void age() { m_entries.age(); }

private:
    struct Key {
        const text::Face* face;
        std::uint32_t glyph;
        PointF scale; ///< From the face's units.
        int quarters;
        bool isThickened;
        bool isSlanted;

        std::size_t hash() const { return hashOf(face, glyph, toCoordinate(scale.x * 65536), quarters); }
        bool operator==(const Key&) const = default;
    };

    /// One color of a glyph, placed from its origin.
    struct Piece {
        draw::Quad quad;
        bool takesTextColor;
    };

    struct Entry {
        text::SharedFace face;
        std::vector<Piece> pieces;
    };

    std::vector<Piece> piecesOf(const Key& key, const Rect& limits);

    Pictures& m_pictures;
    RecentValues<Key, Entry> m_entries{32, 2};
};

} // namespace footlight::compose
