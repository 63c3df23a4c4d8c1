#include "views/player/AudioOutput.h"

#include "model/runtime/Host.h"

#include <QAudioSink>
#include <QMediaDevices>

#include <cmath>

namespace footlight::player {

namespace {

constexpr qsizetype bytesPerAudioFrame = 2 * sizeof(qint16);

constexpr qsizetype audioBytes(int milliseconds)
{
    return runtime::sampleRate * milliseconds / 1000 * bytesPerAudioFrame;
}

constexpr qsizetype deviceBufferBytes = audioBytes(60);
/// Samples are made only as their time comes, so the device needs a head start not to run dry between two writes.
constexpr qsizetype headStartBytes = audioBytes(40);
constexpr qsizetype mostWaitingBytes = audioBytes(120);

} // namespace

AudioOutput::AudioOutput()
{
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull())
        return;
    QAudioFormat format;
    format.setSampleRate(runtime::sampleRate);
    format.setChannelConfig(QAudioFormat::ChannelConfigStereo);
    format.setSampleFormat(QAudioFormat::Int16);
    m_sink = std::make_unique<QAudioSink>(device, format);
    m_sink->setBufferSize(deviceBufferBytes);
}

AudioOutput::~AudioOutput()
{
    silence();
}

void AudioOutput::write(std::span<const float> samples)
{
    if (!m_sink)
        return;
    if (!m_device) {
        m_device = m_sink->start();
        m_waiting.fill('\0', headStartBytes);
    }
    // A device that failed to open, or was unplugged, has stopped and taken its QIODevice with it.
    if (!m_device || m_sink->state() == QAudio::StoppedState) {
        m_device = nullptr;
        m_sink.reset();
        return;
    }
    for (const float sample : samples) {
        const auto value = static_cast<qint16>(std::lround(std::clamp(sample, -1.0F, 1.0F) * 32767));
        m_waiting.append(reinterpret_cast<const char*>(&value), sizeof value);
    }
    const qsizetype room = m_sink->bytesFree() / bytesPerAudioFrame * bytesPerAudioFrame;
    if (const qsizetype count = std::min(room, m_waiting.size()); count > 0)
        m_waiting.remove(0, std::max<qint64>(m_device->write(m_waiting.constData(), count), 0));
    if (m_waiting.size() > mostWaitingBytes)
        m_waiting.remove(0, m_waiting.size() - headStartBytes);
}

void AudioOutput::silence()
{
    if (m_sink && m_device)
        m_sink->reset();
    m_device = nullptr;
    m_waiting.clear();
}

} // namespace footlight::player
