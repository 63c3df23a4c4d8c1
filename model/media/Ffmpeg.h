#pragma once

#include "model/base/Result.h"

#include <QStringList>

#include <functional>

namespace footlight::media {

/// Runs ffmpeg, or its companion ffprobe, to the end. Every moment `take` is given what it has printed since, and may
/// stop it with an error. If the program fails, the error is `complaint` with its own first words for %1.
Result<void> runFfmpeg(const QString& program, const QStringList& arguments, std::string_view complaint,
                       const std::function<Result<void>(const QByteArray& printed)>& take);

/// The arguments that name an input. With one demuxer and one protocol, a file that is really a playlist cannot make
/// ffmpeg fetch anything, and no name can be taken for an option or an address.
QStringList ffmpegInput(const QString& demuxer, const QString& path);

} // namespace footlight::media
