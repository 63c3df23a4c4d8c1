#pragma once

#include "model/lingo/vm/Vm.h"

/// Reading and writing the parts of any value: `x.name` and `x[i]`.
namespace footlight::lingo {

/// Searches the instance, then its ancestors.
Method findMethod(Instance& instance, Symbol name);
/// The place of a property of the instance or an ancestor, or null.
Value* findSlot(Vm& vm, Instance& instance, Symbol name);
/// Sets a property of the instance or an ancestor, adding it to the instance if there is none.
void setOrAddSlot(Vm& vm, Instance& instance, Symbol name, Value value);
/// Null when there is none.
Instance* ancestorOf(const Instance& instance);

std::optional<Value> findProperty(Vm& vm, Value object, Symbol name);
Value getProperty(Vm& vm, Value object, Symbol name);
void setProperty(Vm& vm, Value object, Symbol name, Value value);
/// Stores a point, rect or color again after a part of it was changed, if `object` hands out copies.
void writeBack(Vm& vm, Value object, Symbol name, Value value);
[[noreturn]] void failNoProperty(Vm& vm, Value object, Symbol name);
/// Says that a name is not supported, as an error or as a warning.
void refuse(Vm& vm, const UnsupportedFeature& feature, Symbol name);
/// Whether `x.name` may mean this function even where it could be a misspelt property of x's own.
bool appliesToAnything(const Builtin& function);

/// A symbol, or the symbol that a string spells.
Symbol toSymbol(Vm& vm, Value name);

/// `object[index]`: by position for a number, and otherwise by key.
Value getIndex(Vm& vm, Value object, Value index);
void setIndex(Vm& vm, Value object, Value index, Value value);
/// The items of a list of any kind, or the properties of an instance.
int itemCount(Vm& vm, Value list);
/// A position from 1 as an index from 0. Fails unless it is within `count`.
std::size_t checkedPosition(Vm& vm, Value position, std::size_t count);

} // namespace footlight::lingo
