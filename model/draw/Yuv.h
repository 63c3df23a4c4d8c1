#pragma once

#include "model/draw/Texture.h"

namespace footlight::draw {

/// A frame as video decoders give it: I420, in the limited range of BT.601. Its two planes of color are half as wide
/// and half as high as its brightness, rounded up.
struct YuvFrame {
    struct Plane {
        const std::uint8_t* levels = nullptr;
        std::ptrdiff_t stride = 0;
    };

    Size size;
    Plane y;
    Plane u;
    Plane v;
};

/// How often a frame can be halved and stay as large as `wanted`. A filter that looks at four pixels shrinks well only
/// down to a half.
int halvingsFor(Size whole, Size wanted);
SharedTexture textureOfYuv(const YuvFrame& frame, int halvings = 0);

} // namespace footlight::draw
