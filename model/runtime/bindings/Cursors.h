#pragma once

#include "model/base/Cursor.h"
#include "model/base/Translation.h"
#include "model/runtime/play/References.h"

namespace footlight::runtime {

/// A cursor's number. A cursor made of members is not supported: that gives the arrow, with a warning.
inline Cursor toCursor(Vm& vm, Value cursor)
{
    if (!cursor.isList() && !cursor.isImmediate(types::member))
        return static_cast<Cursor>(lingo::toInteger(vm, cursor));
    warn(vm, translated("not supported: cursors made of cast members"));
    return Cursor::Arrow;
}

} // namespace footlight::runtime
