#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/play/Bodies.h"
#include "model/runtime/play/References.h"

namespace footlight::runtime {
namespace {

bool mayUsePhysics(Vm& vm, Value sprite)
{
    const bool isPart = spritesOf(vm).at(sprite.asInteger()).home.owner > 0;
    if (isPart)
        warn(vm, translated("Physics does not work inside a clip. Use it on the clip's own sprite."));
    return !isPart && isSpriteChannel(sprite.asInteger());
}

Value makeBody(Vm& vm, Arguments in)
{
    physics::Material material;
    const auto number = [&](std::string_view key, double& value, double least, double most) {
        value = toFloatWithin(vm, optionIn(vm, in[1], key), least, most, value);
    };
    const auto flag = [&](std::string_view key, bool otherwise) {
        const Value given = optionIn(vm, in[1], key);
        return given.isVoid() ? otherwise : lingo::isTrue(given);
    };
    number("bounce", material.bounce, 0, 1);
    number("friction", material.friction, 0, 10);
    number("density", material.density, 0.01, 100);
    number("gravity", material.gravity, -10, 10);
    material.turns = flag("turns", true);
    material.staysInWorld = flag("staysInWorld", true);
    material.role = flag("fixed", false) ? physics::Material::Role::Guided : physics::Material::Role::Free;
    if (mayUsePhysics(vm, in[0])
        && !bodiesOf(vm).makeBody(in[0].asInteger(), in[1].isVoid() ? std::nullopt : std::optional(material)))
        warn(vm, translated("Physics moves at most %1 bodies at a time. Further ones stay where they are.",
                            Bodies::maxCount));
    return {};
}

Value makeJoint(Vm& vm, Arguments in)
{
    constexpr std::string_view kinds[] = {"hinge", "rope", "spring"};
    std::optional<physics::Link> link;
    if (!in[1].isVoid()) {
        link = {static_cast<physics::Link::Kind>(toChoice(vm, in[1], kinds))};
        link->motor = toFloatWithin(vm, optionIn(vm, in[2], "motor"), -3600, 3600);
        link->swing = toFloatWithin(vm, optionIn(vm, in[2], "swing"), 0, 180, link->swing);
        link->stiffness = toFloatWithin(vm, optionIn(vm, in[2], "stiffness"), 0.05, 20, link->stiffness);
        link->damping = toFloatWithin(vm, optionIn(vm, in[2], "damping"), 0, 1, link->damping);
    }
    if (mayUsePhysics(vm, in[0]))
        bodiesOf(vm).makeJoint(in[0].asInteger(), link);
    return {};
}

constexpr auto physicsMethods = yielding<Builtin>({
    {"makeBody", "sprite, settings",
     "Hands it to physics, shaped as it looks now, or with VOID takes it back. The list may have #bounce, #friction, "
     "#density, #gravity, #turns, #staysInWorld and #fixed.",
     makeBody},
    {"makeJoint", "sprite, kind, [settings]",
     "Makes it a #hinge between the bodies under its middle (a body turns about its own loc), or a #rope or a #spring "
     "between those under its ends. "
     "Where there is no body it holds on to the world. The list may have #motor, #swing, #stiffness and #damping.",
     makeJoint},
});

constexpr auto physicsProperties = yielding<Property>({
    {"grip", "A point that takes hold of its body there, and then pulls it along. VOID lets go.",
     [](Vm& vm, Value self) {
         const Bodies::Body* body = bodiesOf(vm).find(self.asInteger());
         return body && body->grip ? fromPointF(vm, *body->grip) : Value();
     },
     [](Vm& vm, Value self, Value to) {
         if (Bodies::Body* body = bodiesOf(vm).find(self.asInteger()))
             body->grip = to.isVoid() ? std::nullopt : std::optional(toPointF(vm, to));
     }},
});

} // namespace

void addPhysicsBindings(lingo::Vocabulary& vocabulary)
{
    vocabulary.add(lingo::Topic{"A sprite in physics", types::sprite, physicsMethods, physicsProperties});
}

} // namespace footlight::runtime
