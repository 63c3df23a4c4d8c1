// Movies in windows are not played. A window is only an object, so that a movie which opens one can go on without it.
#include "model/runtime/bindings/Windows.h"
#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/lingo/Suggestion.h"
#include "model/lingo/vm/PropLists.h"
#include "model/lingo/vm/StateHash.h"
#include "model/runtime/bindings/Stored.h"

namespace footlight::runtime {

namespace {

constexpr lingo::Type windowType = types::hostType(16);

struct MovieWindow : lingo::Foreign {
    Value properties;
    bool wasReported = false;

    void trace(lingo::Heap& heap) const override { heap.mark(properties); }
    std::unique_ptr<Foreign> clone() const override { return std::make_unique<MovieWindow>(*this); }
    void addTo(lingo::StateHash& hash) const override { hash.add(properties); }
};

Value* windowProperty(Vm& vm, Value window, lingo::Symbol name)
{
    return lingo::findValue(vm, *lingo::foreignOf<MovieWindow>(window).properties.asPropList(), Value::symbol(name));
}

std::string windowName(Vm& vm, Value window)
{
    return toText(vm, *windowProperty(vm, window, vm.symbols().intern("name")));
}

Value listedWindows(Vm& vm, Value = {})
{
    if (!readStored(vm, Value::system(), "windowList", "VOID").isList())
        writeStored(vm, Value::system(), "windowList", listOf(vm, {}));
    return readStored(vm, Value::system(), "windowList", "VOID");
}

Value windowNamed(Vm& vm, Arguments in)
{
    lingo::List& windows = *listedWindows(vm).asList();
    const Value which = in[in.size() - 1];
    if (which.isInteger())
        return Arguments(windows.values())[static_cast<std::size_t>(which.asInteger()) - 1];
    const std::string name = toText(vm, which);
    if (equalFolded(name, "stage"))
        return Value::immediate(types::stage, 0);
    vm.spend(windows.size);
    for (const Value each : windows.values()) {
        if (each.type() == windowType && equalFolded(windowName(vm, each), name))
            return each;
    }
    auto made = std::make_unique<MovieWindow>();
    made->properties = valueInTable(vm, "[#visible: 0, #modal: 0, #titleVisible: 1, #windowType: -1, #type: #document, "
                                        "#resizable: 1, #dockingEnabled: 0, #sizeState: #normal]");
    lingo::PropList& properties = *made->properties.asPropList();
    for (const char* key : {"name", "title", "fileName"})
        lingo::addEntry(vm, properties, vm.symbol(key), vm.string(name));
    for (const char* key : {"rect", "drawRect", "sourceRect"})
        lingo::addEntry(vm, properties, vm.symbol(key),
                        lingo::fromRect(vm, Rect::at({}, movieOf(vm).settings().stageSize)));
    for (const char* key : {"titlebarOptions", "appearanceOptions", "bgColor"}) {
        const Property* ofStage = vm.vocabulary().property(types::stage, vm.symbols().intern(key));
        const Value value = ofStage->get(vm, Value::immediate(types::stage, 0));
        lingo::PropList* copy = value.isPropList() ? vm.heap().propList() : nullptr;
        for (std::size_t index = 0; copy && index < value.asPropList()->size; ++index)
            lingo::addEntry(vm, *copy, value.asPropList()->items[index].key, value.asPropList()->items[index].value);
        lingo::addEntry(vm, properties, vm.symbol(key), copy ? Value::object(copy) : value);
    }
    const Value window = vm.heap().foreign(windowType, std::move(made));
    if (!name.empty())
        vm.heap().append(windows, window);
    return window;
}

Value reportWindow(Vm& vm, Arguments in)
{
    if (!std::exchange(lingo::foreignOf<MovieWindow>(in[0]).wasReported, true))
        warn(vm, translated("not supported: movies in windows. The movie goes on without the window %1.",
                            lingo::inQuotes(windowName(vm, in[0]))));
    return {};
}

Value tellWindow(Vm& vm, Arguments in)
{
    if (in[0].type() == windowType)
        reportWindow(vm, in);
    else if (in[0].isImmediate(types::sprite))
        warn(vm, translated("not supported: %1", "tell sprite"));
    else if (!in[0].isImmediate(types::stage))
        lingo::failExpected(vm, translated("a window"), in[0]);
    return Value::boolean(in[0].isImmediate(types::stage));
}

Value forgetWindow(Vm& vm, Arguments in)
{
    lingo::List& windows = *listedWindows(vm).asList();
    if (const auto found = std::ranges::find(windows.values(), in[0]); found != windows.values().end()) {
        vm.heap().willChange(windows);
        lingo::removeAt(windows, static_cast<std::size_t>(found - windows.values().begin()));
    }
    return {};
}

constexpr lingo::HostType windowHostType{
    .type = windowType,
    .ilk = "window",
    .print = [](Vm& vm, Value self) { return "(window \"" + windowName(vm, self) + "\")"; },
    .getOther = [](Vm& vm, Value self, lingo::Symbol name) -> std::optional<Value> {
        if (name == vm.symbols().intern("movie"))
            lingo::failUnsupported("movies in windows");
        const Value* found = windowProperty(vm, self, name);
        return found ? std::optional(*found) : std::nullopt;
    },
    .setOther =
        [](Vm& vm, Value self, lingo::Symbol name, Value to) {
            // A name that was a list could hold its own window.
            const Value kept = name == vm.symbols().intern("name") ? vm.string(toText(vm, to)) : to;
            Value* found = windowProperty(vm, self, name);
            if (found)
                *found = kept;
            return found != nullptr;
        },
};

consteval Builtin idleWindowMethod(std::string_view name)
{
    return {name, "window", "Does nothing.", [](Vm&, Arguments) { return Value(); }};
}

constexpr Builtin windowFunctions[] = {
    {"window", "[name]",
     "The window of that name, which joins `the windowList`. It keeps its `rect`, `title`, `fileName` and "
     "other properties, but is never shown, and its movie is not played.",
     windowNamed},
    {"tell", "window", "Runs its statements for `the stage`. For any other window they are skipped, with a warning.",
     tellWindow},
};

constexpr Property windowListProperties[] = {
    {"windowList", "The windows that scripts have named.", listedWindows,
     [](Vm& vm, Value, Value to) { writeStored(vm, Value::system(), "windowList", to); }},
};

constexpr Builtin windowMethods[] = {
    {"new", "window, name", "The same as `window(name)`.", windowNamed},
    {"open", "window", "Warns, once, that the window is not shown.", reportWindow},
    {"forget", "window", "Takes it out of `the windowList`.", forgetWindow},
    idleWindowMethod("close"),
    idleWindowMethod("moveToFront"),
    idleWindowMethod("moveToBack"),
    idleWindowMethod("maximize"),
    idleWindowMethod("minimize"),
    idleWindowMethod("restore"),
};

} // namespace

void addWindowBindings(lingo::Vocabulary& vocabulary)
{
    vocabulary.add(windowHostType);
    vocabulary.add(
        lingo::Topic{"Windows, which are not shown", lingo::Type::Void, windowFunctions, windowListProperties});
    vocabulary.add(lingo::Topic{"A window", windowType, windowMethods});
}

} // namespace footlight::runtime
