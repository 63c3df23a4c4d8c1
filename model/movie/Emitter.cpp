#include "model/movie/Emitter.h"

namespace footlight::movie {

Emitter Emitter::of(Preset preset)
{
    switch (preset) {
    case Preset::Smoke:
        return {.rate = 0.8,
                .burst = 12,
                .life = 70,
                .spread = 36,
                .speed = 1.8,
                .gravity = -0.01,
                .firstSize = 14,
                .lastSize = 64,
                .firstColor = {0x70, 0x70, 0x7c},
                .lastColor = {0xd8, 0xd8, 0xe0}};
    case Preset::Rain:
        return {.size = {720, 24},
                .rate = 5,
                .burst = 100,
                .life = 45,
                .direction = 188,
                .spread = 2,
                .speed = 18,
                .form = Form::Streak,
                .firstSize = 22,
                .lastSize = 22,
                .firstColor = {0x6f, 0xa8, 0xe8},
                .lastColor = {0x6f, 0xa8, 0xe8},
                .fades = false};
    case Preset::Confetti:
        return {.rate = 2,
                .burst = 120,
                .life = 80,
                .spread = 80,
                .speed = 11,
                .gravity = 0.25,
                .form = Form::Square,
                .firstSize = 11,
                .lastSize = 9,
                .isManyColored = true};
    case Preset::Sparks:
        break;
    }
    return {.rate = 3,
            .burst = 24,
            .life = 20,
            .speed = 6,
            .gravity = 0.25,
            .firstSize = 9,
            .lastSize = 2,
            .firstColor = {0xff, 0xe0, 0x4a},
            .lastColor = {0xff, 0x6a, 0x1f}};
}

} // namespace footlight::movie
