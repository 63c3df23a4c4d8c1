#include "views/score/Waveforms.h"

#include "model/media/MediaCache.h"

#include <cmath>

namespace footlight::views {

namespace {

Waveform waveformOfSamples(const runtime::Samples& samples)
{
    Waveform waveform{.seconds = static_cast<double>(samples.frameCount()) / samples.rate};
    waveform.peaks.resize(static_cast<std::size_t>(std::ceil(waveform.seconds * Waveform::peaksPerSecond)));
    float loudest = 0.01F;
    std::size_t index = 0;
    for (std::size_t bin = 0; bin < waveform.peaks.size(); ++bin) {
        const std::size_t end = (bin + 1) * samples.rate / Waveform::peaksPerSecond * samples.channels;
        float& peak = waveform.peaks[bin];
        for (const std::size_t last = std::min(end, samples.data.size()); index < last; ++index)
            peak = std::max(peak, std::abs(samples.data[index]));
        loudest = std::max(loudest, peak);
    }
    for (float& peak : waveform.peaks)
        peak /= loudest;
    return waveform;
}

} // namespace

std::optional<float> Waveform::peakBetween(double from, double to, bool loops) const
{
    if (peaks.empty() || (from >= seconds && !loops))
        return std::nullopt;
    // Less than a cycle of a low note would show as noise.
    constexpr double shortest = 0.006;
    const auto first = static_cast<std::size_t>(std::fmod(std::max(from, 0.0), seconds) * peaksPerSecond);
    const auto count = static_cast<std::size_t>(std::min(std::max(to - from, shortest), seconds) * peaksPerSecond);
    float highest = 0;
    for (std::size_t bin = first; bin <= first + count && (loops || bin < peaks.size()); ++bin)
        highest = std::max(highest, peaks[bin % peaks.size()]);
    return highest;
}

Waveforms::Waveforms(media::MediaCache& media)
    : m_media(media)
{
}

const Waveform& Waveforms::of(const movie::Member& sound)
{
    const std::shared_ptr<const std::string>& source = sound.as<movie::Sound>()->file.bytes;
    if (const Entry* known = m_known.find(source.get()))
        return known->waveform;
    const auto samples = m_media.samples(sound);
    Entry entry{source, samples ? waveformOfSamples(*samples) : Waveform()};
    const std::size_t bytes = entry.waveform.peaks.size() * sizeof(float);
    return m_known.keep(source.get(), std::move(entry), bytes).waveform;
}

} // namespace footlight::views
