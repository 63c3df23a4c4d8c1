// Director MX 2004's indexed forms: `_movie.castLib["Art"].member[3]`, `_movie.sprite[1]`.

#include "model/lingo/vm/Access.h"
#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/play/Mixer.h"
#include "model/runtime/play/References.h"

namespace footlight::runtime {

namespace {

/// A collection's payload is one of these, or the number of the cast whose members it holds.
enum Collection { AllMembers = 0, AllCasts = -1, AllSprites = -2, AllScripts = -3, AllSounds = -4 };

Value itemOfCollection(Vm& vm, Value self, Value index)
{
    switch (self.asInteger()) {
    case AllCasts:
        return Value::immediate(types::castLib, toCast(vm, index));
    case AllSprites:
        return Value::immediate(types::sprite, toChannel(vm, index));
    case AllScripts:
    case AllSounds: {
        const lingo::Symbol function = vm.symbols().intern(self.asInteger() == AllScripts ? "script" : "sound");
        return vm.vocabulary().builtin(lingo::Type::Void, function)->call(vm, std::span<const Value>(&index, 1));
    }
    default:
        return memberValue(
            toSlot(vm, index, self.asInteger() == AllMembers ? Value() : Value::integer(self.asInteger())));
    }
}

Value sizeOfCollection(Vm& vm, Value self)
{
    const int which = self.asInteger();
    if (which == AllSounds)
        return Value::integer(Mixer::channelCount);
    if (which == AllCasts || which == AllSprites)
        return lingo::getProperty(vm, Value::system(),
                                  vm.symbols().intern(which == AllCasts ? "number of castLibs" : "lastChannel"));
    return lingo::getProperty(vm, Value::immediate(types::castLib, std::max(which, 1)),
                              vm.symbols().intern("memberCount"));
}

template <Collection Which>
constexpr Property movieCollection(std::string_view name, std::string_view help)
{
    return {name, help, [](Vm&, Value) { return Value::immediate(types::collection, Which); }};
}

constexpr lingo::HostType collectionType{
    .type = types::collection,
    .ilk = "object",
    .print = [](Vm&, Value) { return std::string("<collection>"); },
    .item = itemOfCollection,
};

constexpr Property movieCollections[] = {
    movieCollection<AllCasts>("castLib", "The casts, as in `_movie.castLib[1]`."),
    movieCollection<AllMembers>("member", "The members, as in `_movie.member[\"fly\"]`."),
    movieCollection<AllSprites>("sprite", "The sprites, as in `_movie.sprite[1]`."),
    movieCollection<AllScripts>("script", "The scripts, as in `_movie.script[\"Ball\"]`."),
    movieCollection<AllSounds>("sound", "The sound channels, as in `_player.sound[1]`."),
};

constexpr Property castCollections[] = {
    {"member", "Its members, by number or name in square brackets.",
     [](Vm&, Value self) { return Value::immediate(types::collection, self.asInteger()); }},
};

constexpr Property collectionProperties[] = {{"count", "The highest number in it.", sizeOfCollection}};

} // namespace

void addCollectionBindings(lingo::Vocabulary& vocabulary)
{
    vocabulary.add(collectionType);
    vocabulary.add(lingo::Topic{"Casts", lingo::Type::Void, {}, movieCollections});
    vocabulary.add(lingo::Topic{"A cast", types::castLib, {}, castCollections});
    vocabulary.add(lingo::Topic{"A collection, such as `_movie.member`", types::collection, {}, collectionProperties});
}

} // namespace footlight::runtime
