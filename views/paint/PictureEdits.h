#pragma once

#include "model/movie/cast/CastEdits.h"
#include "views/form/Subject.h"
#include "views/paint/Artwork.h"

/// Between Paint's pictures and the movie's members.
namespace footlight::views {

/// The member with the artwork's pixels as a PNG file of its own, no longer linked, and with its registration point.
movie::Member withPixelsStored(movie::Member member, const Artwork& art);
/// The same for a moment's display: nothing is encoded, and it cannot be saved.
movie::Member withPixelsShown(movie::Member member, const Artwork& art);
movie::Member withRegPoint(movie::Member member, const Artwork& art);

/// Puts in the member, whose picture has gone from one size to another. Stretched sprites of it keep their scale.
Result<movie::Movie> withPicture(const movie::Movie& movie, movie::Member member, QSize before, QSize after);

/// Adds a picture in the first free slot from `from`, named like `name` but unlike any other member.
Result<movie::AddedMember> addPicture(const movie::Movie& movie, movie::Member picture, const QString& name, Slot from);

/// The nearest picture in the same cast, before the member when `direction` is -1 and after it when it is 1.
MemberId neighboringPicture(const movie::Movie& movie, MemberId id, int direction);

/// The size of the canvas of the member, whose picture is `art`, and the side that the picture keeps to.
Subject canvasSizeSubject(const movie::Movie& movie, MemberId member, const Artwork& art);

} // namespace footlight::views
