#include "model/runtime/play/Mixer.h"

#include "model/lingo/vm/StateHash.h"
#include "model/runtime/state/Footprint.h"

#include <cmath>
#include <numbers>

namespace footlight::runtime {

namespace {

std::shared_ptr<const Samples> beepSamples()
{
    const auto tone = [](std::int64_t frame, std::span<float> out) {
        for (float& sample : out) {
            const double time = static_cast<double>(frame++) / sampleRate;
            sample = static_cast<float>(0.4 * std::min(time * 400, 1.0) * std::exp(-24 * time)
                                        * std::sin(2 * std::numbers::pi * 880 * time));
        }
    };
    return std::make_shared<const Samples>(sampleRate, 1, sampleRate / 4, tone);
}

/// The mixer's sums differ in their last bits with the size of the blocks that it was asked for.
std::int64_t withoutMixingNoise(double number)
{
    return std::llround(number * 16);
}

void addVoice(lingo::StateHash& hash, const Voice* voice)
{
    hash.add(voice != nullptr);
    if (!voice)
        return;
    const auto& [samples, slot, start, end, loopStart, loopEnd, loopCount, speed, position, loopsPlayed, elapsedFrames,
                 isScored, sprite, envelope, member, source, cuesTold]
        = *voice;
    const auto& [volume, fall, skipped, fadeIn, fadeOut, lead, isLeaving] = envelope;
    hash.add(sprite, cuesTold, skipped, fadeIn, fadeOut, lead, isLeaving);
    for (const Ramp& ramp : {volume, fall})
        hash.add(ramp.from, ramp.to, ramp.start, ramp.end);
    hash.add(slot, start, end, loopStart, loopEnd, loopCount, speed, withoutMixingNoise(position), loopsPlayed,
             elapsedFrames, isScored);
}

void addSound(lingo::StateHash& hash, const SoundChannel& channel)
{
    const auto& [voice, queue, pending, isPaused, isPuppet, volume, pan, fadeTarget, fadeFramesLeft,
                 volumeBeforeFadeOut, layers, isMusic, isFrozen, finished]
        = channel;
    hash.add(layers.size(), finished.size(), isMusic, isFrozen);
    for (const SoundChannel& layer : layers)
        addSound(hash, layer);
    hash.add(queue.size(), isPaused, isPuppet, withoutMixingNoise(volume), pan, fadeTarget, fadeFramesLeft,
             withoutMixingNoise(volumeBeforeFadeOut.value_or(-1)));
    addVoice(hash, voice ? &*voice : nullptr);
    addVoice(hash, pending ? &*pending : nullptr);
    for (const Voice& queued : queue)
        addVoice(hash, &queued);
}

} // namespace

void Mixer::beep(int times)
{
    Voice tone = Voice::of(beepSamples());
    tone.loopCount = std::max(times, 1);
    m_channels.back().play(std::move(tone));
}

bool Mixer::isPlayingScore()
{
    return std::ranges::any_of(m_channels, [](SoundChannel& each) { return each.isPlayingScore(); });
}

void Mixer::followMembers(const movie::Movie& movie, MediaSource& media)
{
    const auto follow = [&](Voice& voice) {
        const movie::Member* member = movie.member(voice.member);
        if (!member || sourceOf(member) == voice.source)
            return false;
        voice.source = sourceOf(member);
        const std::shared_ptr<const Samples> samples = member->as<movie::Sound>() ? media.samples(*member) : nullptr;
        if (!samples)
            return false;
        const auto length = static_cast<double>(samples->frameCount());
        const auto oldLength = static_cast<double>(voice.samples->frameCount());
        for (double* place : {&voice.start, &voice.end, &voice.loopStart, &voice.loopEnd, &voice.position})
            *place = *place >= oldLength ? length : std::min(*place * samples->rate / voice.samples->rate, length);
        voice.samples = samples;
        voice.cuesTold = voice.milliseconds(voice.position);
        return true;
    };
    for (SoundChannel& channel : m_channels)
        channel.changeVoices(follow);
}

void Mixer::forgetMovie()
{
    for (SoundChannel& channel : m_channels) {
        channel.release([](const Voice& voice) { return voice.sprite > 0; });
        channel.finished.clear();
        for (Voice* voice : channel.voices())
            voice->member = {};
        for (Voice& queued : channel.queue)
            queued.member = {};
        if (channel.pending)
            channel.pending->member = {};
    }
}

void Mixer::startPending()
{
    for (SoundChannel& channel : m_channels) {
        if (channel.pending)
            channel.play(std::move(*channel.pending));
        channel.pending.reset();
    }
}

void Mixer::setFrozen(bool isFrozen)
{
    for (SoundChannel& channel : m_channels) {
        // A video stops its own sound, unless it ignores the pause.
        if (&channel == &tracks())
            continue;
        channel.isFrozen = isFrozen;
        for (SoundChannel& layer : channel.layers)
            layer.isFrozen = isFrozen && !layer.isMusic;
    }
}

void Mixer::silence()
{
    m_channels = {};
}

void Mixer::advance(Time now, Host& host, std::span<Mixer* const> guests)
{
    constexpr std::int64_t blockFrames = 2048;
    m_time = now;
    for (Mixer* guest : guests)
        guest->m_time = now;
    const std::int64_t due = now.count() * sampleRate / 1'000'000;
    while (m_playedFrames < due) {
        const bool isHeard = host.wantsSound();
        const std::int64_t frames = isHeard ? std::min(due - m_playedFrames, blockFrames) : due - m_playedFrames;
        std::vector<float> block(isHeard ? 2 * frames : 0);
        for (std::size_t index = 0; index <= guests.size(); ++index) {
            for (SoundChannel& channel : (index == 0 ? this : guests[index - 1])->m_channels)
                channel.advance(isHeard ? block.data() : nullptr, frames);
        }
        const float gain = isEnabled ? static_cast<float>(level) / 7 : 0;
        for (float& sample : block)
            sample = std::clamp(sample * gain, -1.0F, 1.0F);
        if (isHeard)
            host.playSound(block);
        m_playedFrames += frames;
    }
}

void Mixer::addTo(lingo::StateHash& hash) const
{
    const auto& [level, isEnabled, channels, time, playedFrames] = *this;
    hash.add(level, isEnabled);
    for (const SoundChannel& channel : channels)
        addSound(hash, channel);
}

void Mixer::addTo(Footprint& footprint) const
{
    for (const SoundChannel& channel : m_channels)
        footprint.addItemsOf(channel.queue);
}

} // namespace footlight::runtime
