// Box2D's factory names every kind of joint, which would bring them all into the player. Footlight makes none of
// these, so their sources are left out, and this is all that is left to link.

#include <box2d/box2d.h>

// NOLINTBEGIN(cppcoreguidelines-pro-type-member-init, bugprone-macro-parentheses): none of this is ever run.

#define FOOTLIGHT_UNUSED_JOINT(Joint)                                                                                  \
    Joint::Joint(const Joint##Def* def)                                                                                \
        : b2Joint(def)                                                                                                 \
    {                                                                                                                  \
        __builtin_unreachable();                                                                                       \
    }

FOOTLIGHT_UNUSED_JOINT(b2FrictionJoint)
FOOTLIGHT_UNUSED_JOINT(b2GearJoint)
FOOTLIGHT_UNUSED_JOINT(b2MotorJoint)
FOOTLIGHT_UNUSED_JOINT(b2PrismaticJoint)
FOOTLIGHT_UNUSED_JOINT(b2PulleyJoint)
FOOTLIGHT_UNUSED_JOINT(b2WeldJoint)
FOOTLIGHT_UNUSED_JOINT(b2WheelJoint)

#undef FOOTLIGHT_UNUSED_JOINT

b2Vec2 b2PulleyJoint::GetGroundAnchorA() const
{
    return m_groundAnchorA;
}

b2Vec2 b2PulleyJoint::GetGroundAnchorB() const
{
    return m_groundAnchorB;
}

// NOLINTEND(cppcoreguidelines-pro-type-member-init, bugprone-macro-parentheses)
