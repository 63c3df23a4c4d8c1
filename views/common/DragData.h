#pragma once

#include "model/movie/Movie.h"

#include <QStringList>

class QMimeData;

namespace footlight::views {

/// What a dragged thing is, as far as a drop target cares.
enum class DragKind {
    Visual, ///< A sprite can show it.
    Sound,
    Font,
    Behavior,
    Other, ///< It can only go in the cast, if anywhere: a movie script, a parent script or an unknown file.
};

/// What is being dragged, imported or otherwise put to use.
struct DragData {
    std::vector<MemberId> members; ///< Of the open movie.
    QStringList libraryItems; ///< Paths. Each is copied into a movie once, and that copy is used from then on.
    QStringList files; ///< Paths on the desktop. Each use imports a new member.

    /// Empty when the drag holds nothing of use, such as the members of another editor's movie.
    static DragData fromMimeData(const QMimeData& mime);
    /// The caller owns the result, and usually hands it to a QDrag.
    QMimeData* toMimeData() const;

    bool isEmpty() const { return members.empty() && libraryItems.isEmpty() && files.isEmpty(); }
    bool operator==(const DragData&) const = default;
};

/// One kind for each dragged thing. It decodes no picture or sound, so for a file it is a good guess that
/// `bringIntoMovie` may still prove wrong. Ask once when a drag enters, not at each move.
std::vector<DragKind> dragKinds(const movie::Movie& movie, const DragData& data);
DragKind dragKind(const movie::Member& member);

} // namespace footlight::views
