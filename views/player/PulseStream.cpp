#include "model/runtime/host/Host.h"
#include "views/player/SoundStream.h"

#include <pulse/simple.h>

#include <array>
#include <atomic>
#include <thread>
#include <utility>

namespace footlight::player {

namespace {

using PulseConnection = std::unique_ptr<pa_simple, decltype(&pa_simple_free)>;
using PulseBlock = std::array<float, std::size_t{2} * SoundStream::framesPerFill>;

class PulseStream final : public SoundStream {
public:
    PulseStream(PulseConnection connection, Fill fill)
        : m_connection(std::move(connection))
        , m_fill(std::move(fill))
        , m_isPlaying(m_connection != nullptr)
        , m_feeder([this](const std::stop_token& stop) { feed(stop); })
    {
    }

    bool isPlaying() const override { return m_isPlaying; }

private:
    void feed(const std::stop_token& stop)
    {
        PulseBlock block{};
        while (m_isPlaying && !stop.stop_requested()) {
            m_fill(block);
            m_isPlaying = pa_simple_write(m_connection.get(), block.data(), sizeof block, nullptr) == 0;
        }
    }

    PulseConnection m_connection;
    Fill m_fill;
    std::atomic<bool> m_isPlaying;
    std::jthread m_feeder;
};

} // namespace

std::unique_ptr<SoundStream> openPulseStream(SoundStream::Fill fill)
{
    constexpr std::uint32_t serversChoice = UINT32_MAX;
    const pa_sample_spec format{.format = PA_SAMPLE_FLOAT32NE, .rate = runtime::sampleRate, .channels = 2};
    const pa_buffer_attr buffer{.maxlength = serversChoice,
                                .tlength = 4 * sizeof(PulseBlock),
                                .prebuf = serversChoice,
                                .minreq = sizeof(PulseBlock),
                                .fragsize = serversChoice};
    int error = PA_OK;
    // Opened without a device's name, the stream follows the default device as that changes.
    PulseConnection connection(
        pa_simple_new(nullptr, "Footlight", PA_STREAM_PLAYBACK, nullptr, "Movie", &format, nullptr, &buffer, &error),
        pa_simple_free);
    if (!connection && error == PA_ERR_CONNECTIONREFUSED)
        return nullptr;
    return std::make_unique<PulseStream>(std::move(connection), std::move(fill));
}

} // namespace footlight::player
