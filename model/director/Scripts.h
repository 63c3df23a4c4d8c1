#pragma once

#include "model/director/CompiledScripts.h"
#include "model/director/MemberRecord.h"
#include "model/director/Report.h"

namespace footlight::director {

struct ImportedScript {
    std::string source; ///< It compiles.
    bool wasRecovered = false; ///< The file had only its compiled code.
};

/// A member's script. Director played the compiled code, and accepted text that is not well formed, so a handler whose
/// text does not compile comes from that code. `compiled` may be null. Throws Damage.
ImportedScript importScript(const MemberRecord& record, const CompiledScripts* compiled, const Notebook& notes);

} // namespace footlight::director
