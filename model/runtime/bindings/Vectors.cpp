// Director's names for vector shapes. It numbers the points of all a shape's curves in one row, from 1.

#include "model/base/Maths.h"
#include "model/lingo/vm/PropLists.h"
#include "model/lingo/vm/ScriptError.h"
#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/bindings/GradientLie.h"
#include "model/runtime/bindings/Stored.h"

#include <numbers>

namespace footlight::runtime {

namespace {

using movie::Fill;
using movie::VectorShape;

constexpr std::string_view fillModeNames[] = {"none", "solid", "gradient"};
constexpr std::string_view gradientNames[] = {"linear", "radial"};

const VectorShape& vectorOf(Vm& vm, Value self)
{
    return toContent<VectorShape>(vm, self, "a vector shape");
}

Value changeVector(Vm& vm, Value self, const std::function<void(VectorShape&)>& change)
{
    changeContent<VectorShape>(vm, self, "a vector shape", [&](VectorShape& shape) {
        vm.spend(shape.vertexCount());
        change(shape);
    });
    return {};
}

/// Whole numbers come back as they went in.
Value plainPoint(Vm& vm, PointF point)
{
    return point == PointF(point.rounded()) ? lingo::fromPoint(vm, point.rounded()) : fromPointF(vm, point);
}

Value vertexListOf(Vm& vm, Value self)
{
    std::vector<Value> entries;
    for (const movie::Curve& curve : vectorOf(vm, self).curves) {
        if (!entries.empty())
            entries.push_back(listOf(vm, std::array{vm.symbol("newCurve")}));
        for (const auto& [point, in, out] : curve.vertices) {
            lingo::PropList& entry = *vm.heap().propList();
            lingo::addEntry(vm, entry, vm.symbol("vertex"), plainPoint(vm, point));
            if (in != PointF() || out != PointF()) {
                lingo::addEntry(vm, entry, vm.symbol("handle1"), plainPoint(vm, out));
                lingo::addEntry(vm, entry, vm.symbol("handle2"), plainPoint(vm, in));
            }
            entries.push_back(Value::object(&entry));
        }
    }
    return listOf(vm, entries);
}

bool isClosedShape(const VectorShape& shape)
{
    return !shape.curves.empty() && shape.curves.front().isClosed;
}

void setVertexList(Vm& vm, Value self, Value to)
{
    if (!to.isList())
        lingo::failExpected(vm, translated("a list of vertices"), to);
    changeVector(vm, self, [&](VectorShape& shape) {
        const movie::Curve fresh{.isClosed = isClosedShape(shape)};
        shape.curves = {fresh};
        shape.polygon.reset();
        for (const Value entry : std::span(to.asList()->items, to.asList()->size)) {
            const auto part = [&](std::string_view key) {
                const Value point = optionIn(vm, entry, key);
                return point.isVoid() ? PointF() : toPointF(vm, point);
            };
            if (entry.isList())
                shape.curves.push_back(fresh);
            else
                shape.curves.back().vertices.push_back(
                    {toPointF(vm, optionIn(vm, entry, "vertex")), part("handle2"), part("handle1")});
        }
    });
}

/// The curve that a numbered point is in, and its place there.
std::pair<std::size_t, std::ptrdiff_t> placeOfVertex(const VectorShape& shape, int number, bool mayBeNew)
{
    if (number < 1 || (number > shape.vertexCount() && !mayBeNew))
        throw lingo::ScriptError(
            translated("There is no vertex %1 in a shape that has %2.", number, shape.vertexCount()));
    std::ptrdiff_t index = number - 1;
    std::size_t curve = 0;
    for (; curve + 1 < shape.curves.size() && index >= std::ssize(shape.curves[curve].vertices); ++curve)
        index -= std::ssize(shape.curves[curve].vertices);
    return {curve, std::min(index, std::ssize(shape.curves[curve].vertices))};
}

/// The first two arguments are the member and the point's number.
Value changeVertex(Vm& vm, Arguments in, bool mayBeNew,
                   const std::function<void(std::vector<movie::Vertex>&, std::ptrdiff_t)>& change)
{
    return changeVector(vm, in[0], [&](VectorShape& shape) {
        shape.curves.resize(std::max<std::size_t>(shape.curves.size(), 1));
        shape.polygon.reset();
        const auto [curve, index] = placeOfVertex(shape, lingo::toInteger(vm, in[1]), mayBeNew);
        change(shape.curves[curve].vertices, index);
    });
}

/// Two numbers, or a point, from that argument on.
PointF takeOffset(Vm& vm, Arguments in, std::size_t& next)
{
    if (in[next].isSequence())
        return toPointF(vm, in[next++]);
    next += 2;
    return {toFloatWithin(vm, in[next - 2], -maxCoordinate, maxCoordinate),
            toFloatWithin(vm, in[next - 1], -maxCoordinate, maxCoordinate)};
}

Value addVertex(Vm& vm, Arguments in)
{
    std::size_t next = 3;
    const PointF out = takeOffset(vm, in, next);
    const movie::Vertex vertex{toPointF(vm, in[2]), takeOffset(vm, in, next), out};
    return changeVertex(vm, in, true,
                        [&](auto& vertices, auto index) { vertices.insert(vertices.begin() + index, vertex); });
}

Value moveVertexPart(Vm& vm, Arguments in, PointF movie::Vertex::* part, std::size_t next)
{
    const PointF by = takeOffset(vm, in, next);
    return changeVertex(vm, in, false, [&](auto& vertices, auto index) {
        vertices[index].*part = (vertices[index].*part + by).withinLimits();
    });
}

Value newCurve(Vm& vm, Arguments in)
{
    return changeVector(vm, in[0], [&](VectorShape& shape) {
        std::ptrdiff_t index = toIntegerWithin(vm, in[1], 1, movie::maxVertices + 1) - 1;
        auto curve = shape.curves.begin();
        for (; curve != shape.curves.end() && index > std::ssize(curve->vertices); ++curve)
            index -= std::ssize(curve->vertices);
        if (curve == shape.curves.end())
            return shape.curves.push_back({.isClosed = isClosedShape(shape)});
        const movie::Curve rest{{curve->vertices.begin() + index, curve->vertices.end()}, curve->isClosed};
        curve->vertices.resize(index);
        shape.curves.insert(curve + 1, rest);
    });
}

/// `member.vertex` holds the member's number.
Value memberOfVertices(Vm& vm, Value vertices)
{
    return memberValue(toSlot(vm, Value::integer(vertices.asInteger())));
}

Value vertexAt(Vm& vm, Value self, Value number)
{
    const VectorShape& shape = vectorOf(vm, memberOfVertices(vm, self));
    const auto [curve, index] = placeOfVertex(shape, lingo::toInteger(vm, number), false);
    return plainPoint(vm, shape.curves[curve].vertices[index].point);
}

Value setVertexAt(Vm& vm, Arguments in)
{
    return changeVertex(vm, std::span<const Value>(std::array{memberOfVertices(vm, in[0]), in[1]}), false,
                        [&](auto& vertices, auto index) { vertices[index].point = toPointF(vm, in[2]); });
}

constexpr lingo::HostType verticesType{
    .type = types::vertices,
    .ilk = "object",
    .print = [](Vm&, Value) { return std::string("<vertices>"); },
    .item = vertexAt,
};
constexpr Builtin verticesCommands[]
    = {{"setAt", "vertices, number, point", "The same as `vertex[number] = point`.", setVertexAt}};
constexpr Property verticesProperties[]
    = {{"count", "How many there are.",
        [](Vm& vm, Value self) { return Value::integer(vectorOf(vm, memberOfVertices(vm, self)).vertexCount()); }}};

void changeGradient(Vm& vm, Value self, const std::function<void(VectorShape&, GradientLie&)>& change)
{
    changeVector(vm, self, [&](VectorShape& shape) {
        GradientLie lie = GradientLie::of(shape.fill);
        change(shape, lie);
        lie.applyTo(shape.fill);
    });
}

/// Director keeps the type of a gradient that is not in use.
Value gradientTypeOf(Vm& vm, Value self)
{
    const Fill& fill = vectorOf(vm, self).fill;
    return fill.isGradient() ? vm.symbol(gradientNames[fill.kind == Fill::Kind::Radial ? 1 : 0])
                             : readStored(vm, self, "gradientType", "#linear");
}

void setFillKind(Vm& vm, Value self, std::size_t mode, Value gradientType)
{
    const std::size_t type = toChoice(vm, gradientType, gradientNames);
    changeGradient(vm, self, [&](VectorShape& shape, GradientLie&) {
        shape.fill.kind = static_cast<Fill::Kind>(mode < 2 ? mode : mode + type);
    });
    writeStored(vm, self, "gradientType", vm.symbol(gradientNames[type]));
}

std::size_t fillModeOf(Vm& vm, Value self)
{
    return std::min<std::size_t>(static_cast<std::size_t>(vectorOf(vm, self).fill.kind), 2);
}

template <auto Part, auto Field>
constexpr Property vectorColor(std::string_view name, std::string_view help)
{
    return {name, help, [](Vm& vm, Value self) { return vm.heap().color(vectorOf(vm, self).*Part.*Field); },
            [](Vm& vm, Value self, Value to) {
                changeVector(vm, self, [&](VectorShape& shape) { shape.*Part.*Field = lingo::toColor(vm, to); });
            }};
}

template <double GradientLie::* Field>
constexpr Property gradientNumber(std::string_view name, std::string_view help)
{
    return {name, help, [](Vm& vm, Value self) { return Value::real(GradientLie::of(vectorOf(vm, self).fill).*Field); },
            [](Vm& vm, Value self, Value to) {
                changeGradient(vm, self, [&](VectorShape&, GradientLie& lie) {
                    lie.*Field = toFloatWithin(vm, to, -100'000, 100'000);
                });
            }};
}

constexpr auto vectorProperties = yielding<Property>({
    {"vertexList",
     "Its points, each as `[#vertex: point, #handle1: point, #handle2: point]`, with `[#newCurve]` between curves.",
     vertexListOf, setVertexList},
    {"vertex", "Its points, to read and set by number, as in `vertex[2]`. For their handles, use `vertexList`.",
     [](Vm& vm, Value self) { return Value::immediate(types::vertices, numberOfSlot(toMember(vm, self).slot)); }},
    {"closed", "Whether its curves join their ends. Only those that do are filled.",
     [](Vm& vm, Value self) { return Value::boolean(isClosedShape(vectorOf(vm, self))); },
     [](Vm& vm, Value self, Value to) {
         changeVector(vm, self, [&](VectorShape& shape) {
             shape.curves.resize(std::max<std::size_t>(shape.curves.size(), 1));
             for (movie::Curve& curve : shape.curves)
                 curve.isClosed = lingo::isTrue(to);
         });
     }},
    {"fillMode", "#none, #solid or #gradient.",
     [](Vm& vm, Value self) { return vm.symbol(fillModeNames[fillModeOf(vm, self)]); },
     [](Vm& vm, Value self, Value to) {
         setFillKind(vm, self, toChoice(vm, to, fillModeNames), gradientTypeOf(vm, self));
     }},
    {"gradientType", "#linear or #radial.", gradientTypeOf,
     [](Vm& vm, Value self, Value to) { setFillKind(vm, self, fillModeOf(vm, self), to); }},
    vectorColor<&VectorShape::fill, &Fill::color>("fillColor", "The color of its fill, or the first of its gradient."),
    vectorColor<&VectorShape::fill, &Fill::endColor>("endColor", "The last color of its gradient."),
    gradientNumber<&GradientLie::direction>("fillDirection",
                                            "The way its gradient runs, in degrees clockwise from left to right."),
    gradientNumber<&GradientLie::scale>("fillScale", "Its gradient's length, in percent of the shape."),
    {"fillOffset", "From the shape's middle to its gradient's, in pixels.",
     [](Vm& vm, Value self) {
         const RectF box = RectF::of(vectorOf(vm, self).box());
         return lingo::fromPoint(
             vm,
             (Transform::fitting({0, 0, 1, 1}, box).map(GradientLie::of(vectorOf(vm, self).fill).middle) - box.center())
                 .rounded());
     },
     [](Vm& vm, Value self, Value to) {
         changeGradient(vm, self, [&](VectorShape& shape, GradientLie& lie) {
             const RectF box = RectF::of(shape.box());
             lie.middle = Transform::fitting(box, {0, 0, 1, 1}).map(box.center() + toPointF(vm, to));
         });
     }},
    {"fillCycles", "How many times its gradient repeats.",
     [](Vm& vm, Value self) { return Value::integer(vectorOf(vm, self).fill.cycles); },
     [](Vm& vm, Value self, Value to) {
         changeVector(vm, self, [&](VectorShape& shape) { shape.fill.cycles = toIntegerWithin(vm, to, 1, 100); });
     }},
    vectorColor<&VectorShape::stroke, &movie::Stroke::color>("strokeColor", "The color of its line."),
    {"strokeWidth", "The width of its line, or 0 for none.",
     [](Vm& vm, Value self) { return Value::real(vectorOf(vm, self).stroke.width); },
     [](Vm& vm, Value self, Value to) {
         changeVector(vm, self,
                      [&](VectorShape& shape) { shape.stroke.width = toFloatWithin(vm, to, 0, movie::maxLineWidth); });
     }},
    storedProperty<"backgroundColor", "0">("Only stored: the ground of a vector shape is always clear."),
});

constexpr auto vectorCommands = yielding<Builtin>({
    {"addVertex", "member, number, point, [handle1], [handle2]",
     "Adds a point that takes that number. Each handle is a point, or two numbers.", addVertex},
    {"deleteVertex", "member, number", "Removes a point.",
     [](Vm& vm, Arguments in) {
         return changeVertex(vm, in, false,
                             [](auto& vertices, auto index) { vertices.erase(vertices.begin() + index); });
     }},
    {"moveVertex", "member, number, across, down", "Moves a point by so much.",
     [](Vm& vm, Arguments in) { return moveVertexPart(vm, in, &movie::Vertex::point, 2); }},
    {"moveVertexHandle", "member, number, handle, across, down",
     "Moves a point's handle 1, which leads on, or its handle 2, which leads back.",
     [](Vm& vm, Arguments in) {
         return moveVertexPart(vm, in, lingo::toInteger(vm, in[2]) == 1 ? &movie::Vertex::out : &movie::Vertex::in, 3);
     }},
    {"newCurve", "member, number", "Begins another curve with the point of that number.", newCurve},
});

} // namespace

void addVectorBindings(lingo::Vocabulary& vocabulary)
{
    vocabulary.add(lingo::Topic{"A vector shape", types::member, vectorCommands, vectorProperties});
    vocabulary.add(verticesType);
    vocabulary.add(
        lingo::Topic{"The `vertex` of a vector shape", types::vertices, verticesCommands, verticesProperties});
}

} // namespace footlight::runtime
