#include "model/director/CallWords.h"

#include "model/base/Unicode.h"

#include <algorithm>

namespace footlight::director {

namespace {

bool isAmongWords(std::string_view word, std::initializer_list<std::string_view> words)
{
    return std::ranges::count(words, word) > 0;
}

std::optional<std::string> navigationWords(const std::string& verb, std::span<const Term> all)
{
    if (all.empty())
        return verb == "play" ? std::optional("play done") : std::nullopt;
    if (all.size() == 1 && verb == "go" && isAmongWords(foldCase(all[0].symbol), {"loop", "next", "previous"}))
        return "go " + foldCase(all[0].symbol);
    if (all.size() != 2)
        return std::nullopt;
    const std::string movie = "movie " + all[1].as(Binding::Phrase);
    return verb + (verb == "go" ? " to " : " ")
           + (all[0].integer == 1 ? movie : "frame " + all[0].as(Binding::Number) + " of " + movie);
}

std::string commandWords(const std::string& name, std::span<const Term> all, int version)
{
    const std::string key = foldCase(name);
    if (const std::optional<std::string> words
        = key == "go" || key == "play" ? navigationWords(key, all) : std::nullopt)
        return *words;
    if (key == "sound" && !all.empty()
        && isAmongWords(foldCase(all[0].symbol), {"playfile", "stop", "close", "fadein", "fadeout"}))
        return commandWords("sound " + all[0].symbol, all.subspan(1), 4);
    // Director takes the first of several.
    const std::string arguments = listed(key == "return" && all.size() > 1 ? all.first(1) : all);
    const bool isKeyword = isAmongWords(key, {"return", "put"});
    const bool couldBeMisread = arguments.find_first_of("([-") == 0
                                || isAmongWords(key, {"set", "delete", "tell", "case", "repeat", "global", "property"});
    if (!isKeyword && (couldBeMisread || (version >= firstDottedVersion && !isAmongWords(key, {"go", "play"}))))
        return name + '(' + arguments + ')';
    return arguments.empty() ? name : name + ' ' + arguments;
}

} // namespace

std::string assignmentWords(const std::string& place, const Term& value, int version)
{
    if (version >= firstDottedVersion)
        return place + " = " + value.text;
    return "set " + place + (place.starts_with("the ") ? " to " : " = ") + value.text;
}

Term callWords(const std::string& name, const Term& arguments, int version)
{
    const std::vector<Term>& all = arguments.arguments;
    if (arguments.isForStatement)
        return {commandWords(name, all, version)};
    const std::string key = foldCase(name);
    if (all.empty() && isAmongWords(key, {"void", "pi", "space"}))
        return {key == "void" ? "VOID" : key == "pi" ? "PI" : "SPACE"};
    const bool takesCast = isAmongWords(key, {"member", "cast", "script"});
    if (version < firstDottedVersion
        && ((takesCast && all.size() == 2)
            || (all.size() == 1 && (takesCast || isAmongWords(key, {"sprite", "castlib", "window", "xtra"})))))
        return reference(name, all[0], all.size() == 2 ? &all[1] : nullptr);
    const bool namesNoCast = takesCast && all.size() == 2 && all[1].integer == 0;
    return {name + '(' + listed(std::span(all).first(namesNoCast ? 1 : all.size())) + ')'};
}

Term methodWords(const std::string& name, const Term& arguments)
{
    const std::span<const Term> all = arguments.arguments;
    const std::string key = foldCase(name);
    const std::string object = all[0].as(Binding::Whole);
    const bool isStatement = arguments.isForStatement;
    // What is set comes last.
    const std::span<const Term> rest = all.subspan(1, all.size() - (key.starts_with("set") && all.size() > 1 ? 2 : 1));
    const auto placed = [&](const std::string& place, bool isChunk) {
        return Term{.text = isStatement ? assignmentWords(place, all.back(), firstDottedVersion) : place,
                    .isChunk = isChunk};
    };
    if (key == (isStatement ? "setat" : "getat") && rest.size() == 1 && all[0].binding != Binding::Number
        && !object.starts_with('"'))
        return placed(object + '[' + rest[0].text + ']', false);
    const bool namesProperty = !rest.empty() && !rest[0].symbol.empty();
    if (namesProperty && (rest.size() == 2 || rest.size() == 3)
        && (isStatement ? key == "setprop" : key == "getprop" || key == "getpropref")) {
        const std::string range
            = rest.size() == 2 ? rest[1].text : rest[1].as(Binding::Sum) + ".." + rest[2].as(Binding::Sum);
        return placed(object + '.' + rest[0].symbol + '[' + range + ']',
                      isAmongWords(foldCase(rest[0].symbol), {"char", "word", "item", "line"}));
    }
    if (namesProperty && rest.size() == 1 && key == "count" && !isStatement)
        return {object + '.' + rest[0].symbol + ".count"};
    if (isStatement && all.size() == 2 && isAmongWords(key, {"setcontents", "setcontentsafter", "setcontentsbefore"}))
        return {"put " + all[1].text + ' '
                + (key == "setcontents" ? "into" : key.substr(std::string_view("setcontents").size())) + ' '
                + all[0].text};
    if (isStatement && all.size() == 1 && all[0].isChunk && key == "delete")
        return {"delete " + all[0].text};
    return {object + '.' + name + '(' + listed(all.subspan(1)) + ')'};
}

} // namespace footlight::director
