#include "model/base/Unicode.h"
#include "model/lingo/vm/Access.h"
#include "model/movie/score/BehaviorEdits.h"
#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/play/GamePause.h"
#include "model/runtime/play/LiveVariables.h"
#include "model/runtime/play/Parts.h"
#include "model/runtime/play/References.h"
#include "model/runtime/play/ScriptSet.h"
#include "model/runtime/play/Sleepers.h"
#include "model/runtime/play/Sprites.h"

#include <cmath>

// What rules and the Library's behaviors lean on, beyond Director's Lingo.
namespace footlight::runtime {

namespace {

Value sleepHandler(Vm& vm, Arguments in)
{
    constexpr double longest = 1e9;
    // A wait of a whole number of frames must not take one more through rounding.
    constexpr Time slack(100);
    const double seconds = lingo::toFloat(vm, in[0]);
    const Time length(std::llround((seconds > 0 ? std::min(seconds, longest) : 0) * 1e6));
    sleepersOf(vm).add(vm, gameTimeOf(vm) + length - slack);
    return {};
}

Value isHandlerAsleep(Vm& vm, Arguments in)
{
    return Value::boolean(in[0].isInstance() && sleepersOf(vm).has(*in[0].asInstance(), lingo::toSymbol(vm, in[1])));
}

Value spritesWithBehavior(Vm& vm, Arguments in)
{
    const std::string name = toText(vm, in[0]);
    const auto isWanted = [&](const movie::Attachment& attachment) {
        const movie::Member* member = movieOf(vm).member(attachment.script);
        if (!member || !in[0].isSymbol())
            return member && movie::isNamedAfter(*member, name);
        const lingo::Script* script = scriptsOf(vm).script(*member);
        return script && script->handler(in[0].asSymbol());
    };
    lingo::List* found = vm.heap().list();
    vm.spend(static_cast<std::size_t>(spritesOf(vm).last()) * 8);
    for (Channel channel = 1; channel <= spritesOf(vm).last(); ++channel) {
        if (std::ranges::any_of(spritesOf(vm).behaviorsOf(channel), isWanted))
            vm.heap().append(*found, Value::integer(channel));
    }
    return Value::object(found);
}

constexpr auto ruleCommands = yielding<Builtin>({
    {"sleep", "seconds",
     "Leaves the handler, which gives VOID, and carries it on just before the first exitFrame after that time. The "
     "movie goes on meanwhile. A behavior's handler never wakes once its sprite has ended.",
     sleepHandler},
    {"isAsleep", "instance, handler", "Whether that handler of the instance is in a `sleep`.", isHandlerAsleep},
    {"asText", "value", "Like `string`, but a float has no needless zeros, and at most four decimals.",
     [](Vm& vm, Arguments in) { return vm.string(shownText(vm, in[0])); }},
    {"resetVariables", "", "Gives each of the movie's variables that is not remembered its initial value.",
     [](Vm& vm, Arguments) {
         resetVariables(vm);
         return Value();
     }},
    {"spritesWith", "nameOrMessage",
     "The channels of the sprites that have a behavior of that name, or for a symbol one with that handler.",
     spritesWithBehavior},
});

constexpr auto ruleSpriteProperties = yielding<Property>({
    {"variables", "A live property list of the movie's variables that belong to each sprite.",
     [](Vm& vm, Value self) { return variablesOfSprite(vm, self.asInteger()); }},
});

} // namespace

void addRuleBindings(lingo::Vocabulary& vocabulary)
{
    vocabulary.add(lingo::Topic{"Waiting, variables and behaviors", lingo::Type::Void, ruleCommands});
    vocabulary.add(lingo::Topic{"A sprite", types::sprite, {}, ruleSpriteProperties});
}

} // namespace footlight::runtime
