#pragma once

#include "model/base/Diagnostic.h"
#include "model/movie/Movie.h"

#include <functional>

namespace footlight::media {
class MediaCache;
}

namespace footlight::publish {

/// The movie with every face that it borrows from this computer as a member, in a last cast of their own. That covers
/// its texts, and the characters and the names of fonts in its scripts and parameters. `warn` hears of each that cannot
/// come along.
movie::Movie withCarriedFonts(const movie::Movie& movie, media::MediaCache& media,
                              const std::function<void(const Diagnostic&)>& warn);

} // namespace footlight::publish
