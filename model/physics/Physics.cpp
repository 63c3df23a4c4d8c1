#include "model/physics/Physics.h"

#include <algorithm>
#include <box2d/box2d.h>
#include <numbers>
#include <optional>

// Box2D's own would bring files and printf into the web player.
void b2OpenDump(const char*) {}
void b2Dump(const char*, ...) {}
void b2CloseDump() {}

namespace footlight::physics {

namespace {

constexpr double pixelsPerMeter = 64;
constexpr double radiansPerDegree = std::numbers::pi / 180;
/// Things a few centimeters across on a screen seem to float under the true figure.
constexpr float earthsGravity = 16;
constexpr uint16 edgeCategory = 2;
static_assert(motion::mostCorners == b2_maxPolygonVertices);

b2Vec2 inMeters(PointF point)
{
    const PointF held = point.withinLimits() * (1 / pixelsPerMeter);
    return {static_cast<float>(held.x), static_cast<float>(held.y)};
}

PointF inPixels(b2Vec2 point)
{
    return PointF{point.x, point.y} * pixelsPerMeter;
}

float inRadians(double degrees)
{
    return static_cast<float>(std::clamp(degrees, -1e7, 1e7) * radiansPerDegree);
}

/// Box2D welds corners that lie close, and cannot make a body of a sliver.
bool isStout(const std::vector<PointF>& corners)
{
    double twiceArea = 0;
    double rim = 0;
    for (std::size_t at = 0; at < corners.size(); ++at) {
        const PointF from = corners[at] - corners[0];
        const PointF to = corners[(at + 1) % corners.size()] - corners[0];
        twiceArea += from.x * to.y - from.y * to.x;
        rim += (to - from).length();
    }
    return std::abs(twiceArea) > 0.4 * rim && rim > 3;
}

/// The middle one of three corners that lie in a line, as far as single precision can tell.
std::optional<std::size_t> flatCorner(const std::vector<b2Vec2>& corners)
{
    for (std::size_t middle = 0; middle < corners.size(); ++middle) {
        for (std::size_t first = 0; first < corners.size(); ++first) {
            for (std::size_t last = 0; last < first; ++last) {
                const b2Vec2 back = corners[first] - corners[middle];
                const b2Vec2 on = corners[last] - corners[middle];
                const float across = b2DistanceSquared(corners[first], corners[last]);
                const bool isPlain = across < std::max(back.LengthSquared(), on.LengthSquared())
                                     || std::abs(b2Cross(back, on)) > 2e-6F * across;
                if (first != middle && last != middle && !isPlain)
                    return middle;
            }
        }
    }
    return std::nullopt;
}

/// Box2D's search for a hull overruns its stack if rounding misjudges a turn. False if too few corners are left.
bool setCorners(b2PolygonShape& polygon, std::vector<b2Vec2> corners)
{
    while (const std::optional<std::size_t> flat = flatCorner(corners))
        corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(*flat));
    if (corners.size() < 3 || !std::ranges::all_of(corners, &b2Vec2::IsValid))
        return false;
    polygon.Set(corners.data(), static_cast<int32>(corners.size()));
    return true;
}

/// Box2D keeps a skin round a polygon, which would push apart what was placed edge to edge.
void allowForSkin(b2PolygonShape& polygon)
{
    constexpr float inset = b2_polygonRadius - b2_linearSlop / 2;
    std::vector<b2Vec2> corners(polygon.m_count);
    for (int32 at = 0; at < polygon.m_count; ++at) {
        const b2Vec2 before = polygon.m_normals[(at + polygon.m_count - 1) % polygon.m_count];
        const b2Vec2 after = polygon.m_normals[at];
        if (b2Dot(after, polygon.m_vertices[at] - polygon.m_centroid) < 4 * inset)
            return;
        corners.at(at) = polygon.m_vertices[at] - inset / (1 + b2Dot(before, after)) * (before + after);
    }
    setCorners(polygon, std::move(corners));
}

} // namespace

