#include "model/lingo/vm/PropLists.h"

#include "model/base/Unicode.h"
#include "model/lingo/vm/Comparison.h"
#include "model/lingo/vm/Vm.h"

#include <cmath>

namespace footlight::lingo {

namespace {

/// An index is dropped when entries shift, so it is only worth building for a list that is searched more than changed.
constexpr std::uint32_t searchesBeforeIndexing = 12;

bool keysMatch(Vm& vm, Value first, Value second)
{
    if (first == second)
        return true;
    if (first.isString() && second.isString())
        return first.asString()->view() == second.asString()->view();
    if (first.isSymbol() && second.isString())
        return equalFolded(vm.symbols().name(first.asSymbol()), second.asString()->view());
    if (first.isString() && second.isSymbol())
        return keysMatch(vm, second, first);
    return (first.isObject() || first.isFloat() || second.isFloat()) && isSameKey(vm, first, second);
}

std::uint32_t stringHash(String& string)
{
    if (string.hash == 0)
        string.hash = foldedHash(string.view());
    return string.hash;
}

/// Lists, colors and dates all hash alike.
std::uint32_t singleHash(Vm& vm, Value key)
{
    std::uint32_t hash = 0;
    if (key.isSymbol()) {
        hash = vm.symbols().hash(key.asSymbol());
    } else if (key.isString()) {
        hash = stringHash(*key.asString());
    } else if (key.isFloat()) {
        const double number = key.asFloat();
        const bool isWhole = std::abs(number) <= 2147483648.0 && number == std::trunc(number);
        hash = isWhole ? static_cast<std::uint32_t>(static_cast<std::int64_t>(number)) : key.bits() >> 24;
    } else if (key.isInstance()) {
        hash = key.asObject()->hash;
    } else if (!key.isObject()) {
        hash = key.asInteger();
    }
    return KeyIndex::mixed(hash);
}

/// Equal for keys that match. A point matches a list of the same numbers.
std::uint32_t keyHash(Vm& vm, Value key)
{
    if (!key.isSequence())
        return singleHash(vm, key);
    std::uint32_t hash = key.asList()->size;
    for (const Value item : key.asList()->values())
        hash = KeyIndex::mixed(hash * 31 + singleHash(vm, item));
    return hash;
}

/// Entries go in in order, so along any probe sequence the first of two equal keys comes first.
void updateIndex(Vm& vm, PropList& list)
{
    if (!list.index || list.size * 2 > list.index->mask)
        vm.heap().resetIndex(list, std::bit_ceil(std::size_t{list.size} * 3));
    KeyIndex& index = *list.index;
    vm.spend(list.size - index.indexed);
    for (; index.indexed < list.size; ++index.indexed) {
        const Value key = list.items[index.indexed].key;
        if (key.isSequence())
            key.asObject()->flags |= hashedKeyFlag;
        const std::uint32_t hash = keyHash(vm, key);
        std::uint32_t bucket = hash & index.mask;
        while (index.buckets()[bucket].position != 0)
            bucket = (bucket + 1) & index.mask;
        index.buckets()[bucket] = {hash, index.indexed + 1};
    }
}

PropList::Entry* findInOrder(Vm& vm, PropList& list, Value key)
{
    if (list.isSorted() && list.size > shortPropList && (key.isString() || !key.isObject())) {
        for (std::size_t at = sortedPosition(vm, list, key);
             at < list.size && !sortsBefore(vm, key, list.items[at].key); ++at) {
            if (keysMatch(vm, list.items[at].key, key))
                return &list.items[at];
        }
        return nullptr;
    }
    vm.spend(list.size);
    if (key.isString()) {
        const std::uint32_t hash = stringHash(*key.asString());
        for (PropList::Entry& entry : list.entries()) {
            if (entry.key == key
                || ((!entry.key.isString() || entry.key.asObject()->hash == hash) && keysMatch(vm, entry.key, key)))
                return &entry;
        }
        return nullptr;
    }
    const bool matchesByBits = (list.flags & PropList::mixedKeysFlag) == 0 && (key.isSymbol() || key.isInteger());
    for (PropList::Entry& entry : list.entries()) {
        if (matchesByBits ? entry.key == key : keysMatch(vm, entry.key, key))
            return &entry;
    }
    return nullptr;
}

/// Kept out of line, so that `findEntry` has no registers to save.
[[gnu::noinline]] PropList::Entry* search(Vm& vm, PropList& list, Value key)
{
    if (key.isSequence() && list.index && list.index->keyChanges != vm.heap().keyChanges())
        vm.heap().resetIndex(list, 0);
    if (!list.index || list.index->indexed != list.size) {
        if (!list.index && (list.size <= shortPropList || ++list.hash < searchesBeforeIndexing))
            return findInOrder(vm, list, key);
        updateIndex(vm, list);
    }
    KeyIndex& index = *list.index;
    const std::uint32_t hash = keyHash(vm, key);
    for (std::uint32_t at = hash & index.mask;; at = (at + 1) & index.mask) {
        const KeyIndex::Bucket bucket = index.buckets()[at];
        if (bucket.position == 0)
            return nullptr;
        PropList::Entry& entry = list.items[bucket.position - 1];
        if (bucket.hash == hash && (entry.key == key || keysMatch(vm, entry.key, key)))
            return &entry;
    }
}

} // namespace

PropList::Entry* findEntry(Vm& vm, PropList& list, Value key)
{
    // Most often the list is indexed, and the first bucket with the right hash holds this very symbol or string.
    const std::uint32_t known = key.isSymbol()   ? vm.symbols().hash(key.asSymbol())
                                : key.isString() ? key.asObject()->hash
                                                 : 0;
    if (KeyIndex* index = list.index; known != 0 && index && index->indexed == list.size) {
        const std::uint32_t position = index->firstPosition(known);
        if (position == 0)
            return nullptr;
        if (list.items[position - 1].key == key)
            return &list.items[index->recent = position - 1];
    }
    return search(vm, list, key);
}

std::size_t sortedPosition(Vm& vm, const PropList& list, Value key)
{
    const auto entries = list.entries();
    return std::ranges::partition_point(entries,
                                        [&](const PropList::Entry& entry) { return sortsBefore(vm, entry.key, key); })
           - entries.begin();
}

void addEntry(Vm& vm, PropList& list, Value key, Value value)
{
    if (list.size == list.capacity)
        vm.heap().reserve(list, std::max<std::size_t>(std::size_t{list.size} * 2, shortPropList));
    if (!key.isSymbol() && !key.isInteger())
        list.flags |= PropList::mixedKeysFlag;
    // Searches count on a key that is a string having its hash.
    if (key.isString())
        stringHash(*key.asString());
    std::size_t position = list.size;
    if (list.isSorted()) {
        position = sortedPosition(vm, list, key);
        while (position < list.size && !sortsBefore(vm, key, list.items[position].key))
            ++position;
    }
    if (position < list.size) {
        std::copy_backward(list.items + position, list.items + list.size, list.items + list.size + 1);
        vm.heap().resetIndex(list, 0);
        vm.spend(list.size);
    }
    list.items[position] = {key, value};
    ++list.size;
}

void setOrAddEntry(Vm& vm, PropList& list, Value key, Value value)
{
    if (Value* found = findValue(vm, list, key))
        *found = value;
    else
        addEntry(vm, list, key, value);
}

void removeEntry(Vm& vm, PropList& list, std::size_t index)
{
    vm.spend(removeAt(list, index));
    vm.heap().resetIndex(list, 0);
}

} // namespace footlight::lingo
