#pragma once

#include "model/movie/Movie.h"
#include "model/movie/cast/CastEdits.h"
#include "model/runtime/probe/BehaviorDescriber.h"

#include <QStringList>

namespace footlight::views {

/// Copies the item into the cast, unless it is there already.
Result<movie::AddedMember> fetchFromLibrary(const movie::Movie& movie, const QString& name, MemberType type);

struct LibraryNeeds {
    movie::Movie movie;
    QStringList missing; ///< Names that neither the movie nor the Library has.
};

/// Copies from the Library the pictures and sounds that a behavior names and the movie lacks: those that are its
/// parameters' defaults, and those that its script spells out, as in `member("gulp")`.
LibraryNeeds withLibraryNeeds(runtime::BehaviorDescriber& behaviors, const movie::Movie& movie,
                              runtime::MediaSource& media, MemberId behavior, runtime::Placement placement);

} // namespace footlight::views
