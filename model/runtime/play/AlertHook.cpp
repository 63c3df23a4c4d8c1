#include "model/runtime/play/AlertHook.h"

#include "model/lingo/Limits.h"
#include "model/lingo/vm/Access.h"
#include "model/lingo/vm/Coercion.h"

#include <utility>

namespace footlight::runtime {

namespace {

class TellAlertHook : public lingo::Task {
public:
    TellAlertHook(lingo::Value hook, std::string message)
        : m_hook(hook)
        , m_message(std::move(message))
    {
    }

    void resume(lingo::Vm& vm, lingo::Value isHandled) override
    {
        if (std::exchange(m_wasTold, true)) {
            if (!lingo::isTrue(isHandled))
                World::of(vm).pause(Pause::Error);
            return vm.finish();
        }
        const lingo::Method method = lingo::findMethod(*m_hook.asInstance(), vm.symbols().intern("alertHook"));
        if (method)
            vm.call(method, std::array{vm.string("Script runtime error"), vm.string(m_message)}, m_hook);
    }

    void trace(lingo::Heap& heap) const override { heap.mark(m_hook); }

private:
    lingo::Value m_hook;
    std::string m_message;
    bool m_wasTold = false;
};

} // namespace

bool startAlertHook(World& world, const Diagnostic& error)
{
    const lingo::Value* hook = world.settings.find(lingo::Value::system(), world.vm.symbols().intern("alertHook"));
    const auto isHook = [](const auto& task) { return dynamic_cast<const TellAlertHook*>(task.get()) != nullptr; };
    if (!hook || !hook->isInstance() || std::ranges::any_of(world.vm.tasks(), isHook))
        return false;
    world.vm.abandonChain();
    // A stack that is still nearly full has no room for the hook.
    if (std::ssize(world.vm.frames()) > lingo::maxCallDepth / 2)
        world.pause(Pause::Error);
    else
        world.vm.start<TellAlertHook>(*hook, error.message);
    return true;
}

} // namespace footlight::runtime
