#pragma once

#include <QByteArray>

#include <memory>
#include <span>

class QAudioSink;
class QIODevice;

namespace footlight::player {

/// The default sound device, fed at the pace of a clock. With no device it takes samples and does nothing.
class AudioOutput {
public:
    /// Finds the device, which can take a moment, but does not open it until there is something to play.
    AudioOutput();
    ~AudioOutput();
    AudioOutput(const AudioOutput&) = delete;
    AudioOutput& operator=(const AudioOutput&) = delete;

    bool hasDevice() const { return m_sink != nullptr; }
    /// Takes interleaved stereo at the mixer's rate. It never blocks: what would come too late is dropped.
    void write(std::span<const float> samples);
    /// Drops what has not been heard yet, and closes the device until the next write.
    void silence();

private:
    std::unique_ptr<QAudioSink> m_sink;
    QIODevice* m_device = nullptr;
    QByteArray m_waiting;
};

} // namespace footlight::player
