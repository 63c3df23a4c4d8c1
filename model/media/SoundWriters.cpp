#include "model/media/SoundFile.h"

#include "model/runtime/host/Host.h"

#include <QBuffer>
#include <QSaveFile>

#include <sndfile.h>

#include <algorithm>

namespace footlight::media {

namespace {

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

SNDFILE* openForWriting(QIODevice& device, SF_INFO& info)
{
    SF_VIRTUAL_IO calls{
        .get_filelen = [](void* data) -> sf_count_t { return soundDevice(data).size(); },
        .seek = seekSound,
        .write = [](const void* from, sf_count_t count, void* data) -> sf_count_t {
            // As a disk fills up, one write is cut short with no error. Only the next is told why.
            sf_count_t done = 0;
            for (qint64 written = 1; done < count && written > 0; done += std::max<qint64>(written, 0))
                written = soundDevice(data).write(static_cast<const char*>(from) + done, count - done);
            return done;
        },
        .tell = [](void* data) -> sf_count_t { return soundDevice(data).pos(); },
    };
    return sf_open_virtual(&calls, SFM_WRITE, &info, &device);
}

} // namespace

Result<std::string> encodeVorbis(const runtime::Samples& sound, const std::function<bool()>& goesOn)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    SF_INFO info{.samplerate = std::clamp(sound.rate, 8000, 192'000),
                 .channels = sound.channels,
                 .format = SF_FORMAT_OGG | SF_FORMAT_VORBIS};
    std::unique_ptr<SNDFILE, decltype(&sf_close)> handle(openForWriting(buffer, info), sf_close);
    if (!handle)
        return Error{sf_strerror(nullptr)};
    double quality = 0.5;
    sf_command(handle.get(), SFC_SET_VBR_ENCODING_QUALITY, &quality, sizeof(quality));
    constexpr std::size_t framesAtOnce = 1 << 14;
    for (std::size_t first = 0; first < sound.frameCount(); first += framesAtOnce) {
        const std::vector<float> samples = sound.frames(first, framesAtOnce);
        if (sf_write_float(handle.get(), samples.data(), std::ssize(samples)) < std::ssize(samples))
            return Error{sf_strerror(handle.get())};
        if (!goesOn())
            return Error::cancellation();
    }
    handle.reset();
    return buffer.data().toStdString();
}

struct WavWriter::Stream {
    QSaveFile file;
    std::optional<Error> failure; ///< The first, since the file forgets it at the next seek.
    std::unique_ptr<SNDFILE, decltype(&sf_close)> handle{nullptr, sf_close};
};

Result<WavWriter> WavWriter::create(const QString& path)
{
    WavWriter writer;
    writer.m_stream = std::make_shared<Stream>();
    Stream& stream = *writer.m_stream;
    stream.file.setFileName(path);
    if (!stream.file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return Error{stream.file.errorString().toStdString()};
    SF_INFO info{.samplerate = runtime::sampleRate, .channels = 2, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    stream.handle.reset(openForWriting(stream.file, info));
    if (!stream.handle)
        return Error{sf_strerror(nullptr)};
    sf_command(stream.handle.get(), SFC_SET_CLIPPING, nullptr, SF_TRUE);
    return writer;
}

void WavWriter::write(std::span<const float> samples)
{
    Stream& stream = *m_stream;
    if (!stream.failure
        && sf_write_float(stream.handle.get(), samples.data(), std::ssize(samples)) < std::ssize(samples))
        stream.failure = {"it cannot be written: " + stream.file.errorString().toStdString()};
}

Result<void> WavWriter::finish()
{
    m_stream->handle.reset();
    if (m_stream->failure)
        return *m_stream->failure;
    if (!m_stream->file.commit())
        return Error{m_stream->file.errorString().toStdString()};
    return {};
}

} // namespace footlight::media
