#include "views/player/SoundDevice.h"

#include "model/runtime/host/Host.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <algorithm>
#include <utility>

namespace footlight::player {

namespace {

constexpr std::size_t stereoSamplesIn(std::size_t milliseconds)
{
    return runtime::sampleRate * milliseconds / 1000 * 2;
}

constexpr Uint16 framesPerFill = 512;
/// Samples are made only as their time comes, so they need a head start for the device not to run dry.
constexpr std::size_t headStart = stereoSamplesIn(40);
constexpr std::size_t mostWaiting = stereoSamplesIn(160);

} // namespace

void SoundDevice::keepOpen()
{
    if (m_id != 0 && SDL_GetAudioDeviceStatus(m_id) == SDL_AUDIO_PLAYING)
        return;
    // SDL looks for a sound server only as its driver starts.
    close();
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_APP_NAME, "Footlight");
    m_hasDriver = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    const SDL_AudioSpec format{.freq = runtime::sampleRate,
                               .format = AUDIO_F32SYS,
                               .channels = 2,
                               .samples = framesPerFill,
                               .callback =
                                   [](void* device, Uint8* bytes, int size) {
                                       static_cast<SoundDevice*>(device)->fill(
                                           {reinterpret_cast<float*>(bytes), size / sizeof(float)});
                                   },
                               .userdata = this};
    // Opened without a name, the stream follows the default device as that changes.
    if (m_hasDriver && SDL_GetNumAudioDevices(0) != 0)
        m_id = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
    m_isAbsent = m_id == 0;
    if (m_isAbsent)
        close();
    else
        SDL_PauseAudioDevice(m_id, 0);
}

void SoundDevice::close()
{
    if (m_id != 0)
        SDL_CloseAudioDevice(std::exchange(m_id, 0));
    if (std::exchange(m_hasDriver, false))
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void SoundDevice::queue(std::span<const float> samples)
{
    const std::scoped_lock lock(m_mutex);
    for (const float sample : samples)
        m_waiting.push_back(std::clamp(sample, -1.0F, 1.0F));
    if (m_waiting.size() > mostWaiting)
        m_waiting.erase(m_waiting.begin(), m_waiting.end() - headStart);
}

void SoundDevice::clear()
{
    const std::scoped_lock lock(m_mutex);
    m_waiting.clear();
    m_isFlowing = false;
}

void SoundDevice::fill(std::span<float> samples)
{
    const std::scoped_lock lock(m_mutex);
    m_isFlowing = m_waiting.size() >= (m_isFlowing ? samples.size() : std::max(headStart, samples.size()));
    if (!m_isFlowing) {
        std::ranges::fill(samples, 0.0F);
        return;
    }
    std::copy_n(m_waiting.begin(), samples.size(), samples.begin());
    m_waiting.erase(m_waiting.begin(), m_waiting.begin() + std::ssize(samples));
}

} // namespace footlight::player
