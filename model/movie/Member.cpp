#include "model/movie/Member.h"

#include <algorithm>

namespace footlight::movie {

File File::of(std::string path, std::string bytes)
{
    return {std::move(path), std::make_shared<const std::string>(std::move(bytes))};
}

std::string File::read(std::int64_t offset, std::int64_t count) const
{
    if (offset < 0 || offset >= size() || count <= 0)
        return {};
    count = std::min(count, size() - offset);
    return large ? large->read(offset, count) : bytes->substr(offset, count);
}

bool File::operator==(const File& other) const
{
    // A large file has a hash of its bytes in its path.
    return path == other.path && size() == other.size() && isMissing() == other.isMissing()
           && (bytes == other.bytes || (bytes && other.bytes && *bytes == *other.bytes));
}

CastFonts::CastFonts(std::vector<Entry> entries)
    : m_entries(std::make_shared<const std::vector<Entry>>(std::move(entries)))
{
}

bool CastFonts::operator==(const CastFonts& other) const
{
    return m_entries == other.m_entries || std::ranges::equal(entries(), other.entries());
}

MemberType Member::type() const
{
    return visit(
        [](const Bitmap&) { return MemberType::Bitmap; }, [](const Shape&) { return MemberType::Shape; },
        [](const Text& text) {
            if (text.kind == TextKind::Text)
                return MemberType::Text;
            return text.kind == TextKind::Field ? MemberType::Field : MemberType::Button;
        },
        [](const Clip&) { return MemberType::Clip; }, [](const VectorShape&) { return MemberType::VectorShape; },
        [](const Video&) { return MemberType::Video; }, [](const TileMap&) { return MemberType::TileMap; },
        [](const Emitter&) { return MemberType::Emitter; }, [](const Camera&) { return MemberType::Camera; },
        [](const Sound&) { return MemberType::Sound; }, [](const Transition&) { return MemberType::Transition; },
        [](const Script&) { return MemberType::Script; }, [](const Font&) { return MemberType::Font; },
        [](const Other&) { return MemberType::Other; });
}

std::string_view Member::nameOfType() const
{
    if (const auto* other = as<Other>())
        return other->typeName;
    return as<Bitmap>() && as<Bitmap>()->isPict ? std::string_view("picture") : typeName(type());
}

bool Member::isScript(ScriptType type) const
{
    const Script* own = as<Script>();
    return own && own->type == type;
}

const File* Member::mediaFile() const
{
    return visit([](const OneOf<Bitmap, Sound, Video, Font> auto& media) { return &media.file; },
                 [](const Other& other) { return other.file ? &*other.file : nullptr; },
                 [](const OneOf<Shape, VectorShape, Text, Clip, TileMap, Emitter, Camera, Transition, Script> auto&)
                     -> const File* { return nullptr; });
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
    return visit(
        [center](const Bitmap& bitmap) { return bitmap.regPoint.value_or(center); },
        [](const Clip& clip) { return clip.regPoint() - clip.box.topLeft(); },
        [](const VectorShape& shape) { return Point() - shape.box().topLeft(); },
        [center](const OneOf<Video, Emitter, Camera> auto&) { return center; },
        [](const OneOf<Shape, Text, TileMap, Sound, Transition, Script, Font, Other> auto&) { return Point{}; });
}

std::string Member::displayName() const
{
    return name.empty() ? "member " + std::to_string(slot.number) : name;
}

} // namespace footlight::movie
