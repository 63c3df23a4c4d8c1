#include "model/runtime/play/ClipCycle.h"

#include "model/movie/score/SpanParts.h"
#include "model/runtime/play/Dispatch.h"
#include "model/runtime/play/Instances.h"
#include "model/runtime/play/Mixer.h"
#include "model/runtime/play/Parts.h"
#include "model/runtime/play/SpanSounds.h"
#include "model/runtime/play/Sprites.h"
#include "model/runtime/play/Timeline.h"

namespace footlight::runtime {

namespace {

/// In the highest channel that is idle, above Director's two.
void startPartSound(lingo::Vm& vm, Channel part)
{
    const movie::Member* member = spritesOf(vm).member(part);
    if (!member || !spritesOf(vm).isShown(part) || spritesOf(vm).at(part).home.soundChannel > 0)
        return;
    std::optional<Voice> voice = SoundingSpan(movieOf(vm), timelineOf(vm), part).voiceOf(*member, mediaOf(vm), 0);
    if (!voice)
        return;
    voice->sprite = part;
    int channel = Mixer::channelCount;
    while (channel > 3 && mixerOf(vm)[channel].isBusy())
        --channel;
    mixerOf(vm)[channel].playOver(*std::move(voice));
    spritesOf(vm)[part].home.soundChannel = channel;
}

/// Whether the part is only passing from one piece of a split sound to a later one.
bool soundsOn(const movie::Movie& movie, const Sprites& sprites, Channel part)
{
    const movie::Score& score = sprites.scoreOf(part);
    const movie::Span* span = sprites.spanOf(part);
    const movie::Span* next = score.activeSpanAt(sprites.at(part).home.channel, sprites.frameOf(part));
    return span && next && next->start > span->start && sprites.isShown(part)
           && &originOf(movie, score, *next) == &originOf(movie, score, *span);
}

} // namespace

std::vector<Channel> leaveClipFrames(lingo::Vm& vm)
{
    std::vector<Channel> parts = spritesOf(vm).leavingParts();
    for (const Channel part : parts) {
        if (spritesOf(vm).at(part).home.soundChannel == 0 || soundsOn(movieOf(vm), spritesOf(vm), part))
            continue;
        const int channel = std::exchange(spritesOf(vm)[part].home.soundChannel, 0);
        mixerOf(vm)[channel].release([part](const Voice& voice) { return voice.sprite == part; });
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

void followClipSounds(lingo::Vm& vm, Mixer& mixer)
{
    const Sprites& sprites = spritesOf(vm);
    for (int number = 1; sprites.hasShownClip() && number <= Mixer::channelCount; ++number) {
        mixer[number].release([&](const Voice& voice) {
            return voice.sprite > 0 && sprites.at(voice.sprite).home.soundChannel != number;
        });
        mixer[number].changeVoices([&](Voice& voice) {
            return voice.sprite > 0 && SoundingSpan(movieOf(vm), timelineOf(vm), voice.sprite).follow(voice);
        });
    }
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
