#pragma once

#include "model/base/Result.h"

#include <QString>

#include <functional>
#include <string_view>

class QFileDevice;

/// Whole files. An error gives the cause, but not the path.
namespace footlight::storage {

Result<std::string> readFile(const QString& path, std::int64_t maxBytes);

/// Leaves the old contents or the new ones, whatever happens.
Result<void> writeFile(const QString& path, std::string_view bytes);
/// The same, with whatever `fill` writes. That gives false if it fails.
Result<void> writeFile(const QString& path, const std::function<bool(QFileDevice&)>& fill);

/// Writes all the bytes to a file that was opened unbuffered. After a failure the file knows the cause.
bool writeAll(QFileDevice& file, QByteArrayView bytes);

/// Makes a folder, and those on the way to it.
Result<void> makeFolder(const QString& path);
/// Renames a file in one step, over any file that is there.
Result<void> moveFile(const QString& from, const QString& to);
/// Fails if `to` exists.
Result<void> copyFile(const QString& from, const QString& to);
/// Removes the file at `path` under `root`, and the folders between the two that this empties.
bool removeFileUnder(const QString& root, const QString& path);

/// A script's bytes as a movie holds them: UTF-8 with LF line ends.
std::string scriptText(std::string_view bytes);

/// These give the cause of the file's last failure.
Error cannotRead(const QFileDevice& file);
Error cannotWrite(const QFileDevice& file);

} // namespace footlight::storage
