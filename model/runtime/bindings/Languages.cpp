#include "model/base/Encoding.h"
#include "model/lingo/Suggestion.h"
#include "model/movie/cast/Translating.h"
#include "model/runtime/bindings/Bindings.h"
#include "model/runtime/play/LiveLanguage.h"
#include "model/runtime/play/References.h"

namespace footlight::runtime {

namespace {

Value translateWords(Vm& vm, Arguments in)
{
    const movie::Language* language = liveMovieOf(vm).language();
    if (!language || !in[0].isString())
        return in[0];
    const std::string_view source = in[0].asString()->view();
    vm.spend(source.size());
    const std::string* words = movie::translationOf(*language, withLineEnds(source, '\n'));
    return words ? vm.string(withLineEnds(*words, '\r')) : in[0];
}

void setPlayedLanguage(Vm& vm, Value, Value to)
{
    const std::string name = toText(vm, to);
    const movie::Settings& settings = liveMovieOf(vm).authored().settings();
    if (const movie::Language* language = movie::findLanguage(settings, name))
        return switchLanguage(vm, *language);
    lingo::Suggestion suggestion(name);
    for (const movie::Language& each : settings.languages)
        suggestion.consider(each.name);
    if (!name.empty())
        warn(vm, translated("This movie has no language named %1.", lingo::inQuotes(name)) + suggestion.sentence());
}

Value languageNames(Vm& vm, Value)
{
    lingo::List* names = vm.heap().list();
    for (const movie::Language& language : movieOf(vm).settings().languages)
        vm.heap().append(*names, vm.string(language.name));
    return Value::object(names);
}

constexpr auto languageCommands = yielding<Builtin>({
    {"translate", "text",
     "The text in the present language, or as it is if it has no translation. The Languages table lists each string "
     "and "
     "parameter that a script hands it directly.",
     translateWords},
});

constexpr auto languageProperties = yielding<Property>({
    {"language",
     "The name of the language that is shown, or EMPTY in a movie of one. Setting it switches at once, and "
     "languageChanged is sent everywhere once the handler has ended.",
     [](Vm& vm, Value) { return vm.string(liveMovieOf(vm).language() ? liveMovieOf(vm).language()->name : ""); },
     setPlayedLanguage},
    {"languageList", "The names of the movie's languages, beginning with its own. Empty in a movie of one.",
     languageNames},
});

constexpr auto languageMemberProperties = yielding<Property>({
    {"writtenText", "Its `text` as its designer wrote it, in the present language, whatever scripts have made of it.",
     [](Vm& vm, Value self) {
         const movie::Text& live = toContent<movie::Text>(vm, self, "text");
         const movie::Member* written = liveMovieOf(vm).authored().member(toMember(vm, self).id);
         const std::string& words = (written && written->as<movie::Text>() ? *written->as<movie::Text>() : live).text;
         vm.spend(words.size());
         return vm.string(withLineEnds(words, '\r'));
     }},
});

} // namespace

void addLanguageBindings(lingo::Vocabulary& vocabulary)
{
    vocabulary.add(lingo::Topic{"Languages", lingo::Type::Void, languageCommands, languageProperties});
    vocabulary.add(lingo::Topic{"A text, field or button member", types::member, {}, languageMemberProperties});
}

} // namespace footlight::runtime
