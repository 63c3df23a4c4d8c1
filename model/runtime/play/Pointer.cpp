#include "model/runtime/play/Pointer.h"

#include "model/runtime/play/Buttons.h"
#include "model/runtime/play/ClipCycle.h"
#include "model/runtime/play/DeskInput.h"
#include "model/runtime/play/Dispatch.h"
#include "model/runtime/play/Events.h"
#include "model/runtime/play/GamePause.h"
#include "model/runtime/play/InputState.h"
#include "model/runtime/play/Keyboard.h"
#include "model/runtime/play/LiveMovie.h"
#include "model/runtime/play/Mixer.h"
#include "model/runtime/play/Observer.h"
#include "model/runtime/play/ScriptSet.h"
#include "model/runtime/play/Sprites.h"
#include "model/runtime/play/TextPointer.h"

namespace footlight::runtime {

namespace {

Route toSpriteOnly(Channel channel)
{
    return {.first = channel, .last = channel, .members = true};
}

const movie::Text* buttonIn(const lingo::Vm& vm, Channel channel)
{
    const movie::Member* member = spritesOf(vm).member(channel);
    return member && member->type() == MemberType::Button ? member->as<movie::Text>() : nullptr;
}

void setHilite(lingo::Vm& vm, Channel channel, bool isOn)
{
    movie::Member member = *spritesOf(vm).member(channel);
    member.as<movie::Text>()->hilite = isOn;
    liveMovieOf(vm).putMember(std::move(member));
}

void addHoverEvents(lingo::Vm& vm, Channel target, std::vector<Dispatch>& events)
{
    InputState& input = inputOf(vm);
    const Channel before = spritesOf(vm).find(input.hovered);
    if (before != target && before > 0)
        events.emplace_back(vm, eventsOf(vm).mouseLeave, toSpriteOnly(before));
    if (before != target && target > 0)
        events.emplace_back(vm, eventsOf(vm).mouseEnter, toSpriteOnly(target));
    input.hovered = spritesOf(vm).handle(target);
    showButtonState(vm, before);
    showButtonState(vm, target);
}

/// The pointer enters nothing that a window covers.
Channel hoverTargetAt(lingo::Vm& vm, Point point)
{
    return movieWithPointer(vm) == vm.context() ? mouseTargetAt(vm, point) : 0;
}

void noteClick(lingo::Vm& vm, Point point, Channel target)
{
    constexpr std::chrono::milliseconds doubleClickTime{500};
    constexpr int doubleClickDistance = 4;
    InputState& input = inputOf(vm);
    const Point moved = point - input.clickLoc;
    input.isDoubleClick = input.hasClicked && hostOf(vm).now() - input.lastClick <= doubleClickTime
                          && std::max(std::abs(moved.x), std::abs(moved.y)) <= doubleClickDistance;
    input.hasClicked = true;
    input.lastClick = hostOf(vm).now();
    input.clickLoc = point;
    input.clickOn = target;
}

void addPressEvents(lingo::Vm& vm, Point point, Channel target, std::vector<Dispatch>& events)
{
    InputState& input = inputOf(vm);
    const Sprite& sprite = spritesOf(vm).at(target);
    noteClick(vm, point, target);
    input.pressed = spritesOf(vm).handle(target);
    input.pressedMember = target > 0 && sprite.state.member ? sprite.state.member->id : MemberId();
    input.pressedRect = input.pressedMember ? spritesOf(vm).bounds(target) : Rect();
    input.dragOffset = target > 0 && sprite.state.moveable
                           ? std::optional(sprite.state.pose.loc.rounded() - inSpaceOf(vm, target, point))
                           : std::nullopt;
    showButtonState(vm, target);
    pressText(vm, target, point);
    if (isEditable(vm, target) && !isOnScrollBar(vm, target, point))
        placeCaret(vm, target, point, false);
    if (target == 0 && inputOf(vm).beepsOnStrayClick)
        mixerOf(vm).beep(1);
    events.emplace_back(vm, eventsOf(vm).stageMouseDown, Route::toEveryBehavior());
    events.emplace_back(vm, eventsOf(vm).mouseDown, Route::fromSprite(target, true));
}

bool maySwitch(const lingo::Vm& vm, const movie::Text& button)
{
    return inputOf(vm).checkBoxAccess == CheckBoxAccess::OnAndOff
           || (inputOf(vm).checkBoxAccess == CheckBoxAccess::OnlyOn && !button.hilite);
}

void addReleaseEvents(lingo::Vm& vm, Point point, Channel target, std::vector<Dispatch>& events)
{
    InputState& input = inputOf(vm);
    const Channel pressed = spritesOf(vm).find(input.pressed);
    input.pressed = {};
    input.dragOffset.reset();
    showButtonState(vm, pressed);
    if (const movie::Text* button = buttonIn(vm, pressed);
        button && button->kind != movie::TextKind::PushButton && target == pressed && maySwitch(vm, *button))
        setHilite(vm, pressed, !button->hilite);

    events.emplace_back(vm, eventsOf(vm).stageMouseUp, Route::toEveryBehavior());
    if (pressed > 0 && pressed != target)
        events.emplace_back(vm, eventsOf(vm).mouseUpOutside, toSpriteOnly(pressed));
    // Old buttons change their member on the press, and count on the first one's script for the release.
    Route route = Route::fromSprite(target, true);
    const movie::Member* first = movieOf(vm).member(std::exchange(input.pressedMember, {}));
    const bool isStillShown = pressed > 0 && spritesOf(vm).member(pressed) == first;
    if (first && first->script && !isStillShown && input.pressedRect.contains(inSpaceOf(vm, pressed, point)))
        route.standIn = first->id;
    events.emplace_back(vm, eventsOf(vm).mouseUp, route);
}

void dragPressed(lingo::Vm& vm, Point point)
{
    const InputState& input = inputOf(vm);
    const Channel pressed = spritesOf(vm).find(input.pressed);
    if (dragText(vm, pressed, point))
        return;
    if (pressed > 0 && input.dragOffset)
        spritesOf(vm).setLoc(pressed, inSpaceOf(vm, pressed, point) + *input.dragOffset);
    else if (isEditable(vm, pressed))
        placeCaret(vm, pressed, point, true);
}

} // namespace

Channel mouseTargetAt(lingo::Vm& vm, Point point)
{
    const Events& events = eventsOf(vm);
    const lingo::Symbol handlers[]
        = {events.mouseDown,  events.mouseUp,    events.mouseUpOutside, events.rightMouseDown, events.rightMouseUp,
           events.mouseEnter, events.mouseLeave, events.mouseWithin,    events.loose};
    const bool isHandled
        = std::ranges::any_of(handlers, [&](lingo::Symbol name) { return scriptsOf(vm).anyHandles(name); });
    const Channel found = spritesOf(vm).frontmostAt(
        point,
        [&](Channel channel) {
            const Sprite& sprite = spritesOf(vm).at(channel);
            const movie::Member* member = sprite.state.member;
            if (!member
                || !(sprite.state.moveable || member->as<movie::Text>()
                     || (isHandled && (sprite.instances || member->script))))
                return false;
            return !isFrozen(vm, channel) && spritesOf(vm).isHit(channel, point)
                   && (sprite.state.moveable || buttonIn(vm, channel) || isEditable(vm, channel)
                       || canScroll(vm, channel) || linkAt(vm, channel, point)
                       || spriteHandles(vm, channel, handlers, true));
        },
        false);
    return isEnabled(vm, found) ? found : 0;
}

void startPointerEvent(lingo::Vm& vm, const InputEvent& event)
{
    if (event.kind == InputEvent::Kind::Move)
        dragPressed(vm, event.point);
    else if (event.kind == InputEvent::Kind::Wheel)
        scrollByWheel(vm, event.point, event.pixelsDown);
    const Channel target = (event.kind == InputEvent::Kind::Move ? hoverTargetAt : mouseTargetAt)(vm, event.point);
    if (observerOf(vm))
        observerOf(vm)->noteInput(vm, event, target);
    std::vector<Dispatch> events;
    addHoverEvents(vm, target, events);
    if (event.kind == InputEvent::Kind::Down) {
        addPressEvents(vm, event.point, target, events);
    } else if (event.kind == InputEvent::Kind::Up) {
        const bool isOnPressed = target == spritesOf(vm).find(inputOf(vm).pressed);
        std::optional<ShownLink> link = releaseText(vm, isOnPressed ? target : 0, event.point);
        addReleaseEvents(vm, event.point, target, events);
        if (link)
            return startLinkClick(vm, std::move(events), target, *std::move(link));
    } else if (event.kind == InputEvent::Kind::RightDown) {
        noteClick(vm, event.point, target);
        events.emplace_back(vm, eventsOf(vm).rightMouseDown, Route::fromSprite(target));
    } else if (event.kind == InputEvent::Kind::RightUp) {
        events.emplace_back(vm, eventsOf(vm).rightMouseUp, Route::fromSprite(target));
    }
    vm.start<SendAll>(std::move(events));
}

void startHoverUpdate(lingo::Vm& vm, Point point)
{
    std::vector<Dispatch> events;
    addHoverEvents(vm, hoverTargetAt(vm, point), events);
    if (!events.empty())
        vm.start<SendAll>(std::move(events));
}

void startMouseWithin(lingo::Vm& vm)
{
    if (const Channel hovered = spritesOf(vm).find(inputOf(vm).hovered); hovered > 0)
        vm.start<Dispatch>(vm, eventsOf(vm).mouseWithin, toSpriteOnly(hovered));
}

void dropClicks(lingo::Vm& vm)
{
    InputState& input = inputOf(vm);
    while (const std::optional<InputEvent> event = hostOf(vm).nextInput(Host::Moment::InsideHandler))
        takeInput(vm, *event);
    bool hasDroppedPress = false;
    std::deque<InputEvent> kept;
    for (const InputEvent& event : input.undelivered) {
        hasDroppedPress = hasDroppedPress || event.kind == InputEvent::Kind::Down;
        if (!hasDroppedPress || (event.kind != InputEvent::Kind::Down && event.kind != InputEvent::Kind::Up))
            kept.push_back(event);
    }
    input.dropsNextRelease = input.dropsNextRelease || (hasDroppedPress && input.isDown);
    input.undelivered = std::move(kept);
}

Cursor cursorShown(lingo::Vm& vm)
{
    const Point pointer = inputOf(vm).pointer;
    const auto cursorOf = [&](Channel channel) {
        const Cursor own = spritesOf(vm).at(channel).cursor;
        if (own != Cursor::Default || !spritesOf(vm).hasShownText())
            return own;
        if (linkAt(vm, channel, pointer))
            return Cursor::Finger;
        return isEditable(vm, channel) && !isOnScrollBar(vm, channel, pointer) ? Cursor::IBeam : Cursor::Default;
    };
    const Channel under = spritesOf(vm).frontmostAt(
        pointer, [&](Channel channel) { return cursorOf(channel) != Cursor::Default; }, false);
    return under == 0 || !isEnabled(vm, under) ? inputOf(vm).cursor : cursorOf(under);
}

} // namespace footlight::runtime
