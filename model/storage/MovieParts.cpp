#include "model/storage/MovieParts.h"

#include "model/format/Limits.h"
#include "model/format/MovieJson.h"
#include "model/storage/Staging.h"
#include "model/storage/Tree.h"

namespace footlight::storage {

Result<QSet<QString>> filesOfMovie(Tree& tree, const QString& jsonName)
{
    const QString spelled = tree.locate(jsonName).value_or(jsonName);
    const Result<std::string> json = tree.read(spelled, format::maxJsonBytes);
    if (!json)
        return Error{"movie.json: " + json.error().message};
    QSet<QString> files{spelled};
    const Result<movie::Movie> movie = format::readMovieJson(*json, [&](const std::string& path, format::FileRole) {
        if (const std::optional<QString> found = tree.locate(unstagedPath(QString::fromStdString(path))))
            files.insert(*found);
        return Result<movie::File>(movie::File());
    });
    return movie ? Result(files) : movie.error();
}

} // namespace footlight::storage
