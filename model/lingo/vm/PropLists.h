#pragma once

#include "model/lingo/vm/Objects.h"

/// Searching and changing property lists, keeping their indexes and order right.
namespace footlight::lingo {

class Vm;

/// Lists up to this size are searched from the start.
inline constexpr std::uint32_t shortPropList = 8;

/// The first entry with that key, or null. Symbols ignore case, strings do not, and a string matches a symbol.
PropList::Entry* findEntry(Vm& vm, PropList& list, Value key);

/// The same where the list holds this very symbol or string, and that is quick to see. Null may mean only that it is
/// not.
[[gnu::always_inline]] inline Value* findValueQuickly(PropList& list, Value key)
{
    if (list.size > shortPropList) {
        KeyIndex* index = list.index;
        if (!index)
            return nullptr;
        // A tally reads a key and then writes it.
        if (PropList::Entry& recent = list.items[index->recent]; recent.key == key)
            return key.isSequence() ? nullptr : &recent.value;
        const std::uint32_t position = key.isString() ? index->firstPosition(key.asObject()->hash) : 0;
        if (position == 0 || list.items[position - 1].key != key)
            return nullptr;
        return &list.items[index->recent = position - 1].value;
    }
    if (key.isSymbol() && (list.flags & PropList::mixedKeysFlag) == 0) {
        for (PropList::Entry& entry : list.entries()) {
            if (entry.key == key)
                return &entry.value;
        }
    } else if (key.isString()) {
        // As long as no key before it could match too.
        for (PropList::Entry& entry : list.entries()) {
            if (entry.key == key)
                return &entry.value;
            if (!entry.key.isString() || entry.key.asObject()->hash == key.asObject()->hash
                || key.asObject()->hash == 0)
                break;
        }
    }
    return nullptr;
}

inline Value* findValue(Vm& vm, PropList& list, Value key)
{
    if (Value* found = findValueQuickly(list, key))
        return found;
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
