#pragma once

#include "model/base/Result.h"
#include "model/movie/Member.h"

/// Captions and cue points as lines that a designer can type.
namespace footlight::media {

/// Such as "0:01.5 - 0:04 Hello". Further lines of a caption are indented.
std::string captionLines(const std::vector<movie::Caption>& captions);
Result<std::vector<movie::Caption>> captionsInLines(const std::string& text);

/// Such as "0:12 Chorus".
std::string cuePointLines(const std::vector<movie::CuePoint>& points);
Result<std::vector<movie::CuePoint>> cuePointsInLines(const std::string& text);

} // namespace footlight::media
