#pragma once

#include "views/player/SoundStream.h"

#include <atomic>
#include <deque>
#include <mutex>
#include <span>

namespace footlight::player {

/// The default sound device, and the samples that wait for it.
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

    std::atomic<bool> m_isAbsent = false;
    std::mutex m_mutex; ///< For the two below.
    std::deque<float> m_waiting;
    bool m_isFlowing = false;
    std::unique_ptr<SoundStream> m_stream; ///< Last, since its thread uses the rest.
};

} // namespace footlight::player
