#pragma once

#include "model/motion/Moving.h"
#include "model/runtime/play/Sprites.h"

#include <array>

namespace footlight::runtime {

/// How one sprite moves and what it is in the way of. Speeds are in pixels a frame, in the space of its loc.
struct Actor {
    /// As the latest move left it.
    struct Trace {
        PointF loc;
        RectF box; ///< These two are in the world.
        PointF shift;
        std::uint8_t blockedSides = 0;
        bool isStanding = false;
        bool isCharacter = false; ///< Solids could stop it.
    };

    std::optional<motion::Surface> surface;
    std::vector<PointF> hitShape; ///< In its local space. Empty for its rectangle.
    PointF velocity;
    std::uint8_t edges = 0; ///< The sides of the world that stop it.
    bool walks = false;
    bool bounces = false;
    bool jostles = false;
    bool passesPlatforms = false;

    std::optional<PointF> step; ///< What its behaviors have asked for in this frame,
    std::uint8_t stepEdges = 0; ///< and the edges that stop it only in this one.
    bool staysPut = false;

    std::optional<Trace> last;
    std::optional<std::uint64_t> serial; ///< That of its sprite.

    bool collides() const { return walks || bounces || step; }
};

/// Something that a sprite is to be told before the frame is left.
struct Incident {
    enum class Kind { Bumped, Bounced, Crushed };

    Kind kind = Kind::Bumped;
    SpriteHandle sprite;
    SpriteHandle other; ///< What it bumped, which is told too.
};

/// Moves all sprites at once, between one frame's exitFrame and the next one's prepareFrame. Behaviors only say what
/// they want, so nothing depends on the order of their channels.
class Actors {
public:
    /// All must outlive it.
    Actors(const movie::Movie& movie, MediaSource& media, Sprites& sprites);

    void clear() { *this = {*m_movie, *m_media, *m_sprites}; }
    /// It starts afresh with each sprite in the channel.
    Actor& operator[](Channel channel);
    const Actor& at(Channel channel) const;
    /// No channel above this one has one.
    Channel last() const { return static_cast<Channel>(m_actors.size()) - 1; }

    /// In the world. None for a sprite that shows nothing.
    std::optional<motion::Convex> shapeOf(Channel channel) const;
    /// How far it came in the latest move, unless it has been put elsewhere since.
    PointF lastShiftOf(Channel channel) const;
    /// The solids as the latest move left them.
    std::array<const motion::Space*, 3> spaces() const
    {
        return {m_spaces[0].get(), m_spaces[1].get(), m_spaces[2].get()};
    }
    const std::vector<motion::TileLayer>& tileLayers() const { return m_layers; }

    /// Without a camera it is the stage.
    Rect world() const;
    void setWorld(std::optional<Rect> limits) { m_limits = limits; }
    void noteSceneChanged() { m_extent.reset(); }

    /// Makes the next move a real one for the sprites that there are now, and gives what the latest has to tell.
    std::vector<Incident> leaveFrame();
    /// False if no frame has been left since the previous call, and time has stood still.
    bool move();
    void add(const Incident& incident) { m_incidents.push_back(incident); }

    void addTo(lingo::StateHash& hash) const;
    void addTo(Footprint& footprint) const;

private:
    struct Traveler;

    Rect measureScene() const;
    std::optional<Traveler> setOut(Channel channel, bool isDue);
    void jostle(std::span<Traveler> travelers);
    void arrive(Traveler& traveler, const motion::Move& move);

    const movie::Movie* m_movie;
    MediaSource* m_media;
    Sprites* m_sprites;
    std::vector<Actor> m_actors; ///< By channel.
    std::vector<motion::TileLayer> m_layers;
    /// Solids that nothing stops; those that do not walk, such as lifts; and those that do, such as crates.
    std::array<std::shared_ptr<const motion::Space>, 3> m_spaces;
    std::vector<Incident> m_incidents;
    std::optional<std::uint64_t> m_dueSerial; ///< Sprites newer than this have yet to be seen where they began.
    std::optional<Rect> m_extent;
    std::optional<Rect> m_limits;
};

} // namespace footlight::runtime
