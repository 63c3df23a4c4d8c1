#pragma once

#include <QTimer>

#include <memory>
#include <span>

namespace footlight::player {

class SoundDevice;

/// Sound for the default device, fed at the pace of a clock. It follows that device, waits for one when there is none,
/// and never blocks.
class AudioOutput {
public:
    AudioOutput();
    ~AudioOutput();
    AudioOutput(const AudioOutput&) = delete;
    AudioOutput& operator=(const AudioOutput&) = delete;

    /// False while there is known to be none, when samples are of no use.
    bool hasDevice() const;
    /// Takes interleaved stereo at the mixer's rate.
    void write(std::span<const float> samples);
    /// Drops what has not been heard yet.
    void silence();

private:
    void checkDevice();

    std::shared_ptr<SoundDevice> m_device;
    std::weak_ptr<void> m_pendingCheck;
    QTimer m_watch;
};

} // namespace footlight::player
