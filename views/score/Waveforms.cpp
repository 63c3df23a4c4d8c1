#include "views/score/Waveforms.h"

#include "model/media/MediaCache.h"
#include "model/media/SoundFile.h"

#include <cmath>

namespace footlight::views {

namespace {

double secondsOf(const runtime::Samples& samples)
{
    return static_cast<double>(samples.frameCount()) / samples.rate;
}

Waveform waveformOfSamples(const runtime::Samples& samples, const std::atomic<bool>& isUnwanted)
{
    Waveform waveform{.seconds = secondsOf(samples)};
    waveform.peaks.resize(static_cast<std::size_t>(std::ceil(waveform.seconds * Waveform::peaksPerSecond)));
    const auto firstFrameOf = [&](std::size_t bin) { return bin * samples.rate / Waveform::peaksPerSecond; };
    float loudest = 0.01F;
    for (std::size_t bin = 0; bin < waveform.peaks.size() && !isUnwanted; ++bin) {
        float& peak = waveform.peaks[bin];
        for (const float sample : samples.frames(firstFrameOf(bin), firstFrameOf(bin + 1) - firstFrameOf(bin)))
            peak = std::max(peak, std::abs(sample));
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

Waveforms::Waveforms(media::MediaCache& media, std::function<void()> onReady)
    : m_media(media)
    , m_onReady(std::move(onReady))
{
    m_worker.setMaxThreadCount(1);
    m_worker.setThreadPriority(QThread::LowPriority);
}

Waveforms::~Waveforms()
{
    m_isClosing = true;
    m_worker.clear();
    m_worker.waitForDone();
}

const Waveform& Waveforms::of(const movie::Member& sound)
{
    const std::shared_ptr<const std::string>& source = sound.as<movie::Sound>()->file.bytes;
    if (const Entry* known = m_known.find(source.get()))
        return known->waveform;
    const auto samples = m_media.samples(sound);
    if (!samples)
        return keep(source, {});
    constexpr std::size_t mostFramesAtOnce = 1 << 17;
    if (samples->frameCount() <= mostFramesAtOnce)
        return keep(source, waveformOfSamples(*samples, m_isClosing));
    measureLater(source);
    return keep(source, {.seconds = secondsOf(*samples)});
}

const Waveform& Waveforms::keep(const std::shared_ptr<const std::string>& source, Waveform waveform)
{
    const std::size_t bytes = waveform.peaks.size() * sizeof(float);
    return m_known.keep(source.get(), {source, std::move(waveform)}, bytes).waveform;
}

void Waveforms::measureLater(const std::shared_ptr<const std::string>& source)
{
    m_worker.start([this, source] {
        // The cache's samples are for its own thread, so the sound is opened again.
        const Result<runtime::Samples> samples = media::openSound(source);
        Waveform waveform = samples ? waveformOfSamples(*samples, m_isClosing) : Waveform();
        QMetaObject::invokeMethod(&m_inbox, [this, source, waveform = std::move(waveform)]() mutable {
            keep(source, std::move(waveform));
            m_onReady();
        });
    });
}

} // namespace footlight::views
