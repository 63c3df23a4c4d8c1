#include "model/base/Translation.h"
#include "model/lingo/Suggestion.h"
#include "model/lingo/builtins/Builtins.h"
#include "model/lingo/vm/Access.h"
#include "model/lingo/vm/Coercion.h"
#include "model/lingo/vm/Printing.h"
#include "model/lingo/vm/Walk.h"

namespace footlight::lingo {

namespace {

/// Sends a message to each of several instances that has a handler for it.
class CallEach : public Task {
public:
    CallEach(Symbol name, std::vector<Value> targets, std::span<const Value> arguments, bool startsAtAncestor)
        : m_name(name)
        , m_targets(std::move(targets))
        , m_arguments(arguments.begin(), arguments.end())
        , m_startsAtAncestor(startsAtAncestor)
    {
    }

    void resume(Vm& vm, Value result) override
    {
        while (m_next < m_targets.size()) {
            const Value target = m_targets[m_next++];
            Instance* start = !target.isInstance() ? nullptr
                              : m_startsAtAncestor ? ancestorOf(*target.asInstance())
                                                   : target.asInstance();
            if (const Method method = start ? findMethod(*start, m_name) : Method{})
                return vm.call(method, m_arguments, target);
        }
        vm.finish(result);
    }

    void trace(Heap& heap) const override
    {
        heap.mark(m_targets);
        heap.mark(m_arguments);
    }

private:
    Symbol m_name;
    std::vector<Value> m_targets; ///< A copy, since handlers may change the list.
    std::vector<Value> m_arguments;
    bool m_startsAtAncestor;
    std::size_t m_next = 0;
};

Instance& instanceArgument(Vm& vm, Value value)
{
    if (!value.isInstance())
        failExpected(vm, translated("a script or an instance of one"), value);
    return *value.asInstance();
}

Value rawInstance(Vm& vm, Arguments in)
{
    return Value::object(vm.heap().instance(*instanceArgument(vm, in[0]).script));
}

Value constructed(Vm& vm, Arguments in, Symbol constructor)
{
    const Value instance = rawInstance(vm, in);
    if (const Handler* handler = instance.asInstance()->script->handler(constructor))
        vm.call({handler, instance.asInstance()}, in.from(1), instance);
    return instance;
}

/// `new(#bitmap)` makes a cast member, which only the host can do.
Value newObject(Vm& vm, Arguments in)
{
    if (!in[0].isSymbol())
        return constructed(vm, in, names::create);
    const Builtin* newMember = vm.vocabulary().builtin(Type::Void, vm.symbols().intern("newMember"));
    if (!newMember)
        failUnsupported("newMember");
    return newMember->call(vm, in);
}

/// Where `callAncestor` starts: above the running handler's own object if that is in the target's ancestry, so that
/// each level can pass the same `me` further up.
Instance* ancestorToCall(Vm& vm, Instance& target)
{
    const Instance* running = vm.runningFrame() ? vm.runningFrame()->receiver : nullptr;
    int depth = 0;
    for (const Instance* each = &target; each && depth < maxAncestors; each = ancestorOf(*each), ++depth) {
        if (each == running)
            return ancestorOf(*each);
    }
    return ancestorOf(target);
}

template <bool StartsAtAncestor>
Value callHandler(Vm& vm, Arguments in)
{
    const Symbol name = toSymbol(vm, in[0]);
    if (isAnyList(in[1])) {
        std::vector<Value> targets(sizeOfList(in[1]));
        for (std::size_t index = 0; index < targets.size(); ++index)
            targets[index] = itemOfList(in[1], index);
        vm.start<CallEach>(name, std::move(targets), in.from(2), StartsAtAncestor);
        return {};
    }
    const HostType* host = vm.vocabulary().hostType(in[1].type());
    if (host && host->callOther && host->callOther(vm, name, in.from(1)))
        return {};
    Instance& target = instanceArgument(vm, in[1]);
    Instance* start = StartsAtAncestor ? ancestorToCall(vm, target) : &target;
    const Method method = start ? findMethod(*start, name) : Method{};
    if (!method) {
        throw ScriptError(translated(StartsAtAncestor ? translatable("%1 has no ancestor with a handler named %2.")
                                                      : translatable("%1 has no handler named %2."),
                                     capitalized(describe(vm, in[1])), inQuotes(vm.symbols().name(name))));
    }
    vm.call(method, in.from(1));
    return {};
}

Value handlerList(Vm& vm, Arguments in)
{
    List* list = vm.heap().list();
    for (const Symbol name : instanceArgument(vm, in[0]).script->handlerNames)
        vm.heap().append(*list, Value::symbol(name));
    return Value::object(list);
}

constexpr Builtin objectFunctions[] = {
    {"new", "script, [arguments...]",
     "Makes an instance and gives what its `new` handler returns. Also makes timeouts, Xtras and members.", newObject},
    {"rawNew", "script", "Makes an instance without running its `new` handler.", rawInstance},
    {"call", "handler, target, [arguments...]",
     "Runs a handler of one instance, which must have it, or of each in a list that has.", callHandler<false>},
    {"callAncestor", "handler, target, [arguments...]", "The same, looking from the ancestor upward.",
     callHandler<true>},
    {"handler", "instance, name", "Whether the instance or an ancestor has that handler.",
     [](Vm& vm, Arguments in) {
         return Value::boolean(static_cast<bool>(findMethod(instanceArgument(vm, in[0]), toSymbol(vm, in[1]))));
     }},
    {"handlers", "instance", "The names of its script's handlers.", handlerList},
};

constexpr auto oldObjectFunctions = yielding<Builtin>({
    {"birth", "script, [arguments...]", "Director 4's `new`, which runs the `birth` handler.",
     [](Vm& vm, Arguments in) { return constructed(vm, in, vm.symbols().intern("birth")); }},
});

constexpr Property instanceProperties[] = {
    {"script", "The script that it was made from.",
     [](Vm&, Value self) { return Value::object(self.asInstance()->script->self); }},
};

constexpr Property scriptProperties[] = {
    {"name", "The name of its member.", [](Vm& vm, Value self) { return vm.string(self.asInstance()->script->name); }},
};

} // namespace

void addObjectBuiltins(Vocabulary& vocabulary)
{
    vocabulary.add(Topic{"Objects", Type::Void, objectFunctions});
    vocabulary.add(Topic{"Objects", Type::Void, oldObjectFunctions});
    vocabulary.add(Topic{"An instance", Type::Instance, {}, instanceProperties});
    vocabulary.add(Topic{"A script", Type::Script, {}, scriptProperties});
}

} // namespace footlight::lingo
