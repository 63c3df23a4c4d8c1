#pragma once

#include "model/runtime/host/Input.h"

#include <optional>
#include <string>

/// How input files, scripts and #key parameters name keys: by one character, or a word such as "left" or "space".
namespace footlight::runtime {

/// In the order in which browsers number them. The last four are the direction pad, and the left stick too.
inline constexpr std::string_view padButtonNames[]
    = {"pad-a",    "pad-b",     "pad-x",  "pad-y",  "pad-l1", "pad-r1",   "pad-l2",   "pad-r2",
       "pad-back", "pad-start", "pad-l3", "pad-r3", "pad-up", "pad-down", "pad-left", "pad-right"};

inline bool isPadButton(char32_t key)
{
    return key >= keys::pad && key < keys::pad + std::size(padButtonNames);
}

/// The key that types a character on a US keyboard.
Key keyTyping(char32_t character);
/// The key of a KeyDown or a KeyUp.
Key keyOf(const InputEvent& event);
/// Whether the two are one physical key. Shift may come or go while it is held, and change its character.
bool isSameKey(Key first, Key second);

/// A word may be in any letter case.
std::optional<Key> keyNamed(std::string_view name);
/// In lower case, or empty for no key. A key that types no Latin letter, digit or sign has the name of its place on a
/// US keyboard, so that a game made for W, A, S and D can be played in Russian or Greek.
std::string nameOfKey(Key key);
/// Whether this is the key's name, or the character that it types.
bool answersTo(Key key, std::string_view name);

} // namespace footlight::runtime
