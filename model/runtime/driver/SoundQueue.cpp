#include "model/runtime/driver/SoundQueue.h"

#include "model/runtime/host/Host.h"

#include <algorithm>

namespace footlight::runtime {

namespace {

constexpr std::size_t stereoSamplesIn(std::size_t milliseconds)
{
    return sampleRate * milliseconds / 1000 * 2;
}

/// Samples are made only as their time comes, so they need a head start for the device not to run dry.
constexpr std::size_t headStart = stereoSamplesIn(40);
constexpr std::size_t mostWaiting = stereoSamplesIn(160);

} // namespace

void SoundQueue::add(std::span<const float> samples)
{
    const std::scoped_lock lock(m_mutex);
    for (const float sample : samples)
        m_waiting.push_back(std::clamp(sample, -1.0F, 1.0F));
    if (m_waiting.size() > mostWaiting)
        m_waiting.erase(m_waiting.begin(), m_waiting.end() - headStart);
}

void SoundQueue::clear()
{
    const std::scoped_lock lock(m_mutex);
    m_waiting.clear();
    m_isFlowing = false;
}

void SoundQueue::fill(std::span<float> samples)
{
    const std::scoped_lock lock(m_mutex);
    m_isFlowing = m_waiting.size() >= (m_isFlowing ? samples.size() : std::max(headStart, samples.size()));
    if (!m_isFlowing) {
        std::ranges::fill(samples, 0.0F);
        return;
    }
    std::copy_n(m_waiting.begin(), samples.size(), samples.begin());
    m_waiting.erase(m_waiting.begin(), m_waiting.begin() + std::ssize(samples));
}

} // namespace footlight::runtime
