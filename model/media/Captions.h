#pragma once

#include "model/base/Result.h"
#include "model/movie/Member.h"

#include <QString>

namespace footlight::media {

/// By its name.
bool isCaptionFile(const QString& path);

/// Reads SRT or WebVTT, in any common encoding. Styles, positions and notes are left out.
Result<std::vector<movie::Caption>> parseCaptions(std::string_view bytes);
/// An error gives the cause, but not the file's name.
Result<std::vector<movie::Caption>> readCaptions(const QString& path);

/// The milliseconds in a time such as 4.5, 1:04.5 or 00:01:04,500.
std::optional<int> parseCueTime(const QString& words);
/// Such as 1:04.5.
QString cueTimeText(int milliseconds);

} // namespace footlight::media
