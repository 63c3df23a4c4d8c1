#include "model/runtime/KeyNames.h"

#include "model/base/Unicode.h"
#include "model/runtime/Input.h"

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

} // namespace footlight::runtime
