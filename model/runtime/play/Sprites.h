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

/// One channel of a playing movie.
struct Sprite {
    /// What the score supplies. It starts afresh with each span, unless the channel is a puppet.
    struct State {
        Slot slot; ///< Scripts can name an empty slot and read it back, so this counts rather than the pose's member.
        const movie::Member* member = nullptr; ///< What the slot holds.
        movie::Pose pose;
        Look look;
        std::optional<int> locZ;
        bool moveable = false;
        bool editable = false;
        bool trails = false;
        int shownSince = 0; ///< The frame count at which a film loop would be on its first frame.
        std::uint16_t held = 0;
    };

    State state;
    SpanId span;
    std::uint64_t serial = 0; ///< When the span was entered, to tell it from a later one in the same channel.
    int endedShownSince = 0; ///< That of the span that ended last, for the next if it is part of the same sprite.
    lingo::List* instances = nullptr; ///< The live scriptInstanceList, once there is one.
    lingo::List* attached = nullptr; ///< For each of the span's attachments, its instance or VOID.
    Channel original = 0; ///< For a clone, the channel of the span that it shares.
    bool isEnding = false; ///< A clone that is being sent endSprite.
    bool isPuppet = false;
    bool visible = true;
    Cursor cursor = Cursor::Default;
    Channel constraint = 0;
};

/// Every channel of a playing movie, and the picture that they make.
class Sprites {
public:
    /// Both must outlive this. The movie may change underneath it, if `noteMembersChanged` follows at once.
    Sprites(const movie::Movie& movie, MediaSource& media);

    /// From the script channel up to movie::maxChannel.
    Sprite& operator[](Channel channel)
    {
        m_last = std::max(m_last, channel);
        return change(channel);
    }
    const Sprite& at(Channel channel) const { return m_sprites[channel]; }
    /// A plain picture with no scripts, unchanged since it was drawn. Each frame's passes over the sprites skip these.
    bool isScenery(Channel channel) const { return m_isScenery[channel] != 0; }
    /// No channel above this one is in use.
    Channel last() const { return m_last; }
    /// Until then there is no need to look for one to type in.
    bool hasShownText() const { return m_hasShownText; }
    /// Whether a sprite had trails when it was last drawn.
    bool showsTrails() const { return m_showsTrails; }
    std::uint64_t serial() const { return m_serial; }

    /// The channels whose spans do not cover the frame, ascending.
    std::vector<Channel> leaving(Frame frame) const;
    void endSpan(Channel channel);
    /// Brings every channel to a frame, and gives those that entered a new span.
    std::vector<Channel> load(Frame frame);
    /// Takes the channel from the score, or gives it back as the score has it in the frame.
    void setPuppet(Channel channel, bool isPuppet, Frame frame);
    void reset();
    /// Copies a sprite, without its behaviors, into a channel that the score never uses. Zero when none is free.
    Channel clone(Channel channel);
    Channel originalOf(Channel channel) const { return at(channel).original > 0 ? at(channel).original : channel; }
    /// The score has been edited, so the next `leaving` and `load` must look at it again.
    void noteScoreChanged();
    /// Takes over what differs between two versions of a sprite's span, even where a script had set it.
    void followEdit(Channel channel, const movie::Span& before, const movie::Span& after, Frame frame);
    void noteMembersChanged();

    const movie::Member* member(Channel channel) const { return at(channel).state.member; }
    void setMember(Channel channel, Slot slot);
    /// The rectangle before any rotation.
    Rect plainRect(Channel channel) const;
    /// What Lingo calls the rect.
    Rect bounds(Channel channel) const;
    void setRect(Channel channel, const Rect& rect);
    /// Keeps the loc within the channel's constraint.
    void setLoc(Channel channel, Point loc, std::uint16_t held = HeldLocH | HeldLocV);
    /// Valid until the sprite is next asked for.
    const std::optional<DisplayItem>& item(Channel channel) const;
    bool isHit(Channel channel, Point point) const;
    bool isInFrontOf(Channel first, Channel second) const;
    /// The frontmost visible sprite at the point that `qualifies`, or zero.
    template <typename Qualifies>
    Channel frontmostAt(Point point, Qualifies qualifies, bool countsScenery = true) const
    {
        Channel found = 0;
        for (Channel channel = m_last; channel >= 1; --channel) {
            if ((countsScenery || !isScenery(channel)) && at(channel).visible
                && (found == 0 || isInFrontOf(channel, found)) && qualifies(channel) && isHit(channel, point))
                found = channel;
        }
        return found;
    }
    /// Writes over an earlier picture. The one that `isKept` from call to call is written only where it differs.
    void draw(DisplayList& picture, bool isKept) const;

    void trace(lingo::Heap& heap) const;

private:
    friend class SpritesCopy;
    friend class WorldHash;

    /// An item, with what it was made from. Most sprites stand still or only move, so it is seldom made again.
    struct Made {
        const movie::Member* member = nullptr;
        movie::Pose pose;
        Look look;
        SpanId span;
        bool isInKeptPicture = false;
        std::optional<DisplayItem> item;
    };

    Sprite& change(Channel channel)
    {
        m_isScenery[channel] = 0;
        return m_sprites[channel];
    }
    void showSlot(Sprite::State& state, Slot slot);
    void followScore(Sprite& sprite, const movie::Span& span, Frame frame, bool isNew);

    const movie::Movie& m_movie;
    MediaSource& m_media;
    std::vector<Sprite> m_sprites;
    mutable std::vector<Made> m_made;
    mutable std::vector<std::uint8_t> m_isScenery;
    Channel m_last = 0;
    bool m_hasShownText = false;
    mutable bool m_showsTrails = false;
    Frame m_loadedFrame = 0;
    int m_frameCount = 0; ///< Frames entered, the same one over again included.
    std::uint64_t m_serial = 0;
};

} // namespace footlight::runtime
