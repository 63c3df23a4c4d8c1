#include "model/lingo/vm/Access.h"

#include "model/base/Translation.h"
#include "model/lingo/Limits.h"
#include "model/lingo/Suggestion.h"
#include "model/lingo/vm/Coercion.h"
#include "model/lingo/vm/Comparison.h"
#include "model/lingo/vm/Printing.h"
#include "model/lingo/vm/PropLists.h"
#include "model/lingo/vm/StandIn.h"

namespace footlight::lingo {

namespace {

/// Calls `visit` on the instance and each ancestor until it gives something true.
template <typename Visit>
auto searchAncestry(Instance& instance, Visit visit) -> decltype(visit(instance))
{
    int depth = 0;
    for (Instance* each = &instance; each; each = ancestorOf(*each)) {
        if (auto found = visit(*each))
            return found;
        if (++depth > maxAncestors)
            throw ScriptError(
                translated("This object has more than %1 ancestors. Is it its own ancestor?", maxAncestors));
    }
    return {};
}

/// Shipped games reach the item before the first and play on, so this only warns.
bool isItemZero(Vm& vm, Value list, Value index)
{
    if (index != Value::integer(0) || (!list.isList() && !list.isPropList()))
        return false;
    vm.environment().warn(translated("There is no item 0: counting starts at 1."));
    return true;
}

void setInSequence(Vm& vm, List& list, Value index, Value value)
{
    vm.heap().willChange(list);
    if (list.type != Type::List) {
        list.items[checkedPosition(vm, index, list.size)] = toNumber(vm, value);
        return;
    }
    const int position = toInteger(vm, index);
    if (position > 0 && static_cast<std::uint32_t>(position) > list.size) {
        if (static_cast<std::uint32_t>(position) > list.capacity)
            vm.heap().reserve(list, std::max<std::size_t>(position, std::size_t{list.size} * 2));
        std::fill(list.items + list.size, list.items + position, Value::integer(0));
        list.size = position;
    }
    list.items[checkedPosition(vm, index, list.size)] = value;
    list.flags &= ~sortedFlag;
}

} // namespace

Instance* ancestorOf(const Instance& instance)
{
    const int slot = instance.script->ancestorSlot;
    if (slot >= 0)
        return instance.values[slot].isInstance() ? instance.values[slot].asInstance() : nullptr;
    if (instance.extras) {
        for (const PropList::Entry& entry : instance.extras->entries()) {
            if (entry.key == Value::symbol(names::ancestor) && entry.value.isInstance())
                return entry.value.asInstance();
        }
    }
    return nullptr;
}

Method findMethod(Instance& instance, Symbol name)
{
    return searchAncestry(instance, [name](Instance& each) {
        const Handler* handler = each.script->handler(name);
        return handler ? Method{handler, &each} : Method{};
    });
}

Value* findSlot(Vm& vm, Instance& instance, Symbol name)
{
    return searchAncestry(instance, [&](Instance& each) -> Value* {
        if (const int slot = each.script->slot(name); slot >= 0)
            return &each.values[slot];
        return each.extras ? findValue(vm, *each.extras, Value::symbol(name)) : nullptr;
    });
}

void setOrAddSlot(Vm& vm, Instance& instance, Symbol name, Value value)
{
    if (Value* slot = findSlot(vm, instance, name)) {
        *slot = value;
        return;
    }
    if (!instance.extras)
        instance.extras = vm.heap().propList();
    addEntry(vm, *instance.extras, Value::symbol(name), value);
}

std::optional<Value> findProperty(Vm& vm, Value object, Symbol name)
{
    // A property list's count is its length even if it has a key of that name.
    if (object.isPropList() && name == names::count)
        return Value::integer(static_cast<int>(object.asPropList()->size));
    if (object.isPropList() || object.isInstance()) {
        const Value* found = object.isInstance() ? findSlot(vm, *object.asInstance(), name)
                                                 : findValue(vm, *object.asPropList(), Value::symbol(name));
        if (found)
            return *found;
    }
    if (object == globalsObject) {
        const std::optional<int> slot = vm.findGlobal(name);
        return slot ? vm.globals()[*slot] : vm.initialValueOf(name);
    }
    const Type type = object.type();
    const Property* property = vm.vocabulary().property(type, name);
    if (property && !property->yieldsToScripts)
        return property->get(vm, object);
    const HostType* host = vm.vocabulary().hostType(type);
    const std::optional<Value> other = host && host->getOther ? host->getOther(vm, object, name) : std::nullopt;
    return other || !property ? other : property->get(vm, object);
}

Value getProperty(Vm& vm, Value object, Symbol name)
{
    if (const std::optional<Value> found = findProperty(vm, object, name))
        return *found;
    if (!isPassedOver(vm, object, name))
        failNoProperty(vm, object, name);
    return standIn;
}

void setProperty(Vm& vm, Value object, Symbol name, Value value)
{
    if (object.isPropList() || object.isInstance()) {
        Value* found = object.isInstance() ? findSlot(vm, *object.asInstance(), name)
                                           : findValue(vm, *object.asPropList(), Value::symbol(name));
        if (found)
            *found = value;
        else if (object.isInstance() && (name == names::ancestor || name == vm.symbols().intern("spriteNum")))
            setOrAddSlot(vm, *object.asInstance(), name, value);
        else
            failNoProperty(vm, object, name);
        return;
    }
    if (object == globalsObject) {
        const int slot = vm.globalSlot(name);
        vm.globals()[slot] = value;
        return;
    }
    const Type type = object.type();
    const Property* property = vm.vocabulary().property(type, name);
    if (!property || property->yieldsToScripts) {
        const HostType* host = vm.vocabulary().hostType(type);
        if (host && host->setOther && host->setOther(vm, object, name, value))
            return;
    }
    if (!property && isPassedOver(vm, object, name))
        return;
    if (!property)
        failNoProperty(vm, object, name);
    if (property->set) {
        attempt(vm, value == standIn ? value : object, name, [&] {
            property->set(vm, object, value);
            return value;
        });
        return;
    }
    const UnsupportedFeature* feature = vm.vocabulary().unsupported(type, name);
    if (!feature && isPassedOver(vm, object, name))
        return;
    if (!feature)
        throw ScriptError(translated("The property %1 can be read, but not set.", inQuotes(property->name)));
    if (!equals(vm, property->get(vm, object), value))
        refuse(vm, *feature, name);
}

void refuse(Vm& vm, const UnsupportedFeature& feature, Symbol name)
{
    const std::string what
        = feature.isAboutSetting ? translated("setting %1", vm.symbols().name(name)) : vm.symbols().name(name);
    if (!feature.onlyWarns)
        failUnsupported(what);
    passOver(vm, what);
}

void writeBack(Vm& vm, Value object, Symbol name, Value value)
{
    if (!value.isTuple() && value.type() != Type::Color)
        return;
    if (vm.vocabulary().property(object.type(), name) && !object.isInstance())
        setProperty(vm, object, name, value);
}

bool appliesToAnything(const Builtin& function)
{
    return function.parameters.starts_with("value") || function.takesList();
}

void failNoProperty(Vm& vm, Value object, Symbol name)
{
    const std::string& spelling = vm.symbols().name(name);
    const Type type = object.type();
    // A chunk of a member's text is a string by now.
    const bool isDirectors = type == Type::System || type == Type::String || type >= Type::FirstHost;
    if (isDirectors && (vm.vocabulary().unsupported(type, name) || vm.vocabulary().unsupported(Type::Void, name)))
        failUnsupported(spelling);
    Suggestion suggestion(spelling);
    vm.vocabulary().suggestProperties(type, suggestion);
    if (object.isInstance()) {
        for (const Symbol property : object.asInstance()->script->properties)
            suggestion.consider(vm.symbols().name(property));
    } else if (object.isPropList()) {
        for (const PropList::Entry& entry : object.asPropList()->entries()) {
            if (entry.key.isSymbol())
                suggestion.consider(vm.symbols().name(entry.key.asSymbol()));
        }
    }
    const std::string owner = type == Type::System ? translated("The movie") : capitalized(describe(vm, object));
    throw ScriptError(translated("%1 has no property named %2.%3", owner, inQuotes(spelling), suggestion.sentence()));
}

Symbol toSymbol(Vm& vm, Value name)
{
    if (name.isSymbol())
        return name.asSymbol();
    if (!name.isString())
        failExpected(vm, translated("a name such as #left"), name);
    return vm.symbols().internLiteral(name.asString()->view());
}

std::size_t checkedPosition(Vm& vm, Value position, std::size_t count)
{
    const int number = toInteger(vm, position);
    if (number >= 1 && static_cast<std::size_t>(number) <= count)
        return number - 1;
    const std::string size = count == 0   ? translated("is empty")
                             : count == 1 ? translated("has 1 item")
                                          : translated("has %1 items", count);
    throw ScriptError(translated(number < 1
                                     ? translatable("There is no item %1: the list %2, and counting starts at 1.")
                                     : translatable("There is no item %1: the list %2."),
                                 number, size));
}

int itemCount(Vm& vm, Value list)
{
    if (list.isSequence())
        return static_cast<int>(list.asList()->size);
    if (list.isPropList())
        return static_cast<int>(list.asPropList()->size);
    if (list == standIn)
        return 0;
    if (!list.isInstance())
        failExpected(vm, translated("a list"), list);
    return static_cast<int>(list.asInstance()->script->declaredCount);
}

Value getIndex(Vm& vm, Value object, Value index)
{
    if (isItemZero(vm, object, index))
        return {};
    if (object.isSequence() && !index.isSymbol())
        return object.asList()->items[checkedPosition(vm, index, object.asList()->size)];
    if (object.isPropList()) {
        PropList& list = *object.asPropList();
        if (index.isInteger())
            return list.items[checkedPosition(vm, index, list.size)].value;
        const Value* found = findValue(vm, list, index);
        return found ? *found : Value();
    }
    if (object.isInstance() && index.isInteger())
        return object.asInstance()->values[checkedPosition(vm, index, itemCount(vm, object))];
    const Type type = object.type();
    if (const HostType* host = vm.vocabulary().hostType(type); host && host->item)
        return host->item(vm, object, index);
    const bool hasProperties
        = object.isInstance() || object.isTuple() || type == Type::System || type >= Type::FirstHost;
    if (hasProperties && (index.isSymbol() || index.isString()))
        return findProperty(vm, object, toSymbol(vm, index)).value_or(Value());
    if (object.isList())
        throw ScriptError(
            translated("A linear list has no property %1. A property list starts out as [:].", literalText(vm, index)));
    failExpected(vm, translated("a list"), object);
}

void setIndex(Vm& vm, Value object, Value index, Value value)
{
    if (isItemZero(vm, object, index))
        return;
    if (object == standIn)
        return;
    if (object.isList() && (index.isSymbol() || index.isString()))
        throw ScriptError(translated("A linear list cannot have the property %1. A property list starts out as [:].",
                                     literalText(vm, index)));
    if (object.isSequence() && !index.isSymbol())
        return setInSequence(vm, *object.asList(), index, value);
    if (object.isPropList()) {
        PropList& list = *object.asPropList();
        if (index.isInteger())
            list.items[checkedPosition(vm, index, list.size)].value = value;
        else
            setOrAddEntry(vm, list, index, value);
    } else if (object.isInstance()) {
        if (index.isInteger())
            object.asInstance()->values[checkedPosition(vm, index, itemCount(vm, object))] = value;
        else
            setOrAddSlot(vm, *object.asInstance(), toSymbol(vm, index), value);
    } else if (const Builtin* setAt = object.type() >= Type::FirstHost
                                          ? vm.vocabulary().builtin(object.type(), vm.symbols().intern("setAt"))
                                          : nullptr) {
        setAt->call(vm, std::span<const Value>(std::array{object, index, value}));
    } else if (object.isTuple() || object.type() == Type::System || object.type() >= Type::FirstHost) {
        setProperty(vm, object, toSymbol(vm, index), value);
    } else {
        failExpected(vm, translated("a list"), object);
    }
}

} // namespace footlight::lingo
