#pragma once

#include "model/base/Cursor.h"
#include "model/runtime/play/Parts.h"

namespace footlight::runtime {

/// A cursor made of cast members, which the runtime draws while the system's pointer is hidden. It is packed into a
/// `Cursor` beyond Lingo's numbers, so that sprites and checkpoints hold it as they hold any other.
struct PictureCursor {
    static constexpr std::uint32_t idLimit = 1 << 14;

    MemberId picture; ///< Its registration point is the hot spot.
    MemberId mask; ///< Black where the picture shows.
    bool isFromList = false; ///< With no mask, its white is then clear.

    static std::optional<PictureCursor> in(Cursor cursor);
    /// Both ids must be below the limit.
    Cursor packed() const;
};

/// Puts the cursor of the moment at the pointer, if it is a picture. Gives whether the stage has changed.
bool drawPictureCursor(lingo::Vm& vm);
/// The shape for the system's pointer.
Cursor systemCursor(lingo::Vm& vm);

} // namespace footlight::runtime
