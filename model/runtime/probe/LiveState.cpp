#include "model/runtime/probe/LiveState.h"

#include "model/base/Unicode.h"
#include "model/lingo/vm/Access.h"
#include "model/lingo/vm/Printing.h"
#include "model/lingo/vm/Walk.h"
#include "model/runtime/play/LiveMovie.h"
#include "model/runtime/play/References.h"
#include "model/runtime/play/Sprites.h"

namespace footlight::runtime {

namespace {

constexpr std::size_t longestLiveValue = 200;
constexpr std::size_t mostLiveProperties = 200;
constexpr std::size_t mostLiveBehaviors = 50;
constexpr std::size_t mostRunningHandlers = 256;

/// Stops once the text is long enough, so that a list may be huge or contain itself.
void appendLiveValue(lingo::Vm& vm, std::string& text, lingo::Value value)
{
    if (value.isString()) {
        text.append("\"").append(value.asString()->view().substr(0, longestLiveValue)).append("\"");
        return;
    }
    if (const movie::Member* member = value.type() == types::member ? movieOf(vm).memberAt(slotOf(value)) : nullptr;
        member && !member->name.empty()) {
        text.append("member \"").append(member->name).append("\"");
        return;
    }
    if (!lingo::isAnyList(value)) {
        text += lingo::literalText(vm, value);
        return;
    }
    text += value.type() == lingo::Type::Point ? "point(" : value.type() == lingo::Type::Rect ? "rect(" : "[";
    for (std::size_t index = 0; index < lingo::sizeOfList(value) && text.size() <= longestLiveValue; ++index) {
        text += index > 0 ? ", " : "";
        if (value.isPropList()) {
            appendLiveValue(vm, text, value.asPropList()->items[index].key);
            text += ": ";
        }
        appendLiveValue(vm, text, lingo::itemOfList(value, index));
    }
    text += value.isTuple() ? ")" : value.isPropList() && lingo::sizeOfList(value) == 0 ? ":]" : "]";
}

std::string liveValueText(lingo::Vm& vm, lingo::Value value)
{
    std::string text;
    appendLiveValue(vm, text, value);
    std::ranges::replace_if(text, [](char each) { return each == '\r' || each == '\n' || each == '\t'; }, ' ');
    if (text.size() <= longestLiveValue)
        return text;
    std::size_t end = longestLiveValue;
    while (end > 0 && isContinuationByte(text[end]))
        --end;
    return text.substr(0, end) + "…";
}

LiveBehavior liveBehaviorOf(lingo::Vm& vm, const lingo::Instance& instance)
{
    LiveBehavior behavior{instance.script->name, instance.script->member};
    const auto add = [&](const std::string& name, lingo::Value value) {
        if (behavior.properties.size() < mostLiveProperties)
            behavior.properties.push_back({name, liveValueText(vm, value)});
    };
    // Ancestors may form a ring.
    std::vector<const lingo::Instance*> seen;
    for (const lingo::Instance* owner = &instance;
         owner && std::ranges::count(seen, owner) == 0 && seen.size() < mostLiveProperties;
         owner = lingo::ancestorOf(*owner)) {
        seen.push_back(owner);
        for (std::size_t slot = 0; slot < owner->script->declaredCount; ++slot)
            add(vm.symbols().name(owner->script->properties[slot]), owner->values[slot]);
        for (std::size_t index = 0;
             owner->extras && index < std::min<std::size_t>(owner->extras->size, mostLiveProperties); ++index) {
            const auto& [key, value] = owner->extras->items[index];
            add(key.isSymbol() ? vm.symbols().name(key.asSymbol()) : liveValueText(vm, key), value);
        }
    }
    return behavior;
}

} // namespace

std::optional<std::vector<LiveBehavior>> liveBehaviors(lingo::Vm& vm, SpanId span)
{
    if (!liveMovieOf(vm).isHome())
        return std::nullopt;
    for (Channel channel = scriptChannel; channel <= spritesOf(vm).last(); ++channel) {
        const Sprite& sprite = spritesOf(vm).at(channel);
        if (sprite.span != span || sprite.original > 0)
            continue;
        std::vector<LiveBehavior> behaviors;
        for (const lingo::Value each : sprite.instances ? sprite.instances->values() : std::span<lingo::Value>()) {
            if (each.isInstance() && behaviors.size() < mostLiveBehaviors)
                behaviors.push_back(liveBehaviorOf(vm, *each.asInstance()));
        }
        return behaviors;
    }
    return std::nullopt;
}

std::vector<RunningHandler> runningHandlers(lingo::Vm& vm)
{
    std::vector<RunningHandler> running;
    const std::span<const lingo::Vm::Frame> frames = vm.frames();
    for (const lingo::Vm::Frame& frame : frames) {
        const lingo::Handler* handler = frame.handler;
        if (!handler || handler->script->isSnippet || running.size() == mostRunningHandlers)
            continue;
        // A caller has already moved past its call.
        const std::ptrdiff_t index = frame.next - handler->code.data() - (&frame == &frames.back() ? 0 : 1);
        running.push_back(
            {vm.symbols().name(handler->name), handler->script->name, handler->script->member,
             handler->positions[std::clamp<std::ptrdiff_t>(index, 0, std::ssize(handler->positions) - 1)].line});
    }
    return running;
}

} // namespace footlight::runtime