Physics::Physics(const Physics& other)
    : m_arena(other.m_arena)
    , m_copy(other.m_copy || !m_arena ? other.m_copy : std::make_shared<const Arena::Copy>(m_arena->copy()))
    , m_world(other.m_world)
    , m_ground(other.m_ground)
{
}

Physics& Physics::operator=(const Physics& other)
{
    if (this == &other)
        return *this;
    m_arena = other.m_arena;
    m_world = other.m_world;
    m_ground = other.m_ground;
    if (other.m_copy)
        m_arena->restore(*other.m_copy);
    return *this;
}

Arena& Physics::arena()
{
    if (!m_arena) {
        m_arena = std::make_shared<Arena>();
        const Arena::Use use(*m_arena);
        m_world = new (m_arena->allocate(sizeof(b2World))) b2World({0, earthsGravity});
        const b2BodyDef ground;
        m_ground = m_world->CreateBody(&ground);
    }
    return *m_arena;
}

b2Body* Physics::add(const motion::Figure& figure, const Material& material, Placing placing, int owner)
{
    using Role = Material::Role;
    const Arena::Use use(arena());
    b2BodyDef plan;
    plan.type = material.role == Role::Free     ? b2_dynamicBody
                : material.role == Role::Guided ? b2_kinematicBody
                                                : b2_staticBody;
    plan.position = inMeters(placing.place);
    plan.angle = inRadians(placing.angle);
    plan.gravityScale = static_cast<float>(material.gravity);
    plan.fixedRotation = !material.turns;
    plan.angularDamping = 0.3F;
    plan.userData.owner = owner;
    b2Body* body = m_world->CreateBody(&plan);

    b2FixtureDef part;
    part.restitution = static_cast<float>(material.bounce);
    part.friction = static_cast<float>(material.friction);
    part.density = static_cast<float>(material.density);
    part.filter.categoryBits = material.role == Role::Edge ? edgeCategory : 1;
    part.filter.maskBits = material.staysInWorld ? 1 | edgeCategory : 1;
    if (figure.disc) {
        b2CircleShape disc;
        disc.m_p = inMeters(figure.disc->center());
        disc.m_radius = inMeters({std::max((figure.disc->width() + figure.disc->height()) / 4, 0.5), 0}).x;
        part.shape = &disc;
        body->CreateFixture(&part);
    }
    for (const std::vector<PointF>& piece : figure.pieces) {
        const std::vector<PointF> corners = motion::simplified(piece, motion::mostCorners);
        if (!isStout(corners))
            continue;
        std::vector<b2Vec2> points(corners.size());
        std::ranges::transform(corners, points.begin(), inMeters);
        b2PolygonShape polygon;
        if (!setCorners(polygon, std::move(points)))
            continue;
        allowForSkin(polygon);
        part.shape = &polygon;
        body->CreateFixture(&part);
    }
    return body;
}

void Physics::remove(b2Body* body)
{
    const Arena::Use use(arena());
    m_world->DestroyBody(body);
}

void Physics::put(b2Body* body, Placing placing)
{
    const Arena::Use use(arena());
    for (const b2ContactEdge* edge = body->GetContactList(); edge; edge = edge->next)
        edge->other->SetAwake(true);
    body->SetTransform(inMeters(placing.place), inRadians(placing.angle));
    body->SetAngularVelocity(0);
    setVelocity(body, {});
}

void Physics::lead(b2Body* body, Placing placing, double seconds)
{
    const Placing now = placingOf(body);
    const PointF way = placing.place - now.place;
    const double turn = std::remainder(placing.angle - now.angle, 360);
    // Less than this is only the rounding of Box2D's floats, which must not keep others awake.
    constexpr double still = 0.01;
    body->SetLinearVelocity(way.length() < still ? b2Vec2(0, 0) : inMeters(way * (1 / seconds)));
    body->SetAngularVelocity(std::abs(turn) < still ? 0 : inRadians(turn / seconds));
}

Placing Physics::placingOf(const b2Body* body)
{
    return {inPixels(body->GetPosition()), body->GetAngle() / radiansPerDegree};
}

