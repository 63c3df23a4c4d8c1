#pragma once

#include "model/runtime/host/Host.h"
#include "model/runtime/play/Envelope.h"
#include "model/runtime/scene/MediaSource.h"

#include <deque>
#include <functional>

namespace footlight::runtime {

/// A sound as it is queued or played. Places are in the sound's own sample frames.
struct Voice {
    std::shared_ptr<const Samples> samples;
    Slot slot;
    double start = 0;
    double end = 0;
    double loopStart = 0;
    double loopEnd = 0;
    int loopCount = 1; ///< Zero for endless.
    double speed = 1;
    double position = 0;
    int loopsPlayed = 0;
    std::int64_t elapsedFrames = 0; ///< Of output since it began, wherever its loops or a script took it.
    bool isScored = false; ///< It comes from a span, and ends with it.
    Channel sprite = 0; ///< The part of a clip, or the video, that it belongs to.
    Envelope envelope;
    MemberId member; ///< None for a video's sound, and once its movie has been left.
    std::shared_ptr<const void> source; ///< The member's file, by which a change of it is seen.
    int cuesTold = -1; ///< The millisecond up to which its cue points have been told.

    /// The whole sound, once.
    static Voice of(std::shared_ptr<const Samples> samples);
    /// The whole of a sound member, as often as it asks for. None if it is no sound, or cannot be read.
    static std::optional<Voice> of(const movie::Member& member, MediaSource& media);
    void seek(double place);
    /// It has been moved while it played, and must not begin with a click.
    void soften();
    bool willLoop() const { return (loopCount == 0 || loopsPlayed + 1 < loopCount) && loopEnd >= loopStart + 1; }
    int milliseconds(double place) const { return static_cast<int>(place * 1000 / samples->rate); }
};

/// What `Voice::source` is for a member. Null if that is null.
std::shared_ptr<const void> sourceOf(const movie::Member* member);

struct SoundChannel {
    using VoiceTest = std::function<bool(const Voice&)>;

    std::optional<Voice> voice;
    std::deque<Voice> queue;
    std::optional<Voice> pending; ///< From puppetSound, to start at the next draw.
    bool isPaused = false;
    bool isPuppet = false; ///< puppetSound has taken it from the score.
    double volume = 255;
    int pan = 0;
    double fadeTarget = 0;
    std::int64_t fadeFramesLeft = 0;
    std::optional<double> volumeBeforeFadeOut; ///< Comes back for the next sound.
    std::vector<SoundChannel> layers; ///< Sounds that play beside its own, within its volume and pan.
    bool isMusic = false; ///< A layer that goes on while the game is paused, and ends when it has faded out.
    bool isFrozen = false; ///< By that pause.
    std::vector<Voice> finished; ///< Those that have played to their ends, until their last cue points are told.

    bool isBusy() const { return voice && !isPaused; }
    /// Whether it or a layer is playing a span's sound.
    bool isPlayingScore();
    void play(Voice next);
    /// Cuts nothing off, but for an endless sound by another, and a long one by itself.
    void playOver(Voice next);
    /// Cuts nothing off at all.
    void playBeside(Voice next);
    /// Fades from its music to this one, or to none. One that is playing already goes on.
    void playMusic(std::optional<Voice> music, double level, int milliseconds);
    void playNext();
    void stop();
    void stopOnly(Slot sound);
    /// Lets those sounds die away over their fade-outs, or else at once but without a click.
    void release(const VoiceTest& isMeant);
    /// Its own sound and its layers', but for those that are dying away.
    std::vector<Voice*> voices();
    /// Lets `change` at each of those. It gives true if it has made the sound jump, which is then smoothed over.
    void changeVoices(const std::function<bool(Voice&)>& change);
    void setPaused(bool pauses);
    void setVolume(double level);
    void fadeTo(double level, int milliseconds);
    /// Moves on by `frames` of output, adding them to the interleaved stereo of `out` unless that is null.
    void advance(float* out, std::int64_t frames, double gain = 1);
};

} // namespace footlight::runtime
