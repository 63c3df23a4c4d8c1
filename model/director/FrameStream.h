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

        static constexpr int nextCuePoint = -1;
        static constexpr int endOfMedia = -2;

        Kind kind = Kind::None;
        int value = 0; ///< The rate, the seconds, or the cue point that is waited for.
        Channel sprite = 0;

        bool operator==(const Tempo&) const = default;
    };
    struct PaletteEffect {
        int flags = 0;
        int speed = 0; ///< From 1 to 30.

        bool cycles() const { return (flags & 0x80) != 0; }
        bool fades() const { return (flags & 0xc0) == 0x40; }
        Color fadeColor() const { return (flags & 0x20) != 0 ? black : white; }
        /// And not between two frames.
        bool isOverTime() const { return (flags & 0x04) != 0; }
        bool operator==(const PaletteEffect&) const = default;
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
    PaletteEffect paletteEffect;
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