PointF Physics::velocityOf(const b2Body* body)
{
    return inPixels(body->GetLinearVelocity());
}

void Physics::setVelocity(b2Body* body, PointF velocity)
{
    body->SetLinearVelocity(inMeters(velocity));
    body->SetAwake(true);
}

bool Physics::isAt(const b2Body* body, PointF place, double tolerance)
{
    b2CircleShape spot;
    spot.m_radius = inMeters({tolerance, 0}).x;
    for (const b2Fixture* part = body->GetFixtureList(); part; part = part->GetNext()) {
        if (b2TestOverlap(&spot, 0, part->GetShape(), 0, {inMeters(place), b2Rot(0)}, body->GetTransform()))
            return true;
    }
    return false;
}

b2Joint* Physics::join(const Link& link, std::array<b2Body*, 2> bodies, std::array<PointF, 2> ends)
{
    const Arena::Use use(arena());
    for (b2Body*& body : bodies) {
        body = body ? body : m_ground;
        body->SetAwake(true);
    }
    if (link.kind == Link::Kind::Hinge) {
        b2RevoluteJointDef hinge;
        hinge.Initialize(bodies[0], bodies[1], inMeters(ends[0]));
        hinge.enableLimit = link.swing < 180;
        hinge.lowerAngle = inRadians(-link.swing);
        hinge.upperAngle = inRadians(link.swing);
        hinge.enableMotor = link.motor != 0;
        hinge.motorSpeed = inRadians(link.motor);
        hinge.maxMotorTorque = 200 * (bodies[0]->GetMass() + bodies[1]->GetMass());
        return m_world->CreateJoint(&hinge);
    }
    b2DistanceJointDef tie;
    tie.Initialize(bodies[0], bodies[1], inMeters(ends[0]), inMeters(ends[1]));
    tie.collideConnected = true;
    tie.minLength = 0;
    tie.length = tie.maxLength = inMeters({link.length, 0}).x;
    if (link.kind == Link::Kind::Spring) {
        tie.maxLength = FLT_MAX;
        b2LinearStiffness(tie.stiffness, tie.damping, static_cast<float>(link.stiffness),
                          static_cast<float>(link.damping), bodies[0], bodies[1]);
    }
    return m_world->CreateJoint(&tie);
}

b2Joint* Physics::grab(b2Body* body, PointF place)
{
    const Arena::Use use(arena());
    b2MouseJointDef grip;
    grip.bodyA = m_ground;
    grip.bodyB = body;
    grip.target = inMeters(place);
    grip.maxForce = 1000 * body->GetMass();
    b2LinearStiffness(grip.stiffness, grip.damping, 6, 0.8F, m_ground, body);
    body->SetAwake(true);
    return m_world->CreateJoint(&grip);
}

void Physics::pull(b2Joint* grip, PointF place)
{
    static_cast<b2MouseJoint*>(grip)->SetTarget(inMeters(place));
}

void Physics::remove(b2Joint* joint)
{
    const Arena::Use use(arena());
    m_world->DestroyJoint(joint);
}

std::array<PointF, 2> Physics::endsOf(const b2Joint* joint)
{
    return {inPixels(joint->GetAnchorA()), inPixels(joint->GetAnchorB())};
}

void Physics::advance(double seconds)
{
    const Arena::Use use(arena());
    const int steps = std::max(toCoordinate(seconds * 90), 1);
    for (int step = 0; step < steps; ++step)
        m_world->Step(static_cast<float>(seconds / steps), 8, 3);
}

std::vector<std::pair<int, int>> Physics::touching() const
{
    std::vector<std::pair<int, int>> pairs;
    for (b2Contact* contact = m_world ? m_world->GetContactList() : nullptr; contact; contact = contact->GetNext()) {
        if (contact->IsTouching())
            pairs.emplace_back(std::minmax(contact->GetFixtureA()->GetBody()->GetUserData().owner,
                                           contact->GetFixtureB()->GetBody()->GetUserData().owner));
    }
    std::ranges::sort(pairs);
    pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
    return pairs;
}

} // namespace footlight::physics
