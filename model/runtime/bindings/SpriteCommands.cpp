#include "model/lingo/vm/Access.h"
#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/play/Dispatch.h"
#include "model/runtime/play/LiveMovie.h"
#include "model/runtime/play/References.h"
#include "model/runtime/play/Timeline.h"
#include "model/runtime/scene/MediaSource.h"

#include <cmath>

namespace footlight::runtime {

namespace {

Value spriteReference(Vm& vm, Arguments in)
{
    const bool isPlain = in[0].isInteger() && static_cast<unsigned>(in[0].asInteger()) <= movie::maxChannel;
    return Value::immediate(types::sprite, isPlain ? in[0].asInteger() : toChannel(vm, in[0]));
}

Value puppetSprite(Vm& vm, Arguments in)
{
    spritesOf(vm).setPuppet(toChannel(vm, in[0]), in.size() < 2 || lingo::isTrue(in[1]), timelineOf(vm).frame());
    return {};
}

Value spriteBox(Vm& vm, Arguments in)
{
    spritesOf(vm).setRect(toChannel(vm, in[0]), lingo::toRect(vm, listOf(vm, in.from(1).first(4))));
    return {};
}

/// Whether some point of `area` is on the first sprite, and on the second or not as `wanted` says.
bool anyPointOf(Vm& vm, const Rect& area, const DisplayItem& first, const DisplayItem& second, bool wanted)
{
    const Rect searched = area.intersected({-maxPictureSide, -maxPictureSide, maxPictureSide, maxPictureSide});
    // Huge sprites are sampled, so that no test takes more than a moment.
    const int step = 1 + static_cast<int>(std::sqrt(static_cast<double>(searched.width()) * searched.height()) / 500);
    for (int y = searched.top; y < searched.bottom; y += step) {
        vm.spend(static_cast<std::size_t>(searched.width() / step) * 8);
        for (int x = searched.left; x < searched.right; x += step) {
            if (first.isHit({x, y}, mediaOf(vm)) && second.isHit({x, y}, mediaOf(vm)) == wanted)
                return true;
        }
    }
    return false;
}

template <bool Within>
Value overlaps(Vm& vm, Arguments in)
{
    liveMovieOf(vm).publishImages();
    const std::optional<DisplayItem> first = spritesOf(vm).worldItem(toChannel(vm, in[0]));
    const std::optional<DisplayItem> second = spritesOf(vm).worldItem(toChannel(vm, in[1]));
    if (!first || !second)
        return Value::boolean(false);
    const Rect overlap = first->bounds().intersected(second->bounds());
    if (first->style.ink != Ink::Matte || second->style.ink != Ink::Matte || overlap.isEmpty())
        return Value::boolean(Within ? second->bounds().contains(first->bounds()) : !overlap.isEmpty());
    return Value::boolean(Within ? !anyPointOf(vm, first->bounds(), *first, *second, false)
                                 : anyPointOf(vm, overlap, *first, *second, true));
}

template <bool Horizontal>
Value constrained(Vm& vm, Arguments in)
{
    const Rect bounds = spritesOf(vm).bounds(toChannel(vm, in[0]));
    return Value::integer(
        toIntegerWithin(vm, in[1], Horizontal ? bounds.left : bounds.top, Horizontal ? bounds.right : bounds.bottom));
}

Value stageToMember(Vm& vm, Arguments in)
{
    const std::optional<DisplayItem> item = spritesOf(vm).worldItem(toChannel(vm, in[0]));
    const std::optional<Transform> inverse = item ? item->placement().inverted() : std::nullopt;
    const Point point = lingo::toPoint(vm, in[1]);
    const PointF plain = inverse.value_or(Transform{}).map({point.x + 0.5, point.y + 0.5});
    if (!inverse || !item->rect.contains(Point{toCoordinate(std::floor(plain.x)), toCoordinate(std::floor(plain.y))}))
        return {};
    const Size natural = mediaOf(vm).naturalSize(*item->member);
    return lingo::fromPoint(vm, {static_cast<int>((plain.x - item->rect.left) * natural.width / item->rect.width()),
                                 static_cast<int>((plain.y - item->rect.top) * natural.height / item->rect.height())});
}

Value memberToStage(Vm& vm, Arguments in)
{
    const std::optional<DisplayItem> item = spritesOf(vm).worldItem(toChannel(vm, in[0]));
    const Point point = lingo::toPoint(vm, in[1]);
    const Size natural = item ? mediaOf(vm).naturalSize(*item->member) : Size{};
    if (!Rect::at({}, natural).contains(point))
        return {};
    const PointF shown
        = item->placement().map({item->rect.left + (point.x + 0.5) * item->rect.width() / natural.width,
                                 item->rect.top + (point.y + 0.5) * item->rect.height() / natural.height});
    return lingo::fromPoint(vm, {toCoordinate(std::floor(shown.x)), toCoordinate(std::floor(shown.y))});
}

/// The place of a property of the first of the sprite's behaviors that has it.
Value* behaviorSlot(Vm& vm, Value sprite, lingo::Symbol name)
{
    if (const lingo::List* instances = spritesOf(vm).at(sprite.asInteger()).instances) {
        for (const Value instance : instances->values()) {
            if (Value* slot = instance.isInstance() ? lingo::findSlot(vm, *instance.asInstance(), name) : nullptr)
                return slot;
        }
    }
    return nullptr;
}

constexpr lingo::HostType spriteType{
    .type = types::sprite,
    .ilk = "sprite",
    .print = [](Vm&, Value self) { return "(sprite " + std::to_string(self.asInteger()) + ')'; },
    .getOther =
        [](Vm& vm, Value self, lingo::Symbol name) {
            const Value* slot = behaviorSlot(vm, self, name);
            return slot ? std::optional(*slot) : std::nullopt;
        },
    .setOther =
        [](Vm& vm, Value self, lingo::Symbol name, Value to) {
            Value* slot = behaviorSlot(vm, self, name);
            if (slot)
                *slot = to;
            return slot != nullptr;
        },
    .callOther =
        [](Vm& vm, lingo::Symbol name, Arguments in) {
            const bool isHandled = spriteHandles(vm, in[0].asInteger(), {&name, 1}, false);
            if (isHandled)
                vm.start<Dispatch>(vm, name, Route::toBehaviors(in[0].asInteger()), in.from(1));
            return isHandled;
        },
    .number = [](Value self) { return self.asInteger(); },
};

constexpr Builtin spriteCommands[] = {
    {"sprite", "channel", "The sprite in a channel, or the one with that name.", spriteReference},
    {"puppetSprite", "sprite, [isPuppet]", "Makes a channel ignore the score, or gives it back.", puppetSprite},
    {"spriteBox", "sprite, left, top, right, bottom", "Sets a sprite's rect.", spriteBox},
    {"intersects", "sprite, other", "Whether two sprites' rects overlap, or their outlines if both have Matte ink.",
     overlaps<false>},
    {"within", "sprite, other", "Whether one sprite lies wholly in another.", overlaps<true>},
    {"constrainH", "sprite, h", "The number, held between the sprite's left and right.", constrained<true>},
    {"constrainV", "sprite, v", "The number, held between the sprite's top and bottom.", constrained<false>},
    {"mapStageToMember", "sprite, point", "The point of the sprite's member that is at a point of the stage, or VOID.",
     stageToMember},
};

constexpr auto rareSpriteCommands = yielding<Builtin>({
    {"mapMemberToStage", "sprite, point", "The point of the stage that shows a point of the sprite's member, or VOID.",
     memberToStage},
});

constexpr Property scoreProperties[] = {
    {"lastChannel", "The highest channel worth looking at: 150, or more if the score uses or names more.",
     [](Vm& vm, Value) {
         const movie::Score& score = movieOf(vm).score();
         const auto& named = score.settings().channels;
         return Value::integer(std::max({score.lastChannel(), named.empty() ? 0 : named.rbegin()->first, 150}));
     }},
};

} // namespace

void addSpriteBindings(lingo::Vocabulary& vocabulary)
{
    vocabulary.add(spriteType);
    vocabulary.add(lingo::Topic{"Sprites", lingo::Type::Void, spriteCommands, scoreProperties});
    vocabulary.add(lingo::Topic{"Sprites", lingo::Type::Void, rareSpriteCommands});
}

} // namespace footlight::runtime
