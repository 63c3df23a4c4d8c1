#pragma once

#include "model/base/Ink.h"

#include <QImage>

/// The inks, applied to whole images.
namespace footlight::media {

/// The part of a style that can be applied to a picture ahead of time: the default style when that is nothing.
InkStyle sourceStyle(const InkStyle& style);

/// The image with what a `sourceStyle` leaves out made clear, and the rest recolored.
QImage inkedImage(const QImage& image, const InkStyle& style);

/// The image where `mask`, stretched over `place`, is black. Grays cover partly, and outside it nothing shows.
QImage maskedImage(const QImage& image, const QImage& mask, const QRectF& place);

/// Each pixel of `source` as the ink makes it over the same pixel of `destination`, with its own alpha.
QImage combinedImage(QImage source, const QImage& destination, const InkStyle& style);

} // namespace footlight::media
