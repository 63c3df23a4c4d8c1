#pragma once

#include "views/drops/Drops.h"

/// The sprites that a drop of visible members makes.
namespace footlight::views {

/// With their places on the stage. The layers of a map keep their own, behind the other members.
std::vector<movie::Span> droppedSprites(Point center, bool areStacked, const DropImport& imported,
                                        media::MediaCache& media);

/// Gives the sprites their channels and frames.
std::vector<movie::Span> laidOut(const movie::Movie& movie, Frame playhead, const DropTarget& target,
                                 std::vector<movie::Span> sprites);

} // namespace footlight::views
