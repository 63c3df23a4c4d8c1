#pragma once

#include "model/base/Result.h"

#include <QString>

#include <functional>
#include <string_view>

/// Whole files. An error gives the cause, but not the path.
namespace footlight::storage {

Result<std::string> readFile(const QString& path, std::int64_t maxBytes);

/// Leaves the old contents or the new ones, whatever happens.
Result<void> writeFile(const QString& path, std::string_view bytes);
/// The same, in pieces, up to an empty one.
Result<void> writeFile(const QString& path, const std::function<Result<std::string_view>()>& nextPiece);

/// A script's bytes as a movie holds them: UTF-8 with LF line ends.
std::string scriptText(std::string_view bytes);

Error tooLarge(std::int64_t maxBytes);

} // namespace footlight::storage
