#pragma once

#include "model/runtime/host/Host.h"
#include "model/runtime/play/SoundChannel.h"

#include <array>

namespace footlight::lingo {
class StateHash;
}

namespace footlight::runtime {

class Footprint;

/// The sound channels. They move only with the movie's clock, never with a sound device, so what scripts learn of
/// them is the same on every machine.
class Mixer {
public:
    static constexpr int channelCount = 8;

    /// From 1 to `channelCount`.
    SoundChannel& operator[](int number) { return m_channels[number - 1]; }
    /// The sounds of videos, which no script or span can take from them.
    SoundChannel& tracks() { return m_channels[channelCount]; }
    /// What it was last advanced to.
    Time time() const { return m_time; }
    /// Plays a short tone beside the channels.
    void beep(int times);
    bool isPlayingScore();
    /// A sound whose member has another file now, as in another language, goes on in that from the same time.
    void followMembers(const movie::Movie& movie, MediaSource& media);
    /// Sounds go on into another movie, in which their members' ids mean something else.
    void forgetMovie();
    void startPending();
    void silence();
    /// Holds the sounds that are playing now, but not music, or lets them go on.
    void setFrozen(bool isFrozen);
    /// Plays up to a time, giving the samples to the host if it wants them. The guests play along, at its volume.
    void advance(Time now, Host& host, std::span<Mixer* const> guests = {});

    void addTo(lingo::StateHash& hash) const;
    void addTo(Footprint& footprint) const;

    int level = 7; ///< The overall volume, from 0 to 7.
    bool isEnabled = true;

private:
    std::array<SoundChannel, channelCount + 2> m_channels;
    Time m_time{};
    std::int64_t m_playedFrames = 0;
};

} // namespace footlight::runtime
