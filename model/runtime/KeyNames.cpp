#include "model/runtime/KeyNames.h"

#include "model/base/Unicode.h"
#include "model/runtime/Input.h"

#include <algorithm>

namespace footlight::runtime {

namespace {

constexpr std::pair<std::string_view, char32_t> namesOfKeys[] = {
    {"left", keys::left},   {"right", keys::right},           {"up", keys::up},
    {"down", keys::down},   {"return", keys::carriageReturn}, {"space", U' '},
    {"tab", keys::tab},     {"backspace", keys::backspace},   {"escape", keys::escape},
    {"enter", keys::enter}, {"delete", keys::forwardDelete},  {"home", keys::home},
    {"end", keys::end},     {"pageup", keys::pageUp},         {"pagedown", keys::pageDown},
};

} // namespace

std::optional<char32_t> keyNamed(std::string_view name)
{
    for (const auto& [word, key] : namesOfKeys) {
        if (equalFolded(word, name))
            return key;
    }
    std::size_t position = 0;
    return characterCount(name) == 1 ? std::optional<char32_t>(nextCharacter(name, position)) : std::nullopt;
}

std::string nameOfKey(char32_t key)
{
    for (const auto& [word, named] : namesOfKeys) {
        if (named == key)
            return std::string(word);
    }
    std::string name;
    if (key != 0)
        appendCharacter(name, foldCase(key));
    return name;
}

int keyCodeOf(char32_t key)
{
    // Each character stands at its code. Zeros fill the places of keys that have none.
    using namespace std::string_view_literals;
    constexpr std::string_view plain = "asdfhgzxcv\0bqweryt123465=97-80]ou[ip\rlj'k;\\,/nm.\t `\b\0\x1b"sv;
    constexpr std::string_view shifted = "ASDFHGZXCV\0BQWERYT!@#$^%+(&_*)}OU{IP\rLJ\"K:|<?NM>\t ~"sv;
    constexpr std::pair<char32_t, int> others[] = {
        {keys::enter, 76},     {keys::home, 115}, {keys::pageUp, 116}, {keys::forwardDelete, 117}, {keys::end, 119},
        {keys::pageDown, 121}, {keys::left, 123}, {keys::right, 124},  {keys::down, 125},          {keys::up, 126},
    };
    for (const auto& [other, code] : others) {
        if (key == other)
            return code;
    }
    if (key == 0 || key >= 0x80)
        return -1;
    const std::size_t code = std::min(plain.find(static_cast<char>(key)), shifted.find(static_cast<char>(key)));
    return code == std::string_view::npos ? -1 : static_cast<int>(code);
}

} // namespace footlight::runtime
