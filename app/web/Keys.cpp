#include "app/web/Keys.h"

#include "model/base/Unicode.h"
#include "model/runtime/host/KeyNames.h"

namespace footlight::web {

namespace {

/// The code of a key in the typing block or on the keypad, whose meaning changes with the layout. Otherwise -1.
int codeOfPlace(std::string_view place)
{
    if ((place.starts_with("Key") && place.size() == 4) || (place.starts_with("Digit") && place.size() == 6))
        return runtime::keyTyping(asciiLower(place.back())).code;
    constexpr std::pair<std::string_view, char> signs[]
        = {{"Minus", '-'},     {"Equal", '='},  {"BracketLeft", '['}, {"BracketRight", ']'},
           {"Semicolon", ';'}, {"Quote", '\''}, {"Backquote", '`'},   {"Backslash", '\\'},
           {"Comma", ','},     {"Period", '.'}, {"Slash", '/'},       {"Space", ' '}};
    for (const auto& [name, character] : signs) {
        if (name == place)
            return runtime::keyTyping(character).code;
    }
    constexpr std::pair<std::string_view, int> others[] = {
        {"Numpad0", 82},       {"Numpad1", 83},        {"Numpad2", 84},   {"Numpad3", 85},      {"Numpad4", 86},
        {"Numpad5", 87},       {"Numpad6", 88},        {"Numpad7", 89},   {"Numpad8", 91},      {"Numpad9", 92},
        {"NumpadDecimal", 65}, {"NumpadMultiply", 67}, {"NumpadAdd", 69}, {"NumpadDivide", 75}, {"NumpadSubtract", 78},
        {"NumpadEqual", 81},   {"IntlBackslash", 10}};
    const auto* found = std::ranges::find(others, place, &std::pair<std::string_view, int>::first);
    return found == std::end(others) ? -1 : found->second;
}

} // namespace

std::optional<runtime::Key> readKey(std::string_view meaning, std::string_view place)
{
    std::optional<runtime::Key> key;
    if (std::size_t start = 0; characterCount(meaning) == 1)
        key = runtime::keyTyping(nextCharacter(meaning, start));
    else if (meaning == "Enter")
        key = runtime::keyNamed(place == "NumpadEnter" ? "enter" : "return");
    else
        key = runtime::keyNamed(meaning.starts_with("Arrow") ? meaning.substr(5) : meaning);
    const int code = codeOfPlace(place);
    if (code >= 0 && (key || meaning == "Dead" || meaning == "Clear"))
        return runtime::Key{key ? key->character : 0, code};
    return key;
}

} // namespace footlight::web
