#pragma once

#include "model/base/Result.h"
#include "model/base/Translation.h"

#include <cstdint>

namespace footlight::format {

inline constexpr int formatVersion = 2;

inline constexpr std::int64_t maxJsonBytes = std::int64_t{64} << 20;
inline constexpr int maxJsonDepth = 128;
inline constexpr int maxJsonValues = 8'000'000;
inline constexpr int maxJsonKeys = 4096; ///< In one object.
inline constexpr std::int64_t maxFileBytes = std::int64_t{512} << 20;
inline constexpr std::int64_t maxScriptBytes = std::int64_t{16} << 20;
inline constexpr std::int64_t maxMovieBytes = std::int64_t{2048} << 20; ///< All its files together, unzipped.

inline Error tooLarge(std::int64_t maxBytes)
{
    return {translated("it is larger than the limit of %1 MB", maxBytes >> 20)};
}

} // namespace footlight::format
