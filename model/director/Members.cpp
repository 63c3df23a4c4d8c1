#include "model/director/Members.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/director/DrawnText.h"
#include "model/director/EmbeddedFonts.h"
#include "model/director/Scripts.h"
#include "model/director/StyledText.h"

namespace footlight::director {

namespace {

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
    , m_media(draft, neighbors)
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
                .approximated(translated("they were recovered from compiled code. The rights stay with the authors"));
    });
    // Twins would be saved as one file, and an edit to that file would change both.
    if (member.script && !m_scriptPaths.insert(foldCase(member.script->path)).second && !member.script->path.empty())
        member.script->path.insert(member.script->path.rfind('.'),
                                   ' ' + std::to_string(slot.cast) + '-' + std::to_string(slot.number));
    attempt([&](const Notebook& notes) { readContent(record, fonts, member, notes); });
    return member;
}

/// Each case sets the type before it reads what may be damaged.
void MemberImporter::readContent(const MemberRecord& record, const FontMap& fonts, movie::Member& member,
                                 const Notebook& notes)
{
    if (m_media.read(record, member, notes))
        return;
    const Reader& data = record.data;
    switch (record.type) {
    case StoredType::Field:
    case StoredType::Button:
        member.content = movie::Text{.kind = movie::TextKind::Field};
        member.content = readField(record, fonts, notes);
        return;
    case StoredType::RichText:
        member.content = movie::Text();
        if (isOnlyDrawn(record)) {
            member.content
                = movie::Bitmap{.file = fileFor(member, "png", pictureOfRichText(record)), .regPoint = Point()};
            return notes.approximated(translated("it is a picture, which is all that the file keeps of its looks"));
        }
        member.content = readRichText(record, notes);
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
    if (record.xtra == "font")
        member.content = movie::Font{fileFor(member, "ttf", fontFileOf(record, notes))};
    else if (record.type == StoredType::Palette)
        placeholder.file = fileFor(member, "gpl", paletteFile(readPalette(record.media("CLUT", "palette"))));
    else
        notes.dropped(
            translated("Footlight has no “%1” members, so a placeholder keeps its slot", placeholder.typeName));
}

} // namespace footlight::director
