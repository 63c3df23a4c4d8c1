// A factory's object is an instance of the script that holds the factory: see syntax/Factories.h.
#include "model/lingo/builtins/Factories.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/lingo/Suggestion.h"
#include "model/lingo/builtins/Builtins.h"
#include "model/lingo/vm/Access.h"
#include "model/lingo/vm/Coercion.h"
#include "model/lingo/vm/PropLists.h"

namespace footlight::lingo {

namespace {

constexpr std::string_view factorySlot = "(factory)";
constexpr std::string_view arraySlot = "(array)";

/// Lies beneath `mNew`, and gives the object whatever that returns.
class MakeFromFactory : public Task {
public:
    explicit MakeFromFactory(Value object)
        : m_object(object)
    {
    }

    void resume(Vm& vm, Value) override { vm.finish(m_object); }
    void trace(Heap& heap) const override { heap.mark(m_object); }

private:
    Value m_object;
};

/// The script that holds the factory, or null.
const Script* scriptWithFactory(Vm& vm, Value name)
{
    const Symbol marker = toSymbol(vm, vm.string(std::string(textOf(vm, name).view()) + '.'));
    const Handler* found = vm.movieHandler(marker).handler;
    if (const Vm::Frame* caller = found ? nullptr : vm.runningFrame())
        found = caller->handler->script->handler(marker);
    return found ? found->script : nullptr;
}

Value makeFromFactory(Vm& vm, Arguments in)
{
    const Script* script = scriptWithFactory(vm, in[1]);
    if (!script)
        throw ScriptError(translated("not supported: XObjects, and no movie script has a factory named %1.",
                                     inQuotes(textOf(vm, in[1]).view())));
    Instance& object = *vm.heap().instance(*script);
    setOrAddSlot(vm, object, vm.symbols().intern(factorySlot), in[1]);
    setOrAddSlot(vm, object, vm.symbols().intern(arraySlot), Value::object(vm.heap().propList()));
    if (const Method method = findFactoryMethod(vm, object, "mNew")) {
        // The task's frame takes the place of the arguments.
        const std::vector<Value> arguments(in.from(2).begin(), in.from(2).end());
        vm.start<MakeFromFactory>(Value::object(&object));
        vm.call(method, arguments, Value::object(&object));
    }
    return Value::object(&object);
}

Value callFactoryMethod(Vm& vm, Arguments in)
{
    if (!in[1].isInstance())
        failExpected(vm, translated("an object"), in[1]);
    Instance& object = *in[1].asInstance();
    const auto nameAt = [&](std::size_t index) { return vm.symbols().name(toSymbol(vm, in[index])); };
    const bool performs = equalFolded(nameAt(0), "mPerform");
    const std::string name = nameAt(performs ? 2 : 0);
    const std::size_t first = performs ? 3 : 2;
    if (const Method method = findFactoryMethod(vm, object, name)) {
        vm.call(method, in.from(first), in[1]);
        return {};
    }
    const Value* array = findSlot(vm, object, vm.symbols().intern(arraySlot));
    const Value* factory = findSlot(vm, object, vm.symbols().intern(factorySlot));
    const std::string key = array && array->isPropList() && factory ? foldCase(name) : "";
    if (key == "mput" || key == "mget") {
        const Value position = Value::integer(toInteger(vm, in[first]));
        if (key == "mput")
            setOrAddEntry(vm, *array->asPropList(), position, in[first + 1]);
        const Value* found = findValue(vm, *array->asPropList(), position);
        return found ? *found : Value::integer(0);
    }
    if (key == "mname")
        return *factory;
    if (key == "mrespondsto" || key == "minstancerespondsto") {
        const std::string asked = foldCase(nameAt(first));
        const std::string_view builtIn = " mnew mput mget mname mdispose mperform mrespondsto minstancerespondsto ";
        return Value::boolean(findFactoryMethod(vm, object, asked)
                              || builtIn.find(' ' + asked + ' ') != std::string_view::npos);
    }
    // An object is freed once nothing holds it.
    if (key != "mdispose")
        throw ScriptError(translated("This object has no method named %1.", inQuotes(name)));
    return {};
}

constexpr Builtin factoryCalls[] = {
    {"(factory)", "method, name, [arguments...]", "", makeFromFactory},
    {"(method)", "method, object, [arguments...]", "", callFactoryMethod},
};

constexpr auto factoryFunctions = yielding<Builtin>({
    {"factory", "name", "The script that holds a Director 3 factory of that name, or 0.",
     [](Vm& vm, Arguments in) {
         const Script* script = scriptWithFactory(vm, in[0]);
         return script ? Value::object(script->self) : Value::integer(0);
     }},
});

} // namespace

Method findFactoryMethod(Vm& vm, Instance& object, std::string_view name)
{
    const Value* factory = findSlot(vm, object, vm.symbols().intern(factorySlot));
    const std::string prefix = factory ? std::string(textOf(vm, *factory).view()) + '.' : "";
    return findMethod(object, vm.symbols().intern(prefix + std::string(name)));
}

void addFactoryBuiltins(Vocabulary& vocabulary)
{
    vocabulary.add(Topic{"Objects", Type::Void, factoryCalls});
    vocabulary.add(Topic{"Objects", Type::Void, factoryFunctions});
}

} // namespace footlight::lingo
