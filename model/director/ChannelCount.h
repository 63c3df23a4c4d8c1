#pragma once

#include "model/director/Draft.h"
#include "model/director/SourceFile.h"

namespace footlight::director {

/// Names the last channel that the movie was set up with, if its scripts ask for `the lastChannel`, which counts named
/// channels. Games hand out the empty ones up to it.
void keepChannelCount(const SourceFile& file, Draft& draft);

} // namespace footlight::director
