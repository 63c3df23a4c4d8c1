#include "views/inspector/VectorProperties.h"

#include "model/movie/VectorGeometry.h"
#include "model/movie/score/MorphEdits.h"
#include "model/movie/score/VectorEdits.h"
#include "model/runtime/scene/MediaSource.h"
#include "views/inspector/MemberRows.h"
#include "views/stage/VectorLooks.h"

#include <algorithm>
#include <set>

namespace footlight::views {

namespace {

/// A property of a shape, be that a member's or one that is seen in a morph.
struct ShapeRow {
    PropertySpec spec;
    std::function<std::optional<Literal>(const movie::VectorShape&)> get;
    std::function<void(movie::VectorShape&, const Literal&)> set;
};

class VectorTable : MemberRows {
    Q_DECLARE_TR_FUNCTIONS(VectorTable)

public:
    static std::vector<ShapeRow> shapeRows()
    {
        std::vector<ShapeRow> rows = formRows();
        for (const std::vector<ShapeRow>& part : {fillRows(), lineRows()})
            rows.insert(rows.end(), part.begin(), part.end());
        return rows;
    }

    static Row ofMember(const ShapeRow& row)
    {
        return {row.spec,
                [get = row.get](const movie::Movie& movie, MemberId id) {
                    const auto* shape = contentOf<Vector>(movie, id);
                    return shape ? get(*shape) : std::nullopt;
                },
                [set = row.set](const movie::Movie& movie, MemberId id, const Literal& value) {
                    Vector shape = *contentOf<Vector>(movie, id);
                    set(shape, value);
                    return movie::setVectorShape(movie, id, std::move(shape));
                }};
    }

    static PropertyRow<SpanId> ofSprite(const ShapeRow& row, const movie::PoseScope& scope)
    {
        return {row.spec,
                [get = row.get, frame = scope.frame](const movie::Movie& movie, SpanId id) {
                    const auto shape
                        = movie.span(id) ? movie::vectorShapeAt(movie, *movie.span(id), frame) : std::nullopt;
                    return shape ? get(*shape) : std::nullopt;
                },
                [row, scope](const movie::Movie& movie, SpanId id, const Literal& value) {
                    return movie::restyleShapes(movie, id, scope, [&](Vector& shape) {
                        if (row.get(shape))
                            row.set(shape, value);
                    });
                }};
    }

    /// The way from a plain rectangle or oval to all that a vector shape can do.
    static PropertyRow<SpanId> plainGradient(const movie::PoseScope& scope)
    {
        return {withChoices(makeSpec("gradient", tr("Gradient"), Kind::Integer,
                                     tr("Choosing one makes it a vector shape, which can also have an outline.")),
                            {tr("None"), tr("Linear"), tr("Radial")}),
                [frame = scope.frame](const movie::Movie& movie, SpanId id) {
                    const auto* plain
                        = movie.span(id) ? contentOf<movie::Shape>(movie, movie.span(id)->memberAt(frame)) : nullptr;
                    return plain && plain->filled && plain->kind != movie::ShapeKind::Line ? std::optional(Literal{0})
                                                                                           : std::nullopt;
                },
                [scope](const movie::Movie& movie, SpanId id, const Literal& value) {
                    const Result<movie::Movie> made = movie::makeVectorShapes(movie, {&id, 1});
                    const auto change = [&](Vector& shape) {
                        setFillKind(shape.fill, fromLiteral<int>(value) == 1 ? Fill::Kind::Linear : Fill::Kind::Radial);
                    };
                    return made ? movie::restyleShapes(*made, id, scope, change) : made;
                }};
    }

    static std::vector<ShapeRow> formRows()
    {
        const Test isPolygon = [](const Vector& shape) { return shape.polygon.has_value(); };
        return {
            ofPolygon(isPolygon, &movie::Polygon::sides,
                      makeSpec("polygonSides", tr("Sides"), Kind::Integer, tr("Or a star’s points."), {}, {{3, 40}})),
            ofPolygon(isPolygon, &movie::Polygon::depth,
                      makeSpec("notchDepth", tr("Notch depth"), Kind::Integer, tr("In percent. Above 0 it is a star."),
                               {}, {{0, 95}})),
            row(
                hasCorners,
                makeSpec("cornerRadius", tr("Corner radius"), Kind::Float,
                         tr("In pixels. It rounds the sharp corners."), {0.0}, {{0, 200, 1}}),
                [](const Vector& shape) { return toLiteral(shape.cornerRadius); },
                [](Vector& shape, const Literal& value) { shape.cornerRadius = fromLiteral<double>(value); }),
        };
    }

