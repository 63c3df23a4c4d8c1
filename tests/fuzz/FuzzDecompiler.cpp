// Recovers Lingo from any bytes as a handler's code. The first byte chooses the version.

#include "model/director/RecoveredScripts.h"
#include "model/lingo/syntax/Parser.h"
#include "tests/model/director/DirectorFile.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace footlight;
    if (size == 0)
        return 0;
    static const std::string file = tests::DirectorFile(8).bytes();
    static const std::vector<std::string> names{"x",      "count",  "getAt",      "setAt", "getProp", "setProp",
                                                "put",    "return", "go",         "sound", "play",    "member",
                                                "hilite", "delete", "getPropRef", "new",   "end",     "two words"};
    const director::Container container(file);
    const director::CompiledScript script{
        .container = &container,
        .names = &names,
        .version = 4 + data[0] % 8,
        .constants = {"text", "\"\n\t", "", INT32_MIN, 1e300, -0.5},
        .handlers
        = {{"work", {"", "a"}, {"i", "j"}, {"g"}, {{reinterpret_cast<const char*>(data) + 1, size - 1}, "code"}}}};
    director::Report report;
    std::ignore = lingo::parseScript(recoveredScript({&script, 1}, director::Notebook(report, {})));
    return 0;
}
