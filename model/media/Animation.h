#pragma once

#include "model/movie/cast/CastEdits.h"

#include <functional>
#include <string>
#include <vector>

namespace footlight::media {

/// An animated picture, a sprite sheet or a run of pictures, taken apart.
struct Animation {
    struct Still {
        std::string png;
        int milliseconds = 0;
        std::string begins; ///< The name of the animation that begins with it, if one does.
    };

    std::vector<Still> stills; ///< Empty for a picture that does not move.
    Size size;
    bool loops = true;
};

inline constexpr int mostStills = 2000;

/// `bytes` is a picture that `Picture::open` has accepted. `isCancelled` is asked at each frame.
Result<Animation> readAnimation(const std::string& bytes, const std::function<bool()>& isCancelled);

/// Adds a clip, which is the answer, and puts its pictures out of the way in a cast for those of clips. At the movie's
/// tempo each picture comes on the frame nearest its time, so the loop takes as long as the file did.
Result<movie::AddedMember> addAnimation(const movie::Movie& movie, const std::string& name, const Animation& animation,
                                        Slot from);

} // namespace footlight::media
