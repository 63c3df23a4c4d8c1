#include "model/media/Vp8Decoder.h"

#include "model/draw/Yuv.h"

#include <vpx/vp8dx.h>
#include <vpx/vpx_decoder.h>

namespace footlight::media {

// One thread is quick enough, and libvpx's others would spin while they wait. If this fails, so does each packet.
Vp8Decoder::Vp8Decoder()
    : m_codec(std::make_unique<vpx_codec_ctx>())
{
    vpx_codec_dec_init(m_codec.get(), vpx_codec_vp8_dx(), nullptr, 0);
}

Vp8Decoder::~Vp8Decoder()
{
    vpx_codec_destroy(m_codec.get());
}

bool Vp8Decoder::decode(std::string_view packet)
{
    if (packet.empty())
        return true;
    const bool isDecoded = vpx_codec_decode(m_codec.get(), reinterpret_cast<const std::uint8_t*>(packet.data()),
                                            static_cast<unsigned>(packet.size()), nullptr, 0)
                           == VPX_CODEC_OK;
    vpx_codec_iter_t first = nullptr;
    m_image = isDecoded ? vpx_codec_get_frame(m_codec.get(), &first) : nullptr;
    return isDecoded;
}

draw::SharedTexture Vp8Decoder::picture(int halvings) const
{
    if (!m_image)
        return nullptr;
    const auto plane
        = [this](int which) { return draw::YuvFrame::Plane{m_image->planes[which], m_image->stride[which]}; };
    const Size size{static_cast<int>(m_image->d_w), static_cast<int>(m_image->d_h)};
    return draw::textureOfYuv({size, plane(VPX_PLANE_Y), plane(VPX_PLANE_U), plane(VPX_PLANE_V)}, halvings);
}

} // namespace footlight::media
