#pragma once

#include "model/lingo/vm/Objects.h"

/// Searching and changing property lists, keeping their indexes and order right.
namespace footlight::lingo {

class Vm;

/// Lists up to this size are searched from the start.
inline constexpr std::uint32_t shortPropList = 8;

/// The first entry with that key, or null. Symbols ignore case, strings do not, and a string matches a symbol.
PropList::Entry* findEntry(Vm& vm, PropList& list, Value key);

inline Value* findValue(Vm& vm, PropList& list, Value key)
{
    if (list.size <= shortPropList && (list.flags & PropList::mixedKeysFlag) == 0 && key.isSymbol()) {
        for (PropList::Entry& entry : list.entries()) {
            if (entry.key == key)
                return &entry.value;
        }
        return nullptr;
    }
    if (list.size <= shortPropList && key.isString()) {
        // The very same string is the usual case, as long as no key before it could match too.
        for (PropList::Entry& entry : list.entries()) {
            if (entry.key == key)
                return &entry.value;
            if (!entry.key.isString() || entry.key.asObject()->hash == key.asObject()->hash
                || key.asObject()->hash == 0)
                break;
        }
    }
    PropList::Entry* entry = findEntry(vm, list, key);
    return entry ? &entry->value : nullptr;
}

/// Adds at the end, or in order if the list is sorted, even when the key is there already.
void addEntry(Vm& vm, PropList& list, Value key, Value value);
void setOrAddEntry(Vm& vm, PropList& list, Value key, Value value);
void removeEntry(Vm& vm, PropList& list, std::size_t index);
/// The index of the first entry that does not sort before the key.
std::size_t sortedPosition(Vm& vm, const PropList& list, Value key);

} // namespace footlight::lingo
