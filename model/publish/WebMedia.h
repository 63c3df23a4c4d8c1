#pragma once

#include "model/base/Result.h"
#include "model/movie/Movie.h"

#include <QJsonObject>

#include <functional>

/// Pictures and sounds in the few formats that the web player reads: PNG, JPEG, SVG and Ogg Vorbis.
namespace footlight::publish {

struct WebMedium {
    std::string bytes;
    QJsonObject facts; ///< As WebPackage.h lists them.
    std::string natural; ///< For an SVG.
};

/// One that cannot be read becomes what the desktop shows for it. `arePixelsRead` tells whether anything but a click
/// may depend on its pixels. A photograph is halved so many times.
WebMedium webPicture(const movie::File& file, bool arePixelsRead, int halvings);
Result<WebMedium> webSound(const movie::File& file, const std::function<bool()>& goesOn);

/// Whether a script or an ink may go by the colors in the movie's pictures.
bool readsPixels(const movie::Movie& movie);
/// Whether any of its scripts, texts or values names what begins physics.
bool mayUsePhysics(const movie::Movie& movie);

} // namespace footlight::publish
