#include "model/runtime/debug/Variables.h"

#include "model/base/Unicode.h"
#include "model/lingo/vm/Printing.h"
#include "model/lingo/vm/Walk.h"
#include "model/runtime/debug/Breakpoints.h"
#include "model/runtime/debug/Inquiry.h"
#include "model/runtime/play/Parts.h"
#include "model/runtime/playback/Playback.h"

namespace footlight::runtime {

namespace {

constexpr std::size_t longestShownValue = 200;
constexpr std::size_t mostShownParts = 500;

std::string typedString(std::string_view string)
{
    const std::string_view shown = string.substr(0, byteOffset(string, longestShownValue));
    std::string text = "\"";
    for (const char byte : shown) {
        if (byte == '"')
            text += "\" & QUOTE & \"";
        else if (byte == '\r')
            text += "\" & RETURN & \"";
        else if (static_cast<unsigned char>(byte) < ' ')
            text += "\" & numToChar(" + std::to_string(byte) + ") & \"";
        else
            text += byte;
    }
    return text + (shown.size() < string.size() ? "…" : "\"");
}

/// Reads only as much of a list as it shows, so any list will do, even one that contains itself.
void appendBriefly(lingo::Vm& vm, std::string& text, lingo::Value value, int depth = 0)
{
    constexpr int deepest = 3;
    if (value.isVoid()) {
        text += "VOID";
    } else if (value.isString()) {
        text += typedString(value.asString()->view());
    } else if (value.isList() || value.isPropList()) {
        text += '[';
        for (std::size_t index = 0; index < lingo::sizeOfList(value); ++index) {
            text += index > 0 ? ", " : "";
            if (depth == deepest || text.size() > longestShownValue) {
                text += "…";
                break;
            }
            if (value.isPropList()) {
                appendBriefly(vm, text, value.asPropList()->items[index].key, depth + 1);
                text += ": ";
            }
            appendBriefly(vm, text, lingo::itemOfList(value, index), depth + 1);
        }
        text += value.isPropList() && lingo::sizeOfList(value) == 0 ? ":]" : "]";
    } else {
        text += lingo::literalText(vm, value);
    }
}

class VariableReader {
public:
    VariableReader(lingo::Vm& vm, const Variables::IsOpen& isOpen, bool isEditable = true)
        : m_vm(vm)
        , m_isOpen(isOpen)
        , m_isEditable(isEditable)
    {
    }

    Variable read(std::string name, std::string place, lingo::Value value) const
    {
        Variable variable{.name = std::move(name), .place = std::move(place)};
        appendBriefly(m_vm, variable.value, value);
        if (variable.place.empty())
            return variable;
        variable.isEditable = m_isEditable;
        if (value.isInstance())
            variable.hasParts = !value.asInstance()->script->properties.empty() || value.asInstance()->extras;
        else
            variable.hasParts = (value.isList() || value.isPropList()) && lingo::sizeOfList(value) > 0;
        if (variable.hasParts && m_isOpen && m_isOpen(variable.place)) {
            const auto reach
                = [&](lingo::Symbol part) { return variable.place + "[#" + m_vm.symbols().name(part) + ']'; };
            variable.parts = value.isInstance() ? properties(*value.asInstance(), reach) : items(variable.place, value);
        }
        return variable;
    }

    std::vector<Variable> properties(const lingo::Instance& instance,
                                     const std::function<std::string(lingo::Symbol)>& placeOf) const
    {
        std::vector<Variable> parts;
        parts.reserve(instance.script->properties.size());
        const lingo::Value* value = instance.values;
        for (const lingo::Symbol name : instance.script->properties)
            parts.push_back(read(m_vm.symbols().name(name), placeOf(name), *value++));
        for (const auto& [key, extra] :
             instance.extras ? instance.extras->entries() : std::span<lingo::PropList::Entry>()) {
            if (key.isSymbol())
                parts.push_back(read(m_vm.symbols().name(key.asSymbol()), placeOf(key.asSymbol()), extra));
        }
        return parts;
    }

private:
    std::vector<Variable> items(const std::string& place, lingo::Value list) const
    {
        std::vector<Variable> parts;
        const std::size_t count = lingo::sizeOfList(list);
        for (std::size_t index = 0; index < std::min(count, mostShownParts); ++index) {
            // A position reaches an item of either kind of list, even among equal keys.
            const std::string position = '[' + std::to_string(index + 1) + ']';
            std::string name = list.isList() ? position : "";
            if (list.isPropList())
                appendBriefly(m_vm, name, list.asPropList()->items[index].key);
            parts.push_back(read(name, place + position, lingo::itemOfList(list, index)));
        }
        if (count > mostShownParts)
            parts.push_back({.name = "…", .value = std::to_string(count - mostShownParts) + " more"});
        return parts;
    }

