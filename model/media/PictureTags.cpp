#include "model/media/PictureTags.h"

#include "model/media/Conversions.h"
#include "model/media/Inflate.h"
#include "model/media/TiffDirectory.h"

#include <map>

namespace footlight::media {

namespace {

using namespace std::string_view_literals;

constexpr std::string_view exifMark = "Exif\0\0"sv;

QImageIOHandler::Transformations turnInExif(std::string_view exif)
{
    using Turn = QImageIOHandler;
    constexpr std::array turns{Turn::TransformationNone,
                               Turn::TransformationMirror,
                               Turn::TransformationRotate180,
                               Turn::TransformationFlip,
                               Turn::TransformationFlipAndRotate90,
                               Turn::TransformationRotate90,
                               Turn::TransformationMirrorAndRotate90,
                               Turn::TransformationRotate270};
    const TiffDirectory directory(exif.substr(exif.starts_with(exifMark) ? exifMark.size() : 0));
    const std::uint64_t index = directory.number(TiffDirectory::Orientation) - 1;
    return index < turns.size() ? turns[index] : Turn::TransformationNone;
}

PictureTags tagsOfPng(FileFields file)
{
    constexpr qsizetype largestProfile = 16 << 20;
    constexpr double unit = 100'000;
    PictureTags tags;
    bool saysSrgb = false;
    for (std::size_t at = 8; at < file.bytes.size(); at += std::size_t{12} + file.u32(at)) {
        const std::string_view type = file.part(at + 4, 4);
        const FileFields chunk{file.part(at + 8, file.u32(at)), true};
        if (type == "iCCP" && tags.colors.profile.isEmpty()) {
            const Result<QByteArray> profile = inflated(chunk.part(chunk.bytes.find('\0') + 2), largestProfile);
            tags.colors.profile = profile ? *profile : QByteArray("damaged");
        } else if (type == "gAMA" && chunk.u32(0) > 0) {
            tags.colors.gamma = unit / chunk.u32(0);
        } else if (type == "cHRM") {
            auto& points = tags.colors.whiteAndPrimaries.emplace();
            for (std::size_t index = 0; index < points.size(); ++index)
                points[index] = QPointF(chunk.u32(8 * index), chunk.u32(8 * index + 4)) / unit;
        } else if (type == "eXIf") {
            tags.turn = turnInExif(chunk.bytes);
        } else if (type == "IEND") {
            break;
        }
        saysSrgb |= type == "sRGB";
    }
    if (saysSrgb)
        tags.colors = {.profile = tags.colors.profile};
    return tags;
}

PictureTags tagsOfJpeg(FileFields file)
{
    constexpr std::string_view profileMark = "ICC_PROFILE\0"sv;
    constexpr std::uint32_t startOfScan = 0xda;
    PictureTags tags;
    std::map<std::uint32_t, std::string_view> profileParts;
    // Searching for each marker passes over the stray bytes that decoders put up with.
    for (std::size_t at = 2; (at = file.bytes.find('\xff', at)) != std::string_view::npos;) {
        const std::uint32_t marker = file.u8(at + 1);
        if (marker == startOfScan)
            break;
        if (marker == 0xff || marker == 0) {
            ++at;
            continue;
        }
        const FileFields segment{file.part(at + 4, std::max(file.u16(at + 2), 2U) - 2), true};
        const bool startsFrame = (marker & 0xf0) == 0xc0 && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
        if (startsFrame)
            tags.isCmyk = segment.u8(5) == 4;
        else if (marker == 0xe1 && segment.bytes.starts_with(exifMark) && !tags.turn)
            tags.turn = turnInExif(segment.bytes);
        else if (marker == 0xe2 && segment.bytes.starts_with(profileMark))
            profileParts[segment.u8(profileMark.size())] = segment.part(profileMark.size() + 2);
        at += 4 + segment.bytes.size();
    }
    for (const auto& [number, part] : profileParts)
        tags.colors.profile.append(part);
    return tags;
}

PictureTags tagsOfWebp(FileFields file)
{
    PictureTags tags;
    for (std::size_t at = 12; at < file.bytes.size(); at += (std::size_t{9} + file.u32(at + 4)) / 2 * 2) {
        const std::string_view chunk = file.part(at + 8, file.u32(at + 4));
        if (file.part(at, 4) == "ICCP")
            tags.colors.profile = borrowedBytes(chunk);
        else if (file.part(at, 4) == "EXIF")
            tags.turn = turnInExif(chunk);
    }
    return tags;
}

PictureTags tagsOfTiff(std::string_view file)
{
    const TiffDirectory directory(file);
    const std::uint64_t channels = directory.number(TiffDirectory::SamplesPerPixel);
    const bool isCmyk = directory.number(TiffDirectory::Photometric) == TiffDirectory::photometricInks && channels >= 4;
    return {.colors = {.profile = borrowedBytes(directory.values(TiffDirectory::IccProfile))},
            .turn = turnInExif(file),
            .isCmyk = isCmyk,
            .hasUnreadAlpha = isCmyk && directory.number(TiffDirectory::ExtraSamples) != 0};
}

PictureTags tagsOfBmp(FileFields file)
{
    constexpr std::uint32_t version5Length = 124;
    const FileFields header{file.part(14)};
    if (header.u32(0) != version5Length || header.part(56, 4) != "DEBM")
        return {};
    return {.colors = {.profile = borrowedBytes(header.part(header.u32(112), header.u32(116)))}};
}

} // namespace

PictureTags pictureTags(const QByteArray& bytes, const QByteArray& format)
{
    const std::string_view file = viewOf(bytes);
    return format == "png"    ? tagsOfPng({file, true})
           : format == "jpeg" ? tagsOfJpeg({file, true})
           : format == "webp" ? tagsOfWebp({file})
           : format == "tiff" ? tagsOfTiff(file)
           : format == "bmp"  ? tagsOfBmp({file})
                              : PictureTags();
}

QImage asShown(QImage stored, const PictureTags& tags)
{
    if (stored.isNull())
        return stored;
    QImage image = tags.isCmyk ? inksToSrgb(std::move(stored), tags.colors) : toSrgb(std::move(stored), tags.colors);
    image.mirror(tags.turn.testFlag(QImageIOHandler::TransformationMirror),
                 tags.turn.testFlag(QImageIOHandler::TransformationFlip));
    if (tags.turn.testFlag(QImageIOHandler::TransformationRotate90))
        return image.transformed(QTransform().rotate(90));
    return image;
}

} // namespace footlight::media
