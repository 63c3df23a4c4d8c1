#include "model/director/VectorShapes.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/runtime/bindings/GradientLie.h"
#include <bit>
#include <cmath>

namespace footlight::director {

namespace {

/// Steps through Lingo values as the vector shape Xtra stores them.
class StoredValues {
public:
    enum Type { Symbol = 2, List = 7, Location = 8, PropertyList = 10, Rgb = 18 };

    explicit StoredValues(const Reader& bytes)
        : m_bytes(bytes)
    {
    }

    bool isAt(Type type) const { return m_bytes.s32(m_at) == type; }

    /// Gives how many entries follow.
    std::size_t open(Type type)
    {
        expect(type);
        return m_bytes.u32(take(4));
    }

    std::string_view symbol()
    {
        constexpr std::size_t isRepeat = 0x80000000;
        const std::size_t size = open(Symbol);
        if (size < isRepeat)
            return m_symbols.emplace_back(m_bytes.part(take(size), size).bytes());
        if (size - isRepeat >= m_symbols.size())
            m_bytes.fail(translated("its list of points makes no sense"));
        return m_symbols[size - isRepeat];
    }

    PointF point()
    {
        expect(Location);
        const auto coordinate = [this] { return std::clamp(m_bytes.s32(take(4)), -32768, 32767); };
        const int y = coordinate();
        return Point{coordinate(), y};
    }

    Color color()
    {
        expect(Rgb);
        const std::size_t at = take(12);
        return m_bytes.color(at + 3, at + 7, at + 11);
    }

private:
    std::size_t take(std::size_t count) { return std::exchange(m_at, m_at + count); }

    void expect(Type type)
    {
        if (m_bytes.s32(take(4)) != type)
            m_bytes.fail(translated("its list of points makes no sense"));
    }

    Reader m_bytes;
    std::size_t m_at = 0;
    std::vector<std::string_view> m_symbols;
};

/// `middle` is where the points count from.
std::vector<movie::Curve> storedCurves(StoredValues& values, bool isClosed, PointF middle)
{
    std::vector<movie::Curve> curves{{.isClosed = isClosed}};
    const std::size_t count = values.open(StoredValues::List);
    if (count > movie::maxVertices)
        throw Damage(translated("it has more than the limit of %1 points", movie::maxVertices));
    for (std::size_t index = 0; index < count; ++index) {
        if (values.isAt(StoredValues::List)) {
            for (std::size_t left = values.open(StoredValues::List); left > 0; --left)
                values.symbol();
            curves.push_back({.isClosed = isClosed});
            continue;
        }
        movie::Vertex& vertex = curves.back().vertices.emplace_back();
        for (std::size_t left = values.open(StoredValues::PropertyList); left > 0; --left) {
            const std::string_view key = values.symbol();
            (equalFolded(key, "handle1")   ? vertex.out
             : equalFolded(key, "handle2") ? vertex.in
                                           : vertex.point)
                = values.point();
        }
        vertex.point = vertex.point + middle;
    }
    std::erase_if(curves, [](const movie::Curve& curve) { return curve.vertices.empty(); });
    return curves;
}

double storedFloat(const Reader& data, std::size_t at, double least, double most)
{
    const double value = std::bit_cast<float>(data.s32(at));
    return std::isnan(value) ? least : std::clamp(value, least, most);
}

Point storedPoint(const Reader& data, std::size_t at)
{
    return {std::clamp(data.s32(at + 4), -32768, 32767), std::clamp(data.s32(at), -32768, 32767)};
}

} // namespace

Size sizeOfVectorShape(const Reader& data)
{
    const auto [width, height] = storedPoint(data, 36);
    return {std::max(width, 1), std::max(height, 1)};
}

movie::VectorShape readVectorShape(const Reader& data)
{
    using Kind = movie::Fill::Kind;
    const Size size = sizeOfVectorShape(data);
    const bool isCentered = data.u32(16) != 0;
    const Point middle = isCentered ? Point() : Point{size.width / 2, size.height / 2} - storedPoint(data, 20);

    StoredValues values(data.from(164));
    movie::VectorShape shape;
    shape.stroke = {.width = storedFloat(data, 132, 0, movie::maxLineWidth), .color = values.color()};
    shape.fill.color = values.color();
    values.color(); // The background.
    shape.fill.endColor = values.color();
    shape.curves = storedCurves(values, data.u32(128) != 0, middle);

    const std::size_t mode = data.u32(136);
    shape.fill.kind = mode == 0            ? Kind::None
                      : mode == 1          ? Kind::Solid
                      : data.u32(140) == 0 ? Kind::Linear
                                           : Kind::Radial;
    shape.fill.cycles = std::clamp(data.s32(160), 1, 100);
    const RectF box = RectF::of(shape.box());
    const runtime::GradientLie lie{
        storedFloat(data, 148, -3600, 3600), storedFloat(data, 144, 1, 1000),
        Transform::fitting(box, {0, 0, 1, 1}).map(box.center() + PointF(storedPoint(data, 152)))};
    lie.applyTo(shape.fill);
    return shape;
}

} // namespace footlight::director
