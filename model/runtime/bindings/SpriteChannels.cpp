// Director has both `_sound.channel(1)` and `_movie.channel(1)`. Those objects are one value here, so a channel answers
// as a sound channel and as a sprite's.
#include "model/lingo/vm/Access.h"
#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/bindings/Stored.h"
#include "model/runtime/play/Sprites.h"

namespace footlight::runtime {

namespace {

Value spriteInChannel(Vm&, Value channel)
{
    return Value::immediate(types::sprite, channel.asInteger());
}

void setOfSpriteIn(Vm& vm, Value channel, std::string_view property, Value to)
{
    lingo::setProperty(vm, spriteInChannel(vm, channel), vm.symbols().intern(property), to);
}

Value makeScriptedSprite(Vm& vm, Arguments in)
{
    setOfSpriteIn(vm, in[0], "puppet", Value::boolean(true));
    if (!in[1].isVoid())
        setOfSpriteIn(vm, in[0], "member", in[1]);
    if (!in[2].isVoid())
        setOfSpriteIn(vm, in[0], "loc", in[2]);
    return spriteInChannel(vm, in[0]);
}

constexpr Builtin channelFunctions[] = {
    {"channel", "number", "A sprite's channel. From 1 to 8 it is also the sound channel, as in `_sound.channel(1)`.",
     [](Vm& vm, Arguments in) { return Value::immediate(types::sound, toChannel(vm, in[0])); }},
};

constexpr auto channelMethods = yielding<Builtin>({
    {"makeScriptedSprite", "channel, [member, loc]", "Takes the channel from the score, and shows a member in it.",
     makeScriptedSprite},
    {"removeScriptedSprite", "channel", "Gives it back.",
     [](Vm& vm, Arguments in) {
         setOfSpriteIn(vm, in[0], "puppet", Value::boolean(false));
         return Value();
     }},
});

constexpr Property channelProperties[] = {
    {"number", "Its number.", [](Vm&, Value self) { return Value::integer(self.asInteger()); }},
    {"sprite", "Its sprite.", spriteInChannel},
    {"scripted", "Whether a script has taken it from the score.",
     [](Vm& vm, Value self) { return Value::boolean(spritesOf(vm).at(self.asInteger()).isPuppet); }},
    storedProperty<"name", "EMPTY">(),
};

} // namespace

void addSpriteChannelBindings(lingo::Vocabulary& vocabulary)
{
    vocabulary.add(lingo::Topic{"Sprites", lingo::Type::Void, channelFunctions});
    vocabulary.add(lingo::Topic{"A sprite's channel", types::sound, channelMethods, channelProperties});
}

} // namespace footlight::runtime
