// Gives any bytes to `value`, and prints the result.

#include "model/base/Encoding.h"
#include "tests/support/BareVm.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    footlight::tests::BareVm lingo;
    const auto* script = lingo.load("on show text, a, b\n a = [1, [#k: 2.5]]\n b = \"x y,z\"\n put value(text)\nend");
    const auto text = lingo.vm.string(footlight::decodeText({reinterpret_cast<const char*>(data), size}));
    lingo.vm.call({&script->handlers.front(), script->self}, {&text, 1});
    lingo.finish(4);
    return 0;
}
