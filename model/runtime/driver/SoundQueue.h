#pragma once

#include <deque>
#include <mutex>
#include <span>

namespace footlight::runtime {

/// Samples on their way from the mixer, which makes them as their time comes, to a device, which asks for them on a
/// thread of its own. They are interleaved stereo at the mixer's rate.
class SoundQueue {
public:
    /// What would come too late is dropped.
    void add(std::span<const float> samples);
    void clear();
    /// Gives silence until enough is waiting for the device not to run dry.
    void fill(std::span<float> samples);

private:
    std::mutex m_mutex;
    std::deque<float> m_waiting;
    bool m_isFlowing = false;
};

} // namespace footlight::runtime
