#pragma once

#include "model/base/Result.h"

#include <functional>
#include <string_view>

/// M4A and AAC, as phones record them. The libraries that decode them cannot go with a published movie, so they are
/// converted once, on import, by the program ffmpeg.
namespace footlight::media {

/// Whether the bytes begin like a sound of this kind. An MP4 that does not say that it is a sound may be a film or a
/// photograph, and counts only if `isNamedAsSound`.
bool isAac(std::string_view bytes, bool isNamedAsSound);

/// The sound as an Ogg Vorbis file, which is the same each time.
Result<std::string> aacAsOgg(std::string_view bytes, const std::function<bool()>& isCancelled);

} // namespace footlight::media
