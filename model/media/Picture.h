#pragma once

#include "model/media/Raster.h"

#include <memory>

namespace footlight::media {

class SvgDrawing;

/// A picture file that has been measured, but not yet decoded.
class Picture {
public:
    /// Null bytes are a missing file.
    static Result<Picture> open(std::shared_ptr<const std::string> bytes);
    /// What is shown for a picture that cannot be read.
    static QImage placeholder(Size size);

    Size size() const { return m_size; }
    bool isVector() const { return m_svg != nullptr; }
    /// Null unless it is an SVG.
    const SvgDrawing* drawing() const { return m_svg.get(); }
    /// What the file holds that is not drawn, as words such as `the linked picture “a.png”`. Empty if it is whole.
    std::string omissions() const;
    /// Upright and in sRGB, in Format_ARGB32_Premultiplied, or Format_RGB32 when opaque. Only a vector picture heeds
    /// `vectorSize`.
    Result<QImage> decode(Size vectorSize) const;

private:
    std::shared_ptr<const std::string> m_bytes;
    std::shared_ptr<const SvgDrawing> m_svg;
    Size m_size;
};

} // namespace footlight::media
