#pragma once

#include <QImage>

/// Qt turns CMYK into RGB as it decodes, without the profile. These get at the inks first, for `inksToSrgb`.
namespace footlight::media {

/// Null for a damaged file. The caller has checked the size.
QImage inksOfJpeg(const QByteArray& bytes);

/// A copy of a CMYK TIFF that is labeled as RGB with alpha, so that Qt's plug-in passes its four channels through.
/// Calling libtiff instead would link its GPL parts into every published movie.
QByteArray tiffWithInksAsRgba(const QByteArray& bytes);

} // namespace footlight::media
