#pragma once

#include "model/movie/Movie.h"
#include "model/publish/Failures.h"

#include <QJsonObject>

namespace footlight::publish {

/// Movies as the web player takes them: numbered files, of which number 0 is an index of the rest, in JSON.
///
/// - `movies`: for each its `name`, the number of its `json`, and its `files` as pairs of a path and a number. The
///   first plays first.
/// - `media`: for each picture or sound the number of its `file`, and either its `width` and `height` or its `rate`,
///   `channels` and `frames`. An SVG has the number of a PNG at its `natural` size, which `isOnlyMask` or not. A large
///   file that lies beside the page has an `address`, and its numbered file is only a stand-in.
/// - `fonts`: the numbers of the built-in font's regular, bold, italic and bold italic faces.
struct WebPackage {
    QJsonObject index;
    std::vector<std::string> files; ///< From number 1.
    std::map<QString, std::string> largeFiles; ///< By address.
};

struct NamedMovie {
    QString name;
    movie::Movie movie;
};

/// With `setsLargeFilesApart`, there may be `largeFiles`.
Result<WebPackage> packForWeb(const std::vector<NamedMovie>& movies, bool setsLargeFilesApart, const Advance& advance);

} // namespace footlight::publish
