#include "model/media/Conversions.h"

#include <cstring>

namespace footlight::media {

QImage toQt(const Pixels& pixels)
{
    if (pixels.size.isEmpty())
        return {};
    const QImage view(reinterpret_cast<const uchar*>(pixels.argb.data()), pixels.size.width, pixels.size.height,
                      QImage::Format_ARGB32);
    return view.convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

Pixels fromQt(const QImage& image)
{
    const QImage plain = image.convertToFormat(QImage::Format_ARGB32);
    Pixels pixels(fromQt(plain.size()), 0);
    for (int y = 0; y < plain.height(); ++y)
        std::memcpy(&pixels.at(0, y), plain.constScanLine(y), sizeof(std::uint32_t) * plain.width());
    return pixels;
}

} // namespace footlight::media
