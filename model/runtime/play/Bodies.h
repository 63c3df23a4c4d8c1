#pragma once

#include "model/runtime/play/BodyForms.h"

namespace footlight::runtime {

/// The sprites that physics moves, the joints between them, and all that they can run into. Only sprites of the movie's
/// own score take part.
class Bodies {
public:
    /// Bodies in one heap all touch, so their cost can grow with the square of their number.
    static constexpr int maxCount = 1000;

    struct Body {
        std::uint64_t serial = 0;
        std::optional<physics::Material> material; ///< None for a solid or a character, which only pushes others.
        std::optional<PointF> grip; ///< Where it is being pulled to.
        std::optional<PointF> newVelocity; ///< In pixels a frame.
        bool isStale = false;

        b2Body* made = nullptr; ///< Null while its sprite is hidden.
        b2Joint* gripJoint = nullptr;
        physics::Placing placing; ///< Its sprite's, as the latest move left it.
        Size size;
    };

    /// All must outlive it.
    Bodies(MediaSource& media, Sprites& sprites, Actors& actors);

    void clear() { *this = {*m_media, *m_sprites, *m_actors}; }
    /// These take effect at the next move. With none, the sprite stops being one.
    /// False if there are `maxCount` bodies already.
    [[nodiscard]] bool makeBody(Channel channel, std::optional<physics::Material> material);
    void makeJoint(Channel channel, std::optional<physics::Link> link);
    /// Null unless `makeBody` has made it one.
    Body* find(Channel channel);
    PointF velocityOf(const Body& body) const;

    /// With no time, it only takes in what has come and gone.
    void move(double seconds, int tempo);

    void addTo(lingo::StateHash& hash) const;
    void addTo(Footprint& footprint) const;

private:
    /// Where one end of a joint is fixed: in the space of a body, or with channel zero in the world.
    struct Anchor {
        SpriteHandle body;
        PointF place;
    };

    struct Joint {
        std::uint64_t serial = 0;
        std::optional<physics::Link> link;
        std::optional<std::array<Anchor, 2>> anchors; ///< Found once, from where its sprite was drawn.
        b2Joint* made = nullptr;
    };

    void unmake(Channel channel, Body& body);
    void updateBodies(double seconds);
    void updateBody(Channel channel, Body& body, FigureMaker& figures, double seconds);
    std::array<Anchor, 2> anchorsFor(Channel channel, physics::Link& link);
    void updateJoints();
    void updateGround();
    void showResults();

    MediaSource* m_media;
    Sprites* m_sprites;
    Actors* m_actors;
    physics::Physics m_physics;
    std::map<Channel, Body> m_bodies;
    std::map<Channel, Joint> m_joints;
    std::vector<motion::TileLayer> m_layers;
    std::map<std::pair<int, int>, b2Body*> m_patches; ///< The squares of those maps that a body has come near.
    b2Body* m_edges = nullptr;
    Rect m_world;
    std::vector<std::pair<int, int>> m_touching;
    int m_tempo = 30;
};

} // namespace footlight::runtime
