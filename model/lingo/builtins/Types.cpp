#include "model/base/Unicode.h"
#include "model/lingo/builtins/Builtins.h"
#include "model/lingo/vm/Access.h"
#include "model/lingo/vm/Coercion.h"
#include "model/lingo/vm/Printing.h"
#include "model/lingo/vm/Walk.h"

namespace footlight::lingo {

namespace {

bool isObjectLike(Value value)
{
    return !value.isVoid() && !value.isNumber() && !value.isString() && !value.isSymbol();
}

Value ilkOf(Vm& vm, Arguments in)
{
    const Value value = in[0];
    const std::string_view ilk = ilkName(vm, value.type());
    if (in.size() < 2)
        return vm.symbol(ilk);
    const std::string& wanted = vm.symbols().name(toSymbol(vm, in[1]));
    const auto is = [&](std::string_view name) { return equalFolded(wanted, name); };
    return Value::boolean(is(ilk) || (is("list") && isAnyList(value)) || (is("linearList") && value.isList())
                          || (is("number") && value.isNumber()) || (is("object") && isObjectLike(value)));
}

Value integerOf(Vm& vm, Arguments in)
{
    const Value value = in[0];
    if (value.isNumber())
        return value.isFloat() ? Value::integer(roundToInteger(value.asFloat())) : value;
    if (value.isString()) {
        const std::optional<Value> number = parseFirstWord(value.asString()->view());
        return number ? Value::integer(toInteger(vm, *number)) : Value();
    }
    const HostType* host = vm.vocabulary().hostType(value.type());
    return host && host->number ? Value::integer(host->number(value)) : Value();
}

Value floatOf(Vm&, Arguments in)
{
    const Value value = in[0].isVoid() ? Value::integer(0) : in[0];
    const Value number = value.isString() ? parseNumber(value.asString()->view()).value_or(value) : value;
    return number.isNumber() ? Value::real(number.asNumber()) : value;
}

Value symbolOf(Vm& vm, Arguments in)
{
    return in[0].isString() ? Value::symbol(toSymbol(vm, in[0])) : in[0];
}

constexpr Builtin typeFunctions[] = {
    {"ilk", "value, [type]", "The value's type as a symbol, or whether it is of that type.", ilkOf},
    {"integer", "value", "The nearest integer, or VOID for a string whose first word is not a number.", integerOf},
    {"float", "value", "The value as a float. A string that is not a number stays as it is.", floatOf},
    {"string", "value", "The value as text.", [](Vm& vm, Arguments in) { return Value::object(&toString(vm, in[0])); }},
    {"symbol", "text", "The symbol with that spelling.", symbolOf},
    {"voidP", "value", "Whether it is VOID.", [](Vm&, Arguments in) { return Value::boolean(in[0].isVoid()); }},
    {"integerP", "value", "Whether it is an integer.",
     [](Vm&, Arguments in) { return Value::boolean(in[0].isInteger()); }},
    {"floatP", "value", "Whether it is a float.", [](Vm&, Arguments in) { return Value::boolean(in[0].isFloat()); }},
    {"stringP", "value", "Whether it is a string.", [](Vm&, Arguments in) { return Value::boolean(in[0].isString()); }},
    {"symbolP", "value", "Whether it is a symbol.", [](Vm&, Arguments in) { return Value::boolean(in[0].isSymbol()); }},
    {"listP", "value", "Whether it is a list, a point or a rect.",
     [](Vm&, Arguments in) { return Value::boolean(isAnyList(in[0])); }},
    {"objectP", "value", "Whether it is anything but VOID, a number, a string or a symbol.",
     [](Vm&, Arguments in) { return Value::boolean(isObjectLike(in[0])); }},
};

} // namespace

void addTypeBuiltins(Vocabulary& vocabulary)
{
    vocabulary.add(Topic{"Types", Type::Void, typeFunctions});
}

} // namespace footlight::lingo
