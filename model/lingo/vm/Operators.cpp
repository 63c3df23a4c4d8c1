#include "model/lingo/vm/Operators.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/lingo/vm/Coercion.h"
#include "model/lingo/vm/Comparison.h"
#include "model/lingo/vm/PropLists.h"
#include "model/lingo/vm/Walk.h"

namespace footlight::lingo {

namespace {

template <typename Number>
Number calculate(Operator op, Number left, Number right)
{
    switch (op) {
    case Operator::Add:
        return left + right;
    case Operator::Subtract:
        return left - right;
    case Operator::Multiply:
        return left * right;
    default:
        if (right == 0)
            throw ScriptError(translated("A number cannot be divided by zero."));
        if constexpr (std::is_integral_v<Number>)
            return op == Operator::Mod ? left % right : left / right;
        else
            return left / right;
    }
}

Value numberArithmetic(Operator op, Value left, Value right)
{
    // Sixty-four bits hold every result, the smallest integer divided by -1 included.
    if (left.isInteger() && right.isInteger())
        return Value::integer(wrapped(calculate<std::int64_t>(op, left.asInteger(), right.asInteger())));
    if (op == Operator::Mod)
        return Value::integer(
            wrapped(calculate<std::int64_t>(op, roundToInteger(left.asNumber()), roundToInteger(right.asNumber()))));
    return Value::real(calculate(op, left.asNumber(), right.asNumber()));
}

Value colorArithmetic(Vm& vm, Operator op, Value left, Value right)
{
    const auto part = [&](std::uint8_t Color::* which) {
        const auto operand = [&](Value value) {
            return value.type() == Type::Color ? Value::integer(value.as<ColorObject>()->color.*which)
                                               : toNumber(vm, value);
        };
        return static_cast<std::uint8_t>(
            std::clamp(toInteger(vm, numberArithmetic(op, operand(left), operand(right))), 0, 255));
    };
    return vm.heap().color({part(&Color::red), part(&Color::green), part(&Color::blue)});
}

Value dateArithmetic(Vm& vm, Operator op, const DateObject& date, Value right)
{
    if (right.type() == Type::Date && op == Operator::Subtract)
        return Value::integer(date.days - right.as<DateObject>()->days);
    constexpr double farthestDay = 2'900'000;
    const double days = calculate<double>(op, date.days, toInteger(vm, right));
    return vm.heap().date(static_cast<int>(std::clamp(days, -farthestDay, farthestDay)), date.seconds);
}

Value combine(Walk& walk, Operator op, Value left, Value right);

Value listArithmetic(Walk& walk, Operator op, Value left, Value right)
{
    Vm& vm = walk.vm();
    const Value shape = isAnyList(left) ? left : right;
    const bool movesRect = left.type() == Type::Rect && right.type() == Type::Point;
    std::size_t count = sizeOfList(shape);
    if (isAnyList(right) && !movesRect)
        count = std::min(count, sizeOfList(right));
    const Walk::Level level(walk, count);
    const auto item = [&](std::size_t index) {
        return combine(walk, op, isAnyList(left) ? itemOfList(left, index) : left,
                       isAnyList(right) ? itemOfList(right, movesRect ? index % 2 : index) : right);
    };
    if (shape.isPropList()) {
        PropList* result = vm.heap().propList(count);
        for (std::size_t index = 0; index < count; ++index)
            addEntry(vm, *result, shape.asPropList()->items[index].key, item(index));
        return Value::object(result);
    }
    List* result = vm.heap().list();
    vm.heap().reserve(*result, count);
    for (std::size_t index = 0; index < count; ++index)
        vm.heap().append(*result, item(index));
    // A point or rect keeps its type beside a single value, or on the left of a list of its own length.
    const bool keepsType
        = shape.isTuple() && (movesRect || !isAnyList(right) || sizeOfList(right) == sizeOfList(shape));
    if (keepsType && std::ranges::all_of(result->values(), &Value::isNumber))
        result->type = shape.type();
    return Value::object(result);
}

Value combine(Walk& walk, Operator op, Value left, Value right)
{
    if (left.isNumber() && right.isNumber())
        return numberArithmetic(op, left, right);
    Vm& vm = walk.vm();
    if (isAnyList(left) || isAnyList(right))
        return listArithmetic(walk, op, left, right);
    if (left.type() == Type::Color || right.type() == Type::Color)
        return colorArithmetic(vm, op, left, right);
    if (left.type() == Type::Date && (op == Operator::Add || op == Operator::Subtract))
        return dateArithmetic(vm, op, *left.as<DateObject>(), right);
    if (right.type() == Type::Date && op == Operator::Add)
        return dateArithmetic(vm, op, *right.as<DateObject>(), left);
    const Value leftNumber = toNumber(vm, left);
    return numberArithmetic(op, leftNumber, toNumber(vm, right));
}

} // namespace

Value arithmetic(Vm& vm, Operator op, Value left, Value right)
{
    // Moving things is what movies do most, and the parts of a point are always numbers.
    if (left.isTuple() && left.asList()->size == 2
        && (right.isNumber() || (right.isTuple() && right.asList()->size == 2))) {
        const auto part = [&](int index) {
            return numberArithmetic(op, left.asList()->items[index],
                                    right.isTuple() ? right.asList()->items[index] : right);
        };
        return vm.heap().point(part(0), part(1));
    }
    Walk walk(vm);
    return combine(walk, op, left, right);
}

Value testOperands(Vm& vm, Operator op, Value left, Value right)
{
    switch (op) {
    case Operator::Contains: {
        const std::string_view text = toString(vm, left).view();
        vm.spend(text.size());
        return Value::boolean(findFolded(text, toString(vm, right).view()) != std::string_view::npos);
    }
    case Operator::Starts: {
        const std::string_view start = toString(vm, right).view();
        return Value::boolean(equalFolded(toString(vm, left).view().substr(0, start.size()), start));
    }
    case Operator::And:
        return Value::boolean(isTrue(left) && isTrue(right));
    default:
        return Value::boolean(isTrue(left) || isTrue(right));
    }
}

} // namespace footlight::lingo
