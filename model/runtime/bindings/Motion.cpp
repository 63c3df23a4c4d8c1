#include "model/motion/Ways.h"
#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/play/Bodies.h"
#include "model/runtime/play/References.h"

namespace footlight::runtime {
namespace {

constexpr double fastestStep = 10'000;
/// In the order of the bits of motion::Side, and of motion::Surface.
constexpr std::string_view sideNames[] = {"left", "top", "right", "bottom"};
constexpr std::string_view surfaceNames[] = {"wall", "platform", "ladder", "hurting", "ground"};

const Actor& actorOf(Vm& vm, Value self)
{
    return actorsOf(vm).at(self.asInteger());
}

Actor& actorToChange(Vm& vm, Value self)
{
    return actorsOf(vm)[self.asInteger()];
}

std::span<const Value> itemsOrNone(Vm& vm, Value list)
{
    if (!list.isVoid() && !list.isList())
        lingo::failExpected(vm, translated("a linear list"), list);
    return list.isVoid() ? std::span<const Value>() : list.asList()->values();
}

std::uint8_t toSides(Vm& vm, Value list)
{
    std::uint8_t sides = 0;
    for (const Value side : itemsOrNone(vm, list))
        sides |= 1U << toChoice(vm, side, sideNames);
    return sides;
}

Value fromSides(Vm& vm, unsigned sides)
{
    std::vector<Value> names;
    for (std::size_t bit = 0; bit < std::size(sideNames); ++bit) {
        if ((sides >> bit & 1) != 0)
            names.push_back(vm.symbol(sideNames[bit]));
    }
    return listOf(vm, names);
}

Value stepSpriteBy(Vm& vm, Arguments in)
{
    const PointF step = toPointF(vm, in[1], fastestStep);
    const std::uint8_t edges = toSides(vm, in[2]);
    Actor& actor = actorToChange(vm, in[0]);
    actor.step = (actor.step.value_or(PointF()) + step).withinLimits();
    actor.stepEdges |= edges;
    return {};
}

Value stayPut(Vm& vm, Arguments in)
{
    Actor& actor = actorToChange(vm, in[0]);
    actor.step.reset();
    actor.last.reset();
    actor.staysPut = true;
    return {};
}

Value surfaceInRect(Vm& vm, Arguments in)
{
    const motion::Convex area{RectF::of(lingo::toRect(vm, in[1]).normalized())};
    const std::size_t kind = toChoice(vm, in[2], surfaceNames);
    std::vector<motion::Solid> near;
    for (const motion::Space* space : actorsOf(vm).spaces())
        space->gather(area.box, near);
    vm.spend(4 * near.size());
    for (const motion::Solid& solid : near) {
        const bool isWanted = surfaceNames[kind] == "ground" ? solid.surface <= motion::Surface::Platform
                                                             : solid.surface == static_cast<motion::Surface>(kind);
        if (isWanted && solid.owner != in[0].asInteger() && spritesOf(vm).isShown(solid.owner)
            && motion::overlap(area, {}, solid.shape))
            return Value::integer(solid.owner);
    }
    return Value::integer(0);
}

Value wayToSprite(Vm& vm, Arguments in)
{
    const Channel goal = toChannel(vm, in[1]);
    const std::optional<motion::Convex> own = actorsOf(vm).shapeOf(in[0].asInteger());
    const std::optional<motion::Convex> other = actorsOf(vm).shapeOf(goal);
    vm.spend(motion::mostWayPlaces);
    return fromPointF(vm, own && other ? motion::firstStretch(own->box, other->box.center() - own->box.center(),
                                                              actorsOf(vm).spaces(), in[0].asInteger(), goal)
                                       : PointF());
}

Value fromCorners(Vm& vm, std::span<const PointF> corners)
{
    std::vector<Value> points;
    for (const PointF corner : corners)
        points.push_back(lingo::fromPoint(vm, corner.rounded()));
    return listOf(vm, points);
}

void setHitShape(Vm& vm, Value self, Value to)
{
    constexpr std::size_t mostHitCorners = 64;
    std::vector<PointF> corners;
    for (const Value corner : itemsOrNone(vm, to))
        corners.push_back(toPointF(vm, corner));
    if (corners.size() > mostHitCorners)
        throw lingo::ScriptError(translated("A hit shape can have at most %1 corners.", mostHitCorners));
    actorToChange(vm, self).hitShape = corners.size() < 3 ? std::vector<PointF>() : std::move(corners);
}

Value outlineOfSprite(Vm& vm, Value self)
{
    constexpr int fewCorners = 8;
    const std::optional<DisplayItem> item = spritesOf(vm).item(self.asInteger());
    if (!item)
        return fromCorners(vm, {});
    const std::shared_ptr<const Pixels> pixels
        = item->member->as<movie::Bitmap>() ? mediaOf(vm).pixels(*item->member) : nullptr;
    std::vector<PointF> corners
        = pixels ? motion::outlineOf(*pixels, pixels->rect(), fewCorners) : std::vector<PointF>();
    for (PointF& corner : corners)
        corner = Transform::fitting(RectF::of(pixels->rect()), RectF::of(item->rect)).map(corner);
    return fromCorners(vm, corners.empty() ? motion::Convex{RectF::of(item->rect)}.outline() : corners);
}

template <bool Actor::* Flag>
constexpr Property actorFlag(std::string_view name, std::string_view help)
{
    return {name, help, [](Vm& vm, Value self) { return Value::boolean(actorOf(vm, self).*Flag); },
            [](Vm& vm, Value self, Value to) { actorToChange(vm, self).*Flag = lingo::isTrue(to); }};
}

constexpr auto motionMethods = yielding<Builtin>({
    {"stepBy", "sprite, step, [edges]",
     "Adds to its next move, which solids and those edges of the world then stop. All sprites move at once, after "
     "exitFrame. Both get `bumped other` for each solid that is met, and one that has no room left gets `crushed`.",
     stepSpriteBy},
    {"stayPut", "sprite", "Calls off this frame's move, for a sprite that has been put somewhere else.", stayPut},
    {"isBlocked", "sprite, side", "Whether something stopped its #left, #top, #right or #bottom in the latest move.",
     [](Vm& vm, Arguments in) {
         return Value::boolean(
             (actorOf(vm, in[0]).last.value_or(Actor::Trace()).blockedSides >> toChoice(vm, in[1], sideNames) & 1)
             != 0);
     }},
    {"surfaceIn", "sprite, rect, kind",
     "The channel of another sprite or a tile map that has a #wall, #platform, #ladder or #hurting surface in that "
     "part of the world; or 0. #ground is either of the first two.",
     surfaceInRect},
    {"wayTo", "sprite, other", "The first straight stretch of a short way to the other, round the walls.", wayToSprite},
});

constexpr auto motionProperties = yielding<Property>({
    {"solid", "#wall, #platform, #ladder or #hurting, or VOID for a sprite that is in nothing's way.",
     [](Vm& vm, Value self) {
         const std::optional<motion::Surface> surface = actorOf(vm, self).surface;
         return surface ? vm.symbol(surfaceNames[static_cast<std::size_t>(*surface)]) : Value();
     },
     [](Vm& vm, Value self, Value to) {
         const std::optional<motion::Surface> surface
             = to.isVoid()
                   ? std::nullopt
                   : std::optional(static_cast<motion::Surface>(toChoice(vm, to, std::span(surfaceNames).first(4))));
         actorToChange(vm, self).surface = surface;
     }},
    {"velocity", "A point that is added to its loc in each frame, with fractions.",
     [](Vm& vm, Value self) {
         const Bodies::Body* body = bodiesOf(vm).find(self.asInteger());
         return fromPointF(vm, body ? bodiesOf(vm).velocityOf(*body) : actorOf(vm, self).velocity);
     },
     [](Vm& vm, Value self, Value to) {
         const PointF velocity = toPointF(vm, to, fastestStep);
         if (Bodies::Body* body = bodiesOf(vm).find(self.asInteger()))
             body->newVelocity = velocity;
         else
             actorToChange(vm, self).velocity = velocity;
     }},
    actorFlag<&Actor::walks>("walks", "Whether it keeps to the ground on slopes, and rides on what it stands on."),
    actorFlag<&Actor::bounces>("bounces",
                               "Whether solids and its `stoppingEdges` turn its velocity. It then gets `bounced`."),
    actorFlag<&Actor::jostles>("jostles", "Whether it also bounces off other sprites that do so."),
    actorFlag<&Actor::passesPlatforms>("passesPlatforms", "Whether it drops through platforms, as on a ladder."),
    {"stoppingEdges", "A list of the sides of `the worldRect` that stop it while it walks, bounces or steps.",
     [](Vm& vm, Value self) { return fromSides(vm, actorOf(vm, self).edges); },
     [](Vm& vm, Value self, Value to) { actorToChange(vm, self).edges = toSides(vm, to); }},
    {"isStanding", "Whether it walks, and ended the latest move on the ground.",
     [](Vm& vm, Value self) { return Value::boolean(actorOf(vm, self).last.value_or(Actor::Trace()).isStanding); }},
    {"lastMove", "How far it came in the latest move.",
     [](Vm& vm, Value self) { return fromPointF(vm, actorsOf(vm).lastShiftOf(self.asInteger())); }},
    {"exactLoc", "Its loc with its fractions.",
     [](Vm& vm, Value self) { return fromPointF(vm, spritesOf(vm).at(self.asInteger()).state.pose.loc); },
     [](Vm& vm, Value self, Value to) { spritesOf(vm).setLoc(self.asInteger(), toPointF(vm, to)); }},
    {"hitShape",
     "Points from its loc, round which it is solid and can be touched. With fewer than three, its rect and its picture "
     "count.",
     [](Vm& vm, Value self) { return fromCorners(vm, actorOf(vm, self).hitShape); }, setHitShape},
    {"hitRect", "The bounds of that shape in the world.",
     [](Vm& vm, Value self) {
         return lingo::fromRect(vm, actorsOf(vm).shapeOf(self.asInteger()).value_or(motion::Convex()).box.snapped());
     }},
    {"pictureOutline", "A hit shape that fits what shows of its picture.", outlineOfSprite},
});

} // namespace

void addMotionBindings(lingo::Vocabulary& vocabulary)
{
    vocabulary.add(lingo::Topic{"A sprite among solids", types::sprite, motionMethods, motionProperties});
}

} // namespace footlight::runtime
