#include "model/publish/PlayerPictures.h"

#include "model/base/Unicode.h"
#include "model/media/Conversions.h"
#include "model/media/Raster.h"
#include "model/publish/Icon.h"

namespace footlight::publish {

namespace {

/// Goes by the content. Empty for a member that is no picture of pixels.
QString pictureFormatOf(const movie::Member& member)
{
    const auto* bitmap = member.as<movie::Bitmap>();
    if (!bitmap || !bitmap->file.bytes)
        return {};
    return QString::fromLatin1(media::rasterFormat(media::borrowedBytes(*bitmap->file.bytes)));
}

/// A script can import any file, and a drawing can hold pictures of any kind, perhaps compressed.
bool mayShowAnyFormat(const movie::Member& member)
{
    if (member.script && foldCase(member.script->contents()).find("importfileinto") != std::string::npos)
        return true;
    const auto* bitmap = member.as<movie::Bitmap>();
    const std::string_view drawing = bitmap && pictureFormatOf(member).isEmpty() ? bitmap->file.contents() : "";
    return drawing.starts_with("\x1f\x8b") || drawing.find("data:") != std::string_view::npos;
}

} // namespace

QSet<QString> allPluginFormats()
{
    return {"gif", "jpeg", "webp"};
}

movie::Movie withPlayablePictures(const movie::Movie& movie)
{
    const QSet<QString> playable = allPluginFormats() + QSet<QString>{"bmp", "pbm", "pgm", "png", "ppm"};
    movie::Movie converted = movie;
    for (const movie::Member* member : movie.members()) {
        if (const QString format = pictureFormatOf(*member); format.isEmpty() || playable.contains(format))
            continue;
        const auto* bitmap = member->as<movie::Bitmap>();
        const Result<QImage> image = media::decodeRaster(media::borrowedBytes(*bitmap->file.bytes));
        std::string png = image ? encoded(*image) : std::string();
        if (png.empty())
            continue;
        movie::Member copy = *member;
        copy.as<movie::Bitmap>()->file = movie::File::of(bitmap->file.path + ".png", std::move(png));
        std::ignore = converted.put(std::move(copy));
    }
    return converted;
}

QSet<QString> pluginFormatsOf(const movie::Movie& movie)
{
    QSet<QString> formats;
    for (const movie::Member* member : movie.members()) {
        if (mayShowAnyFormat(*member))
            return allPluginFormats();
        formats.insert(pictureFormatOf(*member));
    }
    return formats & allPluginFormats();
}

} // namespace footlight::publish
