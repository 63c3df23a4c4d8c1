#pragma once

#include <atomic>
#include <cstdint>
#include <deque>
#include <mutex>
#include <span>

namespace footlight::player {

/// The default sound device, through SDL, and the samples that wait for it. Qt Multimedia 6.4 cannot do this job: it
/// hangs when a device has gone, and never returns to a sound server that was away for more than a moment.
class SoundDevice {
public:
    /// These two can block for as long as a sound server or a driver does. Call them on one thread for all devices.
    /// `keepOpen` opens the device if it is closed or has been lost.
    void keepOpen();
    void close();

    // The rest never block, and are for any thread.
    /// From a failure to open it until the next success.
    bool isAbsent() const { return m_isAbsent; }
    /// Takes interleaved stereo at the mixer's rate. What would come too late is dropped.
    void queue(std::span<const float> samples);
    void clear();

private:
    void fill(std::span<float> samples);

    bool m_hasDriver = false;
    std::uint32_t m_id = 0;
    std::atomic<bool> m_isAbsent = false;
    std::mutex m_mutex; ///< For the two below.
    std::deque<float> m_waiting;
    bool m_isFlowing = false;
};

} // namespace footlight::player
