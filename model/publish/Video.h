#pragma once

#include "model/publish/Film.h"

namespace footlight::publish {

/// The path of the ffmpeg program, or how to install it.
Result<QString> findFfmpeg();

/// Takes a rehearsed film. Writes WebM for a path that ends in .webm, and otherwise MP4. An error gives the cause, but
/// not the path. May be called from any thread.
Result<void> writeVideo(const Film& film, const QString& path, const Advance& advance);

} // namespace footlight::publish
