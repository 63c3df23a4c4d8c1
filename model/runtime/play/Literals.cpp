#include "model/runtime/play/Literals.h"

#include "model/base/Translation.h"
#include "model/lingo/vm/PropLists.h"
#include "model/lingo/vm/Walk.h"
#include "model/runtime/play/References.h"

#include <cmath>

namespace footlight::runtime {

namespace {

/// Shallow enough that a movie which holds it stays within the file format's limit on nesting.
constexpr int deepestParameter = 16;

struct ValueMaker {
    Vm& vm;

    Value operator()(std::monostate) const { return {}; }
    Value operator()(int number) const { return Value::integer(number); }
    Value operator()(double number) const { return Value::real(std::isnan(number) ? 0 : number); }
    Value operator()(const std::string& text) const { return vm.string(text); }
    Value operator()(const Literal::Symbol& symbol) const
    {
        return Value::symbol(vm.symbols().internLiteral(symbol.name));
    }
    Value operator()(MemberId id) const { return memberValue(movieOf(vm).slotOf(id).value_or(Slot{})); }
    Value operator()(SpanId id) const
    {
        const movie::Span* span = movieOf(vm).span(id);
        return Value::integer(span ? span->channel : 0);
    }
    Value operator()(Slot slot) const { return memberValue(slot); }
    Value operator()(PointF point) const { return vm.heap().point(part(point.x), part(point.y)); }
    Value operator()(const RectF& rect) const
    {
        return Value::object(vm.heap().list(
            std::array{part(rect.left), part(rect.top), part(rect.right), part(rect.bottom)}, lingo::Type::Rect));
    }
    Value operator()(Color color) const { return vm.heap().color(color); }
    Value operator()(const Literal::List& items) const
    {
        lingo::List* list = vm.heap().list();
        for (const Literal& item : items)
            vm.heap().append(*list, toValue(vm, item));
        return Value::object(list);
    }
    Value operator()(const Literal::Props& props) const
    {
        lingo::PropList* list = vm.heap().propList(props.keys.size());
        for (std::size_t index = 0; index < props.keys.size(); ++index)
            lingo::addEntry(vm, *list, toValue(vm, props.keys[index]), toValue(vm, props.values[index]));
        return Value::object(list);
    }

    Value part(double number) const
    {
        const int whole = lingo::roundToInteger(number);
        return whole == number ? Value::integer(whole) : (*this)(number);
    }
};

double finiteNumber(Value number)
{
    return std::isfinite(number.asNumber()) ? number.asNumber() : 0;
}

/// `budget` counts down the bytes that the literal may still take.
Literal literalOf(Vm& vm, Value value, int depth, std::ptrdiff_t& budget)
{
    budget -= static_cast<std::ptrdiff_t>(sizeof(Literal) + (value.isString() ? value.asString()->size : 0));
    if (budget < 0 || depth > deepestParameter)
        throw lingo::ScriptError(translated("This value is too large, or nested too deeply, to be a parameter."));
    const auto part = [value](int index) { return finiteNumber(value.asList()->items[index]); };
    switch (value.type()) {
    case lingo::Type::Integer:
        return {value.asInteger()};
    case lingo::Type::Float:
        return {finiteNumber(value)};
    case lingo::Type::String:
        return {toText(vm, value)};
    case lingo::Type::Symbol:
        return {Literal::Symbol{toText(vm, value)}};
    case lingo::Type::Point:
        return {PointF{part(0), part(1)}};
    case lingo::Type::Rect:
        return {RectF{part(0), part(1), part(2), part(3)}};
    case lingo::Type::Color:
        return {lingo::toColor(vm, value)};
    case lingo::Type::List:
    case lingo::Type::PropList: {
        Literal::Props props;
        for (std::size_t index = 0; index < lingo::sizeOfList(value); ++index) {
            if (value.isPropList())
                props.keys.push_back(literalOf(vm, value.asPropList()->items[index].key, depth + 1, budget));
            props.values.push_back(literalOf(vm, lingo::itemOfList(value, index), depth + 1, budget));
        }
        return value.isPropList() ? Literal{std::move(props)} : Literal{std::move(props.values)};
    }
    default:
        break;
    }
    if (value.isImmediate(types::member)) {
        const movie::Member* member = movieOf(vm).memberAt(slotOf(value));
        return member ? Literal{member->id} : Literal{Slot{slotOf(value).cast, std::max(slotOf(value).number, 0)}};
    }
    const bool isNumbered
        = value.isImmediate(types::sprite) || value.isImmediate(types::sound) || value.isImmediate(types::castLib);
    return isNumbered ? Literal{value.asInteger()} : Literal{};
}

} // namespace

Value toValue(Vm& vm, const Literal& literal)
{
    return std::visit(ValueMaker{vm}, literal.value);
}

Literal toLiteral(Vm& vm, Value value)
{
    std::ptrdiff_t budget = std::ptrdiff_t{16} << 20;
    return literalOf(vm, value, 0, budget);
}

} // namespace footlight::runtime