    static std::vector<ShapeRow> fillRows()
    {
        const Test isFilled
            = [](const Vector& shape) { return hasClosedCurve(shape) && shape.fill.kind != Fill::Kind::None; };
        const Test isGradient = [](const Vector& shape) { return hasClosedCurve(shape) && shape.fill.isGradient(); };
        return {
            row(
                hasClosedCurve,
                withChoices(
                    makeSpec("fillKind", tr("Fill"), Kind::Integer, tr("Drag a gradient’s two handles on the Stage.")),
                    {tr("None"), tr("Solid"), tr("Linear gradient"), tr("Radial gradient")}),
                [](const Vector& shape) { return toLiteral(shape.fill.kind); },
                [](Vector& shape, const Literal& value) { setFillKind(shape.fill, fromLiteral<Fill::Kind>(value)); }),
            field(isFilled, &Fill::color,
                  makeSpec("fillColor", tr("Fill color"), Kind::Color, tr("A gradient begins with it."))),
            field(isFilled, &Fill::opacity, opacitySpec("fillOpacity", tr("Fill opacity"))),
            row(
                isGradient,
                makeSpec("hasMiddleColor", tr("Three colors"), Kind::Boolean, tr("Adds a color halfway along."), {0}),
                [](const Vector& shape) { return toLiteral(shape.fill.middleColor.has_value()); },
                [](Vector& shape, const Literal& value) {
                    shape.fill.middleColor = fromLiteral<bool>(value) ? std::optional(white) : std::nullopt;
                }),
            row([isGradient](const Vector& shape) { return isGradient(shape) && shape.fill.middleColor; },
                makeSpec("middleColor", tr("Middle color"), Kind::Color, {}),
                [](const Vector& shape) { return toLiteral(shape.fill.middleColor.value_or(white)); },
                [](Vector& shape, const Literal& value) { shape.fill.middleColor = fromLiteral<Color>(value); }),
            field(isGradient, &Fill::endColor, makeSpec("endColor", tr("End color"), Kind::Color, {})),
            field(isGradient, &Fill::endOpacity, opacitySpec("endOpacity", tr("End opacity"))),
        };
    }

    static std::vector<ShapeRow> lineRows()
    {
        const Test hasLine = [](const Vector& shape) { return shape.stroke.width > 0; };
        const auto lineThat = [](const Test& test) -> Test {
            return [test](const Vector& shape) { return shape.stroke.width > 0 && test(shape); };
        };
        const Test isOpen
            = [](const Vector& shape) { return !std::ranges::all_of(shape.curves, &movie::Curve::isClosed); };
        const Test isBroken = [](const Vector& shape) { return shape.stroke.gap > 0; };
        const Test isDashed = [](const Vector& shape) { return patternOf(shape.stroke) == Pattern::Dashes; };
        const Test hasEnds = [=](const Vector& shape) { return isOpen(shape) || isBroken(shape); };
        const auto headSpec = [](const char* key, const QString& label) {
            return withChoices(makeSpec(key, label, Kind::Integer, {}, {0}),
                               {tr("None"), tr("Arrow"), tr("Triangle"), tr("Dot")});
        };
        return {
            field([](const Vector&) { return true; }, &Stroke::width,
                  makeSpec("strokeWidth", tr("Line width"), Kind::Float, tr("In pixels. At 0 there is no line."), {},
                           {{0, 100, 0.5}})),
            field(hasLine, &Stroke::color, makeSpec("strokeColor", tr("Line color"), Kind::Color, {})),
            field(hasLine, &Stroke::opacity, opacitySpec("strokeOpacity", tr("Line opacity"))),
            row(
                hasLine,
                withChoices(makeSpec("strokePattern", tr("Line style"), Kind::Integer, {}, {0}),
                            {tr("Solid"), tr("Dashes"), tr("Dots")}),
                [](const Vector& shape) { return toLiteral(patternOf(shape.stroke)); },
                [](Vector& shape, const Literal& value) { setPattern(shape.stroke, fromLiteral<Pattern>(value)); }),
            field(lineThat(isDashed), &Stroke::dash,
                  makeSpec("strokeDash", tr("Dash"), Kind::Float, tr("In pixels."), {}, {{1, 400, 1}})),
            field(lineThat(isBroken), &Stroke::gap,
                  makeSpec("strokeGap", tr("Gap"), Kind::Float, tr("In pixels."), {}, {{1, 400, 1}})),
            field(lineThat(hasEnds), &Stroke::cap,
                  withChoices(makeSpec("strokeCap", tr("Caps"), Kind::Integer, tr("How the line and its dashes end.")),
                              {tr("Round"), tr("Flat"), tr("Square")})),
            field(lineThat(hasCorners), &Stroke::join,
                  withChoices(makeSpec("strokeJoin", tr("Joins"), Kind::Integer, tr("How the line turns a corner.")),
                              {tr("Round"), tr("Sharp"), tr("Cut off")})),
            field(lineThat(isOpen), &Stroke::firstHead, headSpec("firstHead", tr("Start arrow"))),
            field(lineThat(isOpen), &Stroke::lastHead, headSpec("lastHead", tr("End arrow"))),
        };
    }

