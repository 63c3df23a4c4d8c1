#include "model/compose/Artwork.h"

#include "model/compose/Shapes.h"

namespace footlight::compose {

namespace {

/// A drawing at some zoom, of which a window is made into a texture.
struct Sheet {
    PointF zoom;
    Rect window;
    Transform toTarget; ///< From the zoomed drawing.

    draw::Quad quadOf(draw::SharedTexture texture, const Placement& own) const
    {
        return {.texture = std::move(texture),
                .source = Rect::at({}, window.size()),
                .transform = Transform::shift(window.topLeft()).then(toTarget),
                .clip = own.clip,
                .hasSoftEdges = true};
    }
};

/// For a drawing that lies within `extent`, counted from the top left of its sprite's rect. A shape that rests is
/// stretched a little, so that both its edges fall on pixels.
Sheet sheetFor(const runtime::DisplayItem& item, const RectF& extent, const Placement& own)
{
    const Rect rect = item.rect.normalized();
    const bool isShape = item.member->as<movie::Shape>() != nullptr;
    Transform toTarget = Transform::shift(rect.topLeft()).then(own.toTarget);
    if (item.glide && !item.glide->isEmpty() && !rect.isEmpty())
        toTarget = layOver(rect.size(), *item.glide, own.toTarget);
    PointF zoom = own.zoom();
    const bool rests = !own.glides && own.isSquare();
    if (rests && isShape && !rect.isEmpty())
        zoom = {1.0 * wholePixelsOf(rect.width() * zoom.x) / rect.width(),
                1.0 * wholePixelsOf(rect.height() * zoom.y) / rect.height()};
    // Turning a picture blurs it, unless it has pixels to spare.
    constexpr double largestDoubled = 512;
    if (!own.isSquare() && std::max(extent.width() * zoom.x, extent.height() * zoom.y) <= largestDoubled)
        zoom = {2 * zoom.x, 2 * zoom.y};
    if (!(std::min(zoom.x, zoom.y) > 1e-4))
        return {};
    toTarget = Transform::scale(1 / zoom.x, 1 / zoom.y).then(toTarget);
    if (rests) {
        const auto unit = [](double value) { return std::abs(value) < 1e-9 ? 0.0 : value < 0 ? -1.0 : 1.0; };
        toTarget = {unit(toTarget.m11),
                    unit(toTarget.m12),
                    unit(toTarget.m21),
                    unit(toTarget.m22),
                    std::floor(toTarget.dx + 0.5),
                    std::floor(toTarget.dy + 0.5)};
    }
    // A clear border gives it soft edges for nothing.
    const Rect zoomed = Transform::scale(zoom.x, zoom.y).bounds(extent).grown(1).enclosing();
    return {zoom, windowOn(zoomed, toTarget, own.clip), toTarget};
}

} // namespace

Artwork::Artwork(Pictures& pictures, text::Typesetter& typesetter, draw::Canvas& canvas)
    : m_typesetter(typesetter)
    , m_canvas(canvas)
    , m_glyphs(pictures)
{
}

void Artwork::age()
{
    m_glyphs.age();
    m_shapes.age();
    m_texts.age();
}

std::optional<draw::Quad> Artwork::shape(const runtime::DisplayItem& item, const Placement& own)
{
    movie::Shape shape = *item.member->as<movie::Shape>();
    shape.size = item.rect.normalized().size();
    const double reach = shape.kind == movie::ShapeKind::Line ? shape.lineSize / 2.0 + 0.5 : 0;
    const Sheet sheet = sheetFor(item, RectF::of(Rect::at({}, shape.size)).grown(reach), own);
    if (sheet.window.isEmpty())
        return std::nullopt;
    const ShapeKey key{shape, sheet.zoom, sheet.window};
    if (const draw::SharedTexture* known = m_shapes.find(key))
        return sheet.quadOf(*known, own);
    draw::SharedTexture made
        = draw::maskOf(outlineOf(shape, shape.size), Transform::scale(sheet.zoom.x, sheet.zoom.y), sheet.window);
    if (!shape.pattern.empty())
        made = patterned(*made, shape, sheet.zoom, sheet.window.topLeft());
    return sheet.quadOf(m_shapes.keep(key, made, made->bytes()), own);
}

std::optional<draw::Quad> Artwork::text(const runtime::DisplayItem& item, const Placement& own)
{
    const movie::Text& content = *item.member->as<movie::Text>();
    const Sheet sheet = sheetFor(item, RectF::of(Rect::at({}, item.rect.size())), own);
    if (sheet.window.isEmpty())
        return std::nullopt;
    // Director draws only the letters of a text member in these inks. A field's box is like a picture's pixels.
    const bool isPlainText = content.kind == movie::TextKind::Text && content.border == 0;
    const bool losesBackground
        = (item.style.ink == Ink::BackgroundTransparent && (isPlainText || content.background == item.style.background))
          || (item.style.ink == Ink::Matte && (isPlainText || (content.background == white && content.border == 0)));
    const TextKey key{item.member->id, {sheet.zoom, sheet.window, item.selection, !losesBackground}};
    if (const TextEntry* known = m_texts.find(key); known && known->member == item.member)
        return sheet.quadOf(known->texture, own);
    m_texts.drop(key);
    const std::vector<draw::Quad> quads = quadsOfText(text::TextLayout(content, m_typesetter), key.view, m_glyphs);
    const draw::SharedTexture made = draw::makeTexture(sheet.window.size(), [&](const draw::Surface& surface) {
        surface.fill(0);
        m_canvas.draw(surface, quads);
    });
    return sheet.quadOf(m_texts.keep(key, {item.member, made}, made->bytes() + content.text.size()).texture, own);
}

} // namespace footlight::compose
