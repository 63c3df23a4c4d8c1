#include "model/runtime/host/KeyNames.h"

#include "model/base/Unicode.h"

#include <algorithm>

namespace footlight::runtime {

namespace {

using namespace std::string_view_literals;

constexpr std::pair<std::string_view, Key> namedKeys[] = {
    {"left", {keys::left, 123}},
    {"right", {keys::right, 124}},
    {"up", {keys::up, 126}},
    {"down", {keys::down, 125}},
    {"return", {keys::carriageReturn, 36}},
    {"space", {U' ', 49}},
    {"tab", {keys::tab, 48}},
    {"backspace", {keys::backspace, 51}},
    {"escape", {keys::escape, 53}},
    {"enter", {keys::enter, 76}},
    {"insert", {keys::insert, 114}},
    {"delete", {keys::forwardDelete, 117}},
    {"home", {keys::home, 115}},
    {"end", {keys::end, 119}},
    {"pageup", {keys::pageUp, 116}},
    {"pagedown", {keys::pageDown, 121}},
    {"f1", {keys::function, 122}},
    {"f2", {keys::function, 120}},
    {"f3", {keys::function, 99}},
    {"f4", {keys::function, 118}},
    {"f5", {keys::function, 96}},
    {"f6", {keys::function, 97}},
    {"f7", {keys::function, 98}},
    {"f8", {keys::function, 100}},
    {"f9", {keys::function, 101}},
    {"f10", {keys::function, 109}},
    {"f11", {keys::function, 103}},
    {"f12", {keys::function, 111}},
    {"f13", {keys::function, 105}},
    {"f14", {keys::function, 107}},
    {"f15", {keys::function, 113}},
};

// The US layout, with each character at its key's code. Zeros fill the places of the keys that have names or nothing.
constexpr std::string_view usPlain = "asdfhgzxcv\0bqweryt123465=97-80]ou[ip\0lj'k;\\,/nm.\0\0`"sv;
constexpr std::string_view usShifted = "ASDFHGZXCV\0BQWERYT!@#$^%+(&_*)}OU{IP\0LJ\"K:|<?NM>\0\0~"sv;

bool isOutsideLatinLayouts(Key key)
{
    // The Greek and Hebrew layouts have these signs at the places of Q and W.
    constexpr Key signsAmongLetters[] = {{U';', 12}, {U'/', 12}, {U'\'', 13}};
    constexpr char32_t firstGreek = 0x370;
    const bool isLatinOrSymbol = key.character < firstGreek || (key.character >= 0x1e00 && key.character < 0x1f00)
                                 || (key.character >= 0x2000 && key.character < 0x2c00);
    return key.character == 0 || !isLatinOrSymbol || std::ranges::count(signsAmongLetters, key) > 0;
}

} // namespace

Key keyTyping(char32_t character)
{
    for (const auto& [name, key] : namedKeys) {
        if (key.character == character)
            return key;
    }
    if (character == 0 || character >= 0x80)
        return {character};
    const auto letter = static_cast<char>(character);
    const std::size_t code = std::min(usPlain.find(letter), usShifted.find(letter));
    return {character, code == std::string_view::npos ? -1 : static_cast<int>(code)};
}

Key keyOf(const InputEvent& event)
{
    return event.keyCode < 0 ? keyTyping(event.key) : Key{event.key, event.keyCode};
}

bool isSameKey(Key first, Key second)
{
    return first.code >= 0 && second.code >= 0 ? first.code == second.code
                                               : foldCase(first.character) == foldCase(second.character);
}

std::optional<Key> keyNamed(std::string_view name)
{
    std::size_t position = 0;
    if (characterCount(name) == 1)
        return keyTyping(nextCharacter(name, position));
    for (const auto& [word, key] : namedKeys) {
        if (equalFolded(word, name))
            return key;
    }
    for (char32_t button = keys::pad; isPadButton(button); ++button) {
        if (equalFolded(padButtonNames[button - keys::pad], name))
            return Key{button};
    }
    return std::nullopt;
}

std::string nameOfKey(Key key)
{
    if (isPadButton(key.character))
        return std::string(padButtonNames[key.character - keys::pad]);
    for (const auto& [word, named] : namedKeys) {
        if (named.character == key.character && (key.character != keys::function || named.code == key.code))
            return std::string(word);
    }
    if (key.code >= 0 && key.code < std::ssize(usPlain) && usPlain[key.code] != 0 && isOutsideLatinLayouts(key))
        return {usPlain[key.code]};
    std::string name;
    if (key.character != 0)
        appendCharacter(name, foldCase(key.character));
    return name;
}

bool answersTo(Key key, std::string_view name)
{
    const std::optional<Key> named = keyNamed(name);
    return named
           && (nameOfKey(*named) == nameOfKey(key)
               || (key.character != keys::function && foldCase(key.character) == foldCase(named->character)));
}

} // namespace footlight::runtime
