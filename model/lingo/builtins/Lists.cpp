#include "model/base/Translation.h"
#include "model/lingo/builtins/Builtins.h"
#include "model/lingo/vm/Access.h"
#include "model/lingo/vm/Coercion.h"
#include "model/lingo/vm/Comparison.h"
#include "model/lingo/vm/Printing.h"
#include "model/lingo/vm/PropLists.h"
#include "model/lingo/vm/Walk.h"

namespace footlight::lingo {

namespace {

List& listToChange(Vm& vm, Value value)
{
    if (!value.isList())
        failExpected(vm, translated("a linear list"), value);
    vm.heap().willChange(*value.asList());
    return *value.asList();
}

PropList& propertyList(Vm& vm, Value value)
{
    if (!value.isPropList())
        failExpected(vm, translated("a property list"), value);
    return *value.asPropList();
}

Value anyList(Vm& vm, Value value)
{
    if (!isAnyList(value))
        failExpected(vm, translated("a list"), value);
    return value;
}

Value positionValue(std::size_t index)
{
    return Value::integer(static_cast<int>(index) + 1);
}

void insertItem(Vm& vm, List& list, std::size_t index, Value value)
{
    vm.spend(vm.heap().insert(list, index, value) / 4);
}

void removeItem(Vm& vm, Value list, std::size_t index)
{
    if (list.isPropList())
        return removeEntry(vm, *list.asPropList(), index);
    vm.spend(removeAt(listToChange(vm, list), index) / 4);
}

std::optional<std::size_t> indexOfItem(Vm& vm, Value list, Value wanted)
{
    const std::size_t count = sizeOfList(anyList(vm, list));
    vm.spend(count);
    // Most searches are for a symbol, a reference or an integer, and two such values match only by their bits.
    const auto isPlain = [](Value value) { return !value.isObject() && !value.isFloat(); };
    const bool isWantedPlain = isPlain(wanted);
    for (std::size_t index = 0; index < count; ++index) {
        const Value item = itemOfList(list, index);
        if (item == wanted || (!(isWantedPlain && isPlain(item)) && isSameItem(vm, item, wanted)))
            return index;
    }
    return std::nullopt;
}

Value copied(Walk& walk, Value value)
{
    Vm& vm = walk.vm();
    if (value.type() == Type::Color)
        return vm.heap().color(value.as<ColorObject>()->color, value.as<ColorObject>()->paletteIndex);
    if (value.type() == Type::Date)
        return vm.heap().date(value.as<DateObject>()->days, value.as<DateObject>()->seconds);
    if (!isAnyList(value))
        return value;
    const Walk::Level level(walk, sizeOfList(value));
    if (value.isPropList()) {
        PropList* copy = vm.heap().propList(sizeOfList(value));
        for (const PropList::Entry& entry : value.asPropList()->entries())
            addEntry(vm, *copy, copied(walk, entry.key), copied(walk, entry.value));
        copy->flags = value.asObject()->flags;
        return Value::object(copy);
    }
    List* copy = vm.heap().list(value.asList()->values(), value.type());
    for (Value& item : copy->values())
        item = item.isObject() ? copied(walk, item) : item;
    copy->flags = value.asObject()->flags;
    return Value::object(copy);
}

Value deepCopy(Vm& vm, Arguments in)
{
    Walk walk(vm);
    return copied(walk, in[0]);
}

Value newPropList(Vm& vm, Arguments in)
{
    PropList* list = vm.heap().propList(in.size() / 2);
    for (std::size_t index = 0; index < in.size(); index += 2)
        addEntry(vm, *list, in[index], in[index + 1]);
    return Value::object(list);
}

Value addItem(Vm& vm, Arguments in)
{
    List& list = listToChange(vm, in[0]);
    const auto after = [&](Value item) { return !sortsBefore(vm, in[1], item); };
    insertItem(vm, list,
               list.isSorted() ? std::ranges::partition_point(list.values(), after) - list.values().begin() : list.size,
               in[1]);
    return {};
}

Value appendItem(Vm& vm, Arguments in)
{
    List& list = listToChange(vm, in[0]);
    vm.heap().append(list, in[1]);
    list.flags &= ~sortedFlag;
    return {};
}

Value addItemAt(Vm& vm, Arguments in)
{
    List& list = listToChange(vm, in[0]);
    if (toInteger(vm, in[1]) > static_cast<int>(list.size))
        setIndex(vm, in[0], in[1], in[2]);
    else
        insertItem(vm, list, checkedPosition(vm, in[1], list.size), in[2]);
    list.flags &= ~sortedFlag;
    return {};
}

/// `getaProp`, or with `MustExist`, `getProp`.
template <bool MustExist>
Value valueForKey(Vm& vm, Arguments in)
{
    if (in[0].isSequence() && !in[1].isSymbol() && !MustExist)
        return getIndex(vm, in[0], in[1]);
    if (!in[0].isPropList() && !in[0].isList() && !in[0].isVoid() && (in[1].isSymbol() || in[1].isString()))
        return MustExist ? getProperty(vm, in[0], toSymbol(vm, in[1]))
                         : findProperty(vm, in[0], toSymbol(vm, in[1])).value_or(Value());
    const Value* found = findValue(vm, propertyList(vm, in[0]), in[1]);
    if (!found && MustExist)
        throw ScriptError(translated("The list has no property %1.", literalText(vm, in[1])));
    return found ? *found : Value();
}

template <bool MustExist>
Value setValueForKey(Vm& vm, Arguments in)
{
    if (MustExist)
        valueForKey<true>(vm, in);
    if (in[0].isPropList())
        setOrAddEntry(vm, *in[0].asPropList(), in[1], in[2]);
    else
        setIndex(vm, in[0], in[1], in[2]);
    return {};
}

Value keyAt(Vm& vm, Arguments in)
{
    if (in[0].isInstance())
        return Value::symbol(in[0].asInstance()->script->properties[checkedPosition(vm, in[1], itemCount(vm, in[0]))]);
    const PropList& list = propertyList(vm, in[0]);
    return list.items[checkedPosition(vm, in[1], list.size)].key;
}

Value positionOfItem(Vm& vm, Arguments in)
{
    const std::optional<std::size_t> index = indexOfItem(vm, in[0], in[1]);
    return index ? positionValue(*index) : Value::integer(0);
}

Value keyOfItem(Vm& vm, Arguments in)
{
    const Value position = positionOfItem(vm, in);
    return in[0].isPropList() && position.asInteger() > 0 ? in[0].asPropList()->items[position.asInteger() - 1].key
                                                          : position;
}

Value positionOfKey(Vm& vm, Arguments in)
{
    if (in[0].isList()) {
        const std::optional<std::size_t> index = indexOfItem(vm, in[0], in[1]);
        return index ? positionValue(*index) : Value();
    }
    PropList& list = propertyList(vm, in[0]);
    const PropList::Entry* entry = findEntry(vm, list, in[1]);
    return entry ? positionValue(entry - list.items) : Value();
}

Value positionNearKey(Vm& vm, Arguments in)
{
    if (const Value exact = positionOfKey(vm, in); !exact.isVoid())
        return exact;
    if ((in[0].asObject()->flags & sortedFlag) == 0)
        return positionValue(sizeOfList(in[0]));
    if (in[0].isPropList())
        return positionValue(sortedPosition(vm, *in[0].asPropList(), in[1]));
    const std::span<Value> items = in[0].asList()->values();
    return positionValue(std::ranges::partition_point(items, [&](Value item) { return sortsBefore(vm, item, in[1]); })
                         - items.begin());
}

Value deleteItemAt(Vm& vm, Arguments in)
{
    // What `getPos` gives for an item that is not there. Reading it gives the warning.
    if (in[1] == Value::integer(0))
        return getIndex(vm, in[0], in[1]);
    removeItem(vm, in[0], checkedPosition(vm, in[1], sizeOfList(anyList(vm, in[0]))));
    return {};
}

Value deleteFirstEqual(Vm& vm, Arguments in)
{
    const std::optional<std::size_t> index = indexOfItem(vm, in[0], in[1]);
    if (index)
        removeItem(vm, in[0], *index);
    return Value::boolean(index.has_value());
}

Value deleteKey(Vm& vm, Arguments in)
{
    const Value position = in[0].isList() ? Value::integer(toInteger(vm, in[1])) : positionOfKey(vm, in);
    const bool exists
        = position.asInteger() >= 1 && static_cast<std::size_t>(position.asInteger()) <= sizeOfList(in[0]);
    if (exists)
        removeItem(vm, in[0], position.asInteger() - 1);
    return Value::boolean(exists);
}

Value deleteEverything(Vm& vm, Arguments in)
{
    if (in[0].isPropList()) {
        in[0].asPropList()->size = 0;
        vm.heap().resetIndex(*in[0].asPropList(), 0);
    } else {
        listToChange(vm, in[0]).size = 0;
    }
    return {};
}

/// Sorts a copy, because a comparison can fail half-way, and that must not lose items.
template <typename Item, typename Key>
void sortItems(Vm& vm, std::span<Item> items, Key key)
{
    std::vector<Item> sorted(items.begin(), items.end());
    std::ranges::stable_sort(
        sorted, [&](const Item& left, const Item& right) { return sortsBefore(vm, key(left), key(right)); });
    std::ranges::copy(sorted, items.begin());
    vm.spend(items.size() * 16);
}

Value sortList(Vm& vm, Arguments in)
{
    if (in[0].isPropList()) {
        sortItems(vm, in[0].asPropList()->entries(), [](const PropList::Entry& entry) { return entry.key; });
        vm.heap().resetIndex(*in[0].asPropList(), 0);
    } else {
        sortItems(vm, listToChange(vm, in[0]).values(), std::identity());
    }
    in[0].asObject()->flags |= sortedFlag;
    return {};
}

constexpr Builtin listFunctions[] = {
    {"list", "[items...]", "A new linear list.",
     [](Vm& vm, Arguments in) { return Value::object(vm.heap().list(in.from(0))); }},
    {"propList", "[key, value...]", "A new property list.", newPropList},
    {"count", "list", "The number of items.",
     [](Vm& vm, Arguments in) { return Value::integer(itemCount(vm, in[0])); }},
    {"duplicate", "list", "A copy, with copies of the lists inside it.", deepCopy},
    {"getAt", "list, position", "The same as list[position].",
     [](Vm& vm, Arguments in) { return getIndex(vm, in[0], in[1]); }},
    {"setAt", "list, position, value", "Replaces an item. A linear list grows with zeros if it is too short.",
     [](Vm& vm, Arguments in) {
         setIndex(vm, in[0], in[1], in[2]);
         return Value();
     }},
    {"getLast", "list", "The last item, or VOID.",
     [](Vm& vm, Arguments in) {
         return sizeOfList(anyList(vm, in[0])) == 0 ? Value() : itemOfList(in[0], sizeOfList(in[0]) - 1);
     }},
    {"add", "list, value", "Adds at the end, or in order if the list is sorted.", addItem},
    {"append", "list, value", "Adds at the end.", appendItem},
    {"addAt", "list, position, value", "Inserts before a position.", addItemAt},
    {"addProp", "list, key, value", "Adds a property, even if the list has that key already.",
     [](Vm& vm, Arguments in) {
         addEntry(vm, propertyList(vm, in[0]), in[1], in[2]);
         return Value();
     }},
    {"getProp", "list, key", "The value for a key, which must be there.", valueForKey<true>},
    {"getaProp", "list, key", "The value for a key, or VOID.", valueForKey<false>},
    {"setProp", "list, key, value", "Replaces the value for a key, which must be there.", setValueForKey<true>},
    {"setaProp", "list, key, value", "Replaces the value for a key, or adds it.", setValueForKey<false>},
    {"getPropAt", "list, position", "The key at a position.", keyAt},
    {"getPos", "list, value", "The position of a value, or 0. Strings must agree in case, and 5 matches \"5\".",
     positionOfItem},
    {"getOne", "list, value", "The key of a value, or in a linear list its position; 0 if it is not there.", keyOfItem},
    {"findPos", "list, key", "The position of a key, or VOID.", positionOfKey},
    {"findPosNear", "list, key", "The position of a key, or where it would be added.", positionNearKey},
    {"deleteAt", "list, position", "Removes the item at a position.", deleteItemAt},
    {"deleteOne", "list, value", "Removes the first item with that value, if there is one.", deleteFirstEqual},
    {"deleteProp", "list, key", "Removes the first property with that key, if there is one.", deleteKey},
    {"deleteAll", "list", "Removes every item.", deleteEverything},
    {"sort", "list", "Sorts by value, or a property list by key. `add` and `addProp` then keep the order.", sortList},
};

} // namespace

void addListBuiltins(Vocabulary& vocabulary)
{
    vocabulary.add(Topic{"Lists", Type::Void, listFunctions});
}

} // namespace footlight::lingo
