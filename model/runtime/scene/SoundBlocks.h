#pragma once

#include "model/runtime/scene/Samples.h"

namespace footlight::runtime {

/// The most that one open sound keeps of what it has decoded.
inline constexpr int soundCacheMegabytes = 4;

/// Gives so many frames from `first` on, interleaved.
using BlockDecoder = std::function<std::vector<float>(std::int64_t first, std::int64_t count)>;

/// A sound that decodes blocks as they are asked for, and keeps the latest. Blocks always begin at the same places, so
/// a frame is the same however it was reached.
Samples samplesInBlocks(int rate, int channels, std::int64_t frameCount, BlockDecoder decode);

} // namespace footlight::runtime
