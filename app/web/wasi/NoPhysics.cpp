// Takes the place of model/physics in the player for movies that have no use for it, which is then 40 KB smaller.

#include "model/base/Translation.h"
#include "model/physics/Physics.h"

#include <stdexcept>

namespace footlight::physics {

namespace {

[[noreturn]] void lackPhysics()
{
    throw std::runtime_error(translated("This page was published without physics, because no script names makeBody or "
                                        "makeJoint. Write that word in any script, and publish again."));
}

} // namespace

Physics::Physics(const Physics&) = default;
Physics& Physics::operator=(const Physics&) = default;

// NOLINTBEGIN(readability-convert-member-functions-to-static): the real ones are not.

b2Body* Physics::add(const motion::Figure&, const Material&, Placing, int)
{
    lackPhysics();
}

void Physics::remove(b2Body*)
{
    lackPhysics();
}

void Physics::put(b2Body*, Placing)
{
    lackPhysics();
}

void Physics::lead(b2Body*, Placing, double)
{
    lackPhysics();
}

Placing Physics::placingOf(const b2Body*)
{
    lackPhysics();
}

PointF Physics::velocityOf(const b2Body*)
{
    lackPhysics();
}

void Physics::setVelocity(b2Body*, PointF)
{
    lackPhysics();
}

bool Physics::isAt(const b2Body*, PointF, double)
{
    lackPhysics();
}

b2Joint* Physics::join(const Link&, std::array<b2Body*, 2>, std::array<PointF, 2>)
{
    lackPhysics();
}

b2Joint* Physics::grab(b2Body*, PointF)
{
    lackPhysics();
}

void Physics::pull(b2Joint*, PointF)
{
    lackPhysics();
}

void Physics::remove(b2Joint*)
{
    lackPhysics();
}

std::array<PointF, 2> Physics::endsOf(const b2Joint*)
{
    lackPhysics();
}

void Physics::advance(double)
{
    lackPhysics();
}

std::vector<std::pair<int, int>> Physics::touching() const
{
    lackPhysics();
}

// NOLINTEND(readability-convert-member-functions-to-static)

} // namespace footlight::physics
