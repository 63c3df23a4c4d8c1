// Members that Footlight only keeps a slot for, such as Flash and 3D.
#include "model/runtime/bindings/Placeholders.h"

#include "model/lingo/Suggestion.h"
#include "model/lingo/vm/StandIn.h"
#include "model/runtime/bindings/Stored.h"
#include "model/runtime/play/Sprites.h"

namespace footlight::runtime {

namespace {

/// VOID unless the member is a placeholder, which is reported the first time.
Value lackingOf(Vm& vm, const movie::Member* member)
{
    const auto* placeholder = member ? member->as<movie::Other>() : nullptr;
    if (!placeholder)
        return {};
    Value& reported = liveMovieOf(vm).properties().slot(memberValue(member->slot), vm.symbols().intern("(lacking)"));
    if (reported.isVoid())
        reported = lingo::passOver(
            vm, translated("%1, a %2 member", lingo::inQuotes(member->displayName()), placeholder->typeName));
    return reported;
}

constexpr Builtin placeholderMemberMethods[] = {
    {"(lacking)", "member", "",
     [](Vm& vm, Arguments in) { return lackingOf(vm, movieOf(vm).memberAt(slotOf(in[0]))); }},
};

constexpr Builtin placeholderSpriteMethods[] = {
    {"(lacking)", "sprite", "",
     [](Vm& vm, Arguments in) { return lackingOf(vm, spritesOf(vm).member(in[0].asInteger())); }},
};

constexpr Property streamingProperties[] = {
    fixedProperty<"percentStreamed", "100", ": members are always ready.">(),
};

} // namespace

void addPlaceholderBindings(lingo::Vocabulary& vocabulary)
{
    vocabulary.add(lingo::Topic{"A member", types::member, placeholderMemberMethods, streamingProperties});
    vocabulary.add(lingo::Topic{"A sprite", types::sprite, placeholderSpriteMethods});
}

} // namespace footlight::runtime
