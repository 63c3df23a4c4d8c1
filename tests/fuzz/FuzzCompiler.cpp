// Compiles any bytes as a script, and briefly runs whatever compiles.

#include "model/base/Encoding.h"
#include "tests/support/BareVm.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    footlight::tests::BareVm lingo;
    lingo.vm.setCollectsAtEverySafepoint(size % 8 == 0);
    const auto* script = lingo.load(footlight::decodeText({reinterpret_cast<const char*>(data), size}));
    for (std::size_t index = 0; script && index < std::min<std::size_t>(script->handlers.size(), 3); ++index) {
        lingo.vm.call({&script->handlers[index], script->self}, {});
        lingo.finish(1);
    }
    return 0;
}
