#pragma once

#include "model/director/CompiledScripts.h"
#include "model/director/Draft.h"
#include "model/director/MediaMembers.h"
#include "model/director/Texts.h"

#include <set>

namespace footlight::director {

/// Turns records into members. A member that cannot be read keeps its slot, its name, its script and its type.
class MemberImporter {
public:
    MemberImporter(Draft& draft, Neighbors& neighbors);

    /// A film loop is left without its sprites, which need every member to be there first.
    movie::Member read(const MemberRecord& record, Slot slot, const FontMap& fonts, const CompiledScripts* compiled);

private:
    void readContent(const MemberRecord& record, const FontMap& fonts, movie::Member& member, const Notebook& notes);

    Draft& m_draft;
    MediaImporter m_media;
    std::set<std::string> m_scriptPaths;
};

/// The type is Lingo's number for it.
movie::Transition transitionOf(int type, int milliseconds, int chunkSize, bool isWholeStage, const Notebook& notes);

} // namespace footlight::director
