#include "model/director/Casts.h"

#include "model/base/Translation.h"
#include "model/director/Import.h"
#include "model/director/Members.h"
#include "model/director/Score.h"
#include "model/storage/Disk.h"

#include <deque>

namespace footlight::director {

namespace {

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
                listLinkedMembers(m_neighbors.find(path, {".cst", "", ".cxt", ".cct"}), settings.casts);
        }
        if (file.config.version == 4 && settings.casts.size() == 1)
            listSharedMembers(fileName, settings.casts);
        m_draft.movie = *m_draft.movie.withSettings(std::move(settings));
        readMembers();
    }

private:
    struct Listed {

        const FontMap* fonts;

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
        const Reader table = file.container.child(entry.owner, "CAS*", translated("list of members"));
        for (std::size_t index = 0; table.has(4 * index, 4); ++index) {
            const std::size_t id = table.u32(4 * index);
            const std::size_t number = std::max(entry.firstMember, 1) + index;
            if (id == 0)
                continue;
            if (number > movie::maxMemberNumber)
                return notesOn(casts.back()).dropped(translated("its members past number 32,000 are left out"));
            Listed& listed
                = m_listed.emplace_back(Listed{&fonts, {static_cast<int>(casts.size()), static_cast<int>(number)}});
            try {
                listed.record.emplace(file, id);
            } catch (const Damage& damage) {
                listed.damage = damage.what();
            }
        }
    }

    void listLinkedMembers(const QString& path, const std::vector<movie::Cast>& casts)
    {
        const Notebook notes = notesOn(casts.back());
        const std::string itsFile = translated("its file, “%1”, ", casts.back().link);
        if (path.isEmpty())
            return notes.add(Note::Kind::Missing, translated("%1is not beside the movie", itsFile));
        try {
            auto found = m_files.find(path);
            if (found == m_files.end()) {
                Result<std::string> bytes = storage::readFile(path, maxSourceBytes);
                if (!bytes)
                    throw Damage(bytes.error().message);
                found = m_files.try_emplace(path, *std::move(bytes), m_encoding).first;
            }
            const SourceFile& file = found->second;
            listMembers(file, readCastList(file.container, file.config).front(), casts);
        } catch (const Damage& damage) {
            notes.add(Note::Kind::Damaged, translated("%1cannot be imported: %2", itsFile, damage.what()));
        }
    }

    /// Director 4 lends every movie in a folder the members of one with a special name.
    void listSharedMembers(const QString& fileName, std::vector<movie::Cast>& casts)
    {
        for (const QString name : {"SHARED.DIR", "Shared Cast", "SHARED.DXR"}) {
            const QString path = m_neighbors.find(name);
            if (path.isEmpty())
                continue;
            if (QFileInfo(path).fileName() != fileName) {
                casts.push_back({"Shared", QFileInfo(path).fileName().toStdString(), true});
                listLinkedMembers(path, casts);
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
            const movie::Member member
                = listed.record ? importer.read(*listed.record, listed.slot, *listed.fonts)
                                : movie::Member{m_draft.movie.nextMemberId(), listed.slot, {}, movie::Other{"damaged"}};
            if (const Result<void> placed = m_draft.movie.put(member); !placed || !listed.record)
                m_draft.notesOn(member).add(Note::Kind::Damaged, listed.damage + placed.error().message);
        }
        for (const Listed& listed : m_listed) {
            const movie::Member* member = m_draft.movie.memberAt(listed.slot);
            if (!member || !member->as<movie::Clip>())
                continue;
            const Notebook notes = m_draft.notesOn(*member);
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
    std::map<QString, SourceFile> m_files;
    std::deque<FontMap> m_fonts;
    std::deque<Listed> m_listed;
};

} // namespace

void importCasts(const SourceFile& file, const QString& fileName, const QByteArray& encoding, Neighbors& neighbors,
                 Draft& draft)
{
    CastImporter(encoding, neighbors, draft).run(file, fileName);
}

} // namespace footlight::director
