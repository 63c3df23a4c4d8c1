#pragma once

#include "model/movie/Movie.h"

#include <QSet>
#include <QString>

/// A published player reads PNG, BMP, PPM and SVG by itself, and JPEG, GIF and WebP with a plug-in each. No other
/// plug-in goes with it: Qt's for TIFF needs libjbig, which is under the GPL.
namespace footlight::publish {

/// The movie with each picture in any other format stored as a PNG of the same pixels.
movie::Movie withPlayablePictures(const movie::Movie& movie);

/// The formats, such as "jpeg", whose plug-ins the movie needs.
QSet<QString> pluginFormatsOf(const movie::Movie& movie);
QSet<QString> allPluginFormats();

} // namespace footlight::publish
