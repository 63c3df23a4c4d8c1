#pragma once

#include "model/runtime/play/Parts.h"
#include "model/runtime/play/VideoReel.h"

#include <map>

/// Plays the sprites that show videos, by the mixer's clock, so that picture and sound cannot drift apart.
namespace footlight::runtime {

class Footprint;

struct VideoSprites {
    /// The movie goes round again, so videos that began with it, play once and are left to themselves do too.
    void rewind(const movie::Movie& movie);

    void addTo(lingo::StateHash& hash) const;
    void addTo(Footprint& footprint) const;

    std::map<Channel, VideoReel> reels;
    std::optional<Time> nextPicture; ///< None while no video moves.
};

/// Null for a sprite that shows anything else.
const movie::Video* videoIn(const Sprites& sprites, Channel channel);

/// Starts and ends videos with their sprites, and has each sprite show what is due.
void followVideos(lingo::Vm& vm, Mixer& mixer);
/// That of one sprite, which begins now if it has not yet. Null if it shows no video.
VideoReel* reelOf(lingo::Vm& vm, Mixer& mixer, Channel channel);
/// Call it after settling a reel and changing its place, its rate or its limits.
void noteReelMoved(lingo::Vm& vm, Mixer& mixer, Channel channel);

} // namespace footlight::runtime
