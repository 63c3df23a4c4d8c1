#pragma once

#include "model/director/Draft.h"
#include "model/director/MemberRecord.h"
#include "model/director/Neighbors.h"

namespace footlight::director {

/// A file that is named after its member.
movie::File fileFor(const movie::Member& member, const std::string& extension, std::string bytes);

/// Reads the members that are pictures, shapes, sounds and videos, with the files that they link to.
class MediaImporter {
public:
    MediaImporter(Draft& draft, Neighbors& neighbors);

    /// False for a member of another kind, and for a video that could not be brought over. It sets the member's type
    /// before it reads what may be damaged. Throws Damage.
    bool read(const MemberRecord& record, movie::Member& member, const Notebook& notes);

private:
    void readBitmap(const MemberRecord& record, movie::Member& member, const Notebook& notes);
    void readSound(const MemberRecord& record, movie::Member& member, const Notebook& notes);
    movie::File linkedFile(const MemberRecord& record, MemberType type, const Notebook& notes);

    Draft& m_draft;
    Neighbors& m_neighbors;
    std::map<std::pair<QString, MemberType>, movie::File> m_linked;
};

} // namespace footlight::director
