#include "model/runtime/play/Mixer.h"

#include <cmath>
#include <numbers>

namespace footlight::runtime {

namespace {

/// Adds `count` output frames of the voice to `out`, without reaching the end of its present stretch.
void addSamples(const SoundChannel& channel, double step, double fadeStep, float* out, std::int64_t count)
{
    const Samples& samples = *channel.voice->samples;
    const std::size_t last = samples.frameCount() - 1;
    const double gains[] = {std::min(1.0, 1 - channel.pan / 100.0) / 255, std::min(1.0, 1 + channel.pan / 100.0) / 255};
    for (std::int64_t frame = 0; frame < count; ++frame) {
        const double place = channel.voice->position + step * frame;
        const std::size_t before = std::min(static_cast<std::size_t>(place), last);
        const std::size_t after = std::min(before + 1, last);
        for (int side = 0; side < 2; ++side) {
            const int source = std::min(side, samples.channels - 1);
            const double from = samples.data[before * samples.channels + source];
            const double to = samples.data[after * samples.channels + source];
            const double sample = from + (to - from) * (place - before);
            out[2 * frame + side] += static_cast<float>(sample * gains[side] * (channel.volume + fadeStep * frame));
        }
    }
}

/// Moves the channel on by `frames` of output, adding them to `out` unless that is null.
void playChannel(SoundChannel& channel, float* out, std::int64_t frames)
{
    while (frames > 0) {
        std::int64_t count = channel.fadeFramesLeft > 0 ? std::min(frames, channel.fadeFramesLeft) : frames;
        const double fadeStep
            = channel.fadeFramesLeft > 0 ? (channel.fadeTarget - channel.volume) / channel.fadeFramesLeft : 0;
        if (channel.isBusy()) {
            Voice& voice = *channel.voice;
            const double limit = voice.willLoop() ? voice.loopEnd : voice.end;
            if (voice.position >= limit) {
                if (!voice.willLoop()) {
                    channel.playNext();
                    continue;
                }
                voice.position = voice.loopStart + std::fmod(voice.position - limit, voice.loopEnd - voice.loopStart);
                voice.loopsPlayed += voice.loopCount > 0 ? 1 : 0;
                continue;
            }
            const double step = voice.speed * voice.samples->rate / sampleRate;
            count = std::min(count, static_cast<std::int64_t>(std::ceil((limit - voice.position) / step)));
            if (out)
                addSamples(channel, step, fadeStep, out, count);
            voice.position += step * count;
        }
        if (channel.fadeFramesLeft > 0) {
            channel.fadeFramesLeft -= count;
            channel.volume = channel.fadeFramesLeft == 0 ? channel.fadeTarget : channel.volume + fadeStep * count;
        }
        frames -= count;
        out = out ? out + 2 * count : nullptr;
    }
    if (channel.isBusy() && !channel.voice->willLoop() && channel.voice->position >= channel.voice->end)
        channel.playNext();
}

std::shared_ptr<const Samples> beepSamples()
{
    auto samples = std::make_shared<Samples>();
    samples->data.resize(sampleRate / 4);
    for (std::size_t frame = 0; frame < samples->data.size(); ++frame) {
        const double time = static_cast<double>(frame) / sampleRate;
        samples->data[frame] = static_cast<float>(0.4 * std::min(time * 400, 1.0) * std::exp(-24 * time)
                                                  * std::sin(2 * std::numbers::pi * 880 * time));
    }
    return samples;
}

} // namespace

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
    voice.loopCount = member.as<movie::Sound>()->loop ? 0 : 1;
    return voice;
}

void SoundChannel::play(Voice next)
{
    next.position = next.start;
    voice = std::move(next);
    isPaused = false;
    if (volumeBeforeFadeOut)
        setVolume(*volumeBeforeFadeOut);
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
    isPaused = false;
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

void Mixer::beep(int times)
{
    Voice tone = Voice::of(beepSamples());
    tone.loopCount = std::max(times, 1);
    m_channels.back().play(std::move(tone));
}

bool Mixer::isPlayingScore() const
{
    return std::ranges::any_of(m_channels,
                               [](const SoundChannel& each) { return each.isBusy() && each.voice->isScored; });
}

void Mixer::startPending()
{
    for (SoundChannel& channel : m_channels) {
        if (channel.pending)
            channel.play(std::move(*channel.pending));
        channel.pending.reset();
    }
}

void Mixer::silence()
{
    m_channels = {};
}

void Mixer::advance(Time now, Host& host)
{
    constexpr std::int64_t blockFrames = 2048;
    const std::int64_t due = now.count() * sampleRate / 1'000'000;
    while (m_playedFrames < due) {
        const bool isHeard = host.wantsSound();
        const std::int64_t frames = isHeard ? std::min(due - m_playedFrames, blockFrames) : due - m_playedFrames;
        std::vector<float> block(isHeard ? 2 * frames : 0);
        for (SoundChannel& channel : m_channels)
            playChannel(channel, isHeard ? block.data() : nullptr, frames);
        const float gain = isEnabled ? static_cast<float>(level) / 7 : 0;
        for (float& sample : block)
            sample = std::clamp(sample * gain, -1.0F, 1.0F);
        if (isHeard)
            host.playSound(block);
        m_playedFrames += frames;
    }
}

} // namespace footlight::runtime
