#pragma once

#include "tests/library/LibraryMovie.h"

#include <cmath>
#include <numbers>

/// The pointer's part in a rehearsal. Each step plays one frame.
namespace footlight::tests::gestures {

inline void moveTo(Rehearsal& run, Point point)
{
    run.send({{.point = point}});
}

inline void pressAt(Rehearsal& run, Point point)
{
    run.send({{.point = point}, {.kind = runtime::InputEvent::Kind::Down}});
}

inline void releaseAt(Rehearsal& run, Point point)
{
    run.send({{.point = point}, {.kind = runtime::InputEvent::Kind::Up}});
}

inline void dragBetween(Rehearsal& run, Point from, Point to)
{
    pressAt(run, from);
    releaseAt(run, to);
}

/// In whole degrees clockwise, from -179 to 180.
inline int angleOf(Rehearsal& run, Channel channel)
{
    const Transform turn = run.sprite(channel).transform;
    const auto degrees = static_cast<int>(std::lround(std::atan2(turn.m12, turn.m11) * 180 / std::numbers::pi));
    return degrees == -180 ? 180 : degrees;
}

inline constexpr Point messageCorner{630, 470};

/// Makes a press at `messageCorner` send a message to every sprite.
inline void sendFromCorner(LibraryMovie& set, const std::string& message)
{
    set.setFrameScript("on exitFrame\n  go to the frame\nend\non mouseDown\n  if the clickLoc = point(630, 470) then "
                       "sendAllSprites("
                       + message + ")\nend");
}

inline Literal choice(const char* symbol)
{
    return {Literal::Symbol{symbol}};
}

} // namespace footlight::tests::gestures
