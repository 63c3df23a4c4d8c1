#pragma once

#include "model/lingo/vm/Vm.h"

namespace footlight::lingo {

/// A method that the object's factory defines. For an object of a parent script, its handler of that name.
Method findFactoryMethod(Vm& vm, Instance& object, std::string_view name);

} // namespace footlight::lingo