    static PropertyTable<MemberId> sliceRows(runtime::MediaSource& media)
    {
        using movie::Insets;
        return {slicing(media), slice(media, &Insets::left, "sliceLeft", tr("Left slice")),
                slice(media, &Insets::top, "sliceTop", tr("Top slice")),
                slice(media, &Insets::right, "sliceRight", tr("Right slice")),
                slice(media, &Insets::bottom, "sliceBottom", tr("Bottom slice"))};
    }

private:
    using Vector = movie::VectorShape;
    using Fill = movie::Fill;
    using Stroke = movie::Stroke;
    using Test = std::function<bool(const Vector&)>;
    enum class Pattern { Solid, Dashes, Dots };

    static bool hasCorners(const Vector& shape)
    {
        return std::ranges::any_of(shape.curves, [](const movie::Curve& curve) {
            const std::size_t ends = curve.isClosed ? 0 : 1;
            for (std::size_t index = ends; index + ends < curve.vertices.size(); ++index) {
                const movie::Vertex& vertex = curve.vertices[index];
                if (vertex.in.dot(vertex.out) >= -0.99 * vertex.in.length() * vertex.out.length())
                    return true;
            }
            return false;
        });
    }

    /// A new gradient's handles lie inside the shape, clear of the handles that resize it.
    static void setFillKind(Fill& fill, Fill::Kind kind)
    {
        fill.kind = kind;
        fill.from = kind == Fill::Kind::Radial ? PointF{0.5, 0.5} : PointF{0.5, 0.12};
        fill.to = kind == Fill::Kind::Radial ? PointF{0.85, 0.85} : PointF{0.5, 0.88};
    }

    static Pattern patternOf(const Stroke& stroke)
    {
        if (stroke.gap <= 0)
            return Pattern::Solid;
        return stroke.dash > 0 ? Pattern::Dashes : Pattern::Dots;
    }

    static void setPattern(Stroke& stroke, Pattern pattern)
    {
        const double unit = std::clamp(std::round(stroke.width), 2.0, 100.0);
        stroke.dash = pattern == Pattern::Dashes ? 3 * unit : 0;
        stroke.gap = pattern == Pattern::Solid ? 0 : 2 * unit;
    }

    static PropertySpec opacitySpec(const char* key, const QString& label)
    {
        return makeSpec(key, label, Kind::Integer, tr("In percent."), {100}, {{0, 100}});
    }

    static ShapeRow row(const Test& applies, const PropertySpec& spec, const std::function<Literal(const Vector&)>& get,
                        const std::function<void(Vector&, const Literal&)>& set)
    {
        return {
            spec,
            [applies, get](const Vector& shape) { return applies(shape) ? std::optional(get(shape)) : std::nullopt; },
            [set, range = spec.range](Vector& shape, const Literal& value) {
                set(shape, range ? Literal{std::clamp(fromLiteral<double>(value), range->min, range->max)} : value);
                // Dots are nothing but their caps.
                if (patternOf(shape.stroke) == Pattern::Dots && shape.stroke.cap == Stroke::Cap::Flat)
                    shape.stroke.cap = Stroke::Cap::Round;
            }};
    }

    /// A field of the fill or of the line.
    template <typename Part, typename T>
    static ShapeRow field(const Test& applies, T Part::* which, const PropertySpec& spec)
    {
        const auto part = std::get<Part Vector::*>(std::tuple(&Vector::fill, &Vector::stroke));
        return row(
            applies, spec, [=](const Vector& shape) { return toLiteral(shape.*part.*which); },
            [=](Vector& shape, const Literal& value) { shape.*part.*which = fromLiteral<T>(value); });
    }

