#pragma once

#include "model/base/Result.h"
#include "model/movie/Member.h"

#include <QString>

/// What the file of a picture or a sound in My Library cannot hold: a registration point, slices, captions and the
/// like. They are kept as a small movie in a folder beside it, so that the file itself stays as it was.
namespace footlight::views {

QString keptSettingsPath(const QString& itemPath);
/// For a member that has none, this removes any that the item had.
Result<void> keepSettings(const movie::Member& member, const QString& itemPath);
/// An item of the Library as a member, with any settings that were kept for it.
Result<movie::Member> importLibraryItem(const QString& itemPath);

} // namespace footlight::views
