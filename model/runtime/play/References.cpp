#include "model/runtime/play/References.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/lingo/Suggestion.h"
#include "model/lingo/vm/PropLists.h"
#include "model/runtime/play/ClipCycle.h"
#include "model/runtime/play/LiveMovie.h"
#include "model/runtime/play/Sprites.h"

namespace footlight::runtime {

namespace {

constexpr int slotsPerCast = 65536;

std::optional<Channel> channelNamed(const Vm& vm, std::string_view name)
{
    const Sprites& sprites = spritesOf(vm);
    const auto isIt = [&](Channel channel) {
        return !name.empty() && sprites.spanOf(channel) && equalFolded(sprites.spanOf(channel)->name, name);
    };
    // In a clip, its own parts come first.
    for (Channel owner = sprites.at(currentPart(vm)).home.owner; owner > 0; owner = sprites.at(owner).home.owner) {
        if (const auto part = std::ranges::find_if(sprites.at(owner).parts, isIt);
            part != sprites.at(owner).parts.end())
            return *part;
    }
    for (Channel channel = 1; channel <= std::min(sprites.last(), movie::maxChannel); ++channel) {
        if (isIt(channel))
            return channel;
    }
    return std::nullopt;
}

bool isName(Value value)
{
    return value.isSymbol() || (value.isString() && !lingo::parseNumber(value.asString()->view()));
}

Slot slotOfBareNumber(const movie::Movie& movie, int number)
{
    const std::vector<movie::Cast>& casts = movie.settings().casts;
    for (int cast = 2; cast <= std::ssize(casts) && !movie.memberAt({1, number}); ++cast) {
        if (casts[cast - 1].isShared && movie.memberAt({cast, number}))
            return {cast, number};
    }
    return {1, number};
}

} // namespace

Channel toChannel(Vm& vm, Value sprite)
{
    if (isName(sprite)) {
        const std::string name = toText(vm, sprite);
        if (const std::optional<Channel> channel = channelNamed(vm, name))
            return *channel;
        throw lingo::ScriptError(translated("There is no sprite named %1 in this frame.", lingo::inQuotes(name)));
    }
    const int channel = lingo::toInteger(vm, sprite);
    if (channel < scriptChannel || channel > std::max(movie::maxChannel, spritesOf(vm).last()))
        throw lingo::ScriptError(
            translated("There is no sprite %1: channels go from 1 to %2.", channel, movie::maxChannel));
    return channel;
}

int toCast(Vm& vm, Value cast)
{
    const std::vector<movie::Cast>& casts = movieOf(vm).settings().casts;
    if (isName(cast)) {
        const std::string name = toText(vm, cast);
        const auto found
            = std::ranges::find_if(casts, [&](const movie::Cast& each) { return equalFolded(each.name, name); });
        if (found == casts.end())
            throw lingo::ScriptError(translated("There is no cast named %1.", lingo::inQuotes(name)));
        return static_cast<int>(found - casts.begin()) + 1;
    }
    return toIntegerWithin(vm, cast, 1, movie::maxCasts);
}

Value memberValue(Slot slot)
{
    const int number = std::clamp(slot.number, -1, slotsPerCast - 2);
    return Value::immediate(types::member, std::clamp(slot.cast, 0, movie::maxCasts) * slotsPerCast + number + 1);
}

Slot slotOf(Value memberReference)
{
    return {memberReference.asInteger() / slotsPerCast, memberReference.asInteger() % slotsPerCast - 1};
}

int numberOfSlot(Slot slot)
{
    return slot.cast > 1 && slot.number > 0 ? slot.cast * slotsPerCast + slot.number : slot.number;
}

Value firstBehaviorNumber(const movie::Movie& movie, const movie::Span* span)
{
    const bool hasScript = span && !span->behaviors.empty();
    return Value::integer(hasScript ? numberOfSlot(movie.slotOf(span->behaviors.front().script).value_or(Slot{})) : 0);
}

Slot toSlot(Vm& vm, Value member, Value cast)
{
    if (member.isImmediate(types::member))
        return slotOf(member);
    const int castNumber = cast.isVoid() ? 0 : toCast(vm, cast);
    if (member.isString() || member.isSymbol()) {
        const movie::Member* found = liveMovieOf(vm).memberNamed(lingo::toString(vm, member).view(), castNumber);
        return found ? found->slot : Slot{std::max(castNumber, 1), -1};
    }
    if (!member.isNumber() && !member.isVoid())
        lingo::failExpected(vm, translated("a cast member, its name or its number"), member);
    const int number = lingo::toInteger(vm, member);
    if (number >= slotsPerCast)
        return {castNumber > 0 ? castNumber : number / slotsPerCast, number % slotsPerCast};
    return castNumber > 0 ? Slot{castNumber, number} : slotOfBareNumber(movieOf(vm), number);
}

const movie::Member& toMember(Vm& vm, Value member)
{
    const movie::Member* found = movieOf(vm).memberAt(toSlot(vm, member));
    if (!found)
        failNoMember(vm, member);
    return *found;
}

void failNoMember(Vm& vm, Value member)
{
    const bool isByName = member.isString() || member.isSymbol();
    if (!isByName && (toSlot(vm, member).number >= 0 || liveMovieOf(vm).missingName().empty()))
        throw lingo::ScriptError(translated("There is no cast member %1.", toSlot(vm, member).number));
    const std::string name = isByName ? toText(vm, member) : liveMovieOf(vm).missingName();
    lingo::Suggestion suggestion(name);
    for (const movie::Member* each : movieOf(vm).members())
        suggestion.consider(each->name);
    throw lingo::ScriptError(
        translated("There is no cast member named %1.%2", lingo::inQuotes(name), suggestion.sentence()));
}

void failWrongMember(const movie::Member& member, std::string_view kind)
{
    throw lingo::ScriptError(translated("This needs %1, but %2 is a %3 member.", kind,
                                        lingo::inQuotes(member.displayName()), typeName(member.type())));
}

int toIntegerWithin(Vm& vm, Value value, int least, int most)
{
    return std::clamp(lingo::toInteger(vm, value), least, most);
}

double toFloatWithin(Vm& vm, Value value, double least, double most, double otherwise)
{
    const double number = value.isVoid() ? otherwise : lingo::toFloat(vm, value);
    return std::isnan(number) ? otherwise : std::clamp(number, least, most);
}

PointF toPointF(Vm& vm, Value value, double most)
{
    if (!value.isSequence() || value.asList()->size != 2)
        lingo::failExpected(vm, translated("a point"), value);
    return {toFloatWithin(vm, value.asList()->items[0], -most, most),
            toFloatWithin(vm, value.asList()->items[1], -most, most)};
}

Value fromPointF(Vm& vm, PointF point)
{
    return vm.heap().point(Value::real(point.x), Value::real(point.y));
}

std::size_t toChoice(Vm& vm, Value value, std::span<const std::string_view> names)
{
    const std::string name = toText(vm, value);
    std::string choices;
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (equalFolded(names[index], name))
            return index;
        choices += (index == 0 ? "#" : index + 1 < names.size() ? ", #" : " or #") + std::string(names[index]);
    }
    lingo::failExpected(vm, choices, value);
}

Ink toInk(Vm& vm, Value value)
{
    const std::optional<Ink> ink
        = value.isSymbol() ? inkFromKey(toText(vm, value)) : inkFromNumber(lingo::toInteger(vm, value));
    if (!ink)
        lingo::failExpected(vm, translated("an ink's number"), value);
    return *ink;
}

std::string toText(Vm& vm, Value value)
{
    return std::string(lingo::toString(vm, value).view());
}

Value listOf(Vm& vm, std::span<const Value> items)
{
    return Value::object(vm.heap().list(items));
}

Value optionIn(Vm& vm, Value list, std::string_view key)
{
    const Value* found = list.isPropList() ? lingo::findValue(vm, *list.asPropList(), vm.symbol(key)) : nullptr;
    return found ? *found : Value();
}

} // namespace footlight::runtime
