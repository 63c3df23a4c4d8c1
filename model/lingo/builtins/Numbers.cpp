#include "model/base/Maths.h"
#include "model/lingo/builtins/Builtins.h"
#include "model/lingo/vm/Coercion.h"
#include "model/lingo/vm/Comparison.h"
#include "model/lingo/vm/Walk.h"

#include <cmath>
#include <limits>
#include <numbers>

namespace footlight::lingo {

namespace {

Value absolute(Vm& vm, Arguments in)
{
    const Value number = in[0].isNumber() ? in[0] : toNumber(vm, in[0]);
    return number.isFloat() ? Value::real(std::abs(number.asFloat()))
                            : Value::integer(wrapped(std::abs(std::int64_t{number.asInteger()})));
}

Value squareRoot(Vm& vm, Arguments in)
{
    const double root = std::sqrt(std::max(toFloat(vm, in[0]), 0.0));
    return in[0].isInteger() ? Value::integer(roundToInteger(root)) : Value::real(root);
}

template <bool Largest>
Value extreme(Vm& vm, Arguments in)
{
    const bool isOfList = in.size() == 1 && isAnyList(in[0]);
    const std::size_t count = isOfList ? sizeOfList(in[0]) : in.size();
    vm.spend(count);
    Value best = count == 0 ? Value::integer(0) : isOfList ? itemOfList(in[0], 0) : in[0];
    for (std::size_t index = 1; index < count; ++index) {
        const Value item = isOfList ? itemOfList(in[0], index) : in[index];
        const Value lesser = Largest ? best : item;
        const Value greater = Largest ? item : best;
        if (item.isNumber() && best.isNumber() ? lesser.asNumber() < greater.asNumber() : isLess(vm, lesser, greater))
            best = item;
    }
    return best;
}

/// The whole state is `the randomSeed`, so that setting it again repeats the numbers: a counter, well mixed.
Value randomNumber(Vm& vm, Arguments in)
{
    const std::int64_t lowest = in.size() > 1 ? toInteger(vm, in[0]) : 1;
    const std::int64_t count = std::max<std::int64_t>(toInteger(vm, in[in.size() > 1 ? 1 : 0]) - lowest + 1, 1);
    std::int32_t& seed = vm.state().randomSeed;
    seed = wrapped(std::int64_t{seed} + 0x9e3779b9);
    auto mixed = static_cast<std::uint32_t>(seed);
    mixed = (mixed ^ mixed >> 16) * 0x85ebca6bU;
    mixed = (mixed ^ mixed >> 13) * 0xc2b2ae35U;
    mixed ^= mixed >> 16;
    return Value::integer(wrapped(lowest + static_cast<std::int64_t>(mixed * static_cast<std::uint64_t>(count) >> 32)));
}

Value arcTangent(Vm& vm, Arguments in)
{
    const double rise = toFloat(vm, in[0]);
    return Value::real(maths::atan2(rise, in.size() > 1 ? toFloat(vm, in[1]) : 1));
}

constexpr Builtin numberFunctions[] = {
    {"abs", "number", "The number without its sign.", absolute},
    {"sqrt", "number", "The square root. That of an integer is rounded to an integer.", squareRoot},
    {"power", "base, exponent", "The base raised to a power, as a float.",
     [](Vm& vm, Arguments in) { return Value::real(maths::pow(toFloat(vm, in[0]), toFloat(vm, in[1]))); }},
    {"exp", "number", "e raised to the number.",
     [](Vm& vm, Arguments in) { return Value::real(maths::exp(toFloat(vm, in[0]))); }},
    {"log", "number", "The natural logarithm.",
     [](Vm& vm, Arguments in) { return Value::real(maths::log(toFloat(vm, in[0]))); }},
    {"sin", "radians", "The sine.", [](Vm& vm, Arguments in) { return Value::real(maths::sin(toFloat(vm, in[0]))); }},
    {"cos", "radians", "The cosine.", [](Vm& vm, Arguments in) { return Value::real(maths::cos(toFloat(vm, in[0]))); }},
    {"tan", "radians", "The tangent.",
     [](Vm& vm, Arguments in) { return Value::real(maths::tan(toFloat(vm, in[0]))); }},
    {"atan", "y, [x]", "The angle in radians whose tangent is y, or that of the direction x, y.", arcTangent},
    {"pi", "", "The same as PI.", [](Vm&, Arguments) { return Value::real(std::numbers::pi); }},
    {"min", "list, [more...]", "The least of a list's items, or of several values.", extreme<false>},
    {"max", "list, [more...]", "The greatest of a list's items, or of several values.", extreme<true>},
    {"random", "limit, [last]", "A random integer from 1 to the limit; given two numbers, from the first to the last.",
     randomNumber},
    {"bitAnd", "a, b", "The bits that are set in both.",
     [](Vm& vm, Arguments in) { return Value::integer(toInteger(vm, in[0]) & toInteger(vm, in[1])); }},
    {"bitOr", "a, b", "The bits that are set in either.",
     [](Vm& vm, Arguments in) { return Value::integer(toInteger(vm, in[0]) | toInteger(vm, in[1])); }},
    {"bitXor", "a, b", "The bits that are set in just one.",
     [](Vm& vm, Arguments in) { return Value::integer(toInteger(vm, in[0]) ^ toInteger(vm, in[1])); }},
    {"bitNot", "number", "Every bit flipped.",
     [](Vm& vm, Arguments in) { return Value::integer(~toInteger(vm, in[0])); }},
};

constexpr Property numberSettings[] = {
    {"floatPrecision",
     "The decimals shown when a float becomes text, up to 15. A negative number drops trailing zeros.",
     [](Vm& vm, Value) { return Value::integer(vm.state().floatPrecision); },
     [](Vm& vm, Value, Value to) { vm.state().floatPrecision = std::clamp(toInteger(vm, to), -15, 15); }},
    {"maxInteger", "The largest integer, 2147483647.",
     [](Vm&, Value) { return Value::integer(std::numeric_limits<std::int32_t>::max()); }},
    {"pi", "The same as PI.", [](Vm&, Value) { return Value::real(std::numbers::pi); }},
    {"randomSeed", "Decides the numbers that `random` gives next.",
     [](Vm& vm, Value) { return Value::integer(vm.state().randomSeed); },
     [](Vm& vm, Value, Value to) { vm.state().randomSeed = toInteger(vm, to); }},
};

} // namespace

void addNumberBuiltins(Vocabulary& vocabulary)
{
    vocabulary.add(Topic{"Numbers", Type::Void, numberFunctions, numberSettings});
}

} // namespace footlight::lingo
