#pragma once

#include "model/runtime/driver/SoundQueue.h"
#include "views/player/SoundStream.h"

#include <atomic>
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
    runtime::SoundQueue& queue() { return m_queue; }

private:
    std::atomic<bool> m_isAbsent = false;
    runtime::SoundQueue m_queue;
    std::unique_ptr<SoundStream> m_stream; ///< Last, since its thread uses the rest.
};

} // namespace footlight::player
