#pragma once

#include "model/lingo/vm/Coercion.h"
#include "model/runtime/play/LiveMovie.h"
#include "model/runtime/play/Parts.h"

/// The values by which scripts name parts of a movie. Each `to…` throws ScriptError for a value that names none.
namespace footlight::runtime {

// The binding tables use these names in every row.
using lingo::Arguments;
using lingo::Builtin;
using lingo::Property;
using lingo::Value;
using lingo::Vm;
using lingo::yielding;

namespace types {
constexpr lingo::Type hostType(int index)
{
    return static_cast<lingo::Type>(static_cast<int>(lingo::Type::FirstHost) + index);
}
// Immediates.
inline constexpr lingo::Type sprite = hostType(0);
inline constexpr lingo::Type member = hostType(1);
inline constexpr lingo::Type castLib = hostType(2);
inline constexpr lingo::Type sound = hostType(3);
inline constexpr lingo::Type stage = hostType(4);
inline constexpr lingo::Type xtra = hostType(5);
inline constexpr lingo::Type collection = hostType(6);
inline constexpr lingo::Type vertices = hostType(10);
// Foreign objects.
inline constexpr lingo::Type timeout = hostType(7);
inline constexpr lingo::Type image = hostType(8);
inline constexpr lingo::Type fileIo = hostType(9);
inline constexpr lingo::Type ofOtherMovie = hostType(15);
inline constexpr lingo::Type window = hostType(16);
} // namespace types

/// A sprite's number, name or reference.
Channel toChannel(Vm& vm, Value sprite);
/// A cast's number, name or reference.
int toCast(Vm& vm, Value cast);

Value memberValue(Slot slot);
Slot slotOf(Value memberReference);
/// What a member's `number` is: beyond the first cast, the cast is in the upper half.
int numberOfSlot(Slot slot);
/// That of a span's first behavior; 0 if there is none, or no span.
Value firstBehaviorNumber(const movie::Movie& movie, const movie::Span* span);
/// A member's number, name or reference, within a cast if that is not VOID. An unknown name gives the number -1.
Slot toSlot(Vm& vm, Value member, Value cast = {});
/// The same, for a member that must exist. The reference lasts until the member is next changed.
const movie::Member& toMember(Vm& vm, Value member);
[[noreturn]] void failNoMember(Vm& vm, Value member);
/// The content of a member that must be a `T`, which is `kind` in words.
template <typename T>
const T& toContent(Vm& vm, Value member, std::string_view kind);
[[noreturn]] void failWrongMember(const movie::Member& member, std::string_view kind);

/// Changes a copy of a member's content, which then replaces it in the playing movie.
template <typename T, typename Change>
void changeContent(Vm& vm, Value member, std::string_view kind, Change change)
{
    toContent<T>(vm, member, kind);
    movie::Member changed = toMember(vm, member);
    change(*changed.as<T>());
    liveMovieOf(vm).putMember(std::move(changed));
}

template <typename T>
const T& toContent(Vm& vm, Value member, std::string_view kind)
{
    const movie::Member& found = toMember(vm, member);
    if (!found.as<T>())
        failWrongMember(found, kind);
    return *found.as<T>();
}

/// An integer held within a range.
int toIntegerWithin(Vm& vm, Value value, int least, int most);
/// A number held within a range, or `otherwise` for VOID.
double toFloatWithin(Vm& vm, Value value, double least, double most, double otherwise = 0);
/// A point with its fractions, each at most that far from zero.
PointF toPointF(Vm& vm, Value value, double most = maxCoordinate);
Value fromPointF(Vm& vm, PointF point);
/// The position in `names` of a symbol or string.
std::size_t toChoice(Vm& vm, Value value, std::span<const std::string_view> names);
/// In the order of movie::ShapeKind.
inline constexpr std::string_view shapeKindNames[] = {"rect", "roundRect", "oval", "line"};
/// An ink's number, or its name as a symbol.
Ink toInk(Vm& vm, Value value);
std::string toText(Vm& vm, Value value);
Value listOf(Vm& vm, std::span<const Value> items);
/// The value for a symbol in a property list; VOID if there is none, or no list.
Value optionIn(Vm& vm, Value list, std::string_view key);

} // namespace footlight::runtime
