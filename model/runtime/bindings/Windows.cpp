#include "model/runtime/bindings/Windows.h"

#include "model/base/Unicode.h"
#include "model/lingo/vm/PropLists.h"
#include "model/runtime/bindings/FileNames.h"
#include "model/runtime/bindings/Stored.h"
#include "model/runtime/bindings/Telling.h"
#include "model/runtime/play/DeskInput.h"
#include "model/runtime/play/DeskPicture.h"

namespace footlight::runtime {

namespace {

Value windowOrStage(Value window)
{
    return window.isVoid() ? Value::immediate(types::stage, 0) : window;
}

/// VOID if there is none.
Value listedWindowNamed(Vm& vm, const std::string& name)
{
    vm.spend(listedWindows(vm).size);
    for (const Value each : listedWindows(vm).values()) {
        if (each.type() == types::window && equalFolded(windowIn(each).name, name))
            return each;
    }
    return {};
}

Value windowNamed(Vm& vm, Arguments in)
{
    const Value which = in[in.size() - 1];
    if (which.isInteger())
        return Arguments(listedWindows(vm).values())[static_cast<std::size_t>(which.asInteger()) - 1];
    if (which.type() == types::window)
        return which;
    const std::string name = toText(vm, which);
    if (const Value known = listedWindowNamed(vm, name); !known.isVoid() || equalFolded(name, "stage"))
        return windowOrStage(known);
    auto made = std::make_unique<MovieWindow>();
    made->name = made->title = made->fileName = name;
    made->movieName = fileStem(name);
    made->options = valueInTable(vm, "[#titleVisible: 1, #windowType: -1, #type: #document, #resizable: 1, "
                                     "#dockingEnabled: 0, #sizeState: #normal]");
    lingo::PropList& options = *made->options.asPropList();
    lingo::addEntry(vm, options, vm.symbol("titlebarOptions"), valueInTable(vm, usualTitleBar));
    lingo::addEntry(vm, options, vm.symbol("appearanceOptions"), valueInTable(vm, usualAppearance));
    lingo::addEntry(vm, options, vm.symbol("bgColor"), vm.heap().color(white));
    const Value window = vm.heap().foreign(types::window, std::move(made));
    if (!name.empty())
        vm.heap().append(listedWindows(vm), window);
    return window;
}

Value windowsByName(Vm& vm, Value)
{
    lingo::PropList* all = vm.heap().propList();
    lingo::addEntry(vm, *all, vm.string("stage"), windowOrStage({}));
    for (const Value each : listedWindows(vm).values()) {
        if (each.type() == types::window)
            lingo::addEntry(vm, *all, vm.string(windowIn(each).name), each);
    }
    return Value::object(all);
}

void openWindow(Vm& vm, Value window)
{
    const bool wasVisible = windowIn(window).isVisible;
    setWindowVisible(vm, window, true);
    if (!wasVisible)
        noteWindowEvent(vm, window, "openWindow");
    restackWindow(vm, window, true);
}

template <void (*Change)(Vm&, Value)>
Value changeWindow(Vm& vm, Arguments in)
{
    Change(vm, in[0]);
    startUpdatingWindow(vm, in[0]);
    return {};
}

template <bool ToFront>
Value restack(Vm& vm, Arguments in)
{
    restackWindow(vm, in[0], ToFront);
    return {};
}

void setFileOfWindow(Vm& vm, Value self, Value to)
{
    MovieWindow& window = windowIn(self);
    window.fileName = toText(vm, to);
    window.movieName = fileStem(window.fileName);
    window.sizeInFile.reset();
    const InMovie inWindow(vm, window.context);
    window.wantsOtherMovie = window.context != 0 && !equalFolded(window.movieName, liveMovieOf(vm).name());
}

void setRectOfWindow(Vm& vm, Value self, Value to)
{
    MovieWindow& window = windowIn(self);
    const Rect rect = lingo::toRect(vm, to).normalized();
    if (window.isShown()) {
        const Rect before = rectOfWindow(vm, window);
        if (rect != before)
            noteWindowEvent(vm, self, rect.size() == before.size() ? "moveWindow" : "resizeWindow");
    }
    window.rect = rect;
    const InMovie inWindow(vm, window.context);
    findPointer(vm);
}

Value sourceRectOfWindow(Vm& vm, Value self)
{
    return lingo::fromRect(vm, Rect::at({}, sourceSizeOf(vm, windowIn(self))));
}

template <std::string MovieWindow::* Field>
consteval Property windowText(std::string_view name, lingo::HelpText help)
{
    return {name, help, [](Vm& vm, Value self) { return vm.string(windowIn(self).*Field); },
            [](Vm& vm, Value self, Value to) { windowIn(self).*Field = toText(vm, to); }};
}

Value* windowOption(Vm& vm, Value window, lingo::Symbol name)
{
    return lingo::findValue(vm, *windowIn(window).options.asPropList(), Value::symbol(name));
}

constexpr lingo::HostType windowHostType{
    .type = types::window,
    .ilk = "window",
    .print = [](Vm&, Value self) { return "(window \"" + windowIn(self).name + "\")"; },
    .getOther = [](Vm& vm, Value self, lingo::Symbol name) -> std::optional<Value> {
        const Value* found = windowOption(vm, self, name);
        return found ? std::optional(*found) : std::nullopt;
    },
    .setOther =
        [](Vm& vm, Value self, lingo::Symbol name, Value to) {
            Value* found = windowOption(vm, self, name);
            if (found)
                *found = to;
            return found != nullptr;
        },
};

constexpr Builtin windowFunctions[] = {
    {"window", "[name]",
     "The window of that name, which joins `the windowList`. Its `fileName` and `title` start out as its name.",
     windowNamed},
    {"windowPresent", "name", "Whether a window of that name has a movie.",
     [](Vm& vm, Arguments in) {
         const Value window = listedWindowNamed(vm, toText(vm, in[0]));
         return Value::boolean(!window.isVoid() && windowIn(window).context != 0);
     }},
};

constexpr Property deskProperties[] = {
    {"windowList", "The windows that scripts have named. One that is taken out of it is forgotten.",
     [](Vm& vm, Value) { return Value::object(&listedWindows(vm)); },
     [](Vm& vm, Value, Value to) { deskOf(vm).listed = to; }},
    {"window", "The stage and the windows by name, as `_player.window[\"Map\"]`.", windowsByName},
    {"activeWindow", "The window of the running script's movie, or the stage.",
     [](Vm& vm, Value) { return windowOrStage(windowOf(vm)); }},
    {"frontWindow", "The one that has the keyboard.", [](Vm& vm, Value) { return windowOrStage(deskOf(vm).focus); }},
};

constexpr Builtin windowMethods[] = {
    {"new", "window, name", "The same as `window(name)`.", windowNamed},
    {"open", "window", "Shows it in front, and plays its movie.", changeWindow<openWindow>},
    {"close", "window", "Hides it. Its movie stands still until it is opened again.", changeWindow<closeWindow>},
    {"forget", "window", "Closes it, ends its movie and takes it out of `the windowList`.", changeWindow<forgetWindow>},
    {"moveToFront", "window", "In front of the others.", restack<true>},
    {"moveToBack", "window", "Behind the others, and still in front of the stage.", restack<false>},
};

constexpr Property windowProperties[] = {
    windowText<&MovieWindow::name>("name", "What scripts call it."),
    windowText<&MovieWindow::title>(
        "title",
        "On its title bar, which `titleVisible`, `titlebarOptions.visible` or a `windowType` from 1 to 3 hides."),
    {"fileName", "Its movie, which lies beside this one.",
     [](Vm& vm, Value self) { return vm.string(windowIn(self).fileName); }, setFileOfWindow},
    {"movie", "Its movie's `_movie`, as in `window(\"Map\").movie.go(3)`.", movieOfWindow},
    {"rect", "Its place over the stage.",
     [](Vm& vm, Value self) { return lingo::fromRect(vm, rectOfWindow(vm, windowIn(self))); }, setRectOfWindow},
    {"sourceRect", "From 0, 0 to its movie's size.", sourceRectOfWindow},
    {"drawRect", "Where in the window its movie is drawn, stretched to fit.",
     [](Vm& vm, Value self) {
         const std::optional<Rect> own = windowIn(self).drawRect;
         return own ? lingo::fromRect(vm, *own) : sourceRectOfWindow(vm, self);
     },
     [](Vm& vm, Value self, Value to) { windowIn(self).drawRect = lingo::toRect(vm, to).normalized(); }},
    {"visible", "Whether it is shown. Its movie plays on while it is not.",
     [](Vm&, Value self) { return Value::boolean(windowIn(self).isVisible); },
     [](Vm& vm, Value self, Value to) { setWindowVisible(vm, self, lingo::isTrue(to)); }},
    {"modal", "Whether it keeps the mouse from all that is behind it.",
     [](Vm&, Value self) { return Value::boolean(windowIn(self).isModal); },
     [](Vm&, Value self, Value to) { windowIn(self).isModal = lingo::isTrue(to); }},
};

} // namespace

void addWindowBindings(lingo::Vocabulary& vocabulary)
{
    vocabulary.add(windowHostType);
    vocabulary.add(lingo::Topic{"Movies in windows", lingo::Type::Void, windowFunctions, deskProperties});
    addTellingBindings(vocabulary);
    vocabulary.add(lingo::Topic{"A window", types::window, windowMethods, windowProperties});
}

} // namespace footlight::runtime
