#pragma once

#include <string_view>

namespace footlight::director {

/// The kinds of thing whose properties old Lingo compiles to numbers.
enum class PropertyGroup {
    System,
    ChunkCount,
    Menu,
    MenuItem,
    Sound,
    Sprite = 6,
    Setting,
    Count,
    Member,
    MemberChunk,
    Field,
    FieldChunk,
    ScriptChunk = 21
};

/// As it follows `the`. Empty if it is unknown.
std::string_view numberedProperty(PropertyGroup group, int number);

} // namespace footlight::director
