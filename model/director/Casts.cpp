#include "model/director/Casts.h"

#include "model/base/Translation.h"
#include "model/director/HiddenParameters.h"
#include "model/director/Import.h"
#include "model/director/Members.h"
#include "model/director/Projector.h"
#include "model/director/Score.h"
#include "model/storage/Disk.h"

#include <deque>

namespace footlight::director {

namespace {

/// The casts that a cast's members refer to: a list of items that each begin with a cast's number.
std::vector<int> readCastLinks(const Reader& chunk)
{
    std::vector<int> links;
    if (chunk.isEmpty())
        return links;
    const Reader table = chunk.from(chunk.u32(0));
    const std::size_t count = table.u16(0);
    const Reader items = table.from(6 + 4 * count);
    links.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        const Reader item = items.between(table.u32(2 + 4 * index), table.u32(6 + 4 * index));
        links.push_back(item.has(0, 2) ? item.u16(0) : 0);
    }
    return links;
}

class CastImporter {
public:
    CastImporter(const QByteArray& encoding, Neighbors& neighbors, Draft& draft)
        : m_encoding(encoding)
        , m_neighbors(neighbors)
        , m_draft(draft)
    {
    }

    void run(const SourceFile& file, const QString& fileName)
    {
        movie::Settings settings = m_draft.movie.settings();
        settings.casts.clear();
        for (const CastEntry& entry : readCastList(file.container, file.config)) {
            const QString path = QString::fromStdString(file.charset.decode(entry.path, file.systemCodePage()));
            settings.casts.push_back({file.charset.decode(entry.name), lastPartOf(path).toStdString()});
            if (path.isEmpty())
                listMembers(file, entry, settings.casts);
            else
                listLinkedMembers(file, path, settings.casts);
        }
        if (file.config.version == 4 && settings.casts.size() == 1)
            listSharedMembers(file, fileName, settings.casts);
        m_draft.movie = *m_draft.movie.withSettings(std::move(settings));
        readMembers();
        m_draft.castLinks = {};
    }

private:
    struct Listed {

        const FontMap* fonts;
        const CompiledScripts* scripts; ///< Null if their table is damaged.
        Slot slot;
        std::optional<MemberRecord> record;
        std::string damage; ///< When there is no record.
    };

    Notebook notesOn(const movie::Cast& cast) { return m_draft.notesOn(translated("cast “%1”", cast.name)); }

    /// The members are those of the last cast.
    void listMembers(const SourceFile& file, const CastEntry& entry, const std::vector<movie::Cast>& casts)
    {
        FontMap& fonts = m_fonts.emplace_back();
        try {
            fonts = readFontMap(file, entry.owner);
        } catch (const Damage& damage) {
            notesOn(casts.back()).add(Note::Kind::Damaged, damage.what());
        }
        const CompiledScripts* scripts = nullptr;
        try {
            scripts = &m_scripts.emplace_back(file, entry.owner);
        } catch (const Damage& damage) {
            notesOn(casts.back()).add(Note::Kind::Damaged, damage.what());
        }
        try {
            m_links[static_cast<int>(casts.size())]
                = readCastLinks(file.container.child(entry.owner, "ccl ", "list of related casts"));
        } catch (const Damage& damage) {
            notesOn(casts.back()).add(Note::Kind::Damaged, damage.what());
        }
        const Reader table = file.container.child(entry.owner, "CAS*", "list of members");
        for (std::size_t index = 0; table.has(4 * index, 4); ++index) {
            const std::size_t id = table.u32(4 * index);
            const std::size_t number = std::max(entry.firstMember, 1) + index;
            if (id == 0)
                continue;
            if (number > movie::maxMemberNumber)
                return notesOn(casts.back()).dropped(translated("its members past number 32,000 are left out"));
            Listed& listed = m_listed.emplace_back(
                Listed{&fonts, scripts, {static_cast<int>(casts.size()), static_cast<int>(number)}});
            try {
                listed.record.emplace(file, id);
            } catch (const Damage& damage) {
                listed.damage = damage.what();
            }
        }
    }

    /// A projector's casts may be packed into it.
    std::optional<std::size_t> packedStartOf(const SourceFile& movie, const QString& path)
    {
        if (!m_packed)
            m_packed = startOfMovie(movie.bytes) > macBinaryHeaderSize ? packedFilesOf(movie.bytes)
                                                                       : std::vector<PackedFile>();
        return startOfPacked(*m_packed, path);
    }

