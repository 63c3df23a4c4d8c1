#include "model/runtime/play/SoundChannel.h"

#include "model/runtime/play/Resampler.h"

#include <cmath>

namespace footlight::runtime {

namespace {

/// The frames that the voice plays around its position. The filter looks both ways, and across the joint of a loop it
/// must see the loop's other end, or the joint would click.
std::vector<float> framesAsPlayed(const Voice& voice, std::int64_t first, std::int64_t count)
{
    const Samples& samples = *voice.samples;
    const std::int64_t loopStart = std::llround(voice.loopStart);
    const std::int64_t loopEnd = std::llround(voice.loopEnd);
    const std::int64_t loopLength = loopEnd - loopStart;
    // The passes of an endless loop are not counted, so its first is played as the others are.
    const bool cameRound
        = (voice.loopCount == 0 || voice.loopsPlayed > 0) && voice.position >= voice.loopStart && loopLength > 0;
    std::vector<float> frames(count * samples.channels);
    for (std::span<float> rest = frames; !rest.empty();) {
        std::int64_t from = first;
        std::int64_t run = std::ssize(rest) / samples.channels;
        if ((first < loopStart && cameRound) || (first >= loopEnd && voice.willLoop()))
            from = loopStart + ((first - loopStart) % loopLength + loopLength) % loopLength;
        if (from < loopEnd)
            run = std::min(run, loopEnd - from);
        samples.read(from, rest.first(run * samples.channels));
        rest = rest.subspan(run * samples.channels);
        first += run;
    }
    return frames;
}

/// Adds `count` output frames of the voice to `out`, without reaching the end of its present stretch.
void addSamples(const SoundChannel& channel, double step, double fadeStep, double gain, float* out, std::int64_t count)
{
    const Voice& voice = *channel.voice;
    const Resampler resampler(step);
    const std::int64_t first = static_cast<std::int64_t>(voice.position) - resampler.reach();
    const std::vector<float> frames
        = framesAsPlayed(voice, first, static_cast<std::int64_t>(step * count) + 2 * resampler.reach() + 2);
    const double gains[]
        = {gain * std::min(1.0, 1 - channel.pan / 100.0) / 255, gain * std::min(1.0, 1 + channel.pan / 100.0) / 255};
    const bool isShaped = voice.envelope != Envelope();
    const double left = voice.willLoop() ? HUGE_VAL : (voice.end - voice.position) / step;
    for (std::int64_t frame = 0; frame < count; ++frame) {
        const std::array<float, 2> sides
            = resampler.at(frames, voice.samples->channels, voice.position - first + step * frame);
        const double shape
            = isShaped ? voice.envelope.gainAt(voice.elapsedFrames + frame, (left - frame) * 1000 / sampleRate) : 1;
        for (int side = 0; side < 2; ++side)
            out[2 * frame + side]
                += static_cast<float>(sides[side] * gains[side] * (channel.volume + fadeStep * frame) * shape);
    }
}

/// What has been faded out stays away when the volume comes back.
void recoverFromFadeOut(SoundChannel& channel)
{
    if (!channel.volumeBeforeFadeOut)
        return;
    channel.setVolume(*channel.volumeBeforeFadeOut);
    channel.voice.reset();
    channel.layers.clear();
}

SoundChannel& addLayer(SoundChannel& channel, Voice voice)
{
    constexpr std::size_t mostLayers = 16;
    if (channel.layers.size() >= mostLayers) {
        const auto passing = std::ranges::find_if(channel.layers, [](const SoundChannel& each) {
            return each.voice && each.voice->loopCount != 0 && !each.voice->isScored;
        });
        channel.layers.erase(passing == channel.layers.end() ? channel.layers.begin() : passing);
    }
    channel.layers.emplace_back().play(std::move(voice));
    return channel.layers.back();
}

/// A voice that is dying away, as a layer. `holder` is where it has been playing.
SoundChannel leavingLayer(Voice voice, double milliseconds, const SoundChannel& holder, bool isLayer)
{
    voice.envelope.fall.lead(voice.elapsedFrames, 0, std::max(milliseconds, softEdge));
    voice.envelope.isLeaving = true;
    voice.isScored = false;
    const bool isHeard = !holder.isPaused && !holder.isFrozen;
    return {.voice = isHeard ? std::optional(std::move(voice)) : std::nullopt, .volume = isLayer ? holder.volume : 255};
}

bool hasFallenSilent(const SoundChannel& layer)
{
    return !layer.voice || (layer.volume == 0 && layer.fadeFramesLeft == 0)
           || (layer.voice->envelope.isLeaving && layer.voice->elapsedFrames >= layer.voice->envelope.fall.end);
}

/// The channel and its layers, as far as they have a sound that is not dying away.
std::vector<SoundChannel*> voiceHolders(SoundChannel& channel)
{
    std::vector<SoundChannel*> holders;
    if (channel.voice)
        holders.push_back(&channel);
    for (SoundChannel& layer : channel.layers) {
        if (layer.voice && !layer.voice->envelope.isLeaving)
            holders.push_back(&layer);
    }
    return holders;
}

void noteFinished(SoundChannel& channel, const Voice& voice)
{
    constexpr std::size_t mostFinished = 32;
    if (voice.member && !voice.envelope.isLeaving && channel.finished.size() < mostFinished)
        channel.finished.push_back(voice);
}

} // namespace

std::shared_ptr<const void> sourceOf(const movie::Member* member)
{
    const movie::File* file = member ? member->mediaFile() : nullptr;
    if (!file)
        return nullptr;
    return file->large ? std::shared_ptr<const void>(file->large) : file->bytes;
}

Voice Voice::of(std::shared_ptr<const Samples> samples)
{
    const auto length = static_cast<double>(samples->frameCount());
    return {.samples = std::move(samples), .end = length, .loopEnd = length};
}

std::optional<Voice> Voice::of(const movie::Member& member, MediaSource& media)
{
    std::shared_ptr<const Samples> samples = media.samples(member);
    if (!samples)
        return std::nullopt;
    Voice voice = of(std::move(samples));
    voice.slot = member.slot;
    voice.member = member.id;
    voice.source = sourceOf(&member);
    voice.loopCount = member.as<movie::Sound>()->loop ? 0 : 1;
    return voice;
}

void Voice::seek(double place)
{
    position = std::clamp(place, 0.0, end);
    cuesTold = milliseconds(position) - 1;
}

void Voice::soften()
{
    const double level = envelope.volume.to;
    envelope.volume = Ramp::still(0);
    envelope.volume.lead(elapsedFrames, level, softEdge);
}

bool SoundChannel::isPlayingScore()
{
    return std::ranges::any_of(voiceHolders(*this),
                               [](const SoundChannel* each) { return each->isBusy() && each->voice->isScored; });
}

void SoundChannel::play(Voice next)
{
    recoverFromFadeOut(*this);
    next.seek(next.start);
    voice = std::move(next);
    isPaused = isFrozen = false;
}

void SoundChannel::playOver(Voice next)
{
    const auto givesWay = [&](const SoundChannel& each) {
        return each.voice && !each.isMusic && !each.voice->isScored && !each.voice->envelope.isLeaving
               && ((each.voice->loopCount == 0 && next.loopCount == 0)
                   || (each.voice->slot == next.slot && next.milliseconds(next.end) > 1500));
    };
    recoverFromFadeOut(*this);
    std::erase_if(layers, givesWay);
    if (!voice || givesWay(*this))
        play(std::move(next));
    else
        addLayer(*this, std::move(next));
}

void SoundChannel::playBeside(Voice next)
{
    recoverFromFadeOut(*this);
    if (voice)
        addLayer(*this, std::move(next));
    else
        play(std::move(next));
}

void SoundChannel::playMusic(std::optional<Voice> music, double level, int milliseconds)
{
    recoverFromFadeOut(*this);
    for (SoundChannel& layer : layers) {
        const bool goesOn = layer.isMusic && music && layer.voice && layer.voice->slot == music->slot;
        if (layer.isMusic)
            layer.fadeTo(goesOn ? level : 0, milliseconds);
        if (goesOn)
            music.reset();
    }
    if (!music)
        return;
    music->loopCount = 0;
    SoundChannel& layer = addLayer(*this, std::move(*music));
    layer.isMusic = true;
    layer.setVolume(0);
    layer.fadeTo(level, milliseconds);
}

void SoundChannel::playNext()
{
    voice.reset();
    if (!queue.empty()) {
        play(std::move(queue.front()));
        queue.pop_front();
    }
}

void SoundChannel::stop()
{
    voice.reset();
    pending.reset();
    layers.clear();
    isPaused = false;
}

void SoundChannel::stopOnly(Slot sound)
{
    const auto playsIt = [sound](const SoundChannel& each) { return each.voice && each.voice->slot == sound; };
    std::erase_if(layers, playsIt);
    if (playsIt(*this))
        voice.reset();
}

void SoundChannel::release(const VoiceTest& isMeant)
{
    std::vector<SoundChannel> leaving;
    for (SoundChannel* holder : voiceHolders(*this)) {
        const Voice& each = *holder->voice;
        if (!isMeant(each))
            continue;
        leaving.push_back(leavingLayer(each, each.envelope.fall.at(each.elapsedFrames) * each.envelope.fadeOut, *holder,
                                       holder != this));
        holder->voice.reset();
    }
    layers.insert(layers.end(), leaving.begin(), leaving.end());
    std::erase_if(layers, hasFallenSilent);
}

std::vector<Voice*> SoundChannel::voices()
{
    std::vector<Voice*> all;
    std::ranges::transform(voiceHolders(*this), std::back_inserter(all),
                           [](SoundChannel* holder) { return &*holder->voice; });
    return all;
}

void SoundChannel::changeVoices(const std::function<bool(Voice&)>& change)
{
    std::vector<SoundChannel> leaving;
    for (SoundChannel* holder : voiceHolders(*this)) {
        if (Voice before = *holder->voice; change(*holder->voice)) {
            holder->voice->soften();
            leaving.push_back(leavingLayer(std::move(before), 0, *holder, holder != this));
        }
    }
    layers.insert(layers.end(), leaving.begin(), leaving.end());
}

void SoundChannel::setPaused(bool pauses)
{
    isPaused = pauses && voice;
    for (SoundChannel& layer : layers)
        layer.setPaused(pauses);
}

void SoundChannel::setVolume(double level)
{
    volume = std::clamp(level, 0.0, 255.0);
    fadeFramesLeft = 0;
    volumeBeforeFadeOut.reset();
}

void SoundChannel::fadeTo(double level, int milliseconds)
{
    fadeTarget = std::clamp(level, 0.0, 255.0);
    fadeFramesLeft = std::max<std::int64_t>(std::int64_t{milliseconds} * sampleRate / 1000, 0);
    if (fadeFramesLeft == 0)
        volume = fadeTarget;
}

void SoundChannel::advance(float* out, std::int64_t frames, double gain)
{
    for (SoundChannel& layer : layers) {
        layer.pan = pan;
        layer.advance(out, frames, volume / 255);
        for (const Voice& over : std::exchange(layer.finished, {}))
            noteFinished(*this, over);
    }
    std::erase_if(layers, hasFallenSilent);
    while (frames > 0) {
        std::int64_t count = fadeFramesLeft > 0 ? std::min(frames, fadeFramesLeft) : frames;
        const double fadeStep = fadeFramesLeft > 0 ? (fadeTarget - volume) / fadeFramesLeft : 0;
        if (isBusy() && !isFrozen) {
            const double limit = voice->willLoop() ? voice->loopEnd : voice->end;
            if (voice->position >= limit) {
                if (!voice->willLoop()) {
                    noteFinished(*this, *voice);
                    playNext();
                    continue;
                }
                voice->position
                    = voice->loopStart + std::fmod(voice->position - limit, voice->loopEnd - voice->loopStart);
                voice->loopsPlayed += voice->loopCount > 0 ? 1 : 0;
                continue;
            }
            const double step = voice->speed * voice->samples->rate / sampleRate;
            count = std::min(count, static_cast<std::int64_t>(std::ceil((limit - voice->position) / step)));
            if (out)
                addSamples(*this, step, fadeStep, gain, out, count);
            voice->position += step * count;
            voice->elapsedFrames += count;
        }
        if (fadeFramesLeft > 0) {
            fadeFramesLeft -= count;
            volume = fadeFramesLeft == 0 ? fadeTarget : volume + fadeStep * count;
        }
        frames -= count;
        out = out ? out + 2 * count : nullptr;
    }
    if (isBusy() && !voice->willLoop() && voice->position >= voice->end) {
        noteFinished(*this, *voice);
        playNext();
    }
}

} // namespace footlight::runtime
