#pragma once

#include "model/movie/Movie.h"
#include "model/publish/Failures.h"

#include <QJsonObject>
#include <set>

namespace footlight::publish {

/// Movies as the web player takes them: numbered files, of which number 0 is an index of the rest, in JSON.
///
/// - `movies`: for each its `name`, the number of its `json`, and its `files` as pairs of a path and a number. The
///   first plays first.
/// - `media`: for each picture or sound the number of its `file`, and either its `width` and `height` or its `rate`,
///   `channels` and `frames`. An SVG has the number of a PNG at its `natural` size, which `isOnlyMask` or not. A large
///   file that lies beside the page has an `address`, and its numbered file is only a stand-in.
///   A photograph's file may be smaller than its size by a number of `halvings`.
///   A video has a `width`, a `height`, a count of `frames`, and lists of its `keyframes` and of the `repeats`, which
///   make no new picture. Its `pieces` are parts of its IVF file, each with its `first` frame and a `file` or an
///   `address`.
/// - `fonts`: the numbers of the built-in font's regular, bold, italic and bold italic faces.
struct WebPackage {
    QJsonObject index;
    std::vector<std::string> files; ///< From number 1.
    std::map<QString, movie::File> largeFiles; ///< By address.
    bool needsPhysics = false;
    std::set<QString> streamed; ///< Those of long videos, which are too large to be kept for playing offline.
};

struct NamedMovie {
    QString name;
    movie::Movie movie;
};

/// A phone's browser gives a page little more memory than it takes to unpack this.
inline constexpr std::int64_t mostPageMegabytes = 300;
/// Of all videos together.
inline constexpr std::int64_t mostOfflineVideoMegabytes = 100;

/// With `setsLargeFilesApart`, there may be `largeFiles`. The rest must be within the limit for a page.
Result<WebPackage> packForWeb(const std::vector<NamedMovie>& movies, bool setsLargeFilesApart, const Advance& advance);

} // namespace footlight::publish
