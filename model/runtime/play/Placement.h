#pragma once

#include "model/base/Ids.h"

namespace footlight::runtime {

/// The sprite that a behavior is meant for, or with `scriptChannel` the frame.
struct Placement {
    Channel channel = 1;
    Frame frame = 1;
};

} // namespace footlight::runtime
