// The part of Vm that finds what a name calls. The interpreter handles the commonest cases itself.

#include "model/lingo/vm/Calls.h"

#include "model/base/Translation.h"
#include "model/lingo/Suggestion.h"
#include "model/lingo/vm/Access.h"
#include "model/lingo/vm/Printing.h"
#include "model/lingo/vm/StandIn.h"
#include "model/lingo/vm/Walk.h"

namespace footlight::lingo {

namespace {

/// Runs an instance's own `setAt` for `object[index] = value`. A result goes where the object is, so it gives that.
class CallSetAt : public Task {
public:
    CallSetAt(Method method, const std::array<Value, 3>& arguments)
        : m_method(method)
        , m_arguments(arguments)
    {
    }

    void resume(Vm& vm, Value) override
    {
        if (m_method)
            vm.call(std::exchange(m_method, {}), m_arguments);
        else
            vm.finish(m_arguments[0]);
    }
    void trace(Heap& heap) const override { heap.mark(m_arguments); }

private:
    Method m_method;
    std::array<Value, 3> m_arguments;
};

Method ownBrackets(Vm& vm, Value object, std::string_view name)
{
    return object.isInstance() ? findMethod(*object.asInstance(), vm.symbols().intern(name)) : Method{};
}

} // namespace

void getIndexSlowly(Vm& vm, Value object, Value index, Value& result)
{
    if (const Method own = ownBrackets(vm, object, "getAt"))
        vm.call(own, {&index, 1}, object);
    else
        result = getIndex(vm, object, index);
}

void setIndexSlowly(Vm& vm, Value object, Value index, Value value)
{
    if (const Method own = ownBrackets(vm, object, "setAt"))
        vm.start<CallSetAt>(own, std::array{object, index, value});
    else
        setIndex(vm, object, index, value);
}

/// The arguments are in place already.
void Vm::enter(Method method, Value* registers, int argumentCount)
{
    const Handler& handler = *method.handler;
    growStack(registers + handler.registerCount);
    const Value arguments
        = handler.argumentsLocal < 0 ? Value() : Value::object(m_heap.list({registers, registers + argumentCount}));
    std::fill(registers + std::min(argumentCount, handler.parameterCount), registers + handler.localCount, Value());
    if (handler.argumentsLocal >= 0)
        registers[handler.argumentsLocal] = arguments;
    *++m_frame = {handler.code.data(), registers, method.receiver, &handler};
    m_interrupted = true;
}

void Vm::call(Method method, std::span<const Value> arguments, std::optional<Value> first)
{
    Value* registers = calleeRegisters();
    const std::size_t count = arguments.size() + (first ? 1 : 0);
    growStack(registers + count);
    if (first)
        registers[0] = *first;
    std::ranges::copy(arguments, registers + (first ? 1 : 0));
    enter(method, registers, static_cast<int>(count));
}

void Vm::callBuiltin(const Builtin& builtin, std::span<const Value> arguments, Value& result)
{
    if (arguments.size() < builtin.required) {
        throw ScriptError(translated("%1 is missing a value. It is used as %2(%3).", inQuotes(builtin.name),
                                     builtin.name, builtin.parameters));
    }
    const Frame* caller = m_frame;
    const Value value
        = attempt(*this, Arguments(arguments)[0], Symbol{}, [&] { return builtin.call(*this, arguments); });
    // A built-in that pushed a frame has no result yet, and that frame may still want the variable's old value.
    if (m_frame == caller)
        result = value;
}

/// Offers the call to the first argument's type, as a sprite offers it to its behaviors.
bool Vm::callHostOther(Symbol name, std::span<const Value> arguments, Value& result)
{
    const HostType* host = m_vocabulary.hostType(Arguments(arguments)[0].type());
    const Frame* caller = m_frame;
    if (!host || !host->callOther || !host->callOther(*this, name, arguments))
        return false;
    if (m_frame == caller)
        result = {};
    return true;
}

void Vm::callByName(Symbol name, const Handler* own, std::span<const Value> arguments, bool isMethod, Value& result)
{
    const Value first = Arguments(arguments)[0];
    const Type type = first.type();
    // A script's `new` handler is for its instances, which the built-in makes.
    const bool creates = name == names::create && type == Type::Script;
    if (first.isInstance() && !creates) {
        if (const Method method = findMethod(*first.asInstance(), name))
            return call(method, arguments);
    }
    const Method scripted = own ? Method{own, m_frame->receiver} : movieHandler(name);
    const bool isBuiltinNew = creates || (name == names::create && (type == Type::Symbol || type >= Type::FirstHost));
    const Builtin* function = m_vocabulary.builtin(Type::Void, name);
    const bool isListBuiltin = function && isAnyList(first) && function->takesList();
    if (scripted && !isMethod && !isBuiltinNew && !isListBuiltin)
        return call(scripted, arguments);
    if (first == standIn && (!function || isBuiltinNew || (isMethod && !appliesToAnything(*function)))) {
        result = standIn;
        return;
    }
    const Builtin* method = type == Type::Void ? nullptr : m_vocabulary.builtin(type, name);
    if (method && !method->yieldsToScripts)
        return callBuiltin(*method, arguments, result);

    // `sprite(1).play()` is about the sprite's Flash or video, and must not move the playhead.
    const bool mayLack = type >= Type::FirstHost || (isMethod && !function && type == Type::String);
    const UnsupportedFeature* lacking = mayLack ? m_vocabulary.unsupported(type, name) : nullptr;
    const bool isFunctionFirst = function && !function->yieldsToScripts && !lacking;
    if ((isMethod || !isFunctionFirst) && callHostOther(name, arguments, result))
        return;

    // `_movie.go(3)` is `go 3`.
    const std::span<const Value> passed = arguments.subspan(isMethod && type == Type::System ? 1 : 0);
    // Trying a script's own handler for an instance that lacks it would turn a mistake into endless recursion.
    if (scripted && !isFunctionFirst && !first.isInstance() && !first.isVoid())
        return call(scripted, passed);
    if (method)
        return callBuiltin(*method, arguments, result);
    if (function && !lacking)
        return callBuiltin(*function, passed, result);

    // `ticks()` is `the ticks`.
    if (const Property* property = passed.empty() ? m_vocabulary.property(Type::System, name) : nullptr) {
        result = property->get(*this, Value::system());
        return;
    }
    lacking = lacking ? lacking : m_vocabulary.unsupported(Type::Void, name);
    const bool isOwnMethod = isMethod && first.isInstance();
    if (!isOwnMethod && isPassedOver(*this, first, name))
        result = standIn;
    else if (!isOwnMethod && isNameOfXtra(m_symbols.name(name)))
        result = passOver(*this, m_symbols.name(name));
    else if (!lacking || isOwnMethod)
        failUnknownHandler(name, first, isMethod);
    else {
        refuse(*this, *lacking, name);
        result = standIn;
    }
}

void Vm::getFieldSlowly(Instruction& instruction, Value* registers)
{
    const Value object = registers[instruction.b];
    const Symbol name = instruction.symbol();
    if (object.isInstance()) {
        const Script& script = *object.asInstance()->script;
        if (const int slot = script.slot(name); slot >= 0) {
            instruction.c = slot;
            instruction.e = script.id;
        } else if (const Value* inherited = findSlot(*this, *object.asInstance(), name)) {
            registers[instruction.a] = *inherited;
            return;
        }
    } else if (const Property* known
               = object.type() >= Type::FirstHost ? m_vocabulary.property(object.type(), name) : nullptr;
               known && !known->yieldsToScripts) {
        registers[instruction.a] = attempt(*this, object, name, [&] { return known->get(*this, object); });
        return;
    }
    if (const std::optional<Value> found
        = attempt(*this, object, name, [&] { return findProperty(*this, object, name); })) {
        registers[instruction.a] = *found;
        return;
    }
    // A function of one argument also reads as a property: `s.length`, `the sqrt of 2`.
    const Type type = object.type();
    const Builtin* own = type == Type::Void ? nullptr : m_vocabulary.builtin(type, name);
    const Builtin* function = own || type == Type::System ? own : m_vocabulary.builtin(Type::Void, name);
    const bool hasOwnProperties
        = object.isPropList() || object.isInstance() || type >= Type::FirstHost || object.isVoid();
    if (function && function->required == 1 && (own || !hasOwnProperties || appliesToAnything(*function)))
        return callBuiltin(*function, {&object, 1}, registers[instruction.a]);
    if (const Method method = object.isInstance() ? findMethod(*object.asInstance(), name) : Method{})
        return call(method, {&object, 1});
    if (!isPassedOver(*this, object, name))
        failNoProperty(*this, object, name);
    registers[instruction.a] = standIn;
}

void Vm::failUnknownHandler(Symbol name, Value first, bool isMethod)
{
    const std::string& spelling = m_symbols.name(name);

    Suggestion suggestion(spelling);
    const auto considerHandlersOf = [&](const Script& script) {
        for (const Symbol handler : script.handlerNames)
            suggestion.consider(m_symbols.name(handler));
    };
    if (first.isInstance())
        considerHandlersOf(*first.asInstance()->script);
    if (m_frame->handler && m_frame->receiver)
        considerHandlersOf(*m_frame->receiver->script);
    for (const Method& method : m_movieHandlers) {
        if (method)
            suggestion.consider(m_symbols.name(method.handler->name));
    }
    m_vocabulary.suggestBuiltins(first.type(), suggestion);
    m_vocabulary.suggestBuiltins(Type::Void, suggestion);
    if (isMethod || m_vocabulary.isMethod(name))
        throw ScriptError(translated("%1 has no handler named %2.%3", capitalized(describe(*this, first)),
                                     inQuotes(spelling), suggestion.sentence()));
    throw ScriptError(translated("There is no handler named %1.%2", inQuotes(spelling), suggestion.sentence()));
}

} // namespace footlight::lingo
