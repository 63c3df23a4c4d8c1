#pragma once

#include "model/base/Color.h"
#include "model/base/Geometry.h"
#include "model/base/Ids.h"

namespace footlight::movie {

inline constexpr int maxParticleLife = 600;
inline constexpr int maxParticleSize = 512;
inline constexpr int maxParticles = 5000; ///< Of one sprite at a time.

/// A source of particles, which set out from anywhere in its sprite's rectangle. Times are in frames.
struct Emitter {
    enum class Preset { Sparks, Smoke, Rain, Confetti };
    enum class Form { Dot, Square, Streak };

    static Emitter of(Preset preset);

    Size size{24, 24};
    double rate = 1; ///< New particles in each frame.
    int burst = 30; ///< How many come at once, when it is told to burst.
    int life = 30;
    double direction = 0; ///< Degrees clockwise from straight up.
    double spread = 360;
    double speed = 3;
    double gravity = 0;
    Form form = Form::Dot;
    MemberId picture; ///< Shown in place of the form.
    int firstSize = 8;
    int lastSize = 8;
    Color firstColor = white;
    Color lastColor = white;
    bool isManyColored = false;
    bool fades = true;

    bool operator==(const Emitter&) const = default;
};

} // namespace footlight::movie