    static ShapeRow ofPolygon(const Test& applies, int movie::Polygon::* which, const PropertySpec& spec)
    {
        return row(
            applies, spec,
            [which](const Vector& shape) { return toLiteral(shape.polygon.value_or(movie::Polygon()).*which); },
            [which](Vector& shape, const Literal& value) {
                movie::Polygon polygon = shape.polygon.value_or(movie::Polygon());
                polygon.*which = fromLiteral<int>(value);
                shape.curves = {movie::curveOfPolygon(polygon, shape.bounds())};
                shape.polygon = polygon;
            });
    }

    static Result<movie::Movie> withSlices(const movie::Movie& movie, MemberId id, movie::Insets slices)
    {
        movie::Member member = *movie.member(id);
        member.as<movie::Bitmap>()->slices = slices;
        return movie.withMember(std::move(member));
    }

    static Row slicing(runtime::MediaSource& media)
    {
        return {makeSpec("nineSlice", tr("Nine-slice"), Kind::Boolean,
                         tr("Its corners keep their shape when it is resized. Drag the four guides on the Stage."),
                         {0}),
                [](const movie::Movie& movie, MemberId id) {
                    const auto* picture = contentOf<movie::Bitmap>(movie, id);
                    return picture ? std::optional(toLiteral(picture->slices != movie::Insets())) : std::nullopt;
                },
                [&media](const movie::Movie& movie, MemberId id, const Literal& value) {
                    const Size size = media.naturalSize(*movie.member(id));
                    const int border = fromLiteral<bool>(value) ? std::min(size.width, size.height) / 3 : 0;
                    return withSlices(movie, id, {border, border, border, border});
                }};
    }

    static Row slice(runtime::MediaSource& media, int movie::Insets::* side, const char* key, const QString& label)
    {
        return {makeSpec(key, label, Kind::Integer, tr("In the picture’s pixels, from that edge.")),
                [side](const movie::Movie& movie, MemberId id) {
                    const auto* picture = contentOf<movie::Bitmap>(movie, id);
                    return picture && picture->slices != movie::Insets()
                               ? std::optional(toLiteral(picture->slices.*side))
                               : std::nullopt;
                },
                [&media, side](const movie::Movie& movie, MemberId id, const Literal& value) -> Result<movie::Movie> {
                    movie::Insets slices = contentOf<movie::Bitmap>(movie, id)->slices;
                    const int before = std::exchange(slices.*side, fromLiteral<int>(value));
                    const Size size = media.naturalSize(*movie.member(id));
                    const bool overlaps
                        = slices.left + slices.right >= size.width || slices.top + slices.bottom >= size.height;
                    if (slices.*side < 0 || (overlaps && slices.*side > before))
                        return Error{tr("Slices cannot be negative, and must leave some of the picture’s %1 × %2 "
                                        "pixels between them.")
                                         .arg(size.width)
                                         .arg(size.height)
                                         .toStdString()};
                    return withSlices(movie, id, slices);
                }};
    }
};

} // namespace

PropertyTable<MemberId> vectorRows(runtime::MediaSource& media)
{
    PropertyTable<MemberId> table = VectorTable::sliceRows(media);
    std::ranges::transform(VectorTable::shapeRows(), std::back_inserter(table), VectorTable::ofMember);
    return table;
}

Subject withShapesOfSprites(const Subject& ofMembers, const std::vector<SpanId>& sprites, const movie::PoseScope& scope)
{
    PropertyTable<SpanId> rows{VectorTable::plainGradient(scope)};
    std::ranges::transform(VectorTable::shapeRows(), std::back_inserter(rows),
                           [&](const ShapeRow& row) { return VectorTable::ofSprite(row, scope); });
    std::set<std::string> keys;
    for (const PropertyRow<SpanId>& row : rows)
        keys.insert(row.spec.key);
    const Subject ofSprites = tableSubject(std::move(rows), sprites);
    const auto read = [=](const movie::Movie& movie) {
        std::vector<Field> fields = ofMembers.read(movie);
        std::erase_if(fields, [&](const Field& field) { return keys.contains(field.spec.key); });
        std::ranges::move(ofSprites.read(movie), std::back_inserter(fields));
        return fields;
    };
    const auto write = [=](const movie::Movie& movie, const std::vector<Change>& changes) {
        Result<movie::Movie> result = movie;
        for (const Change& change : changes) {
            if (result)
                result = (keys.contains(change.key) ? ofSprites : ofMembers).write(*result, {change});
        }
        return result;
    };
    return {read, write};
}

} // namespace footlight::views
