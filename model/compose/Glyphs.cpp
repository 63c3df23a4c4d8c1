#include "model/compose/Glyphs.h"

namespace footlight::compose {

Glyphs::Glyphs(Pictures& pictures)
    : m_pictures(pictures)
{
}

void Glyphs::add(std::vector<draw::Quad>& quads, const text::Font& font, std::uint32_t glyph, PointF place, PointF zoom,
                 Color color, const Rect& clip)
{
    // Baselines lie on whole pixels, which keeps level strokes sharp.
    const double quarters = std::floor(place.x * 4 + 0.5);
    const Point origin{floorCoordinate(quarters / 4), floorCoordinate(place.y + 0.5)};
    const Key key{font.face.get(),
                  glyph,
                  {font.pixelsPerUnit() * zoom.x, font.pixelsPerUnit() * zoom.y},
                  toCoordinate(quarters - 4.0 * origin.x),
                  font.isThickened,
                  font.isSlanted};
    const auto show = [&](const std::vector<Piece>& pieces) {
        for (const Piece& piece : pieces) {
            draw::Quad& quad = quads.emplace_back(piece.quad);
            quad.transform.dx += origin.x;
            quad.transform.dy += origin.y;
            quad.clip = clip;
            quad.paint.tint = piece.takesTextColor ? Tint::solid(color) : quad.paint.tint;
        }
    };
    // Of a huge glyph only the part that shows is made.
    constexpr int largestKept = 256;
    if (font.size * std::max(zoom.x, zoom.y) > largestKept)
        return show(piecesOf(key, clip.translated(Point() - origin)));
    const Entry* entry = m_entries.find(key);
    if (!entry) {
        Entry made{font.face, piecesOf(key, {-8 * largestKept, -4 * largestKept, 8 * largestKept, 4 * largestKept})};
        std::size_t bytes = 0;
        for (const Piece& piece : made.pieces)
            bytes += piece.quad.texture->bytes();
        entry = &m_entries.keep(key, std::move(made), bytes);
    }
    show(entry->pieces);
}

std::vector<Glyphs::Piece> Glyphs::piecesOf(const Key& key, const Rect& limits)
{
    constexpr double slant = 0.2126;
    const text::Face& face = *key.face;
    const Transform toPixels{key.scale.x,        0, key.isSlanted ? slant * key.scale.x : 0, -key.scale.y,
                             key.quarters / 4.0, 0};
    if (std::string png = face.picture(key.glyph); !png.empty()) {
        const RectF place = toPixels.bounds(face.inkBox(key.glyph));
        const draw::SharedTexture texture
            = m_pictures.ready({movie::File::of({}, std::move(png))}, place.enclosing().size(), {}).texture;
        return {{{.texture = texture,
                  .source = texture->rect(),
                  .transform = Transform::fitting(RectF::of(texture->rect()), place),
                  .hasSoftEdges = true},
                 false}};
    }
    std::vector<text::Face::Layer> layers = face.layers(key.glyph);
    if (layers.empty())
        layers.push_back({key.glyph});
    const double boldness = key.isThickened ? face.metrics().unitsPerEm * key.scale.y / 24 : 0;
    std::vector<Piece> pieces;
    for (const text::Face::Layer& layer : layers) {
        const draw::Path path = face.outline(layer.glyph);
        Rect area = toPixels.bounds(path.bounds()).grown(boldness).enclosing().intersected(limits);
        if (area.isEmpty() || path.nodes().empty())
            continue;
        // Rows that are shorter than a vector are slow to draw.
        area.right = std::max(area.right, area.left + 8);
        pieces.push_back({{.texture = draw::maskOf(path, toPixels, area, boldness),
                           .source = Rect::at({}, area.size()),
                           .transform = Transform::shift(area.topLeft()),
                           .paint = {.tint = Tint::solid(layer.color.value_or(black)), .opacity = layer.opacity}},
                          !layer.color});
    }
    return pieces;
}

} // namespace footlight::compose
