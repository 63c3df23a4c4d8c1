#pragma once

#include "model/base/Result.h"
#include "model/movie/Movie.h"

#include <QFileInfo>

/// The casts, texts, pictures and sounds that scripts may read from beside their movie: see runtime/host/ServedNames.h.
namespace footlight::director {

/// The name by which a script's request for the file reaches the host. Empty for a file of any other kind.
QString servedNameOf(const QFileInfo& file);

/// None if no file of that name and kind lies beside the movie at `path`.
std::optional<Result<movie::Movie>> openServedFile(const QString& path, const std::string& name);

} // namespace footlight::director
