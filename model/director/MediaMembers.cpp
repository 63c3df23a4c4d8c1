#include "model/director/MediaMembers.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/director/Bitmaps.h"
#include "model/director/LinkedVideo.h"
#include "model/director/Pict.h"
#include "model/director/ShockwaveAudio.h"
#include "model/director/Sounds.h"
#include "model/director/VectorShapes.h"
#include "model/format/Limits.h"
#include "model/media/Conversions.h"
#include "model/media/Raster.h"
#include "model/media/SoundFile.h"
#include "model/storage/Disk.h"
#include "model/storage/FileNames.h"

namespace footlight::director {

namespace {

const char* extensionOfPict(std::string_view picture)
{
    return picture.starts_with("<svg") ? "svg" : "png";
}

/// The Xtra keeps the address among its settings, which are not described.
std::string addressOfStream(const MemberRecord& record)
{
    if (std::string path = record.filePath(); !path.empty())
        return path;
    for (std::size_t at = 0; record.data.has(at);) {
        const std::string_view words = record.data.from(at).terminatedString();
        const std::string_view extension = words.substr(words.size() - std::min<std::size_t>(words.size(), 4));
        if (equalFolded(extension, ".swa") || equalFolded(extension, ".mp3"))
            return record.file.charset.decode(words.substr(words.front() < ' ' && words.front() > 0 ? 1 : 0));
        at += words.size() + 1;
    }
    return {};
}

/// The file as Footlight can use it. Without bytes if it is not of the type.
movie::File usableFile(const std::string& path, std::string bytes, MemberType type, const Notebook& notes)
{
    constexpr std::size_t pictHeaderSize = 512;
    const Reader file(bytes, "linked file");
    if (std::string mp3 = type == MemberType::Sound ? mp3OfShockwaveFile(file) : ""; !mp3.empty())
        return movie::File::of(path + ".mp3", std::move(mp3));
    if (type == MemberType::Bitmap && file.has(pictHeaderSize) && isPict(file.from(pictHeaderSize))) {
        const std::string picture = pictureOfPict(file.from(pictHeaderSize), notes);
        return movie::File::of(path + '.' + extensionOfPict(picture), picture);
    }
    const bool isUsable
        = type == MemberType::Sound ? media::isSound(bytes) : media::isRaster(media::borrowedBytes(bytes));
    return isUsable ? movie::File::of(path, std::move(bytes)) : movie::File{.path = path};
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
        readShape(record.data, member);
    } else if (record.type == StoredType::Picture) {
        auto& bitmap = member.content.emplace<movie::Bitmap>();
        bitmap.isPict = true;
        const Reader stored = record.media("PICT", "picture");
        if (stored.isEmpty()) {
            bitmap.file = linkedFile(record.filePath(), MemberType::Bitmap, notes);
        } else {
            const std::string picture = pictureOfPict(stored, notes);
            bitmap.file = fileFor(member, extensionOfPict(picture), picture);
            m_draft.sizes[member.id] = stored.rect(2).size();
        }
    } else if (record.type == StoredType::Video || equalFolded(record.xtra, "quickTimeMedia")) {
        readVideo(record, member, notes);
    } else if (equalFolded(record.xtra, "vectorShape")) {
        m_draft.sizes[member.id] = {1, 1};
        member.content = movie::VectorShape();
        member.content = readVectorShape(record.data);
        m_draft.sizes[member.id] = sizeOfVectorShape(record.data);
    } else if (equalFolded(record.xtra, "swa")) {
        member.content = movie::Sound();
        member.content = movie::Sound{.file = linkedFile(addressOfStream(record), MemberType::Sound, notes)};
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
        bitmap.file = linkedFile(record.filePath(), MemberType::Bitmap, notes);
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
        sound.file = linkedFile(record.filePath(), MemberType::Sound, notes);
    }
    sound.cues.points = cuePointsOf(record);
}

void MediaImporter::readShape(const Reader& data, movie::Member& member)
{
    constexpr int lastPattern = 64;
    auto& shape = member.content.emplace<movie::Shape>();
    shape = {.kind = static_cast<movie::ShapeKind>(std::clamp(data.u16(0), 1, 4) - 1),
             .size = data.rect(2).normalized().size(),
             .filled = data.u8(14) != 0,
             .lineSize = std::max((data.u8(15) & 15) - 1, 0),
             .lineDirection = data.u8(16) == 6 ? movie::LineDirection::Rising : movie::LineDirection::Falling};
    m_draft.sizes[member.id] = shape.size;
    if (shape.filled && shape.kind != movie::ShapeKind::Line && data.u16(10) > 1 && data.u16(10) <= lastPattern)
        m_draft.patterns[member.id] = data.u16(10);
}

/// A video that cannot be had leaves a placeholder.
void MediaImporter::readVideo(const MemberRecord& record, movie::Member& member, const Notebook& notes)
{
    member.content = movie::Other{record.xtra.empty() ? "digitalVideo" : record.xtra};
    const QString wanted = QString::fromStdString(record.filePath());
    const std::string name = lastPartOf(wanted).toStdString();
    const QString path = m_neighbors.find(wanted, {".mov", ".mp4"});
    if (path.isEmpty())
        return notes.add(Note::Kind::Missing, name.empty()
                                                  ? translated("it is empty")
                                                  : translated("its video “%1” is not beside the movie", name));
    if (!m_videos.contains(path))
        m_videos.emplace(path, importLinkedVideo(path, member, m_draft));
    const Result<movie::Video>& video = m_videos.at(path);
    if (!video)
        return notes.dropped(translated("its video “%1” cannot be used: %2", name, video.error().message));
    member.content = *video;
    m_draft.sizes[member.id] = video->size;
    notes.approximated(translated("it plays once from its start, with no controller, whatever its settings were"));
}

/// Only what really is a picture or a sound is copied into the movie.
movie::File MediaImporter::linkedFile(const std::string& link, MemberType type, const Notebook& notes)
{
    const QString wanted = QString::fromStdString(link);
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
        if (Result<std::string> bytes = storage::readFile(path, format::maxFileBytes))
            place->second = usableFile(missing.path, *std::move(bytes), type, notes);
    }
    if (!place->second.bytes)
        notes.add(Note::Kind::Damaged,
                  translated("its linked file “%1” is not in a format that Footlight reads", name));
    return place->second;
}

} // namespace footlight::director