    lingo::Vm& m_vm;
    const Variables::IsOpen& m_isOpen;
    bool m_isEditable;
};

bool listsSymbol(std::span<const lingo::Symbol> names, lingo::Symbol name)
{
    return std::ranges::find(names, name) != names.end();
}

bool declaresProperty(const lingo::Instance* instance, lingo::Symbol name)
{
    return instance
           && listsSymbol(std::span(instance->script->properties).first(instance->script->declaredCount), name);
}

} // namespace

Variables::Variables(Playback& playback, std::optional<std::size_t> frame, IsOpen isOpen)
    : m_playback(playback)
    , m_isOpen(std::move(isOpen))
{
    const std::span<const lingo::Vm::Frame> frames = playback.vm().frames();
    if (frame && *frame < frames.size() && frames[*frame].handler)
        m_frame = frame;
}

Scope Variables::locals() const
{
    if (!m_frame)
        return {};
    lingo::Vm& vm = m_playback.vm();
    const lingo::Vm::Frame& frame = vm.frames()[*m_frame];
    const lingo::Handler& handler = *frame.handler;
    Scope scope{std::to_string(*m_frame) + ' ' + vm.symbols().name(handler.name) + ' ' + properties().owner};
    for (int local = 0; local < handler.localCount; ++local) {
        const std::string& name = vm.symbols().name(handler.locals[local]);
        if (!name.starts_with('('))
            scope.variables.push_back(VariableReader(vm, m_isOpen).read(name, name, frame.registers[local]));
    }
    return scope;
}

Scope Variables::properties() const
{
    lingo::Vm& vm = m_playback.vm();
    const lingo::Vm::Frame* frame = m_frame ? &vm.frames()[*m_frame] : nullptr;
    if (!frame || !frame->receiver)
        return {};
    const lingo::Handler& handler = *frame->handler;
    const bool hasMe = handler.localCount > 0 && frame->registers[0] == lingo::Value::object(frame->receiver);
    const auto placeOf = [&](lingo::Symbol name) -> std::string {
        if (declaresProperty(frame->receiver, name) && !listsSymbol(handler.locals, name))
            return vm.symbols().name(name);
        return hasMe ? vm.symbols().name(handler.locals[0]) + "[#" + vm.symbols().name(name) + ']' : "";
    };
    return {lingo::literalText(vm, lingo::Value::object(frame->receiver)),
            VariableReader(vm, m_isOpen).properties(*frame->receiver, placeOf)};
}

Scope Variables::globals() const
{
    lingo::Vm& vm = m_playback.vm();
    const lingo::Vm::Frame* frame = m_frame ? &vm.frames()[*m_frame] : nullptr;
    Scope scope{"_global"};
    const lingo::Value* value = vm.globals().data();
    for (const lingo::Symbol symbol : vm.globalNames()) {
        const std::string& name = vm.symbols().name(symbol);
        const bool isHidden
            = frame && (listsSymbol(frame->handler->locals, symbol) || declaresProperty(frame->receiver, symbol));
        scope.variables.push_back(
            VariableReader(vm, m_isOpen).read(name, isHidden ? "_global." + name : name, *value++));
    }
    std::ranges::sort(scope.variables, {}, [](const Variable& variable) { return foldCase(variable.name); });
    return scope;
}

Variable Variables::watch(const std::string& expression) const
{
    lingo::Vm& vm = m_playback.vm();
    const Result<lingo::Value> value = inquire(vm, m_frame, expression);
    if (!value)
        return {.name = expression, .value = value.error().message, .isProblem = true};
    return VariableReader(vm, m_isOpen, false).read(expression, '(' + expression + ')', *value);
}

Result<void> Variables::assign(const std::string& place, const std::string& expression) const
{
    if (Result<void> checked = checkExpression(expression); !checked)
        return checked;
    return instruct(m_playback.vm(), m_frame, place + " = " + expression);
}

} // namespace footlight::runtime
