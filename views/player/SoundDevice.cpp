#include "views/player/SoundDevice.h"

namespace footlight::player {

void SoundDevice::keepOpen()
{
    if (m_stream && m_stream->isPlaying())
        return;
    close();
    const SoundStream::Fill fromQueue = [this](std::span<float> samples) { m_queue.fill(samples); };
#ifdef __linux__
    m_stream = openPulseStream(fromQueue);
#endif
    if (!m_stream)
        m_stream = openSdlStream(fromQueue);
    m_isAbsent = !m_stream->isPlaying();
}

void SoundDevice::close()
{
    m_stream.reset();
}

} // namespace footlight::player
