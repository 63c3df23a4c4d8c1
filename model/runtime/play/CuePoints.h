#pragma once

#include "model/runtime/play/Parts.h"

/// What is tied to the time of sounds and videos: cue points, and captions.
namespace footlight::runtime {

struct Voice;

/// A cue point that has passed, or the end of a video, which is yet to be told.
struct PassedCue {
    int soundChannel = 0; ///< Zero for a video,
    Channel sprite = 0; ///< which is in this sprite.
    int number = 0; ///< Zero for its end.
    std::string name;
};

struct PassedCues {
    void addTo(lingo::StateHash& hash) const;

    std::vector<PassedCue> untold;
    std::string caption; ///< As it was last found.
    bool isCaptionUntold = false;
};

/// The millisecond that a sound has reached, as its cue points count it.
int cueTimeOf(const Voice& voice);

/// Notes what has passed since the previous call.
void notePassedCues(lingo::Vm& vm, Mixer& mixer);
/// Starts sending cuePassed, videoEnded or captionChanged for the first of those. False if there is none.
bool startTellingCue(lingo::Vm& vm);

/// The words that are due in all that is playing, one caption a line.
std::string captionsDue(lingo::Vm& vm, Mixer& mixer);

} // namespace footlight::runtime
