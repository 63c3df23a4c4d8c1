#include "model/compose/Shapes.h"

#include "model/movie/VectorGeometry.h"

namespace footlight::compose {

void addFrame(draw::Path& path, const RectF& rect, PointF radii, double thickness)
{
    path.addBox(rect, radii);
    path.addBox(rect.grown(-thickness), radii - PointF{thickness, thickness}, true);
}

draw::Path outlineOf(const movie::Shape& shape, Size size)
{
    const RectF rect = RectF::of(Rect::at({}, size));
    draw::Path path;
    if (shape.kind == movie::ShapeKind::Line) {
        // A level or upright line of odd thickness would otherwise lie half on two rows of pixels.
        const double half = shape.lineSize % 2 == 1 ? 0.5 : 0;
        const PointF shift{size.width == 0 ? half : 0, size.height == 0 ? half : 0};
        const bool rises = shape.lineDirection == movie::LineDirection::Rising;
        if (size != Size{} && shape.lineSize > 0)
            path.addLine(shift + PointF{0, rises ? rect.bottom : 0},
                         shift + PointF{rect.right, rises ? 0 : rect.bottom}, shape.lineSize);
        return path;
    }
    const double corner = shape.kind == movie::ShapeKind::RoundRect
                              ? std::min({movie::roundRectRadius, rect.right / 2, rect.bottom / 2})
                              : 0;
    const PointF radii
        = shape.kind == movie::ShapeKind::Oval ? PointF{rect.right / 2, rect.bottom / 2} : PointF{corner, corner};
    if (shape.filled)
        path.addBox(rect, radii);
    else if (shape.lineSize > 0)
        addFrame(path, rect, radii, shape.lineSize);
    return path;
}

draw::SharedTexture patterned(const draw::Texture& mask, const movie::Shape& shape, PointF zoom, Point corner)
{
    const auto width = std::min<std::size_t>(shape.patternWidth, shape.pattern.size());
    const std::size_t height = shape.pattern.size() / width;
    const auto placeOf
        = [](int pixel, double scale) { return static_cast<std::size_t>(std::max(pixel + 0.5, 0.0) / scale); };
    return draw::makeTexture(mask.size(), [&](const draw::Surface& surface) {
        for (int y = 0; y < surface.size.height; ++y) {
            const std::size_t row = placeOf(corner.y + y, zoom.y) % height * width;
            for (int x = 0; x < surface.size.width; ++x) {
                const auto [red, green, blue] = shape.pattern[row + placeOf(corner.x + x, zoom.x) % width];
                const std::uint32_t alpha = mask.row(y)[x] >> 24;
                surface.row(y)[x]
                    = alpha << 24 | red * alpha / 255 << 16 | green * alpha / 255 << 8 | blue * alpha / 255;
            }
        }
    });
}

} // namespace footlight::compose
