#pragma once

#include "model/runtime/play/ScoreSounds.h"
#include "model/runtime/play/Sprites.h"

namespace footlight::runtime {

/// Plays one score: its playhead, its sprites and its sounds. It runs no Lingo and reads no clock. The frame cycle
/// tells it when to move.
class Timeline {
public:
    /// Both must outlive it.
    Timeline(const movie::Movie& movie, MediaSource& media);

    /// Call one of these at once when the movie has become another, or its score has been edited.
    void restart();
    void noteScoreChanged();
    /// Grows with each restart.
    std::uint64_t serial() const { return m_serial; }

    const movie::Score& score() const { return m_movie->score(); }
    Sprites& sprites() { return m_sprites; }
    const Sprites& sprites() const { return m_sprites; }

    Frame frame() const { return m_playhead.frame; }
    Frame lastFrame() const { return m_lastFrame; }
    /// Puts the playhead on a frame that is yet to be entered.
    void setFrame(Frame frame) { m_playhead.frame = frame; }
    /// Moves the playhead, takes the frame's tempo and transition, and gives the channels that entered a new span.
    std::vector<Channel> arriveAt(Frame frame);
    /// Starts and stops the score's sounds, as the frame is about to be shown.
    void playSounds(Mixer& mixer) { m_sounds.follow(*m_movie, *m_media, mixer, frame()); }
    /// The frame after this one. Past the last it is none, or with `loops` the first.
    std::optional<Frame> takeNextFrame(bool loops);

    int tempo() const { return m_playhead.tempo; }
    /// Stands in for the score's tempo until its next rate. Zero for none.
    void setPuppetTempo(int tempo);
    /// For the next frame that is shown.
    void setTransition(std::optional<movie::Transition> transition) { m_playhead.transition = transition; }
    std::optional<movie::Transition> takeTransition() { return std::exchange(m_playhead.transition, std::nullopt); }

    /// Whether a frame of this movie has been shown. Its time counts from the first.
    bool hasBegun() const { return m_playhead.hasBegun; }
    void begin(Time now);
    /// The frame's own time begins. `presses` counts the clicks and keys so far.
    void noteShown(Time now, std::uint64_t presses);
    /// Makes the frame end one period after the one before it, but not before `earliest`.
    void scheduleFrameEnd(Time earliest);
    void setFrameEnd(Time end) { m_playhead.frameEnd = static_cast<double>(end.count()); }
    /// For `delay`.
    void holdUntil(Time time) { m_playhead.heldUntil = time; }
    Time heldUntil() const { return m_playhead.heldUntil; }
    /// When the frame ends, or the hold if that is later.
    Time dueTime() const;
    /// Makes the next frame's time count from the end of the hold.
    void absorbHold();
    /// The cue of the tempo channel that keeps the playhead here at its due time, or null. Whether the sound that a cue
    /// waits for has ended is left to the caller.
    const movie::TempoCue* holdingCue(std::uint64_t presses) const;

    /// By the `pause` command.
    bool isPaused() const { return m_playhead.isPaused; }
    void setPaused(bool isPaused) { m_playhead.isPaused = isPaused; }
    /// Whether a `go` has run since the frame cycle last cleared this.
    bool hasJumped() const { return m_playhead.hasJumped; }
    void setJumped(bool hasJumped) { m_playhead.hasJumped = hasJumped; }
    /// For `go the frame` in enterFrame, after which the next frame is this one again.
    void setStaysOnFrame(bool stays) { m_playhead.staysOnFrame = stays; }
    /// Whether exitFrame has been sent since the frame was entered.
    bool hasExited() const { return m_playhead.hasExited; }
    void noteExited() { m_playhead.hasExited = true; }

    void addTo(lingo::StateHash& hash) const;

private:
    struct Playhead {
        Frame frame = 1;
        int tempo = 30;
        int puppetTempo = 0;
        std::optional<movie::Transition> transition;
        Time shownAt{};
        std::uint64_t pressesWhenShown = 0;
        double frameEnd = 0; ///< In microseconds, with its fraction, so that rounding does not add up.
        Time heldUntil{};
        bool hasBegun = false;
        bool hasJumped = false;
        bool staysOnFrame = false;
        bool hasExited = false;
        bool isPaused = false;
    };

    const movie::Span* spanEntered(Channel channel, Frame frame) const;

    const movie::Movie* m_movie;
    MediaSource* m_media;
    Playhead m_playhead;
    Sprites m_sprites;
    ScoreSounds m_sounds;
    Frame m_lastFrame = 1;
    std::uint64_t m_serial = 0;
};

} // namespace footlight::runtime
