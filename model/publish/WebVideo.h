#pragma once

#include "model/base/Result.h"
#include "model/movie/Member.h"

#include <QJsonObject>

namespace footlight::publish {

/// A video as a page takes it: in pieces that can be loaded one by one.
struct WebVideo {
    struct Piece {
        int firstFrame = 0;
        movie::File packets; ///< That part of the IVF file, which is read only when this is.
    };

    QJsonObject facts; ///< As WebPackage.h lists them.
    std::vector<Piece> pieces; ///< None if it cannot be played.
};

/// A piece begins with a keyframe, unless those are very far apart. It fails only by being cancelled.
Result<WebVideo> webVideo(const movie::File& file, const std::function<bool()>& goesOn);

} // namespace footlight::publish
