#pragma once

#include "model/movie/Movie.h"
#include "model/runtime/play/Placement.h"
#include "views/common/DragData.h"

namespace footlight::runtime {
class MediaSource;
}

namespace footlight::views {

struct BehaviorOffer {
    QString name;
    QString summary;
    QString description;
    DragData data;
    bool isLikely = false;
};

/// The cast's and the Library's behaviors that can be used in that place. First come those that say they suit it, then
/// those that the movie has already.
std::vector<BehaviorOffer> behaviorsFor(const movie::Movie& movie, runtime::MediaSource& media,
                                        runtime::Placement placement);

} // namespace footlight::views
