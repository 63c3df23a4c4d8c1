#pragma once

#include "model/movie/score/ScoreEdits.h"

namespace footlight::runtime {
class MediaSource;
}

/// Where new things go on the stage and in the score, and how long they last.
namespace footlight::views {

/// Fails, with the reason, if the cell's channel or the span in it is locked.
Result<void> checkCellIsOpen(const movie::Movie& movie, movie::Cell cell);

Point stageCenter(const movie::Movie& movie);

/// Shrunk in proportion, if need be.
Size fittedWithin(Size natural, Size stage);
/// A picture that is both wider and higher than the stage is made to fit it. A long strip is meant to scroll.
Size sizeWhenDropped(Size natural, Size stage);

/// Where a picture that is dropped about `center` lands: on the stage's middle or against an edge if that is near, and
/// always in the middle of a direction that it nearly fills.
Point snappedCenter(Point center, Size size, Size stage);

/// Centers for one or more pictures of at most `size`, in rows about `center` and on the stage. They overlap only as
/// much as they must to fit.
std::vector<Point> centersInRows(int count, Size size, Point center, Size stage);

/// How much to enlarge what suits a new movie's stage, so that it is no speck on this one.
double scaleForStage(Size stage);
/// A new text, field or button with no words yet, at a size that suits the stage.
movie::Text standardText(movie::TextKind kind, Color color, Size stage);

/// Gives each sound the frames that it lasts, or as many as are free. In `channel` they follow one another; without
/// one, each takes a free sound channel. A null sound is one that has not been read yet.
Result<movie::Placed> placeSounds(const movie::Movie& movie, runtime::MediaSource& media,
                                  std::span<const movie::Member* const> sounds, std::optional<Channel> channel,
                                  Frame frame);

/// Replaces any transition at the frame.
Result<movie::Placed> placeTransitionMember(const movie::Movie& movie, MemberId transition, Frame frame);

/// Adds a behavior with an empty exitFrame handler to the cast and the script channel.
Result<movie::Placed> placeFrameScript(const movie::Movie& movie, Frame frame);

} // namespace footlight::views
