#pragma once

#include "model/draw/Texture.h"

#include <string_view>

// NOLINTBEGIN(readability-identifier-naming): these are libvpx's.
struct vpx_codec_ctx;
struct vpx_image;
// NOLINTEND(readability-identifier-naming)

namespace footlight::media {

/// Decodes packets of VP8 in their order, from a keyframe on.
class Vp8Decoder {
public:
    Vp8Decoder();
    ~Vp8Decoder();

    /// False for a damaged packet. An empty one repeats the picture.
    bool decode(std::string_view packet);
    /// The last packet's picture, or null if it had none.
    draw::SharedTexture picture(int halvings) const;

private:
    std::unique_ptr<vpx_codec_ctx> m_codec;
    const vpx_image* m_image = nullptr;
};

} // namespace footlight::media
