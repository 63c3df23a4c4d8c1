#include "model/runtime/play/Buttons.h"

#include "model/runtime/play/DeskInput.h"
#include "model/runtime/play/InputState.h"
#include "model/runtime/play/Sprites.h"

namespace footlight::runtime {

bool isEnabled(const lingo::Vm& vm, Channel channel)
{
    return spritesOf(vm).at(channel).state.look.buttonState != movie::ButtonState::Disabled;
}

void setEnabled(lingo::Vm& vm, Channel channel, bool isOn)
{
    spritesOf(vm)[channel].state.look.buttonState = isOn ? movie::ButtonState::Normal : movie::ButtonState::Disabled;
    showButtonState(vm, channel);
}

void showButtonState(lingo::Vm& vm, Channel channel)
{
    using enum movie::ButtonState;
    Sprites& sprites = spritesOf(vm);
    if (!isSpriteChannel(channel) || !isEnabled(vm, channel))
        return;
    const auto* text = sprites.member(channel) ? sprites.member(channel)->as<movie::Text>() : nullptr;
    movie::ButtonState state = Normal;
    if (text && text->kind == movie::TextKind::PushButton && sprites.find(inputOf(vm).hovered) == channel)
        state = sprites.find(inputOf(vm).pressed) == channel ? Down : pointsByFinger(vm) ? Normal : Over;
    if (sprites.at(channel).state.look.buttonState != state)
        sprites[channel].state.look.buttonState = state;
}

} // namespace footlight::runtime
