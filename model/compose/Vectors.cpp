#include "model/compose/Vectors.h"

#include "model/compose/Strokes.h"

#include <bit>
#include <utility>

namespace footlight::compose {

namespace {

std::uint32_t premultipliedPixel(Color color, double percent)
{
    const auto level = [&](int value) {
        return static_cast<std::uint32_t>(toCoordinate(value * std::clamp(percent, 0.0, 100.0) / 100));
    };
    return level(255) << 24 | level(color.red) << 16 | level(color.green) << 8 | level(color.blue);
}

draw::Brush brushOf(const movie::VectorShape& shape, const RectF& rect, const Transform& toWindow, double strength)
{
    const movie::Fill& fill = shape.fill;
    const std::uint32_t first = premultipliedPixel(fill.color, fill.opacity * strength);
    if (!fill.isGradient())
        return {.colors = {first}};
    const std::uint32_t last = premultipliedPixel(fill.endColor, fill.endOpacity * strength);
    const std::uint32_t middle
        = fill.middleColor ? premultipliedPixel(*fill.middleColor, (fill.opacity + fill.endOpacity) * strength / 2)
                           : (first & last) + ((first ^ last) >> 1 & 0x7f7f7f7fU);
    // It is laid out on the shape at its own size, and stretched with it.
    const RectF box = RectF::of(shape.box());
    const Transform toBox = Transform::fitting({0, 0, 1, 1}, box);
    const PointF from = toBox.map(fill.from);
    const PointF run = toBox.map(fill.to) - from;
    const std::optional<Transform> toRamp = Transform{run.x, run.y, -run.y, run.x, from.x, from.y}
                                                .then(Transform::fitting(box, rect))
                                                .then(toWindow)
                                                .inverted();
    if (!toRamp)
        return {.colors = {last}};
    return {fill.kind == movie::Fill::Kind::Linear ? draw::Brush::Kind::Linear : draw::Brush::Kind::Radial,
            {first, middle, last},
            *toRamp,
            std::clamp(fill.cycles, 1, 100)};
}

draw::SharedTexture drawVector(const movie::VectorShape& shape, const RectF& rect, double drawn, const Plate& plate)
{
    const PointF zoom = Placement{plate.toWindow}.zoom();
    const double tolerance = 0.12 / std::max({zoom.x, zoom.y, 1e-6});
    std::vector<movie::Polyline> lines = movie::flattened(shape, rect, tolerance);
    const bool hasStroke = shape.stroke.width > 0;
    std::array regions{
        draw::Region{.isEvenOdd = true},
        draw::Region{.brush = {.colors = {premultipliedPixel(shape.stroke.color, shape.stroke.opacity)}}}};
    // The fill comes in as the line is finished.
    const double strength = hasStroke ? 4 * drawn - 3 : drawn;
    if (shape.fill.kind != movie::Fill::Kind::None && strength > 0) {
        regions[0].brush = brushOf(shape, rect, plate.toWindow, strength);
        regions[0].edges.reserve(64);
        for (const movie::Polyline& line : lines) {
            if (line.isClosed)
                regions[0].addOutline(line.points, plate.toWindow);
        }
    }
    if (hasStroke) {
        if (drawn < 1)
            lines = linesDrawnSoFar(lines, drawn);
        regions[1].edges.reserve(128);
        addStrokes(regions[1], lines, shape.stroke, plate.toWindow, tolerance);
    }
    return draw::filled(plate.window.size(), regions);
}

} // namespace

std::optional<draw::Quad> Vectors::quadOf(const runtime::DisplayItem& item, const Placement& own)
{
    const movie::VectorShape& shape = *item.member->as<movie::VectorShape>();
    const RectF rect = item.glide.value_or(RectF::of(item.rect));
    const Plate plate = Plate::of(rect.grown(shape.reach()), own);
    const double drawn = std::min(item.drawn / 100, 1.0);
    if (plate.window.isEmpty() || drawn <= 0)
        return std::nullopt;
    const auto bits = [](double value) { return std::bit_cast<std::uint64_t>(value + 0.0); };
    double sum = shape.stroke.width + shape.fill.color.argb();
    for (const movie::Curve& curve : shape.curves) {
        for (std::size_t index = 0; index < curve.vertices.size(); index += curve.vertices.size() / 8 + 1)
            sum = 0.9 * sum + curve.vertices[index].point.dot({1, 0.7});
    }
    const Key key{item.member.get(),
                  rect,
                  drawn,
                  plate.toWindow,
                  plate.window.size(),
                  hashOf(item.member.get(), bits(sum), bits(rect.width() + 0.7 * rect.height()), bits(drawn),
                         bits(plate.toWindow.m11), bits(plate.toWindow.m12))};
    if (const Entry* known = m_made.find(key))
        return plate.quadOf(known->texture, own.clip);
    draw::SharedTexture made = drawVector(shape, rect, drawn, plate);
    constexpr std::size_t slowToMake = 256 << 10;
    if (std::exchange(m_seenOnce[key.hash() % m_seenOnce.size()], key.hash()) == key.hash()
        || made->bytes() > slowToMake || item.effects.changesPicture())
        m_made.keep(key, {item.member, made}, made->bytes() + shape.vertexCount() * sizeof(movie::Vertex));
    return plate.quadOf(std::move(made), own.clip);
}

} // namespace footlight::compose
