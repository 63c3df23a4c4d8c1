#include "model/runtime/play/GamePause.h"

#include "model/runtime/play/Mixer.h"
#include "model/runtime/play/Sprites.h"
#include "model/runtime/play/Timeout.h"
#include "model/runtime/play/VideoSprites.h"

namespace footlight::runtime {

bool settlePause(lingo::Vm& vm)
{
    GamePause& pause = gamePauseOf(vm);
    if (pause.isWanted == pause.since.has_value())
        return pause.isWanted;
    Mixer& mixer = mixerOf(vm);
    mixer.setFrozen(pause.isWanted);
    const Time now = hostOf(vm).now();
    const Time length = now - pause.since.value_or(now);
    pause.skipped += length;
    timersOf(vm).start += length;
    pause.since = pause.isWanted ? std::optional(now) : std::nullopt;
    followVideos(vm, mixer);
    return pause.isWanted;
}

bool isFrozen(lingo::Vm& vm, Channel channel)
{
    if (!gamePauseOf(vm).since)
        return false;
    const Sprites& sprites = spritesOf(vm);
    while (channel > 0 && !sprites.at(channel).state.staging.ignoresPause)
        channel = sprites.at(channel).home.owner;
    return channel <= 0;
}

Time gameTimeOf(lingo::Vm& vm)
{
    return hostOf(vm).now() - gamePauseOf(vm).skipped;
}

} // namespace footlight::runtime
