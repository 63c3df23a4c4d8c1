#include "model/movie/Member.h"

#include <algorithm>

namespace footlight::movie {

File File::of(std::string path, std::string bytes)
{
    return {std::move(path), std::make_shared<const std::string>(std::move(bytes))};
}

bool File::operator==(const File& other) const
{
    return path == other.path && (bytes == other.bytes || (bytes && other.bytes && *bytes == *other.bytes));
}

int FilmLoop::length() const
{
    return sprites.empty() ? 1 : std::ranges::max_element(sprites, {}, &Span::end)->end;
}

Frame FilmLoop::frameAfter(int elapsed) const
{
    elapsed = std::max(elapsed, 0);
    return 1 + (loop ? elapsed % length() : std::min(elapsed, length() - 1));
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
    if (as<FilmLoop>())
        return MemberType::FilmLoop;
    if (as<Transition>())
        return MemberType::Transition;
    if (as<Sound>())
        return MemberType::Sound;
    return as<Script>() ? MemberType::Script : MemberType::Other;
}

bool Member::isScript(ScriptType type) const
{
    const Script* own = as<Script>();
    return own && own->type == type;
}

const File* Member::mediaFile() const
{
    if (const auto* bitmap = as<Bitmap>())
        return &bitmap->file;
    if (const auto* sound = as<Sound>())
        return &sound->file;
    const auto* other = as<Other>();
    return other && other->file ? &*other->file : nullptr;
}

const File* Member::definingFile() const
{
    if (as<Script>())
        return script ? &*script : nullptr;
    return as<Other>() ? nullptr : mediaFile();
}

Point Member::regPoint(Size natural) const
{
    const Point center{natural.width / 2, natural.height / 2};
    if (const Bitmap* bitmap = as<Bitmap>())
        return bitmap->regPoint.value_or(center);
    return as<FilmLoop>() ? center : Point{};
}

std::string Member::displayName() const
{
    return name.empty() ? "member " + std::to_string(slot.number) : name;
}

} // namespace footlight::movie
