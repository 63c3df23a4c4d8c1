#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/lingo/builtins/Builtins.h"
#include "model/lingo/vm/Coercion.h"
#include "model/lingo/vm/Comparison.h"
#include "model/lingo/vm/Operators.h"
#include "model/lingo/vm/Vm.h"

namespace footlight::lingo {

namespace {

enum Edge { Left, Top, Right, Bottom };

/// The parts of a point or rect as they are: floats stay floats.
template <std::size_t Count>
std::array<Value, Count> partsOf(Vm& vm, Value value)
{
    if (!value.isSequence() || value.asList()->size != Count)
        failExpected(vm, Count == 2 ? translated("a point") : translated("a rect"), value);
    std::array<Value, Count> parts;
    std::ranges::transform(value.asList()->values(), parts.begin(), [&](Value part) { return toNumber(vm, part); });
    return parts;
}

Value rectOf(Vm& vm, const std::array<Value, 4>& edges)
{
    return Value::object(vm.heap().list(edges, Type::Rect));
}

Value newPoint(Vm& vm, Arguments in)
{
    const auto part = [&](Value value) { return value.isNumber() ? value : toNumber(vm, value); };
    return vm.heap().point(part(in[0]), part(in[1]));
}

Value newRect(Vm& vm, Arguments in)
{
    if (in.size() >= 4)
        return rectOf(vm, {toNumber(vm, in[0]), toNumber(vm, in[1]), toNumber(vm, in[2]), toNumber(vm, in[3])});
    const auto first = partsOf<2>(vm, in[0]);
    const auto second = partsOf<2>(vm, in[1]);
    return rectOf(vm, {first[0], first[1], second[0], second[1]});
}

Value isInside(Vm& vm, Arguments in)
{
    const auto point = partsOf<2>(vm, in[0]);
    const auto rect = partsOf<4>(vm, in[1]);
    const auto within = [&](int axis) {
        return point[axis].asNumber() >= rect[axis].asNumber() && point[axis].asNumber() < rect[axis + 2].asNumber();
    };
    return Value::boolean(within(0) && within(1));
}

/// The outer edges of two rects, or the inner ones.
template <bool Outer>
Value combinedRect(Vm& vm, Arguments in)
{
    auto edges = partsOf<4>(vm, in[0]);
    const auto others = partsOf<4>(vm, in[1]);
    for (int edge = Left; edge <= Bottom; ++edge) {
        if ((others[edge].asNumber() < edges[edge].asNumber()) == (Outer == (edge < Right)))
            edges[edge] = others[edge];
    }
    const bool isEmpty
        = edges[Right].asNumber() <= edges[Left].asNumber() || edges[Bottom].asNumber() <= edges[Top].asNumber();
    return !Outer && isEmpty ? fromRect(vm, {}) : rectOf(vm, edges);
}

Value movedEdges(Vm& vm, Arguments in, Operator leftAndTop)
{
    auto edges = partsOf<4>(vm, in[0]);
    for (int edge = Left; edge <= Bottom; ++edge)
        edges[edge]
            = arithmetic(vm, edge < Right ? leftAndTop : Operator::Add, edges[edge], toNumber(vm, in[1 + edge % 2]));
    return rectOf(vm, edges);
}

Value offsetOf(Vm& vm, Arguments in)
{
    if (in[0].type() == Type::Rect)
        return movedEdges(vm, in, Operator::Add);
    const std::string_view needle = toString(vm, in[0]).view();
    const String& text = textOf(vm, in[1]);
    const std::size_t found = needle.empty() ? std::string_view::npos : findFolded(text.view(), needle);
    vm.spend(std::min<std::size_t>(found, text.size));
    if (found == std::string_view::npos)
        return Value::integer(0);
    return Value::integer(static_cast<int>(text.isAscii() ? found : characterCount(text.view().substr(0, found))) + 1);
}

Value mapped(Vm& vm, Arguments in)
{
    if (!in[0].isTuple())
        failExpected(vm, translated("a point or a rect"), in[0]);
    const auto from = partsOf<4>(vm, in[1]);
    const auto to = partsOf<4>(vm, in[2]);
    const auto extent = [&](const std::array<Value, 4>& rect, int axis) {
        return arithmetic(vm, Operator::Subtract, rect[axis + 2], rect[axis]);
    };
    List* result = vm.heap().list(in[0].asList()->values(), in[0].type());
    for (std::uint32_t index = 0; index < result->size; ++index) {
        const int axis = static_cast<int>(index % 2);
        Value part = arithmetic(vm, Operator::Subtract, result->items[index], from[axis]);
        part = arithmetic(vm, Operator::Divide, arithmetic(vm, Operator::Multiply, part, extent(to, axis)),
                          extent(from, axis));
        result->items[index] = arithmetic(vm, Operator::Add, part, to[axis]);
    }
    return Value::object(result);
}

template <int Index>
constexpr Property tuplePart(std::string_view name, std::string_view help)
{
    return {name, help, [](Vm&, Value self) { return self.asList()->items[Index]; },
            [](Vm& vm, Value self, Value to) {
                vm.heap().willChange(*self.asList());
                self.asList()->items[Index] = toNumber(vm, to);
            }};
}

template <int Axis>
constexpr Property rectExtent(std::string_view name, std::string_view help)
{
    return {name, help,
            [](Vm& vm, Value self) {
                return arithmetic(vm, Operator::Subtract, self.asList()->items[Axis + 2], self.asList()->items[Axis]);
            },
            [](Vm& vm, Value self, Value to) {
                vm.heap().willChange(*self.asList());
                self.asList()->items[Axis + 2]
                    = arithmetic(vm, Operator::Add, self.asList()->items[Axis], toNumber(vm, to));
            }};
}

constexpr Builtin geometryFunctions[] = {
    {"point", "h, v", "A new point.", newPoint},
    {"rect", "left, top, [right, bottom]", "A new rect, from four edges or two corner points.", newRect},
    {"inside", "point, rect", "Whether the point is in the rect, whose right and bottom edges are outside.", isInside},
    {"union", "rect, rect", "The smallest rect around both.", combinedRect<true>},
    {"intersect", "rect, rect", "The overlap, or all zeros.", combinedRect<false>},
    {"inflate", "rect, h, v", "The rect grown on every side.",
     [](Vm& vm, Arguments in) { return movedEdges(vm, in, Operator::Subtract); }},
    {"offset", "rect, h, [v]", "The rect moved. With two strings: where the first starts in the second, or 0.",
     offsetOf},
    {"map", "target, fromRect, toRect", "A point or rect carried from one rect to the same place in another.", mapped},
};

constexpr Property pointParts[]
    = {tuplePart<0>("locH", "The distance from the left."), tuplePart<1>("locV", "The distance from the top.")};

constexpr Property rectParts[] = {
    tuplePart<Left>("left", "The left edge."),    tuplePart<Top>("top", "The top edge."),
    tuplePart<Right>("right", "The right edge."), tuplePart<Bottom>("bottom", "The bottom edge."),
    rectExtent<0>("width", "Right minus left."),  rectExtent<1>("height", "Bottom minus top."),
};

} // namespace

void addGeometryBuiltins(Vocabulary& vocabulary)
{
    vocabulary.add(Topic{"Points and rects", Type::Void, geometryFunctions});
    vocabulary.add(Topic{"A point", Type::Point, {}, pointParts});
    vocabulary.add(Topic{"A rect", Type::Rect, {}, rectParts});
}

} // namespace footlight::lingo
