#include "model/base/Unicode.h"
#include "model/lingo/Suggestion.h"
#include "model/lingo/vm/Access.h"
#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/play/ClipCycle.h"
#include "model/runtime/play/References.h"
#include "model/runtime/play/Sprites.h"

namespace footlight::runtime {

namespace {

Value playAnimation(Vm& vm, Arguments in)
{
    const std::string name = toText(vm, in[1]);
    const Channel player = playerOfAnimation(vm, in[0].asInteger(), name);
    if (player == 0) {
        warn(vm, translated("This sprite has no animation named %1.", lingo::inQuotes(name)));
        return {};
    }
    const Frame start = spritesOf(vm).clipOf(player)->startOf(name);
    if (const movie::Clip::Moment now = spritesOf(vm).momentOf(player); now.first != start || now.isHeld)
        spritesOf(vm).playFrom(player, start);
    return {};
}

Value chooseAnimation(Vm& vm, Arguments in)
{
    for (const Value each : in.from(1)) {
        const std::string name = toText(vm, each);
        if (const Channel player = playerOfAnimation(vm, in[0].asInteger(), name); player > 0) {
            if (const Frame start = spritesOf(vm).clipOf(player)->startOf(name);
                spritesOf(vm).momentOf(player).first != start)
                spritesOf(vm).playFrom(player, start);
            return Value::boolean(true);
        }
    }
    return Value::boolean(false);
}

/// The sprite, or else the nearest that it is a part of, whose clip has animations.
Channel animatedAround(Vm& vm, Value self)
{
    const Sprites& sprites = spritesOf(vm);
    Channel channel = self.asInteger();
    while (channel > 0 && (!sprites.clipOf(channel) || sprites.clipOf(channel)->score.markers().empty()))
        channel = sprites.at(channel).home.owner;
    return channel;
}

Value animationNames(Vm& vm, Value self)
{
    std::vector<Value> names;
    if (const movie::Clip* clip = spritesOf(vm).clipOf(animatedAround(vm, self))) {
        for (const movie::Marker& marker : clip->score.markers())
            names.push_back(vm.string(marker.name));
    }
    return listOf(vm, names);
}

Value partNamed(Vm& vm, Arguments in)
{
    const Sprites& sprites = spritesOf(vm);
    const std::string name = toText(vm, in[1]);
    for (const Channel part : sprites.at(in[0].asInteger()).parts) {
        if (sprites.spanOf(part) && equalFolded(sprites.spanOf(part)->name, name))
            return Value::immediate(types::sprite, part);
    }
    return {};
}

Value playheadOfTold(Vm& vm, Arguments in)
{
    const lingo::Symbol name = lingo::toSymbol(vm, in[1]);
    if (in[0].isInteger()) {
        const InMovie told(vm, std::max(in[0].asInteger() - 1, 0));
        return in[0].asInteger() > 0 ? lingo::getProperty(vm, Value::system(), name) : Value();
    }
    const movie::Clip* clip = spritesOf(vm).clipOf(in[0].asInteger());
    if (!clip)
        return Value::integer(1);
    return Value::integer(name == vm.symbols().intern("frame") ? spritesOf(vm).momentOf(in[0].asInteger()).frame
                                                               : clip->score.lastFrame());
}

constexpr Builtin toldFunctions[] = {{"(playheadOf)", "told, property", "", playheadOfTold}};

constexpr auto clipMethods = yielding<Builtin>({
    {"playAnimation", "sprite, name",
     "Begins that animation of its clip, or of a clip that it is in, unless it is under way. At its last frame, the "
     "behaviors of the sprite and of its parts get `animationEnded name`.",
     playAnimation},
    {"chooseAnimation", "sprite, [names...]",
     "Plays the first of those that it has, unless that is showing. FALSE if it has none of them.", chooseAnimation},
    {"partNamed", "sprite, name",
     "The part of its clip that has that name now, or VOID. Only a clip with a behavior, a sound or an offer has parts "
     "that scripts can reach.",
     partNamed},
    {"isOneOf", "sprite, other", "Whether it is the other, a clone of it, or one of the sprites that it stands for.",
     [](Vm& vm, Arguments in) {
         return Value::boolean(spritesOf(vm).isOneOf(in[0].asInteger(), toChannel(vm, in[1])));
     }},
});

constexpr auto clipProperties = yielding<Property>({
    {"animation", "The name of the animation that its clip, or a clip that it is in, is playing.",
     [](Vm& vm, Value self) {
         const movie::Marker* marker = spritesOf(vm).momentOf(animatedAround(vm, self)).marker;
         return vm.string(marker ? marker->name : "");
     }},
    {"animationList", "The names of all of them.", animationNames},
    {"clipFrame", "The frame that its clip shows. Setting it plays on from there.",
     [](Vm& vm, Value self) { return Value::integer(spritesOf(vm).momentOf(self.asInteger()).frame); },
     [](Vm& vm, Value self, Value to) {
         spritesOf(vm).playFrom(self.asInteger(), toIntegerWithin(vm, to, 1, movie::maxFrame));
     }},
    {"clipOwner", "For a part of a clip, the channel of the sprite that shows the clip; or 0.",
     [](Vm& vm, Value self) { return Value::integer(spritesOf(vm).at(self.asInteger()).home.owner); }},
});

} // namespace

void addClipBindings(lingo::Vocabulary& vocabulary)
{
    vocabulary.add(lingo::Topic{"The playhead", lingo::Type::Void, toldFunctions});
    vocabulary.add(lingo::Topic{"A sprite's clip", types::sprite, clipMethods, clipProperties});
}

} // namespace footlight::runtime
