#pragma once

#include "model/media/ColorProfile.h"

#include <QImageIOHandler>

namespace footlight::media {

/// What a picture's file says about how to show the numbers that it stores. Qt passes on only some of this: no
/// profile of a PNG that it cannot apply itself, and no orientation of a PNG or a WebP.
struct PictureTags {
    ColorMeaning colors;
    QImageIOHandler::Transformations turn = QImageIOHandler::TransformationNone;
    bool isCmyk = false;
    bool hasUnreadAlpha = false; ///< Transparency beside four inks is more channels than Qt's decoder gives.
};

/// `format` is as `rasterFormat` gives it. What is damaged counts as absent, as it does in a browser.
PictureTags pictureTags(const QByteArray& bytes, const QByteArray& format);

/// A decoded picture turned upright and into sRGB. A null one stays null.
QImage asShown(QImage stored, const PictureTags& tags);

} // namespace footlight::media
