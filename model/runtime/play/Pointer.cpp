#include "model/runtime/play/Pointer.h"

#include "model/runtime/play/Dispatch.h"
#include "model/runtime/play/Keyboard.h"
#include "model/runtime/play/Observer.h"

namespace footlight::runtime {

namespace {

Route toSpriteOnly(Channel channel)
{
    return {.first = channel, .last = channel, .members = true};
}

const movie::Text* buttonIn(const World& world, Channel channel)
{
    const movie::Member* member = world.sprites.member(channel);
    return member && member->type() == MemberType::Button ? member->as<movie::Text>() : nullptr;
}

/// Sprites that have no use for the mouse let it through.
Channel mouseTargetAt(World& world, Point point)
{
    const Events& events = world.events;
    const lingo::Symbol handlers[]
        = {events.mouseDown,  events.mouseUp,    events.mouseUpOutside, events.rightMouseDown, events.rightMouseUp,
           events.mouseEnter, events.mouseLeave, events.mouseWithin,    events.loose};
    const bool isHandled
        = std::ranges::any_of(handlers, [&](lingo::Symbol name) { return world.scripts.anyHandles(name); });
    return world.sprites.frontmostAt(
        point,
        [&](Channel channel) {
            const Sprite& sprite = world.sprites.at(channel);
            const movie::Member* member = sprite.state.member;
            if (!member
                || !(sprite.state.moveable || member->as<movie::Text>()
                     || (isHandled && (sprite.instances || member->script))))
                return false;
            return world.sprites.isHit(channel, point)
                   && (sprite.state.moveable || buttonIn(world, channel) || isEditable(world, channel)
                       || spriteHandles(world, channel, handlers, true));
        },
        false);
}

/// Zero if the span that was in the channel has ended.
Channel ifStillThere(const World& world, Channel channel, std::uint64_t serial)
{
    return world.sprites.at(channel).serial == serial ? channel : 0;
}

void setHilite(World& world, Channel channel, bool isOn)
{
    movie::Member member = *world.sprites.member(channel);
    member.as<movie::Text>()->hilite = isOn;
    world.putMember(std::move(member));
}

void addHoverEvents(World& world, Channel target, std::vector<Dispatch>& events)
{
    InputState& input = world.input;
    const Channel before = ifStillThere(world, input.hovered, input.hoveredSerial);
    if (before != target && before > 0)
        events.emplace_back(world, world.events.mouseLeave, toSpriteOnly(before));
    if (before != target && target > 0)
        events.emplace_back(world, world.events.mouseEnter, toSpriteOnly(target));
    input.hovered = target;
    input.hoveredSerial = world.sprites.at(target).serial;
}

void noteClick(World& world, Point point, Channel target)
{
    constexpr std::chrono::milliseconds doubleClickTime{500};
    constexpr int doubleClickDistance = 4;
    InputState& input = world.input;
    const Point moved = point - input.clickLoc;
    input.isDoubleClick = input.hasClicked && world.host.now() - input.lastClick <= doubleClickTime
                          && std::max(std::abs(moved.x), std::abs(moved.y)) <= doubleClickDistance;
    input.hasClicked = true;
    input.lastClick = world.host.now();
    input.clickLoc = point;
    input.clickOn = target;
}

void addPressEvents(World& world, Point point, Channel target, std::vector<Dispatch>& events)
{
    InputState& input = world.input;
    const Sprite& sprite = world.sprites.at(target);
    noteClick(world, point, target);
    input.pressed = target;
    input.pressedSerial = sprite.serial;
    input.pressedMember = target > 0 && sprite.state.member ? sprite.state.member->id : MemberId();
    input.pressedRect = input.pressedMember ? world.sprites.bounds(target) : Rect();
    input.dragOffset
        = target > 0 && sprite.state.moveable ? std::optional(sprite.state.pose.loc - point) : std::nullopt;
    if (const movie::Text* button = buttonIn(world, target); button && button->kind == movie::TextKind::PushButton)
        setHilite(world, target, true);
    if (isEditable(world, target))
        placeCaret(world, target, point, false);
    if (target == 0 && world.beepsOnStrayClick)
        world.sound().beep(1);
    events.emplace_back(world, world.events.stageMouseDown, Route::toEveryBehavior());
    events.emplace_back(world, world.events.mouseDown, Route::fromSprite(target, true));
}

bool maySwitch(const World& world, const movie::Text& button)
{
    return world.checkBoxAccess == CheckBoxAccess::OnAndOff
           || (world.checkBoxAccess == CheckBoxAccess::OnlyOn && !button.hilite);
}

void addReleaseEvents(World& world, Point point, Channel target, std::vector<Dispatch>& events)
{
    InputState& input = world.input;
    const Channel pressed = ifStillThere(world, input.pressed, input.pressedSerial);
    input.pressed = 0;
    input.dragOffset.reset();
    if (const movie::Text* button = buttonIn(world, pressed);
        button && (button->kind == movie::TextKind::PushButton || (target == pressed && maySwitch(world, *button))))
        setHilite(world, pressed, button->kind != movie::TextKind::PushButton && !button->hilite);
    events.emplace_back(world, world.events.stageMouseUp, Route::toEveryBehavior());
    if (pressed > 0 && pressed != target)
        events.emplace_back(world, world.events.mouseUpOutside, toSpriteOnly(pressed));
    // Old buttons change their member on the press, and count on the first one's script for the release.
    Route route = Route::fromSprite(target, true);
    const movie::Member* first = world.movie.member(std::exchange(input.pressedMember, {}));
    const bool isStillShown = pressed > 0 && world.sprites.member(pressed) == first;
    if (first && first->script && !isStillShown && input.pressedRect.contains(point))
        route.standIn = first->id;
    events.emplace_back(world, world.events.mouseUp, route);
}

void dragPressed(World& world, Point point)
{
    const InputState& input = world.input;
    const Channel pressed = ifStillThere(world, input.pressed, input.pressedSerial);
    if (pressed > 0 && input.dragOffset)
        world.sprites.setLoc(pressed, point + *input.dragOffset);
    else if (isEditable(world, pressed))
        placeCaret(world, pressed, point, true);
}

} // namespace

void startPointerEvent(World& world, const InputEvent& event)
{
    if (event.kind == InputEvent::Kind::Move)
        dragPressed(world, event.point);
    const Channel target = mouseTargetAt(world, event.point);
    if (world.observer)
        world.observer->noteInput(world, event, target);
    std::vector<Dispatch> events;
    addHoverEvents(world, target, events);
    if (event.kind == InputEvent::Kind::Down) {
        addPressEvents(world, event.point, target, events);
    } else if (event.kind == InputEvent::Kind::Up) {
        addReleaseEvents(world, event.point, target, events);
    } else if (event.kind == InputEvent::Kind::RightDown) {
        noteClick(world, event.point, target);
        events.emplace_back(world, world.events.rightMouseDown, Route::fromSprite(target));
    } else if (event.kind == InputEvent::Kind::RightUp) {
        events.emplace_back(world, world.events.rightMouseUp, Route::fromSprite(target));
    }
    world.vm.start<SendAll>(std::move(events));
}

void startHoverUpdate(World& world, Point point)
{
    std::vector<Dispatch> events;
    addHoverEvents(world, mouseTargetAt(world, point), events);
    if (!events.empty())
        world.vm.start<SendAll>(std::move(events));
}

void startMouseWithin(World& world)
{
    if (const Channel hovered = ifStillThere(world, world.input.hovered, world.input.hoveredSerial); hovered > 0)
        world.vm.start<Dispatch>(world, world.events.mouseWithin, toSpriteOnly(hovered));
}

void dropClicks(World& world)
{
    InputState& input = world.input;
    while (const std::optional<InputEvent> event = world.host.nextInput(Host::Moment::InsideHandler))
        world.takeInput(*event);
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

Cursor cursorShown(const World& world)
{
    const Channel under = world.sprites.frontmostAt(
        world.input.pointer,
        [&](Channel channel) {
            return world.sprites.at(channel).cursor != Cursor::Default
                   || (world.sprites.hasShownText() && isEditable(world, channel));
        },
        false);
    if (under == 0)
        return world.cursor;
    return world.sprites.at(under).cursor == Cursor::Default ? Cursor::IBeam : world.sprites.at(under).cursor;
}

} // namespace footlight::runtime
