#include "model/runtime/play/DeskInput.h"

#include "model/runtime/play/DeskPicture.h"
#include "model/runtime/play/InputState.h"
#include "model/runtime/play/LiveControls.h"

namespace footlight::runtime {

namespace {

/// What a click would reach.
struct Pointed {
    int context = 0;
    lingo::Value window;
    WindowPlace place;
};

Pointed pointedAt(lingo::Vm& vm)
{
    const Desk& desk = deskOf(vm);
    Pointed found;
    for (const lingo::Value each : desk.windows) {
        const MovieWindow& window = windowIn(each);
        if (!window.isShown())
            continue;
        const WindowPlace place = WindowPlace::of(vm, window);
        if (place.inside.contains(desk.pointer) || place.titleBar.contains(desk.pointer))
            found = {place.inside.contains(desk.pointer) ? window.context : -1, each, place};
        else if (window.isModal)
            found = {-1};
    }
    return found;
}

bool isOfKeyboard(const InputEvent& event)
{
    return event.kind == InputEvent::Kind::KeyDown || event.kind == InputEvent::Kind::KeyUp;
}

int movieWithKeyboard(lingo::Vm& vm)
{
    return deskOf(vm).focus.isVoid() ? 0 : windowIn(deskOf(vm).focus).context;
}

Point pointerInRunningMovie(lingo::Vm& vm)
{
    const Point pointer = deskOf(vm).pointer;
    if (vm.context() == 0)
        return pointer;
    const Transform toMovie = WindowPlace::of(vm, windowIn(windowOf(vm))).fromMovie.inverted().value_or(Transform());
    const PointF place = toMovie.map({pointer.x + 0.5, pointer.y + 0.5});
    return {floorCoordinate(place.x), floorCoordinate(place.y)};
}

void pressOnDesk(lingo::Vm& vm)
{
    Desk& desk = deskOf(vm);
    const Pointed pointed = pointedAt(vm);
    desk.pressed = pointed.context;
    if (pointed.context == 0)
        focusWindow(vm, {});
    if (pointed.window.isVoid())
        return;
    restackWindow(vm, pointed.window, true);
    if (pointed.place.closeBox.contains(desk.pointer))
        closeWindow(vm, pointed.window);
    else if (pointed.context < 0)
        desk.grip = pointed.place.inside.topLeft() - desk.pointer;
}

void moveOnDesk(lingo::Vm& vm, Point point)
{
    Desk& desk = deskOf(vm);
    desk.pointer
        = {std::clamp(point.x, -maxCoordinate, maxCoordinate), std::clamp(point.y, -maxCoordinate, maxCoordinate)};
    if (!desk.grip || desk.focus.isVoid())
        return;
    const Size stage = stageMovieOf(vm).settings().stageSize;
    const Point corner = desk.pointer + *desk.grip;
    MovieWindow& window = windowIn(desk.focus);
    window.rect = Rect::at({std::clamp(corner.x, 0, stage.width), std::clamp(corner.y, 0, stage.height)},
                           rectOfWindow(vm, window).size());
    noteWindowEvent(vm, desk.focus, "moveWindow");
}

/// The mouse then stays with the movie that has it, which would otherwise never hear of that button's release.
bool isOtherButtonDown(lingo::Vm& vm, InputEvent::Kind kind)
{
    const InMovie pressed(vm, std::max(deskOf(vm).pressed.value_or(0), 0));
    return kind == InputEvent::Kind::Down || kind == InputEvent::Kind::Up ? inputOf(vm).isRightDown
                                                                          : inputOf(vm).isDown;
}

void handOut(lingo::Vm& vm, InputEvent event, Time now)
{
    using enum InputEvent::Kind;
    Desk& desk = deskOf(vm);
    if (event.kind == Move)
        moveOnDesk(vm, event.point);
    if ((event.kind == Down || event.kind == RightDown) && !isOtherButtonDown(vm, event.kind))
        pressOnDesk(vm);
    const int hearer = isOfKeyboard(event) ? movieWithKeyboard(vm) : movieWithPointer(vm);
    const bool isForAll = event.kind == Move || event.kind == ModifiersChanged || event.kind == FocusLost;
    if ((event.kind == Up || event.kind == RightUp) && !isOtherButtonDown(vm, event.kind)) {
        desk.pressed.reset();
        desk.grip.reset();
    }
    for (const int context : isForAll ? playingMovies(vm) : std::vector(hearer < 0 ? 0 : 1, hearer)) {
        const InMovie hearing(vm, context);
        event.point = pointerInRunningMovie(vm);
        inputOf(vm).take(event, now);
    }
}

} // namespace

void takeInput(lingo::Vm& vm, const InputEvent& event)
{
    const Time now = hostOf(vm).now();
    handOut(vm, event, now);
    // Fingers are placed on the stage, which makes a mouse of them.
    const InMovie controlled(vm, isOfKeyboard(event) ? movieWithKeyboard(vm) : 0);
    for (const InputEvent& ofMouse : controlsOf(vm).take(event, inputOf(vm).heldKeys))
        handOut(vm, ofMouse, now);
}

int movieWithPointer(lingo::Vm& vm)
{
    const std::optional<int> pressed = deskOf(vm).pressed;
    return pressed ? *pressed : pointedAt(vm).context;
}

void findPointer(lingo::Vm& vm)
{
    inputOf(vm).pointer = pointerInRunningMovie(vm);
}

void releaseKeys(lingo::Vm& vm)
{
    const InMovie losing(vm, movieWithKeyboard(vm));
    if (inputOf(vm).heldKeys.empty())
        return;
    inputOf(vm).releaseKeys(hostOf(vm).now());
    controlsOf(vm).take({.kind = InputEvent::Kind::KeyUp}, {});
}

bool pointsByFinger(lingo::Vm& vm)
{
    const InMovie onStage(vm, 0);
    return controlsOf(vm).pointsByFinger();
}

} // namespace footlight::runtime
