#pragma once

#include "model/motion/Outline.h"
#include "model/physics/Arena.h"

class b2Body;
class b2Joint;
class b2World;

namespace footlight::physics {

// Lengths here are in pixels, angles in degrees clockwise, and times in seconds.

struct Placing {
    PointF place;
    double angle = 0;

    bool operator==(const Placing&) const = default;
};

struct Material {
    /// A guided body goes where it is led, whatever is in its way. An edge of the world stops only those that stay in
    /// it.
    enum class Role { Free, Guided, Edge };

    Role role = Role::Free;
    double bounce = 0;
    double friction = 0.5;
    double density = 1;
    double gravity = 1; ///< As a share of the Earth's.
    bool turns = true;
    bool staysInWorld = true;

    bool operator==(const Material&) const = default;
};

struct Link {
    enum class Kind { Hinge, Rope, Spring };

    Kind kind = Kind::Hinge;
    double motor = 0; ///< The speed at which a hinge is driven.
    double swing = 180; ///< How far a hinge can turn either way. From 180 on there is no limit.
    double stiffness = 2; ///< A spring's swings a second.
    double damping = 0.2;
    double length = 0; ///< Of a rope, or of a spring at rest.

    bool operator==(const Link&) const = default;
};

/// A world of bodies. A copy is a checkpoint: it can only be assigned back, after which the bodies and joints of its
/// time are good again.
class Physics {
public:
    Physics() = default;
    Physics(const Physics& other);
    Physics& operator=(const Physics& other);
    ~Physics() = default;

    /// The figure is in the body's own space.
    b2Body* add(const motion::Figure& figure, const Material& material, Placing placing, int owner);
    /// Its joints go with it.
    void remove(b2Body* body);
    void put(b2Body* body, Placing placing);
    /// Has a guided body arrive there after that time.
    static void lead(b2Body* body, Placing placing, double seconds);
    static Placing placingOf(const b2Body* body);
    static PointF velocityOf(const b2Body* body);
    static void setVelocity(b2Body* body, PointF velocity);
    static bool isAt(const b2Body* body, PointF place, double tolerance);

    /// A null body stands for the world. A hinge has both ends at one place.
    b2Joint* join(const Link& link, std::array<b2Body*, 2> bodies, std::array<PointF, 2> ends);
    /// Takes hold of a free body at a place, which `pull` then moves.
    b2Joint* grab(b2Body* body, PointF place);
    static void pull(b2Joint* grip, PointF place);
    void remove(b2Joint* joint);
    static std::array<PointF, 2> endsOf(const b2Joint* joint);

    void advance(double seconds);
    /// The owners of each two bodies that touch, in order.
    std::vector<std::pair<int, int>> touching() const;
    std::size_t bytes() const { return m_copy ? m_copy->bytes.size() : 0; }

private:
    Arena& arena();

    std::shared_ptr<Arena> m_arena; ///< All of Box2D's objects lie in it, and are never destroyed one by one.
    std::shared_ptr<const Arena::Copy> m_copy; ///< Null for the one that is live.
    b2World* m_world = nullptr;
    b2Body* m_ground = nullptr;
};

} // namespace footlight::physics
