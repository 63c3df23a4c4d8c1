#include "model/director/MediaMembers.h"

#include "model/base/Translation.h"
#include "model/director/Bitmaps.h"
#include "model/director/ShockwaveAudio.h"
#include "model/director/Sounds.h"
#include "model/format/Limits.h"
#include "model/media/Conversions.h"
#include "model/media/Raster.h"
#include "model/media/SoundFile.h"
#include "model/storage/Disk.h"
#include "model/storage/FileNames.h"

namespace footlight::director {

namespace {

movie::Shape readShape(const Reader& data, const Notebook& notes)
{
    const movie::Shape shape{.kind = static_cast<movie::ShapeKind>(std::clamp(data.u16(0), 1, 4) - 1),
                             .size = data.rect(2).normalized().size(),
                             .filled = data.u8(14) != 0,
                             .lineSize = std::max((data.u8(15) & 15) - 1, 0),
                             .lineDirection
                             = data.u8(16) == 6 ? movie::LineDirection::Rising : movie::LineDirection::Falling};
    if (shape.filled && shape.kind != movie::ShapeKind::Line && data.u16(10) > 1)
        notes.approximated(translated("it is filled with a plain color in place of pattern %1", data.u16(10)));
    return shape;
}

} // namespace

movie::File fileFor(const movie::Member& member, const std::string& extension, std::string bytes)
{
    const std::string folder = extension == "ls" ? "scripts/" : "media/";
    const QString name = QString::fromStdString(member.displayName()).left(60) + u'.' + extension.c_str();
    return movie::File::of(folder + storage::portableName(name).toStdString(), std::move(bytes));
}

MediaImporter::MediaImporter(Draft& draft, Neighbors& neighbors)
    : m_draft(draft)
    , m_neighbors(neighbors)
{
}

bool MediaImporter::read(const MemberRecord& record, movie::Member& member, const Notebook& notes)
{
    if (record.type == StoredType::Bitmap) {
        readBitmap(record, member, notes);
    } else if (record.type == StoredType::Sound) {
        readSound(record, member, notes);
    } else if (record.type == StoredType::Shape) {
        member.content = movie::Shape();
        member.content = readShape(record.data, notes);
        m_draft.sizes[member.id] = member.as<movie::Shape>()->size;
    } else {
        return false;
    }
    return true;
}

void MediaImporter::readBitmap(const MemberRecord& record, movie::Member& member, const Notebook& notes)
{
    auto& bitmap = member.content.emplace<movie::Bitmap>();
    const BitmapHeader header(record);
    bitmap.regPoint = header.regPoint;
    m_draft.sizes[member.id] = header.size;
    if (record.has(MemberRecord::HilitesItself))
        notes.approximated(translated("it does not light up when it is clicked"));

    if (const Reader pixels = record.media("BITD", "picture"); !pixels.isEmpty() && !header.size.isEmpty()) {
        const bool isIndexed = header.depth == 1 || header.depth == 2 || header.depth == 4 || header.depth == 8;
        const Slot which = header.depth == 1 ? Slot{1, macPaletteId} : header.palette;
        const Palette palette = isIndexed ? m_draft.paletteAt(which, member.slot.cast, header.depth, notes) : Palette();
        bitmap.file = fileFor(member, "png", pictureOfPixels(header, pixels, palette));
    } else if (const Reader kept = record.media("ediM", "picture"); !kept.isEmpty()) {
        const Result<Size> size = media::measureRaster(media::borrowedBytes(kept.bytes()));
        if (!size)
            throw Damage(translated("the picture cannot be used: %1", size.error().message));
        const Reader alpha = header.usesAlpha ? record.media("ALFA", "picture's alpha") : Reader();
        // Packing makes a picture at most 64 times smaller.
        const bool hasAlpha = std::cmp_less_equal(size->width * size->height, alpha.size() * 80);
        std::string bytes = hasAlpha ? pictureWithAlpha(kept.bytes(), *size, alpha) : std::string(kept.bytes());
        const std::string extension = media::rasterFormat(media::borrowedBytes(bytes)).toStdString();
        bitmap.file = fileFor(member, extension, std::move(bytes));
    } else if (record.has(MemberRecord::IsLinked)) {
        bitmap.file = linkedFile(record, MemberType::Bitmap, notes);
    } else {
        bitmap.file = fileFor(member, "svg", blankPicture(Pixels::isWithinLimits(header.size) ? header.size : Size()));
    }
}

void MediaImporter::readSound(const MemberRecord& record, movie::Member& member, const Notebook& notes)
{
    auto& sound = member.content.emplace<movie::Sound>();
    sound.loop = record.info.has(12, 4) && !record.has(MemberRecord::PlaysOnce) && !record.has(MemberRecord::IsLinked);
    if (std::string bytes = soundFileOf(record); !bytes.empty()) {
        const char* extension = bytes.starts_with("RIFF") ? "wav" : bytes.starts_with("FORM") ? "aiff" : "mp3";
        sound.file = fileFor(member, extension, std::move(bytes));
    } else {
        sound.file = linkedFile(record, MemberType::Sound, notes);
    }
    sound.cues.points = cuePointsOf(record);
}

/// Only what really is a picture or a sound is copied into the movie.
movie::File MediaImporter::linkedFile(const MemberRecord& record, MemberType type, const Notebook& notes)
{
    const QString wanted = QString::fromStdString(record.filePath());
    const std::string name = lastPartOf(wanted).toStdString();
    if (name.empty()) {
        notes.add(Note::Kind::Missing, translated("it is empty"));
        return {};
    }
    const QString path = m_neighbors.find(wanted);
    movie::File missing{.path = "media/" + storage::portableName(lastPartOf(wanted)).toStdString()};
    if (path.isEmpty()) {
        notes.add(Note::Kind::Missing, translated("its linked file “%1” is not beside the movie", name));
        return missing;
    }
    const auto [place, isNew] = m_linked.try_emplace({path, type}, missing);
    if (isNew) {
        Result<std::string> bytes = storage::readFile(path, format::maxFileBytes);
        if (std::string mp3 = bytes ? mp3OfShockwaveFile({*bytes, "sound"}) : "";
            !mp3.empty() && type == MemberType::Sound)
            place->second = movie::File::of(missing.path + ".mp3", std::move(mp3));
        else if (bytes
                 && (type == MemberType::Sound ? media::isSound(*bytes)
                                               : media::isRaster(media::borrowedBytes(*bytes))))
            place->second = movie::File::of(missing.path, *std::move(bytes));
    }
    if (!place->second.bytes)
        notes.add(Note::Kind::Damaged,
                  translated("its linked file “%1” is not in a format that Footlight reads", name));
    return place->second;
}

} // namespace footlight::director
