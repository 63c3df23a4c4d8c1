#pragma once

#include "model/lingo/vm/Vm.h"

/// Lets a movie go on without the Flash, 3D and Xtras that it was made with.
namespace footlight::lingo {

inline constexpr Type standInType = static_cast<Type>(static_cast<int>(Type::Limit) - 1);

/// What those give. It counts as 0, FALSE, EMPTY or an empty list, and its properties, items and methods give it again.
inline constexpr Value standIn = Value::immediate(standInType, 0);

extern const HostType standInHostType;

/// Warns that something is not supported, and gives the stand-in.
Value passOver(Vm& vm, std::string_view what);

/// Whether a use of `name` on `object` that has failed is to be passed over, as it is for the stand-in and for the
/// placeholder of a member. Warns where that is news. A host's type tells of its placeholders by a method `(lacking)`.
bool isPassedOver(Vm& vm, Value object, Symbol name);

/// What `use` gives, or the stand-in if it failed and was passed over.
template <typename Use>
auto attempt(Vm& vm, Value object, Symbol name, Use use) -> decltype(use())
{
    try {
        return use();
    } catch (const ScriptError&) {
        if (!isPassedOver(vm, object, name))
            throw;
        return standIn;
    }
}

/// Whether a handler's name is of the form that a well-known Xtra gives all of its own, as in `baMsgBox`.
bool isNameOfXtra(std::string_view name);

} // namespace footlight::lingo
