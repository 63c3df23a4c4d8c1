#pragma once

#include "model/base/Cursor.h"
#include "model/lingo/vm/Objects.h"
#include "model/movie/PoseProperties.h"
#include "model/runtime/scene/DisplayList.h"

namespace footlight::runtime {

/// The parts of a sprite that a script can take over from the score, as bits.
enum Held : std::uint16_t {
    HeldMember = 1 << 0,
    HeldLocH = 1 << 1,
    HeldLocV = 1 << 2,
    HeldSize = 1 << 3,
};

/// The bits above those are for the rows of `poseProperties`.
constexpr Held heldBit(movie::PosePropertySet property)
{
    static_assert(movie::posePropertyCount <= 12);
    return static_cast<Held>(property << 4);
}

/// Channels above the score's are for the parts of clips, for kinds, and for clones that find no other. To scripts they
/// are sprites like any other.
inline constexpr Channel lastPartChannel = 30'000;

/// A sprite's place in a world that a camera looks at, and that can be paused.
struct Staging {
    PointF scrollRate{1, 1};
    PointF jolt; ///< Shifts a camera's view, but not its sprite.
    std::optional<double> gauge; ///< How full the bar over it is.
    bool repeatsAcross = false;
    bool repeatsDown = false;
    bool ignoresPause = false;
    bool isEmitting = true;
    bool isOnPixels = false; ///< It is drawn at its loc rounded, and so stays sharp.
};

/// One channel of a playing movie.
struct Sprite {
    /// What the score supplies. It starts afresh with each span, unless the channel is a puppet.
    struct State {
        Slot slot; ///< Scripts can name an empty slot and read it back, so this counts rather than the pose's member.
        const movie::Member* member = nullptr; ///< What the slot holds.
        movie::Pose pose;
        Look look;
        Staging staging;
        std::optional<int> locZ;
        bool moveable = false;
        bool editable = false;
        bool trails = false;
        int shownSince = 0; ///< The frame count at which a clip would be on its look's start.
        std::uint16_t held = 0;
        bool followsPlayhead = false;
        bool hasParent = false;
        bool hasChoices = false;
    };
    /// What makes it a part of a clip that another sprite shows.
    struct Home {
        Channel owner = 0;
        std::uint64_t ownerSerial = 0;
        Channel channel = 0; ///< In the clip's score.
        std::shared_ptr<const movie::Member> clip; ///< With its owner's choices.
        Frame loadedFrame = 0;
        int soundChannel = 0; ///< The mixer's, for a span of a sound channel.
    };

    State state;
    SpanId span;
    std::uint64_t serial = 0; ///< When the span was entered, to tell it from a later one in the same channel.
    int endedShownSince = 0; ///< That of the span that ended last, for the next if it is part of the same sprite.
    lingo::List* instances = nullptr; ///< The live scriptInstanceList, once there is one.
    lingo::List* attached = nullptr; ///< For each of the span's attachments, its instance or VOID.
    lingo::PropList* variables = nullptr; ///< Its own, once they have been asked for.
    Channel original = 0; ///< For a clone, the channel of the span that it shares.
    bool isEnding = false; ///< A clone that is being sent endSprite.
    bool isPuppet = false;
    bool visible = true;
    Cursor cursor = Cursor::Default;
    Channel constraint = 0;
    Home home;
    std::vector<Channel> parts; ///< Those of its clip, if they have anything to do but be seen.
    /// It is never shown, but stands for all the sprites of its member, and its clones are new ones.
    bool isKind = false;
    SpanId maker; ///< For a clone of a kind, the span that it ends with.
    std::vector<Channel> clones; ///< Ascending.
};

/// Names one sprite, and no later one in its channel. To scripts it is the number of the channel.
struct SpriteHandle {
    Channel channel = 0;
    std::uint64_t serial = 0;
};

} // namespace footlight::runtime
