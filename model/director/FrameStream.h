#pragma once

#include "model/director/Config.h"

#include <array>

namespace footlight::director {

/// One frame of a sprite channel.
struct SpriteCell {
    bool isEmpty = true;
    Slot member;
    Slot script; ///< Before Director 6.
    Point loc;
    Size size;
    bool isStretched = false;
    int ink = 0;
    int blend = 100;
    StoredColor color;
    StoredColor bgColor;
    double rotation = 0;
    double skew = 0;
    bool trails = false;
    bool moveable = false;
    bool editable = false;
    bool flipH = false;
    bool flipV = false;
};

/// One frame of the channels above the sprites. A member with the number 0 is none.
struct EffectsCell {
    struct Tempo {
        enum class Kind { None, Rate, Seconds, Input, Sound1, Sound2, Sprite };

        Kind kind = Kind::None;
        int value = 0;
        bool isForCuePoint = false;

        bool operator==(const Tempo&) const = default;
    };
    /// Director 4 has no transition members.
    struct Transition {
        int type = 0;
        int milliseconds = 0;
        int chunkSize = 0;
        bool isWholeStage = false;

        auto operator<=>(const Transition&) const = default;
    };

    Slot script;
    Tempo tempo;
    Slot transitionMember;
    Transition transition;
    std::array<Slot, 2> sounds;
    Slot palette; ///< With a negative number, a built-in one.
    bool hasPaletteEffect = false;
};

/// A channel's cell from one frame up to the next change.
template <typename Cell>
struct Change {
    Frame frame = 1;
    Cell cell;
};

/// What a score or a film loop shows on each frame.
struct FrameStream {
    Frame frameCount = 0;
    std::vector<Change<EffectsCell>> effects;
    std::map<Channel, std::vector<Change<SpriteCell>>> sprites;
};

/// Throws Damage.
FrameStream readFrameStream(const Reader& chunk);

} // namespace footlight::director
