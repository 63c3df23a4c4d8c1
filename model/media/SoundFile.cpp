#include "model/media/SoundFile.h"

#include "model/media/Conversions.h"
#include "model/runtime/Host.h"

#include <QBuffer>
#include <QSaveFile>

#include <sndfile.h>

#include <algorithm>
#include <cmath>

namespace footlight::media {

namespace {

using SoundHandle = std::unique_ptr<SNDFILE, int (*)(SNDFILE*)>;

QIODevice& soundDevice(void* data)
{
    return *static_cast<QIODevice*>(data);
}

sf_count_t seekSound(sf_count_t offset, int whence, void* data)
{
    QIODevice& device = soundDevice(data);
    const qint64 origin = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? device.pos() : device.size();
    device.seek(origin + std::clamp<qint64>(offset, -origin, device.size() - origin));
    return device.pos();
}

SoundHandle openSound(QIODevice& device, int mode, SF_INFO& info)
{
    SF_VIRTUAL_IO calls{
        .get_filelen = [](void* data) -> sf_count_t { return soundDevice(data).size(); },
        .seek = seekSound,
        .read = [](void* to, sf_count_t count, void* data) -> sf_count_t {
            return std::max<qint64>(soundDevice(data).read(static_cast<char*>(to), count), 0);
        },
        .write = [](const void* from, sf_count_t count, void* data) -> sf_count_t {
            return std::max<qint64>(soundDevice(data).write(static_cast<const char*>(from), count), 0);
        },
        .tell = [](void* data) -> sf_count_t { return soundDevice(data).pos(); },
    };
    return {sf_open_virtual(&calls, mode, &info, &device), sf_close};
}

struct SoundReader {
    explicit SoundReader(std::string_view bytes)
    {
        buffer.setData(borrowedBytes(bytes));
        buffer.open(QIODevice::ReadOnly);
        handle = openSound(buffer, SFM_READ, info);
    }

    QBuffer buffer;
    SF_INFO info{};
    SoundHandle handle{nullptr, sf_close};
};

Result<void> checkLength(const SF_INFO& info, sf_count_t frames)
{
    const sf_count_t most = maxSoundSamples / std::clamp(info.channels, 1, 2);
    if (frames <= most || frames == SF_COUNT_MAX)
        return {};
    return Error{"the sound is longer than the limit, which for its kind is "
                 + std::to_string(most / std::max(info.samplerate, 1) / 60) + " minutes"};
}

} // namespace

Result<void> checkSoundLimit(std::string_view bytes)
{
    const SoundReader reader(bytes);
    return reader.handle ? checkLength(reader.info, reader.info.frames) : Result<void>();
}

bool isSound(std::string_view bytes)
{
    return SoundReader(bytes).handle != nullptr;
}

Result<runtime::Samples> decodeSound(std::string_view bytes, const std::function<bool()>& isCancelled)
{
    const SoundReader reader(bytes);
    const SF_INFO& info = reader.info;
    if (!reader.handle || info.channels < 1 || info.samplerate < 1)
        return Error{"it is not a sound in a format that Footlight reads, or it is damaged"};
    runtime::Samples samples{.rate = info.samplerate, .channels = std::min(info.channels, 2)};
    if (const Result<void> within = checkLength(info, info.frames); !within)
        return within.error();

    // A header's length may be unknown or untrue, so the sound is as long as what can be read.
    constexpr sf_count_t blockFrames = 4096;
    std::vector<float> block(blockFrames * info.channels);
    for (sf_count_t count = 0; (count = sf_readf_float(reader.handle.get(), block.data(), blockFrames)) > 0;) {
        if (isCancelled && isCancelled())
            return Error{"it was cancelled"};
        if (const Result<void> within = checkLength(info, static_cast<sf_count_t>(samples.frameCount()) + count);
            !within)
            return within.error();
        for (sf_count_t frame = 0; frame < count; ++frame) {
            for (int channel = 0; channel < samples.channels; ++channel) {
                const float value = block[frame * info.channels + channel];
                samples.data.push_back(std::isnan(value) ? 0 : std::clamp(value, -1.0F, 1.0F));
            }
        }
    }
    samples.data.shrink_to_fit();
    return samples;
}

struct WavWriter::Stream {
    QSaveFile file;
    SoundHandle handle{nullptr, sf_close};
};

Result<WavWriter> WavWriter::create(const QString& path)
{
    WavWriter writer;
    writer.m_stream = std::make_shared<Stream>();
    Stream& stream = *writer.m_stream;
    stream.file.setFileName(path);
    if (!stream.file.open(QIODevice::WriteOnly))
        return Error{stream.file.errorString().toStdString()};
    SF_INFO info{.samplerate = runtime::sampleRate, .channels = 2, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    stream.handle = openSound(stream.file, SFM_WRITE, info);
    if (!stream.handle)
        return Error{sf_strerror(nullptr)};
    sf_command(stream.handle.get(), SFC_SET_CLIPPING, nullptr, SF_TRUE);
    return writer;
}

void WavWriter::write(std::span<const float> samples)
{
    sf_write_float(m_stream->handle.get(), samples.data(), std::ssize(samples));
}

Result<void> WavWriter::finish()
{
    m_stream->handle.reset();
    if (!m_stream->file.commit())
        return Error{m_stream->file.errorString().toStdString()};
    return {};
}

} // namespace footlight::media
