#pragma once

#include <functional>
#include <memory>
#include <span>

namespace footlight::player {

/// A connection to the default sound device, which asks for interleaved stereo at the mixer's rate on a thread of its
/// own. Opening and destroying one can block.
class SoundStream {
public:
    using Fill = std::function<void(std::span<float>)>;
    static constexpr int framesPerFill = 512;

    SoundStream() = default;
    virtual ~SoundStream() = default;
    SoundStream(const SoundStream&) = delete;
    SoundStream& operator=(const SoundStream&) = delete;

    /// False if there was no device, or it has gone. It does not come back.
    virtual bool isPlaying() const = 0;
};

/// Through Linux's sound server, PulseAudio or PipeWire. Null if none answers. SDL 2.26 cannot do this job: it crashes
/// when the server has no device. Qt Multimedia 6.4 hangs then, and never returns to a server that was away.
std::unique_ptr<SoundStream> openPulseStream(SoundStream::Fill fill);

/// Through the system's own driver, where there is no such server.
std::unique_ptr<SoundStream> openSdlStream(SoundStream::Fill fill);

} // namespace footlight::player
