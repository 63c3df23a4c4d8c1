#include "model/runtime/host/Host.h"
#include "views/player/SoundStream.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <utility>

namespace footlight::player {

namespace {

class SdlStream final : public SoundStream {
public:
    explicit SdlStream(Fill fill)
        : m_fill(std::move(fill))
        , m_hasDriver(startDriver())
    {
        const SDL_AudioSpec format{.freq = runtime::sampleRate,
                                   .format = AUDIO_F32SYS,
                                   .channels = 2,
                                   .samples = framesPerFill,
                                   .callback = fillBytes,
                                   .userdata = this};
        if (m_hasDriver && SDL_GetNumAudioDevices(0) != 0)
            m_id = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
        if (m_id != 0)
            SDL_PauseAudioDevice(m_id, 0);
    }

    ~SdlStream() override
    {
        if (m_id != 0)
            SDL_CloseAudioDevice(m_id);
        if (m_hasDriver)
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }

    SdlStream(const SdlStream&) = delete;
    SdlStream& operator=(const SdlStream&) = delete;

    bool isPlaying() const override { return m_id != 0 && SDL_GetAudioDeviceStatus(m_id) == SDL_AUDIO_PLAYING; }

private:
    static bool startDriver()
    {
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
#ifdef __linux__
        SDL_SetHint(SDL_HINT_AUDIODRIVER, "alsa");
#endif
        return SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    }

    static void fillBytes(void* stream, Uint8* bytes, int size)
    {
        static_cast<SdlStream*>(stream)->m_fill({reinterpret_cast<float*>(bytes), size / sizeof(float)});
    }

    Fill m_fill;
    bool m_hasDriver;
    SDL_AudioDeviceID m_id = 0;
};

} // namespace

std::unique_ptr<SoundStream> openSdlStream(SoundStream::Fill fill)
{
    return std::make_unique<SdlStream>(std::move(fill));
}

} // namespace footlight::player
