#pragma once

#include "model/base/Pixels.h"
#include "model/base/Result.h"

#include <QImage>

/// Pictures made of pixels. Only formats whose decoders stay inside the file are read: Qt's plug-ins for others may
/// follow links or start programs.
namespace footlight::media {

/// What the bytes begin like: png, jpeg, gif, bmp, webp, tiff, tga, ico, ppm, pgm or pbm. Empty for anything else.
QByteArray rasterFormat(const QByteArray& bytes);

inline bool isRaster(const QByteArray& bytes)
{
    return !rasterFormat(bytes).isEmpty();
}

/// Fails for a size that is empty or past the limits.
Result<Size> checkedPictureSize(QSize size);
/// The size of the upright picture, from its header alone. Fails for one past the limits.
Result<Size> measureRaster(const QByteArray& bytes);
/// Fails for a picture whose header says that it is past the limits, and for nothing else.
Result<void> checkPictureLimits(const std::string& bytes);

/// The picture as it is shown: upright and in sRGB, in Format_ARGB32_Premultiplied, or Format_RGB32 when opaque.
Result<QImage> decodeRaster(const QByteArray& bytes);

/// Whether it is a PNG or JPEG that looks right to a decoder that knows nothing of profiles and orientations.
bool isPlainPngOrJpeg(const QByteArray& bytes);

} // namespace footlight::media
