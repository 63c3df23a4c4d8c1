#include "model/runtime/play/Keyboard.h"

#include "model/base/Unicode.h"
#include "model/runtime/host/KeyNames.h"
#include "model/runtime/play/Dispatch.h"
#include "model/runtime/play/Observer.h"

#include <utility>

namespace footlight::runtime {

namespace {

const movie::Text& textShownBy(const World& world, Channel channel)
{
    return *world.sprites.member(channel)->as<movie::Text>();
}

/// Gives false if there is no other editable sprite.
bool focusNext(World& world, Channel from)
{
    const int count = world.sprites.last();
    for (int step = 1; step < count; ++step) {
        const Channel channel = (from - 1 + (world.input.modifiers.shift ? count - step : step)) % count + 1;
        if (isEditable(world, channel)) {
            world.input.focus = channel;
            world.input.selection = {0, static_cast<int>(characterCount(textShownBy(world, channel).text))};
            return true;
        }
    }
    return false;
}

/// Where a key that only moves the caret takes it.
std::optional<int> movedCaret(World& world, const movie::Text& text, TextSelection selection, char32_t key)
{
    const bool collapses = selection.start != selection.end && !world.input.modifiers.shift;
    const int caret = world.input.selection.end <= selection.start ? selection.start : selection.end;
    const Rect at = world.media.caretRect(text, caret);
    const int middle = at.top + at.height() / 2;
    switch (key) {
    case keys::left:
        return collapses ? selection.start : std::max(caret - 1, 0);
    case keys::right:
        return collapses ? selection.end : std::min(caret + 1, static_cast<int>(characterCount(text.text)));
    case keys::up:
    case keys::down:
        return world.media.caretAt(text, {at.left, middle + (key == keys::up ? -at.height() : at.height())});
    case keys::home:
    case keys::end:
        return world.media.caretAt(text, {key == keys::home ? 0 : maxCoordinate, middle});
    default:
        return std::nullopt;
    }
}

void typeKey(World& world, Channel channel, char32_t key)
{
    InputState& input = world.input;
    movie::Member member = *world.sprites.member(channel);
    movie::Text& text = *member.as<movie::Text>();
    TextSelection replaced = clampedSelection(world, channel);
    if (key == keys::tab && focusNext(world, channel))
        return;
    if (const std::optional<int> caret = movedCaret(world, text, replaced, key)) {
        input.selection = {input.modifiers.shift ? input.selection.start : *caret, *caret};
        return;
    }
    std::string typed;
    if (key == keys::backspace || key == keys::forwardDelete) {
        if (replaced.start == replaced.end)
            replaced = key == keys::backspace ? TextSelection{std::max(replaced.start - 1, 0), replaced.end}
                                              : TextSelection{replaced.start, replaced.end + 1};
    } else if (key == keys::carriageReturn || key == keys::tab || key >= ' ') {
        appendCharacter(typed, key == keys::carriageReturn ? '\n' : key);
    } else {
        return;
    }
    const std::size_t from = byteOffset(text.text, replaced.start);
    text.text.replace(from, byteOffset(text.text, replaced.end) - from, typed);
    const int caret = replaced.start + (typed.empty() ? 0 : 1);
    input.selection = {caret, caret};
    world.putMember(std::move(member));
}

/// Sends keyDown, then types the key unless the focused sprite kept it.
class PressKey : public lingo::Task {
public:
    PressKey(char32_t key, Channel focus)
        : m_key(key)
        , m_focus(focus)
    {
    }

    void resume(lingo::Vm& vm, lingo::Value wentOn) override
    {
        World& world = World::of(vm);
        if (!std::exchange(m_wasAnnounced, true))
            return vm.start<Dispatch>(world, world.events.stageKeyDown, Route::toEveryBehavior());
        if (!std::exchange(m_wasSent, true))
            return vm.start<Dispatch>(world, world.events.keyDown, Route::fromSprite(m_focus, true));
        const bool isShortcut = world.input.modifiers.command && !world.input.modifiers.option;
        if (wentOn == lingo::Value::boolean(true) && !isShortcut && isEditable(world, m_focus))
            typeKey(world, m_focus, m_key);
        vm.finish();
    }

private:
    char32_t m_key;
    Channel m_focus;
    bool m_wasAnnounced = false;
    bool m_wasSent = false;
};

} // namespace

void startKeyEvent(World& world, const InputEvent& event)
{
    const Key key = world.input.key = keyOf(event);
    const bool wasDown = std::erase_if(world.input.deliveredKeys, [key](Key down) { return isSameKey(down, key); }) > 0;
    if (event.kind == InputEvent::Kind::KeyDown)
        world.input.isKeyRepeat = wasDown;
    if (world.observer)
        world.observer->noteInput(world, event, focusedChannel(world));
    if (event.kind == InputEvent::Kind::KeyUp) {
        return world.vm.start<SendAll>(
            std::vector<Dispatch>{{world, world.events.stageKeyUp, Route::toEveryBehavior()},
                                  {world, world.events.keyUp, Route::fromSprite(focusedChannel(world), true)}});
    }
    world.input.deliveredKeys.push_back(key);
    world.vm.start<PressKey>(event.key, focusedChannel(world));
}

bool isEditable(const World& world, Channel channel)
{
    const movie::Member* member = channel > 0 ? world.sprites.member(channel) : nullptr;
    const movie::Text* text = member ? member->as<movie::Text>() : nullptr;
    return text && member->type() != MemberType::Button && world.sprites.at(channel).visible
           && (text->editable || world.sprites.at(channel).state.editable);
}

Channel focusedChannel(const World& world)
{
    if (world.input.focus == 0 || isEditable(world, world.input.focus))
        return world.input.focus;
    for (Channel channel = 1; world.sprites.hasShownText() && channel <= world.sprites.last(); ++channel) {
        if (isEditable(world, channel))
            return channel;
    }
    return 0;
}

TextSelection clampedSelection(const World& world, Channel channel)
{
    const int length = static_cast<int>(characterCount(textShownBy(world, channel).text));
    const auto [start, end] = std::minmax(world.input.selection.start, world.input.selection.end);
    return {std::clamp(start, 0, length), std::clamp(end, 0, length)};
}

void placeCaret(World& world, Channel channel, Point point, bool extendsSelection)
{
    const int caret
        = world.media.caretAt(textShownBy(world, channel), point - world.sprites.plainRect(channel).topLeft());
    world.input.focus = channel;
    world.input.selection = {extendsSelection ? world.input.selection.start : caret, caret};
}

} // namespace footlight::runtime
