#include "model/lingo/vm/Comparison.h"

#include "model/base/Unicode.h"
#include "model/lingo/vm/Coercion.h"
#include "model/lingo/vm/Collation.h"
#include "model/lingo/vm/Walk.h"

#include <cmath>
#include <limits>

namespace footlight::lingo {

namespace {

bool isTextual(Value value)
{
    return value.isString() || value.isSymbol();
}

std::string_view spellingOf(Vm& vm, Value text)
{
    return text.isString() ? text.asString()->view() : std::string_view(vm.symbols().name(text.asSymbol()));
}

/// A number, or what stands for one beside a number.
std::optional<double> comparableNumber(Vm& vm, Value value)
{
    if (value.isNumber() || value.isVoid())
        return value.isVoid() ? 0 : value.asNumber();
    if (value.isString()) {
        if (value.asString()->size == 0)
            return 0;
        const std::optional<Value> number = parseNumber(value.asString()->view());
        return number ? std::optional(number->asNumber()) : std::nullopt;
    }
    const HostType* host = vm.vocabulary().hostType(value.type());
    return host && host->number ? std::optional<double>(host->number(value)) : std::nullopt;
}

/// For anything but lists.
std::partial_ordering compareSingle(Vm& vm, Value left, Value right)
{
    if (isTextual(left) && isTextual(right)) {
        vm.spend(spellingOf(vm, left).size() / 8);
        return compareText(spellingOf(vm, left), spellingOf(vm, right));
    }
    if (left.isNumber() || right.isNumber() || (left.isVoid() && right.isVoid())) {
        const std::optional<double> leftNumber = comparableNumber(vm, left);
        const std::optional<double> rightNumber = comparableNumber(vm, right);
        if (leftNumber && rightNumber)
            return *leftNumber <=> *rightNumber;
        if (left.isString() || right.isString())
            return compareText(toString(vm, left).view(), toString(vm, right).view());
    }
    if (left.type() == Type::Date && right.type() == Type::Date)
        return left.as<DateObject>()->days <=> right.as<DateObject>()->days;
    const bool areColors = left.type() == Type::Color && right.type() == Type::Color;
    const bool same = areColors ? left.as<ColorObject>()->color == right.as<ColorObject>()->color : left == right;
    return same ? std::partial_ordering::equivalent : std::partial_ordering::unordered;
}

template <typename Match>
bool listsMatch(Walk& walk, Value left, Value right, Match matchSingle)
{
    if (!isAnyList(left) || !isAnyList(right))
        return !isAnyList(left) && !isAnyList(right) && matchSingle(left, right);
    if (left == right)
        return true;
    if (sizeOfList(left) != sizeOfList(right) || left.isPropList() != right.isPropList())
        return false;
    const Walk::Level level(walk, sizeOfList(left));
    for (std::size_t index = 0; index < sizeOfList(left); ++index) {
        if (!listsMatch(walk, itemOfList(left, index), itemOfList(right, index), matchSingle))
            return false;
        if (left.isPropList()
            && !listsMatch(walk, left.asPropList()->items[index].key, right.asPropList()->items[index].key,
                           matchSingle))
            return false;
    }
    return true;
}

/// `=`, by which a list equals a number when each of its items does. An empty list equals no number, so that a script
/// can still tell it from a variable that holds 0.
bool areEqual(Walk& walk, Value left, Value right)
{
    if (left.isNumber() && isAnyList(right))
        std::swap(left, right);
    if (!isAnyList(left) || !right.isNumber()) {
        return listsMatch(walk, left, right, [&](Value first, Value second) {
            return std::is_eq(compareSingle(walk.vm(), first, second));
        });
    }
    const Walk::Level level(walk, sizeOfList(left));
    for (std::size_t index = 0; index < sizeOfList(left); ++index) {
        if (!areEqual(walk, itemOfList(left, index), right))
            return false;
    }
    return sizeOfList(left) > 0;
}

bool isSameSingle(Vm& vm, Value first, Value second)
{
    if (first.isString() && second.isString())
        return first.asString()->view() == second.asString()->view();
    if (first.isNumber() && second.isNumber())
        return first.asNumber() == second.asNumber();
    return first == second
           || (first.isObject() && first.type() == second.type() && std::is_eq(compareSingle(vm, first, second)));
}

/// True of lists when it is true of every pair. A single value is paired with each item.
bool isOrdered(Walk& walk, Value left, Value right, bool orEqual)
{
    if (!isAnyList(left) && !isAnyList(right)) {
        const std::partial_ordering order = compareSingle(walk.vm(), left, right);
        return orEqual ? std::is_lteq(order) : std::is_lt(order);
    }
    const auto sizeOf
        = [](Value value) { return isAnyList(value) ? sizeOfList(value) : std::numeric_limits<std::size_t>::max(); };
    const std::size_t count = std::min(sizeOf(left), sizeOf(right));
    const Walk::Level level(walk, count);
    for (std::size_t index = 0; index < count; ++index) {
        const auto item = [index](Value value) { return isAnyList(value) ? itemOfList(value, index) : value; };
        if (!isOrdered(walk, item(left), item(right), orEqual))
            return false;
    }
    return count > 0;
}

std::weak_ordering sortOrder(Walk& walk, Value left, Value right)
{
    const auto rank = [](Value value) {
        if (value.isNumber() || value.isVoid())
            return value.isFloat() && std::isnan(value.asFloat()) ? 1 : 0;
        return isTextual(value) ? 2 : isAnyList(value) ? 3 : 4 + static_cast<int>(value.type());
    };
    if (rank(left) != rank(right))
        return rank(left) <=> rank(right);
    if (isAnyList(left)) {
        const std::size_t count = std::min(sizeOfList(left), sizeOfList(right));
        const Walk::Level level(walk, count);
        for (std::size_t index = 0; index < count; ++index) {
            if (const auto order = sortOrder(walk, itemOfList(left, index), itemOfList(right, index));
                std::is_neq(order))
                return order;
        }
        return sizeOfList(left) <=> sizeOfList(right);
    }
    if (rank(left) >= 4 && !left.isObject())
        return left.asInteger() <=> right.asInteger();
    const std::partial_ordering order = compareSingle(walk.vm(), left, right);
    return std::is_lt(order)   ? std::weak_ordering::less
           : std::is_gt(order) ? std::weak_ordering::greater
                               : std::weak_ordering::equivalent;
}

} // namespace

bool equals(Vm& vm, Value left, Value right)
{
    if (left.isString() && right.isString()) {
        vm.spend(left.asString()->size / 8);
        return left == right || equalFolded(left.asString()->view(), right.asString()->view());
    }
    if (left.isSymbol() && right.isSymbol())
        return left == right;
    Walk walk(vm);
    return areEqual(walk, left, right);
}

bool isLess(Vm& vm, Value left, Value right)
{
    Walk walk(vm);
    return isOrdered(walk, left, right, false);
}

bool isLessOrEqual(Vm& vm, Value left, Value right)
{
    Walk walk(vm);
    return isOrdered(walk, left, right, true);
}

bool isSameKey(Vm& vm, Value left, Value right)
{
    Walk walk(vm);
    return listsMatch(walk, left, right, [&](Value first, Value second) { return isSameSingle(vm, first, second); });
}

bool isSameItem(Vm& vm, Value left, Value right)
{
    Walk walk(vm);
    return listsMatch(walk, left, right, [&](Value first, Value second) {
        const auto maySpell
            = [](Value text, Value other) { return text.isString() && (other.isNumber() || other.isSymbol()); };
        return maySpell(first, second) || maySpell(second, first) ? std::is_eq(compareSingle(vm, first, second))
                                                                  : isSameSingle(vm, first, second);
    });
}

bool sortsBefore(Vm& vm, Value left, Value right)
{
    if (left.isInteger() && right.isInteger())
        return left.asInteger() < right.asInteger();
    Walk walk(vm);
    return std::is_lt(sortOrder(walk, left, right));
}

std::size_t findFolded(std::string_view text, std::string_view needle)
{
    if (needle.empty())
        return 0;
    const char first = asciiLower(needle[0]);
    const bool startsAscii = (first & 0x80) == 0;
    for (std::size_t at = 0; at + needle.size() <= text.size(); ++at) {
        const bool mayStart = startsAscii ? asciiLower(text[at]) == first : !isContinuationByte(text[at]);
        if (mayStart && equalFolded(text.substr(at, needle.size()), needle))
            return at;
    }
    return std::string_view::npos;
}

} // namespace footlight::lingo
