#pragma once

#include "model/lingo/vm/StateHash.h"
#include "model/runtime/play/Sprite.h"
#include "model/runtime/scene/Viewpoint.h"
#include "model/runtime/state/Footprint.h"
#include <set>

namespace footlight::runtime {

struct Extent {
    Rect rect;
    Transform toWorld;
};

/// Every channel of a timeline.
class Sprites {
public:
    /// Both must outlive this.
    Sprites(const movie::Movie& movie, MediaSource& media);

    /// A sprite to change, from the script channel up to `lastPartChannel`. Do not keep it while the stage is drawn.
    Sprite& operator[](Channel channel)
    {
        if (channel > last() || m_statuses[channel] != Status::Touched)
            touch(channel);
        return m_sprites[channel];
    }
    const Sprite& at(Channel channel) const
    {
        static const Sprite unused;
        return static_cast<std::size_t>(channel) < m_sprites.size() ? m_sprites[channel] : unused;
    }
    /// No channel above this one is in use.
    Channel last() const { return static_cast<Channel>(m_statuses.size()) - 1; }

    SpriteHandle handle(Channel channel) const { return {channel, at(channel).serial}; }
    /// The sprite's channel, or zero if it has ended.
    Channel find(SpriteHandle handle) const { return at(handle.channel).serial == handle.serial ? handle.channel : 0; }
    /// No sprite so far has a higher one.
    std::uint64_t serial() const { return m_serial; }

    /// True only of a channel, up to the last, that has no use for any message or for the mouse. Each frame's passes
    /// over the sprites skip these without looking at them.
    bool isInert(Channel channel) const { return m_statuses[channel] == Status::Inert; }
    /// Until then there is no need to look for one to type in.
    bool hasShownText() const { return m_hasShownText; }
    /// The channels that have ever shown a tile map, an emitter, a camera or a video.
    const std::set<Channel>& scenery() const { return m_scenery; }
    /// The channels that may look different than they did at the previous call.
    std::vector<Channel> takeTouched();

    /// The channels whose spans do not cover the frame, ascending.
    std::vector<Channel> leaving(Frame frame) const;
    void endSpan(Channel channel);
    /// Brings every channel to a frame, and gives those that entered a new span.
    std::vector<Channel> load(Frame frame);
    /// Takes the channel from the score, or gives it back as the score has it in the frame.
    void setPuppet(Channel channel, bool isPuppet, Frame frame);
    void reset();
    /// Copies a sprite, without its behaviors, into a channel that the score never uses. Zero when none is free.
    /// One of a kind stands beside the `maker`, and ends with its span.
    Channel clone(Channel channel, Channel maker);
    Channel originalOf(Channel channel) const { return at(channel).original > 0 ? at(channel).original : channel; }
    /// The channel that stands for all the sprites of a member. Zero if the member is missing, or none is free.
    Channel kindOf(MemberId member);
    /// Whether the sprite is the other, a clone of it, or of that kind.
    bool isOneOf(Channel channel, Channel other) const;
    /// All those but itself, ascending.
    std::vector<Channel> othersOf(Channel channel) const;

    /// The score that the sprite's span is in, and the frame there.
    const movie::Score& scoreOf(Channel channel) const;
    Frame frameOf(Channel channel) const;
    const movie::Span* spanOf(Channel channel) const { return scoreOf(channel).span(at(channel).span); }
    /// Those of its span, or of its kind's member.
    std::span<const movie::Attachment> behaviorsOf(Channel channel) const;
    /// The channel of a span of the same score. Zero for none.
    Channel neighborOf(Channel channel, SpanId span) const;
    /// The sprite of the movie's own score that it is, or is a part of.
    Channel outermost(Channel channel) const;
    /// From the space of its loc to the world.
    Transform toWorld(Channel channel) const;
    /// Whether it is visible, and so are the clips that it is in.
    bool isShown(Channel channel) const;

    /// The clip that it shows, with its own choices. Null for any other member.
    const movie::Clip* clipOf(Channel channel) const;
    movie::Clip::Moment momentOf(Channel channel) const;
    /// The next picture of its clip is of this frame.
    void playFrom(Channel channel, Frame frame);
    bool hasShownClip() const { return m_hasShownClip; }
    /// As `leaving` and `load` do for the score, once that has been loaded.
    std::vector<Channel> leavingParts() const;
    std::vector<Channel> loadParts();
    /// Gives a part the clip that its owner now shows, after an edit.
    void rehome(Channel part);

    /// The score has been edited, so the next `leaving` and `load` must look at it again.
    void noteScoreChanged();
    /// Takes over what differs between two versions of a sprite's span, even where a script had set it.
    void followEdit(Channel channel, const movie::Span& before, const movie::Span& after, Frame frame);
    /// Call it at once when members have been replaced, while the old ones still exist.
    void noteMembersChanged();