    const SourceFile* openLinked(const SourceFile& movie, const QString& link)
    {
        const std::optional<std::size_t> start = packedStartOf(movie, link);
        const QString path = start ? QString::number(*start) : m_neighbors.find(link, {".cst", "", ".cxt", ".cct"});
        if (path.isEmpty() || m_files.contains(path))
            return path.isEmpty() ? nullptr : &m_files.at(path);
        if (start)
            return &m_files.try_emplace(path, movie.held, m_encoding, start).first->second;
        Result<std::string> bytes = storage::readFile(path, maxSourceBytes);
        if (!bytes)
            throw Damage(bytes.error().message);
        return &m_files.try_emplace(path, std::make_shared<const std::string>(*std::move(bytes)), m_encoding)
                    .first->second;
    }

    void listLinkedMembers(const SourceFile& movie, const QString& link, const std::vector<movie::Cast>& casts)
    {
        const Notebook notes = notesOn(casts.back());
        const std::string itsFile = translated("its file, “%1”, ", casts.back().link);
        try {
            if (const SourceFile* file = openLinked(movie, link))
                listMembers(*file, readCastList(file->container, file->config).front(), casts);
            else
                notes.add(Note::Kind::Missing, translated("%1is not beside the movie", itsFile));
        } catch (const Damage& damage) {
            notes.add(Note::Kind::Damaged, translated("%1cannot be imported: %2", itsFile, damage.what()));
        }
    }

    /// Director 4 lends every movie in a folder the members of one with a special name.
    void listSharedMembers(const SourceFile& movie, const QString& fileName, std::vector<movie::Cast>& casts)
    {
        for (const QString name : {"SHARED.DIR", "Shared Cast", "SHARED.DXR"}) {
            const QString path = m_neighbors.find(name);
            if (path.isEmpty())
                continue;
            if (QFileInfo(path).fileName() != fileName) {
                casts.push_back({"Shared", QFileInfo(path).fileName().toStdString(), true});
                listLinkedMembers(movie, name, casts);
            }
            return;
        }
    }

    void readMembers()
    {
        // Pictures need the palettes, and film loops the members, wherever those are.
        for (const Listed& listed : m_listed) {
            try {
                if (listed.record && listed.record->type == StoredType::Palette)
                    m_draft.palettes[listed.slot] = readPalette(listed.record->media("CLUT", "palette"));
            } catch (const Damage&) {
                continue; // It is reported with its member.
            }
        }
        MemberImporter importer(m_draft, m_neighbors);
        double done = 0;
        for (const Listed& listed : m_listed) {
            m_draft.advance(0.85 * done++ / static_cast<double>(m_listed.size()));
            m_draft.castLinks = m_links[listed.slot.cast];
            movie::Member member
                = listed.record ? importer.read(*listed.record, listed.slot, *listed.fonts, listed.scripts)
                                : movie::Member{m_draft.movie.nextMemberId(), listed.slot, {}, movie::Other{"damaged"}};
            if (member.script && m_draft.config.version == 4)
                member.script
                    = movie::File::of(member.script->path, withHiddenParametersRenamed(member.script->contents()));
            if (const Result<void> placed = m_draft.movie.put(member); !placed || !listed.record)
                m_draft.notesOn(member).add(Note::Kind::Damaged, listed.damage + placed.error().message);
        }
        for (const Listed& listed : m_listed) {
            const movie::Member* member = m_draft.movie.memberAt(listed.slot);
            if (!member || !member->as<movie::Clip>())
                continue;
            const Notebook notes = m_draft.notesOn(*member);
            m_draft.castLinks = m_links[listed.slot.cast];
            try {
                importFilmLoop(*listed.record, *member, m_draft);
            } catch (const Damage& damage) {
                notes.add(Note::Kind::Damaged, damage.what());
            }
        }
    }

    const QByteArray& m_encoding;
    Neighbors& m_neighbors;
    Draft& m_draft;
    std::optional<std::vector<PackedFile>> m_packed;
    std::map<QString, SourceFile> m_files;
    std::map<int, std::vector<int>> m_links; ///< By cast.
    std::deque<FontMap> m_fonts;
    std::deque<CompiledScripts> m_scripts;
    std::deque<Listed> m_listed;
};

} // namespace

void importCasts(const SourceFile& file, const QString& fileName, const QByteArray& encoding, Neighbors& neighbors,
                 Draft& draft)
{
    CastImporter(encoding, neighbors, draft).run(file, fileName);
}

} // namespace footlight::director
