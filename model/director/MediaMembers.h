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

    /// False for a member of another kind. It sets the member's type before it reads what may be damaged. Throws
    /// Damage.
    bool read(const MemberRecord& record, movie::Member& member, const Notebook& notes);

private:
    void readBitmap(const MemberRecord& record, movie::Member& member, const Notebook& notes);
    void readSound(const MemberRecord& record, movie::Member& member, const Notebook& notes);
    void readShape(const Reader& data, movie::Member& member);
    void readVideo(const MemberRecord& record, movie::Member& member, const Notebook& notes);
    movie::File linkedFile(const std::string& link, MemberType type, const Notebook& notes);

    Draft& m_draft;
    Neighbors& m_neighbors;
    std::map<std::pair<QString, MemberType>, movie::File> m_linked;
    std::map<QString, Result<movie::Video>> m_videos;
};

} // namespace footlight::director
