#pragma once

// What Box2D asks of the program that it is built into. The names are its own.
// NOLINTBEGIN(readability-identifier-naming)

#include "model/base/Maths.h"
#include "model/physics/Arena.h"

#include <cstdint>
#include <math.h>

#define b2_lengthUnitsPerMeter 1.0f
#define b2_maxPolygonVertices 12

#define sinf(x) static_cast<float>(footlight::maths::sin(x))
#define cosf(x) static_cast<float>(footlight::maths::cos(x))
#define atan2f(y, x) static_cast<float>(footlight::maths::atan2(y, x))

struct b2BodyUserData {
    int owner = 0;
};
struct b2FixtureUserData {};
struct b2JointUserData {};

inline void* b2Alloc(std::int32_t size)
{
    return footlight::physics::Arena::inUse().allocate(size);
}

inline void b2Free(void* memory)
{
    footlight::physics::Arena::inUse().release(memory);
}

inline void b2Log(const char*, ...) {}

// NOLINTEND(readability-identifier-naming)
