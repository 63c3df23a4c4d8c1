#include "model/runtime/bindings/Stored.h"

#include "model/lingo/vm/PropLists.h"
#include "model/runtime/play/LiveMovie.h"
#include "model/runtime/play/StoredProperties.h"

#include <ranges>

namespace footlight::runtime {

namespace {

StoredProperties& storeOf(Vm& vm, Value owner)
{
    const bool outlastsMovie = owner == Value::system() || owner.isImmediate(types::stage);
    return outlastsMovie ? settingsOf(vm) : liveMovieOf(vm).properties();
}

Value listInTable(Vm& vm, std::string_view inside)
{
    const bool hasKeys = inside.find(':') != std::string_view::npos;
    const Value list = hasKeys ? Value::object(vm.heap().propList()) : listOf(vm, {});
    for (const auto part : std::views::split(inside, std::string_view(", "))) {
        const std::string_view item(part.begin(), part.end());
        if (const std::size_t colon = item.find(": "); hasKeys)
            lingo::addEntry(vm, *list.asPropList(), valueInTable(vm, item.substr(0, colon)),
                            valueInTable(vm, item.substr(colon + 2)));
        else
            vm.heap().append(*list.asList(), valueInTable(vm, item));
    }
    return list;
}

} // namespace

Value valueInTable(Vm& vm, std::string_view text)
{
    if (text == "TRUE" || text == "FALSE")
        return Value::boolean(text == "TRUE");
    if (text == "EMPTY")
        return vm.string({});
    if (text.starts_with('#'))
        return vm.symbol(text.substr(1));
    const std::string_view inside = text.substr(1, text.size() - 2);
    if (text.starts_with('"'))
        return vm.string(inside);
    return text.starts_with('[') ? listInTable(vm, inside) : lingo::parseNumber(text).value_or(Value());
}

Value readStored(Vm& vm, Value owner, std::string_view name, std::string_view initial)
{
    if (const Value* found = storeOf(vm, owner).find(owner, vm.symbols().intern(name)))
        return *found;
    const Value value = valueInTable(vm, initial);
    // A script may go on to change the list that it is given.
    if (value.isList() || value.isPropList())
        writeStored(vm, owner, name, value);
    return value;
}

void writeStored(Vm& vm, Value owner, std::string_view name, Value value)
{
    storeOf(vm, owner).slot(owner, vm.symbols().intern(name)) = value;
}

} // namespace footlight::runtime
