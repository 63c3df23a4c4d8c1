#pragma once

#include "model/movie/cast/MemberUses.h"
#include "views/cast/MemberGrid.h"

#include <QString>

#include <vector>

namespace footlight::views {

class LinkedFiles;

/// Which members the Cast window shows.
struct CastFilter {
    enum class Kind { All, Pictures, Videos, Clips, Shapes, Texts, Sounds, Transitions, Scripts, Linked, Unused };

    QString words; ///< Looked for in the name, kind, number and comments.
    Kind kind = Kind::All;

    static QString title(Kind kind);
    bool isOn() const { return !words.isEmpty() || kind != Kind::All; }
    /// `uses` matters only to `Kind::Unused`.
    bool accepts(const movie::Member& member, const movie::MemberUses& uses) const;
};

/// With no filter, a tile for every slot up to a little past the last member; otherwise one for each member accepted.
std::vector<MemberTile> castTiles(const movie::Movie& movie, int cast, const CastFilter& filter,
                                  const movie::MemberUses& uses, const LinkedFiles& links);

enum class CastSort { Name, Type, Size, Use };

/// The members in that order. By use means in order of first appearance in the score.
std::vector<MemberId> sortedMembers(const movie::Movie& movie, std::vector<MemberId> members, CastSort by);

} // namespace footlight::views