    const movie::Member* member(Channel channel) const { return at(channel).state.member; }
    void setMember(Channel channel, Slot slot);
    /// The rectangle before any rotation.
    Rect plainRect(Channel channel) const;
    /// What Lingo calls the rect.
    Rect bounds(Channel channel) const;
    void setRect(Channel channel, const Rect& rect);
    /// Keeps the loc within the channel's constraint.
    void setLoc(Channel channel, PointF loc, std::uint16_t held = HeldLocH | HeldLocV);
    /// As it would be drawn now. Valid until the sprite is next asked for.
    const std::optional<DisplayItem>& item(Channel channel) const;
    /// The same in the world, for a part too.
    std::optional<DisplayItem> worldItem(Channel channel) const;
    /// Its local rect and where that lies in the world, which costs less than its item.
    std::optional<Extent> extentOf(Channel channel) const;
    /// Frames since its clip, map or emitter began.
    int elapsedIn(Channel channel) const;

    /// As the stage was last drawn.
    const Viewpoint& viewpoint() const { return m_viewpoint; }
    void setViewpoint(const Viewpoint& viewpoint) { m_viewpoint = viewpoint; }
    /// A point of the stage, in the sprite's layer of the world.
    Point inLayerOf(Channel channel, Point point) const;
    /// The point is on the stage.
    bool isHit(Channel channel, Point point) const;
    /// Of two at the same depth, the one in the higher channel is in front.
    int depth(Channel channel) const
    {
        return at(channel).state.locZ.value_or(at(channel).home.owner > 0 ? at(channel).home.channel : channel);
    }
    bool isInFrontOf(Channel first, Channel second) const;
    /// The frontmost visible sprite at the point that `qualifies`, or zero.
    template <typename Qualifies>
    Channel frontmostAt(Point point, Qualifies qualifies, bool countsInert = true) const
    {
        Channel found = 0;
        for (Channel channel = last(); channel >= 1; --channel) {
            if ((countsInert || !isInert(channel)) && at(channel).visible && (found == 0 || isInFrontOf(channel, found))
                && qualifies(channel) && isHit(channel, point))
                found = channel;
        }
        return found;
    }
    void trace(lingo::Heap& heap) const;
    void addTo(lingo::StateHash& hash) const;
    void addTo(Footprint& footprint) const;

private:
    enum class Status : std::uint8_t { Inert, Active, Touched };

    /// An item, with what it was made from. Most sprites stand still or only move, so it is seldom made again.
    struct MadeItem {
        const movie::Member* member = nullptr;
        movie::Pose pose;
        Look look;
        std::optional<DisplayItem> item;
    };

    /// By channel. A copy starts empty, so that checkpoints do not keep what can be made again.
    struct MadeItems {
        MadeItems() = default;
        MadeItems(const MadeItems&) {}
        MadeItems& operator=(MadeItems other)
        {
            items.swap(other.items);
            return *this;
        }

        std::vector<MadeItem> items;
    };

    void touch(Channel channel);
    void showSlot(Channel channel, Slot slot);
    void followScore(Channel channel, const movie::Span& span, Frame frame, bool isNew);
    void followMorph(Channel channel, const movie::Span& span, Frame frame);
    bool isMaskedAt(Channel channel, Point point) const;
    /// The first free one after the score's and after this. Zero for none.
    Channel freePartChannel(Channel after);
    std::shared_ptr<const movie::Member> shownMember(Channel channel) const;
    /// As `item`, but with no parts.
    std::optional<DisplayItem> bareItem(Channel channel) const;
    bool isOrphan(Channel part) const;
    void addParts(Channel owner, Channel& lastTaken);
    void loadPart(Channel part, std::vector<Channel>& entered);
    Transform carryOf(Channel channel) const;
    void addLiveParts(DisplayItem& item, Channel owner) const;

    const movie::Movie* m_movie;
    MediaSource* m_media;
    std::vector<Sprite> m_sprites; ///< With room for every channel, so that references survive its growth.
    std::vector<Status> m_statuses;
    std::vector<Channel> m_touched;
    mutable MadeItems m_made;
    bool m_hasShownText = false;
    bool m_hasShownClip = false;
    bool m_isDrawn = false; ///< Since the frame was loaded.
    std::map<MemberId, Channel> m_kinds;
    Frame m_loadedFrame = 0;
    int m_frameCount = 0; ///< Frames entered, the same one over again included.
    std::uint64_t m_serial = 0;
    std::set<Channel> m_scenery;
    Viewpoint m_viewpoint;
    Channel m_lastTaken = movie::maxChannel; ///< None after the score's is free, up to this.
};

} // namespace footlight::runtime
