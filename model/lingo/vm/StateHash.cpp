#include "model/lingo/vm/StateHash.h"

#include "model/lingo/vm/StringEdits.h"
#include "model/lingo/vm/Vm.h"

#include <cstring>
#include <utility>

namespace footlight::lingo {

StateHash::StateHash(Vm& vm)
    : m_vm(vm)
{
}

/// Each step is one to one, so states that differ in a single word never have the same hash.
void StateHash::addWord(std::uint64_t word)
{
    m_hash = (m_hash ^ word) * 0x9e3779b97f4a7c15U + 1;
    m_hash ^= m_hash >> 29;
}

void StateHash::addBytes(std::span<const std::byte> bytes)
{
    addWord(bytes.size());
    std::uint64_t word = 0;
    for (; bytes.size() >= sizeof(word); bytes = bytes.subspan(sizeof(word))) {
        std::memcpy(&word, bytes.data(), sizeof(word));
        addWord(word);
    }
    if (!bytes.empty()) {
        word = 0;
        std::memcpy(&word, bytes.data(), bytes.size());
        addWord(word);
    }
}

void StateHash::addValue(Value value)
{
    add(value.type());
    if (value.isSymbol()) {
        add(m_vm.symbols().name(value.asSymbol()));
    } else if (value.isString()) {
        const String& text = *value.asString();
        add(text.data ? text.view() : std::string_view(copyOfOutdated(text)));
    } else if (value.isObject()) {
        const auto [entry, isNew] = m_numbers.try_emplace(value.asObject(), m_numbers.size());
        add(entry->second);
        if (isNew)
            m_waiting.push_back(value);
    } else {
        add(value.bits());
    }
}

void StateHash::addContents(Value object)
{
    if (object.isSequence()) {
        add(object.asList()->isSorted(), object.asList()->values());
    } else if (object.isPropList()) {
        add(object.asPropList()->isSorted(), object.asPropList()->size);
        for (const PropList::Entry& entry : object.asPropList()->entries())
            add(entry.key, entry.value);
    } else if (object.isInstance()) {
        const Instance& instance = *object.asInstance();
        add(instance.hash, instance.script->name, std::span(instance.values, instance.script->properties.size()),
            instance.extras ? Value::object(instance.extras) : Value());
    } else if (object.type() == Type::Color) {
        add(object.as<ColorObject>()->color.argb(), object.as<ColorObject>()->paletteIndex);
    } else if (object.type() == Type::Date) {
        add(object.as<DateObject>()->days, object.as<DateObject>()->seconds);
    } else {
        add(object.asObject()->hash);
        object.as<ForeignBox>()->foreign->addTo(*this);
    }
}

void StateHash::addVm()
{
    const auto& [floatPrecision, itemDelimiter, result, randomSeed, context] = m_vm.state();
    add(floatPrecision, itemDelimiter, result, randomSeed);
    // Merely looking at a global gives it a slot.
    for (std::size_t slot = 0; slot < m_vm.globals().size(); ++slot) {
        if (m_vm.isGlobalSet(slot))
            add(m_vm.globalNames()[slot], m_vm.globals()[slot]);
    }
    for (const auto& script : m_vm.m_scripts)
        add(Value::object(script->self));
    addStack();
}

void StateHash::addStack()
{
    add(m_vm.frames().size());
    for (const Vm::Frame& frame : m_vm.frames()) {
        // Registers past the locals are left out: what a finished expression leaves there lasts until a collection.
        if (const Handler* handler = frame.handler) {
            add(handler->name, frame.next - handler->code.data(), std::span(frame.registers, handler->localCount),
                frame.receiver ? Value::object(frame.receiver) : Value());
        }
    }
    for (const auto& task : m_vm.tasks()) {
        task->addTo(*this);
        task->trace(m_vm.heap());
        for (const Object* held : std::exchange(m_vm.heap().m_gray, {}))
            add(Value::object(held));
    }
}

std::uint64_t StateHash::finish()
{
    for (; !m_waiting.empty(); m_waiting.pop_front())
        addContents(m_waiting.front());
    return m_hash;
}

} // namespace footlight::lingo
