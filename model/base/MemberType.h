#pragma once

#include <string_view>

namespace footlight::inline base {

/// The types that sprites can show come first, and `Other` last. That is a member of a kind that this version cannot
/// use. It keeps its slot and its data.
enum class MemberType {
    Bitmap,
    Shape,
    VectorShape,
    Text,
    Field,
    Button,
    Clip,
    Video,
    TileMap,
    Emitter,
    Camera,
    Sound,
    Transition,
    Script,
    Font,
    Other
};

/// The type's name in files and in Lingo.
constexpr std::string_view typeName(MemberType type)
{
    switch (type) {
    case MemberType::Bitmap:
        return "bitmap";
    case MemberType::Shape:
        return "shape";
    case MemberType::VectorShape:
        return "vectorShape";
    case MemberType::Video:
        return "digitalVideo";
    case MemberType::Text:
        return "text";
    case MemberType::Field:
        return "field";
    case MemberType::Button:
        return "button";
    case MemberType::Clip:
        return "filmLoop";
    case MemberType::TileMap:
        return "tileMap";
    case MemberType::Emitter:
        return "particles";
    case MemberType::Camera:
        return "camera";
    case MemberType::Sound:
        return "sound";
    case MemberType::Transition:
        return "transition";
    case MemberType::Script:
        return "script";
    case MemberType::Font:
        return "font";
    case MemberType::Other:
        break;
    }
    return "other";
}

/// Whether a member of this type can be shown by a sprite.
constexpr bool isVisual(MemberType type)
{
    return type <= MemberType::Camera;
}

} // namespace footlight::inline base
