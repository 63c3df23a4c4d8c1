#include "model/director/Members.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/director/Bitmaps.h"
#include "model/director/Scripts.h"
#include "model/director/Sounds.h"
#include "model/director/StyledText.h"
#include "model/format/Limits.h"
#include "model/media/Conversions.h"
#include "model/media/Raster.h"
#include "model/media/SoundFile.h"
#include "model/storage/Disk.h"
#include "model/storage/FileNames.h"

namespace footlight::director {

namespace {

movie::File fileFor(const movie::Member& member, const std::string& extension, std::string bytes)
{
    const std::string folder = extension == "ls" ? "scripts/" : "media/";
    const QString name = QString::fromStdString(member.displayName()).left(60) + u'.' + extension.c_str();
    return movie::File::of(folder + storage::portableName(name).toStdString(), std::move(bytes));
}

/// As Lingo's `type` calls it, which must not be the name of a type that Footlight has.
std::string placeholderType(const MemberRecord& record)
{
    static const std::map<StoredType, std::string> names{{StoredType::Palette, "palette"},
                                                         {StoredType::Picture, "picture"},
                                                         {StoredType::Movie, "movie"},
                                                         {StoredType::Video, "digitalVideo"},
                                                         {StoredType::Ole, "ole"}};
    if (const auto found = names.find(record.type); found != names.end())
        return found->second;
    bool isFree = !record.xtra.empty() && record.xtra.size() < 64;
    for (int type = 0; type <= static_cast<int>(MemberType::Other); ++type)
        isFree = isFree && !equalFolded(record.xtra, typeName(static_cast<MemberType>(type)));
    return isFree ? record.xtra : record.type == StoredType::Xtra ? "xtra" : "unknown";
}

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

/// Gives whether it had to be recovered.
bool readScript(const MemberRecord& record, const CompiledScripts* compiled, movie::Member& member,
                const Notebook& notes)
{
    ImportedScript script = importScript(record, compiled, notes);
    if (script.source.find_first_not_of(" \t\n") != std::string::npos || record.type == StoredType::Script)
        member.script = fileFor(member, "ls", std::move(script.source));
    return script.wasRecovered;
}

} // namespace

movie::Transition transitionOf(int type, int milliseconds, int chunkSize, bool isWholeStage, const Notebook& notes)
{
    movie::Transition transition{.duration = std::min(milliseconds, movie::maxTransitionDuration),
                                 .chunkSize = std::clamp(chunkSize, 1, movie::maxChunkSize),
                                 .changeArea = !isWholeStage};
    if (type >= 1 && type <= movie::lastDirectorTransition)
        transition.type = type;
    else
        notes.approximated(translated("a dissolve stands in for a transition that came from an Xtra"));
    return transition;
}

MemberImporter::MemberImporter(Draft& draft, Neighbors& neighbors)
    : m_draft(draft)
    , m_neighbors(neighbors)
{
}

movie::Member MemberImporter::read(const MemberRecord& record, Slot slot, const FontMap& fonts,
                                   const CompiledScripts* compiled)
{
    movie::Member member{.id = m_draft.movie.nextMemberId(), .slot = slot};
    if (record.type == StoredType::Script)
        member.script = movie::File::of({}, {});
    // Each part is tried whatever became of the others.
    const auto attempt = [&](auto read) {
        try {
            read(m_draft.notesOn(member));
        } catch (const Damage& damage) {
            m_draft.notesOn(member).add(Note::Kind::Damaged, damage.what());
        }
    };
    attempt([&](const Notebook&) {
        member.name = record.name();
        member.comments = record.comments();
    });
    attempt([&](const Notebook& notes) {
        if (readScript(record, compiled, member, notes))
            m_draft.notesOn(translated("the scripts"))
                .approximated(translated("they were recovered from compiled code, without their comments. The rights "
                                         "to this work stay with its authors"));
    });
    attempt([&](const Notebook& notes) { readContent(record, fonts, member, notes); });
    return member;
}

/// Each case sets the type before it reads what may be damaged.
void MemberImporter::readContent(const MemberRecord& record, const FontMap& fonts, movie::Member& member,
                                 const Notebook& notes)
{
    const Reader& data = record.data;
    switch (record.type) {
    case StoredType::Bitmap:
        return readBitmap(record, member, notes);
    case StoredType::Sound:
        return readSound(record, member, notes);
    case StoredType::Field:
    case StoredType::Button:
        member.content = movie::Text{.kind = movie::TextKind::Field};
        member.content = readField(record, fonts, notes);
        return;
    case StoredType::RichText:
        member.content = movie::Text();
        member.content = readRichText(record, notes);
        return;
    case StoredType::Shape:
        member.content = movie::Shape();
        member.content = readShape(data, notes);
        m_draft.sizes[member.id] = member.as<movie::Shape>()->size;
        return;
    case StoredType::FilmLoop:
        member.content = movie::Clip();
        member.content = movie::Clip::of({}, data.rect(0).normalized().size(), (data.u32(8) & 0x20) == 0);
        m_draft.sizes[member.id] = member.as<movie::Clip>()->box.size();
        return;
    case StoredType::Transition:
        member.content = movie::Transition();
        member.content = transitionOf(data.u8(2), data.u16(4), data.u8(1), (data.u8(3) & 1) != 0, notes);
        return;
    case StoredType::Script: {
        const int kind = data.has(0, 2) ? data.u16(0) : 1;
        member.content = movie::Script{kind == 3   ? movie::ScriptType::Movie
                                       : kind == 7 ? movie::ScriptType::Parent
                                                   : movie::ScriptType::Behavior};
        return;
    }
    default:
        break;
    }
    if (record.xtra == "text") {
        member.content = movie::Text();
        member.content = readStyledText(record, notes);
        return;
    }
    auto& placeholder = member.content.emplace<movie::Other>(movie::Other{placeholderType(record)});
    if (record.type == StoredType::Palette)
        placeholder.file = fileFor(member, "gpl", paletteFile(readPalette(record.media("CLUT", "palette"))));
    else
        notes.dropped(
            translated("Footlight has no “%1” members, so a placeholder keeps its slot", placeholder.typeName));
}

void MemberImporter::readBitmap(const MemberRecord& record, movie::Member& member, const Notebook& notes)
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
        const Reader alpha = record.media("ALFA", translated("picture's alpha"));
        // Packing makes a picture at most 64 times smaller.
        const bool hasAlpha = header.usesAlpha && std::cmp_less_equal(size->width * size->height, alpha.size() * 80);
        bitmap.file = hasAlpha ? fileFor(member, "png", pictureWithAlpha(kept.bytes(), alpha))
                               : fileFor(member, media::rasterFormat(media::borrowedBytes(kept.bytes())).toStdString(),
                                         std::string(kept.bytes()));
    } else if (record.has(MemberRecord::IsLinked)) {
        bitmap.file = linkedFile(record, MemberType::Bitmap, notes);
    } else {
        bitmap.file = fileFor(member, "svg", blankPicture(Pixels::isWithinLimits(header.size) ? header.size : Size()));
    }
}

