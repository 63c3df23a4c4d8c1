#include "model/runtime/play/ClipCycle.h"

#include "model/runtime/play/Dispatch.h"
#include "model/runtime/play/Instances.h"
#include "model/runtime/play/Mixer.h"
#include "model/runtime/play/Parts.h"
#include "model/runtime/play/Sprites.h"

namespace footlight::runtime {

namespace {

/// In the highest channel that is idle, above the score's two.
void startPartSound(lingo::Vm& vm, Channel part)
{
    const movie::Member* member = spritesOf(vm).member(part);
    const std::optional<Voice> voice = member ? Voice::of(*member, mediaOf(vm)) : std::nullopt;
    if (!voice || !spritesOf(vm).isShown(part))
        return;
    int channel = Mixer::channelCount;
    while (channel > 3 && mixerOf(vm)[channel].isBusy())
        --channel;
    mixerOf(vm)[channel].playOver(*voice);
    spritesOf(vm)[part].home.soundChannel = channel;
}

} // namespace

std::vector<Channel> leaveClipFrames(lingo::Vm& vm)
{
    std::vector<Channel> parts = spritesOf(vm).leavingParts();
    for (const Channel part : parts) {
        Sprite& sprite = spritesOf(vm)[part];
        const int channel = std::exchange(sprite.home.soundChannel, 0);
        if (channel == 0)
            continue;
        mixerOf(vm)[channel].stopOnly(sprite.state.slot);
    }
    return parts;
}

std::vector<Channel> enterClipFrames(lingo::Vm& vm)
{
    std::vector<Channel> parts = spritesOf(vm).loadParts();
    for (const Channel part : parts) {
        makeInstances(vm, part);
        if (isSoundChannel(spritesOf(vm).at(part).home.channel))
            startPartSound(vm, part);
    }
    return parts;
}

std::vector<Channel> endingAnimations(lingo::Vm& vm)
{
    const Sprites& sprites = spritesOf(vm);
    std::vector<Channel> channels;
    for (Channel channel = 1; sprites.hasShownClip() && channel <= sprites.last(); ++channel) {
        if (!sprites.clipOf(channel))
            continue;
        if (const movie::Clip::Moment now = sprites.momentOf(channel); now.frame == now.last && !now.isHeld)
            channels.push_back(channel);
    }
    return channels;
}

Channel currentPart(const lingo::Vm& vm)
{
    const Channel channel = spritesOf(vm).last() > movie::maxChannel ? currentChannel(vm) : 0;
    return spritesOf(vm).at(channel).home.owner > 0 ? channel : 0;
}

Channel clipOfFrameBehavior(const lingo::Vm& vm)
{
    const Sprite::Home& home = spritesOf(vm).at(currentPart(vm)).home;
    return home.channel == scriptChannel ? home.owner : 0;
}

Channel playerOfAnimation(const lingo::Vm& vm, Channel sprite, std::string_view name)
{
    const Sprites& sprites = spritesOf(vm);
    while (sprite > 0 && !(sprites.clipOf(sprite) && sprites.clipOf(sprite)->score.markerNamed(name)))
        sprite = sprites.at(sprite).home.owner;
    return sprite;
}

Point inSpaceOf(const lingo::Vm& vm, Channel sprite, Point point)
{
    return spritesOf(vm)
        .toWorld(sprite)
        .inverted()
        .value_or(Transform())
        .map(spritesOf(vm).inLayerOf(sprite, point))
        .rounded();
}

} // namespace footlight::runtime
