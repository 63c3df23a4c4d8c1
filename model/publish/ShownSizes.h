#pragma once

#include "model/movie/Movie.h"

namespace footlight::publish {

/// How often each picture can be halved, and still have a pixel for each that it covers when the stage is 1,920 pixels
/// long. It leaves out any that a script, a clip or a parent may show larger than the score does.
std::map<MemberId, int> spareHalvings(const movie::Movie& movie);

} // namespace footlight::publish
