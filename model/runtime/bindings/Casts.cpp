#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/lingo/Suggestion.h"
#include "model/lingo/vm/Access.h"
#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/bindings/FileNames.h"
#include "model/runtime/bindings/LinkedFiles.h"
#include "model/runtime/play/LiveMovie.h"
#include "model/runtime/play/References.h"
#include "model/runtime/play/ScriptSet.h"

namespace footlight::runtime {

namespace {

Value memberReference(Vm& vm, Arguments in)
{
    return memberValue(toSlot(vm, in[0], in[1]));
}

Value scriptOfMember(Vm& vm, Arguments in)
{
    if (in[0].type() == lingo::Type::Script)
        return in[0];
    const movie::Member& member = toMember(vm, memberReference(vm, in));
    const lingo::Script* script = scriptsOf(vm).script(member);
    if (script)
        return Value::object(script->self);
    const std::vector<Diagnostic>& problems = scriptsOf(vm).diagnostics(member);
    const auto error = std::ranges::find(problems, Severity::Error, &Diagnostic::severity);
    if (error == problems.end())
        failWrongMember(member, translated("a script"));
    throw lingo::ScriptError(translated("%1 does not compile. Line %2: %3", lingo::inQuotes(member.displayName()),
                                        error->line, error->message));
}

/// The first slot with no member, in a cast or from a slot on.
Slot emptySlot(Vm& vm, Value where)
{
    Slot slot = where.isImmediate(types::castLib) ? Slot{where.asInteger(), 1} : toSlot(vm, where);
    slot.number = std::max(slot.number, 1);
    for (; movieOf(vm).memberAt(slot); ++slot.number)
        vm.spend(4);
    return slot;
}

/// Puts a member in the slot that `where` names, in place of any that is there; otherwise in the first empty one.
Value placeMember(Vm& vm, movie::Member member, Value where, int defaultCast)
{
    const bool namesSlot = !where.isVoid() && !where.isImmediate(types::castLib);
    member.slot = namesSlot ? toSlot(vm, where)
                            : emptySlot(vm, where.isVoid() ? Value::immediate(types::castLib, defaultCast) : where);
    if (const movie::Member* occupant = movieOf(vm).memberAt(member.slot))
        liveMovieOf(vm).eraseMember(occupant->id);
    member.id = movieOf(vm).nextMemberId();
    const Value reference = memberValue(member.slot);
    liveMovieOf(vm).properties().forget(reference);
    liveMovieOf(vm).putMember(std::move(member));
    return reference;
}

Value newMember(Vm& vm, Arguments in)
{
    constexpr std::string_view kinds[]
        = {"bitmap", "shape", "text", "field", "button", "sound", "script", "vectorShape"};
    const std::string kind = toText(vm, in[0]);
    if (equalFolded(kind, "flash") || equalFolded(kind, "shockwave3D"))
        return placeMember(vm, {.content = movie::Other{kind}}, in[1], 1);
    if (std::ranges::none_of(kinds, [&](std::string_view each) { return equalFolded(each, kind); }))
        lingo::failUnsupported(kind + " members");
    const movie::Member blanks[] = {
        {.content = movie::Bitmap{.drawn = std::make_shared<const Pixels>()}},
        {.content = movie::Shape{}},
        {.content = movie::Text{.fontSize = 12}},
        {.content = movie::Text{.kind = movie::TextKind::Field, .fontSize = 12}},
        {.content = movie::Text{.kind = movie::TextKind::PushButton, .fontSize = 12}},
        {.content = movie::Sound{}},
        {.content = movie::Script{movie::ScriptType::Movie}, .script = movie::File::of({}, {})},
        {.content = movie::VectorShape{.fill = {movie::Fill::Kind::None}, .stroke = {1, black}}},
    };
    return placeMember(vm, blanks[toChoice(vm, in[0], kinds)], in[1], 1);
}

Value duplicateMember(Vm& vm, Arguments in)
{
    liveMovieOf(vm).publishImages();
    const movie::Member& member = toMember(vm, in[0]);
    return placeMember(vm, member, in[1], member.slot.cast);
}

Value moveMember(Vm& vm, Arguments in)
{
    const MemberId original = toMember(vm, in[0]).id;
    const Value moved = duplicateMember(vm, in);
    liveMovieOf(vm).eraseMember(original);
    return moved;
}

Value eraseMember(Vm& vm, Arguments in)
{
    if (const movie::Member* member = movieOf(vm).memberAt(toSlot(vm, in[0])))
        liveMovieOf(vm).eraseMember(member->id);
    return {};
}

Value importFile(Vm& vm, Arguments in)
{
    std::optional<movie::Member> member = memberFromFile(vm, toText(vm, in[1]));
    if (!member) {
        warn(vm, translated("There is no file %1 in the movie's data folder.",
                            lingo::inQuotes(plainFileName(toText(vm, in[1])))));
        return Value::boolean(false);
    }
    placeMember(vm, *std::move(member), in[0], 1);
    return Value::boolean(true);
}

/// Everything is in memory already.
Value alreadyLoaded(Vm&, Arguments)
{
    return Value::boolean(true);
}

Value highestMemberNumber(Vm& vm, int cast)
{
    const std::vector<const movie::Member*> members = movieOf(vm).members(cast);
    vm.spend(members.size());
    return Value::integer(members.empty() ? 0 : members.back()->slot.number);
}

template <std::string movie::Cast::* Name>
Value nameOfCast(Vm& vm, Value self)
{
    const std::vector<movie::Cast>& casts = movieOf(vm).settings().casts;
    return vm.string(self.asInteger() <= std::ssize(casts) ? casts[self.asInteger() - 1].*Name : "");
}

void renameCast(Vm& vm, Value self, Value to)
{
    movie::Settings settings = movieOf(vm).settings();
    if (self.asInteger() > std::ssize(settings.casts))
        throw lingo::ScriptError(translated("There is no cast %1.", self.asInteger()));
    settings.casts[self.asInteger() - 1].name = toText(vm, to);
    liveMovieOf(vm).setSettings(std::move(settings));
}

constexpr lingo::HostType memberType{
    .type = types::member,
    .ilk = "member",
    .print =
        [](Vm&, Value self) {
            const Slot slot = slotOf(self);
            return "(member " + std::to_string(slot.number) + " of castLib "
                   + std::to_string(slot.number == 0 ? 0 : slot.cast) + ')';
        },
    .text = [](Vm& vm, Value self) { return lingo::getProperty(vm, self, vm.symbols().intern("text")); },
    .setText = [](Vm& vm, Value self, Value text) { lingo::setProperty(vm, self, vm.symbols().intern("text"), text); },
    .number = [](Value self) { return numberOfSlot(slotOf(self)); },
};

constexpr lingo::HostType castType{
    .type = types::castLib,
    .ilk = "castLib",
    .print = [](Vm&, Value self) { return "(castLib " + std::to_string(self.asInteger()) + ')'; },
    .number = [](Value self) { return self.asInteger(); },
};

constexpr std::string_view loadedHelp = "Gives TRUE: members are always ready.";

constexpr Builtin castCommands[] = {
    {"member", "name, [cast]", "A member by name or number. An unknown name gives member -1.", memberReference},
    {"cast", "name, [cast]", "The same as `member`.", memberReference},
    {"script", "name, [cast]", "A member's script, from which `new` makes instances.", scriptOfMember},
    {"castLib", "name", "A cast by name or number.",
     [](Vm& vm, Arguments in) { return Value::immediate(types::castLib, toCast(vm, in[0])); }},
    {"newMember", "type, [where]", "The same as `new(#bitmap)`: makes a member, which lasts until the movie stops.",
     newMember},
    {"findEmpty", "from", "The number of the first empty slot from a member on.",
     [](Vm& vm, Arguments in) { return Value::integer(emptySlot(vm, in[in.size() - 1]).number); }},
    {"importFileInto", "member, fileName",
     "Reads a picture, sound or .txt file from the movie's data folder, or from beside the movie, into a slot.",
     importFile},
    {"erase", "member", "Removes a member until the movie stops.", eraseMember},
    {"preLoad", "", loadedHelp, alreadyLoaded},
    {"preLoadMember", "", loadedHelp, alreadyLoaded},
    {"preLoadCast", "", loadedHelp, alreadyLoaded},
    {"preLoadMovie", "", loadedHelp, alreadyLoaded},
    {"unLoad", "", loadedHelp, alreadyLoaded},
    {"unLoadMember", "", loadedHelp, alreadyLoaded},
    {"unLoadCast", "", loadedHelp, alreadyLoaded},
    {"unLoadMovie", "", loadedHelp, alreadyLoaded},
    {"frameReady", "", loadedHelp, alreadyLoaded},
};

constexpr Property castCounts[] = {
    {"number of members", "The highest member number in the first cast.",
     [](Vm& vm, Value) { return highestMemberNumber(vm, 1); }},
    {"number of castMembers", "The same.", [](Vm& vm, Value) { return highestMemberNumber(vm, 1); }},
    {"number of castLibs", "How many casts there are.",
     [](Vm& vm, Value) { return Value::integer(static_cast<int>(movieOf(vm).settings().casts.size())); }},
    {"activeCastLib", "Always 1.", [](Vm&, Value) { return Value::integer(1); }},
};

constexpr Builtin memberCommands[] = {
    {"duplicate", "member, [where]", "Copies it to a slot, or to the first empty one.", duplicateMember},
    {"move", "member, [where]", "Moves it to a slot, or to the first empty one.", moveMember},
};

constexpr Property memberScripts[] = {
    {"script", "Its script, from which `new` makes instances.",
     [](Vm& vm, Value self) { return scriptOfMember(vm, std::span<const Value>(&self, 1)); }},
};

constexpr Builtin castMethods[] = {
    {"member", "cast, name", "One of its members.",
     [](Vm& vm, Arguments in) { return memberValue(toSlot(vm, in[1], in[0])); }},
};

constexpr Property castProperties[] = {
    {"name", "Its name.", nameOfCast<&movie::Cast::name>, renameCast},
    {"number", "Its number.", [](Vm&, Value self) { return Value::integer(self.asInteger()); }},
    {"memberCount", "The same as `the number of members of castLib`: its highest member number.",
     [](Vm& vm, Value self) { return highestMemberNumber(vm, self.asInteger()); }},
    {"fileName",
     "The Director file that it was copied from, if it was an external cast. Setting it loads the cast of that name "
     "beside the movie.",
     nameOfCast<&movie::Cast::link>, setFileOfCast},
};

} // namespace

void addCastBindings(lingo::Vocabulary& vocabulary)
{
    vocabulary.add(memberType);
    vocabulary.add(castType);
    vocabulary.add(lingo::Topic{"Casts", lingo::Type::Void, castCommands, castCounts});
    vocabulary.add(lingo::Topic{"A cast", types::castLib, castMethods, castProperties});
    vocabulary.add(lingo::Topic{"A member", types::member, memberCommands, memberScripts});
}

} // namespace footlight::runtime
