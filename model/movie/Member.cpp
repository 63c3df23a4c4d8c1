#include "model/movie/Member.h"

namespace footlight::movie {

File File::of(std::string path, std::string bytes)
{
    return {std::move(path), std::make_shared<const std::string>(std::move(bytes))};
}

bool File::operator==(const File& other) const
{
    return path == other.path && (bytes == other.bytes || (bytes && other.bytes && *bytes == *other.bytes));
}

MemberType Member::type() const
{
    if (as<Bitmap>())
        return MemberType::Bitmap;
    if (as<Shape>())
        return MemberType::Shape;
    if (const Text* text = as<Text>()) {
        if (text->kind == TextKind::Text)
            return MemberType::Text;
        return text->kind == TextKind::Field ? MemberType::Field : MemberType::Button;
    }
    if (as<Sound>())
        return MemberType::Sound;
    return as<Script>() ? MemberType::Script : MemberType::Other;
}

bool Member::isScript(ScriptType type) const
{
    const Script* own = as<Script>();
    return own && own->type == type;
}

Point Member::regPoint(Size natural) const
{
    const Bitmap* bitmap = as<Bitmap>();
    return bitmap ? bitmap->regPoint.value_or(Point{natural.width / 2, natural.height / 2}) : Point{};
}

std::string Member::displayName() const
{
    return name.empty() ? "member " + std::to_string(slot.number) : name;
}

} // namespace footlight::movie
