#pragma once

#include <string_view>

namespace footlight::inline base {

/// `Other` is a member of a kind that this version cannot use. It keeps its slot and its data.
enum class MemberType { Bitmap, Shape, Text, Field, Button, FilmLoop, Sound, Transition, Script, Other };

/// The type's name in files and in Lingo.
constexpr std::string_view typeName(MemberType type)
{
    constexpr std::string_view names[]
        = {"bitmap", "shape", "text", "field", "button", "filmLoop", "sound", "transition", "script", "other"};
    return names[static_cast<int>(type)];
}

/// Whether a member of this type can be shown by a sprite.
constexpr bool isVisual(MemberType type)
{
    return type <= MemberType::FilmLoop;
}

} // namespace footlight::inline base
