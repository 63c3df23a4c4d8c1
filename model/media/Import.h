#pragma once

#include "model/base/Result.h"
#include "model/movie/Member.h"

#include <QStringList>

#include <functional>

namespace footlight::media {

inline constexpr qint64 maxImportBytes = qint64{512} << 20;

/// A picture, sound, font or script as a member named after the file's stem, with its id and slot left for the caller.
/// The first three are known by their content, and a script by being text with a script's extension. Works on
/// resource paths too. An SVG takes in the pictures that it links to, and M4A becomes Ogg Vorbis. An error gives the
/// cause, but not the file's name.
Result<movie::Member> importFile(const QString& path, const std::function<bool()>& isCancelled = {});

/// What `importFile` would most likely make of the file, from its first bytes or else its name: Bitmap, Sound, Font,
/// Script or Other. Or Video, which is for `convertVideo`.
MemberType likelyType(const QString& path);

/// Patterns such as `*.png` for the files that make members of a type, for file dialogs.
QStringList importPatterns(MemberType type);

} // namespace footlight::media
