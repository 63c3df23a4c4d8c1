#include "views/player/AudioOutput.h"

#include "views/player/SoundDevice.h"

#include <QThreadPool>

namespace footlight::player {

namespace {

constexpr std::chrono::milliseconds deviceCheckInterval(500);

/// The one thread that opens and closes devices. It is never destroyed, so that a sound server that has stopped
/// answering cannot keep the program from ending.
QThreadPool& deviceThread()
{
    static QThreadPool* const pool = [] {
        auto* single = new QThreadPool;
        single->setMaxThreadCount(1);
        return single;
    }();
    return *pool;
}

} // namespace

AudioOutput::AudioOutput()
    : m_device(std::make_shared<SoundDevice>())
{
    m_watch.callOnTimeout([this] { checkDevice(); });
    m_watch.start(deviceCheckInterval);
    checkDevice();
}

AudioOutput::~AudioOutput()
{
    silence();
    deviceThread().start([device = m_device] { device->close(); });
}

bool AudioOutput::hasDevice() const
{
    return !m_device->isAbsent();
}

void AudioOutput::write(std::span<const float> samples)
{
    m_device->queue().add(samples);
}

void AudioOutput::silence()
{
    m_device->queue().clear();
}

void AudioOutput::checkDevice()
{
    if (!m_pendingCheck.expired())
        return;
    const auto pending = std::make_shared<bool>();
    m_pendingCheck = pending;
    deviceThread().start([device = m_device, pending] { device->keepOpen(); });
}

} // namespace footlight::player
