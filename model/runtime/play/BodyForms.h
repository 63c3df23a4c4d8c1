#pragma once

#include "model/physics/Physics.h"
#include "model/runtime/play/Actors.h"

#include <map>

/// How sprites and the things of physics stand for one another.
namespace footlight::runtime {

physics::Placing placingOf(const Sprites& sprites, Channel channel);
/// From the space of a body to the world.
Transform mapOf(physics::Placing placing);

/// Works out bodies' figures, and looks at each picture only once.
class FigureMaker {
public:
    /// All must outlive it.
    FigureMaker(MediaSource& media, const Sprites& sprites, const Actors& actors);

    /// In the space of its body.
    motion::Figure of(Channel channel);

private:
    /// In a square of side 1. None for a sprite that goes by its hit shape.
    const motion::Figure* ofPicture(Channel channel);

    MediaSource& m_media;
    const Sprites& m_sprites;
    const Actors& m_actors;
    std::map<MemberId, motion::Figure> m_known;
};

/// The two ends of a line, or the middles of another sprite's left and right sides.
std::array<PointF, 2> endsOfSprite(const Sprites& sprites, Channel channel);
/// Stretches and turns it to have those ends. With both at one place, it only puts its middle there.
void stretchBetween(Sprites& sprites, Channel channel, std::array<PointF, 2> ends);

} // namespace footlight::runtime
