#pragma once

#include "model/movie/cast/CastEdits.h"

#include <QString>

/// A clip is kept outside a movie as a small movie of its own, with all that it needs.
namespace footlight::views {

inline constexpr QLatin1String clipFileSuffix("footlight");

bool isClipFile(const QString& path);
Result<void> writeClipFile(const movie::Movie& movie, MemberId clip, const QString& path);
/// The clip that the file's first sprite shows, under the file's name.
Result<movie::AddedMember> readClipFile(const QString& path);
/// Members that the movie has already, the clip among them, are used again.
Result<movie::AddedMember> addClipFile(const movie::Movie& movie, const QString& path, int cast);

} // namespace footlight::views
