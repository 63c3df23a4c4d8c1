#pragma once

#include "model/runtime/play/Sprite.h"

namespace footlight::lingo {
class Vm;
}

/// What clips add to each frame, and what a script means by "here" when it runs in one.
namespace footlight::runtime {

class Mixer;

/// Gives the parts whose spans are over, with their sounds stopped.
std::vector<Channel> leaveClipFrames(lingo::Vm& vm);
/// Gives the parts whose spans have begun, with their behaviors made and their sounds started.
std::vector<Channel> enterClipFrames(lingo::Vm& vm);
/// Keeps the volumes and fades of their sounds up with their playheads.
void followClipSounds(lingo::Vm& vm, Mixer& mixer);
/// The sprites whose clips are showing the last frame of an animation.
std::vector<Channel> endingAnimations(lingo::Vm& vm);

/// The part whose behavior is running, or zero.
Channel currentPart(const lingo::Vm& vm);
/// The sprite whose clip has the frame behavior that is running, or zero.
Channel clipOfFrameBehavior(const lingo::Vm& vm);
/// The nearest sprite whose clip has that animation: this one, or one that it is a part of. Zero for none.
Channel playerOfAnimation(const lingo::Vm& vm, Channel sprite, std::string_view name);
/// A point of the stage, in the space of the sprite's loc.
Point inSpaceOf(const lingo::Vm& vm, Channel sprite, Point point);

} // namespace footlight::runtime
