#pragma once

#include "model/movie/score/PoseEdits.h"
#include "views/form/PropertyTable.h"
#include <QStringList>

namespace footlight::runtime {
class MediaSource;
}

namespace footlight::views {

/// The rows of vector shapes, and the slices of pictures. `media` must outlive them.
PropertyTable<MemberId> vectorRows(runtime::MediaSource& media);

/// Puts the shapes that the sprites show in place of their members', so that a change keeps to the scope.
Subject withShapesOfSprites(const Subject& ofMembers, const std::vector<SpanId>& sprites,
                            const movie::PoseScope& scope);

} // namespace footlight::views
