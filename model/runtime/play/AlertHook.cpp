#include "model/runtime/play/AlertHook.h"

#include "model/lingo/Limits.h"
#include "model/lingo/vm/Access.h"
#include "model/lingo/vm/Coercion.h"
#include "model/runtime/play/StoredProperties.h"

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
                suspend(vm, Pause::Error);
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

bool startAlertHook(lingo::Vm& vm, const Diagnostic& error)
{
    const lingo::Value* hook = settingsOf(vm).find(lingo::Value::system(), vm.symbols().intern("alertHook"));
    const auto isHook = [](const auto& task) { return dynamic_cast<const TellAlertHook*>(task.get()) != nullptr; };
    if (!hook || !hook->isInstance() || std::ranges::any_of(vm.tasks(), isHook))
        return false;
    vm.abandonChain();
    // A stack that is still nearly full has no room for the hook.
    if (std::ssize(vm.frames()) > lingo::maxCallDepth / 2)
        suspend(vm, Pause::Error);
    else
        vm.start<TellAlertHook>(*hook, error.message);
    return true;
}

} // namespace footlight::runtime
