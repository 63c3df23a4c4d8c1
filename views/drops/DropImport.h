#pragma once

#include "model/media/TiledMap.h"
#include "views/common/DragData.h"

namespace footlight::views {

/// Dragged things, once they have become members.
struct DropImport {
    movie::Movie movie;
    std::vector<MemberId> members; ///< Files come in the order of their names, with fly2 before fly10.
    QString problems; ///< One summary, in plain text, of all that could not be brought in. Empty when all went well.
    std::vector<MemberId> captioned; ///< The videos and sounds that were given captions.
    std::vector<media::MapLayer> layers; ///< Those of the members that are the layers of maps from Tiled.
};

enum class ImportAs { Copies, Links };

/// Imports the files and copies the library items, into free slots from `from` on. What fails is left out. An animated
/// picture, a described sheet or a numbered run arrives as one clip, and a file that the cast has already, under that
/// name, as that member. A map from Tiled arrives as a member for each layer.
/// Captions go to `captionsFor` if that is a video or a sound, and otherwise by their names.
/// A long import shows its progress, and brings nothing if it is canceled.
DropImport bringIntoMovie(const movie::Movie& movie, const DragData& data, Slot from = {1, 1},
                          ImportAs how = ImportAs::Copies, MemberId captionsFor = {});

} // namespace footlight::views
