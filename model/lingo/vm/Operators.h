#pragma once

#include "model/lingo/syntax/Tree.h"
#include "model/lingo/vm/Value.h"

namespace footlight::lingo {

class Vm;

/// `contains`, `starts`, `and` and `or`.
Value testOperands(Vm& vm, Operator op, Value left, Value right);
/// `+ - * / mod`, which work on lists item by item.
Value arithmetic(Vm& vm, Operator op, Value left, Value right);

} // namespace footlight::lingo