void MemberImporter::readSound(const MemberRecord& record, movie::Member& member, const Notebook& notes)
{
    auto& sound = member.content.emplace<movie::Sound>();
    sound.loop = record.info.has(12, 4) && !record.has(MemberRecord::PlaysOnce) && !record.has(MemberRecord::IsLinked);
    if (std::string bytes = soundFileOf(record); !bytes.empty()) {
        const char* extension = bytes.starts_with("RIFF") ? "wav" : bytes.starts_with("FORM") ? "aiff" : "mp3";
        sound.file = fileFor(member, extension, std::move(bytes));
    } else {
        sound.file = linkedFile(record, MemberType::Sound, notes);
    }
    if (const Reader cues = record.media("cupt", translated("list of cue points")); cues.has(0, 4) && cues.u32(0) > 0)
        notes.dropped(translated("its cue points are left out"));
}

/// Only what really is a picture or a sound is copied into the movie.
movie::File MemberImporter::linkedFile(const MemberRecord& record, MemberType type, const Notebook& notes)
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
        if (bytes
            && (type == MemberType::Sound ? media::isSound(*bytes) : media::isRaster(media::borrowedBytes(*bytes))))
            place->second = movie::File::of(missing.path, *std::move(bytes));
    }
    if (!place->second.bytes)
        notes.add(Note::Kind::Damaged,
                  translated("its linked file “%1” is not in a format that Footlight reads", name));
    return place->second;
}

} // namespace footlight::director
