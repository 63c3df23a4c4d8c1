#pragma once

#include "model/base/Pixels.h"
#include "model/base/Result.h"

#include <QImage>

#include <memory>

class QSvgRenderer;

namespace footlight::media {

/// Whether the bytes begin like a picture of pixels in a format that Footlight reads.
bool isRaster(const QByteArray& bytes);
/// The size of such a picture, from its header alone. Fails for one past the limits.
Result<Size> measureRaster(const QByteArray& bytes);

/// Fails for a picture whose header says that it is past the limits, and for nothing else.
Result<void> checkPictureLimits(const std::string& bytes);

/// A picture file that has been measured, but not yet decoded.
class Picture {
public:
    static constexpr Size placeholderSize{64, 64};

    /// Null bytes are a missing file.
    static Result<Picture> open(std::shared_ptr<const std::string> bytes);
    /// What is shown for a picture that cannot be read.
    static QImage placeholder(Size size);

    Size size() const { return m_size; }
    bool isVector() const { return m_svg != nullptr; }
    /// In Format_ARGB32_Premultiplied, or Format_RGB32 when opaque. Only a vector picture heeds `vectorSize`.
    Result<QImage> decode(Size vectorSize) const;

private:
    std::shared_ptr<const std::string> m_bytes;
    std::shared_ptr<QSvgRenderer> m_svg;
    Size m_size;
};

} // namespace footlight::media
