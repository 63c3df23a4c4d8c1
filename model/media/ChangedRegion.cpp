#include "model/media/ChangedRegion.h"

#include "model/media/Conversions.h"
#include "model/media/Renderer.h"

#include <numeric>

namespace footlight::media {

using runtime::DisplayItem;
using runtime::DisplayList;

QRegion changedRegion(const DisplayList& before, const DisplayList& after)
{
    const QRect stage(QPoint(), toQt(after.size));
    if (before.size != after.size || before.color != after.color || before.transition != after.transition)
        return stage | QRect(QPoint(), toQt(before.size));

    // Whatever is left unmarked is the same sprites in the same order, however the lists were sorted.
    // Clipping to many small pieces costs more than it saves, so past this many the region is one rectangle.
    constexpr std::size_t mostPieces = 48;
    std::vector<QRect> marked;
    QRect bounds;
    const auto mark = [&](const DisplayItem& item) { bounds |= marked.emplace_back(paintedBounds(item) & stage); };
    auto old = before.items.begin();
    auto fresh = after.items.begin();
    while (old != before.items.end() || fresh != after.items.end()) {
        const bool takesOld
            = fresh == after.items.end() || (old != before.items.end() && old->channel <= fresh->channel);
        const bool takesFresh = !takesOld || (fresh != after.items.end() && old->channel == fresh->channel);
        const bool isSame = takesOld && takesFresh && *old == *fresh;
        if (takesOld && !isSame)
            mark(*old);
        if (takesFresh && !isSame)
            mark(*fresh);
        // Looking further would cost more than it could save.
        if (marked.size() > mostPieces && 4LL * bounds.width() * bounds.height() > 3LL * stage.width() * stage.height())
            return stage;
        old += takesOld ? 1 : 0;
        fresh += takesFresh ? 1 : 0;
    }
    return marked.size() > mostPieces ? bounds : std::accumulate(marked.begin(), marked.end(), QRegion());
}

QRegion catchUp(DisplayList& shown, const DisplayList& latest)
{
    // One pass does both jobs while few sprites have changed, which is the usual case.
    constexpr std::size_t mostOneByOne = 8;
    const QRect stage(QPoint(), toQt(latest.size));
    QRegion changed;
    std::size_t count = 0;
    std::size_t index = 0;
    const bool isAlike = shown.items.size() == latest.items.size() && shown.size == latest.size
                         && shown.color == latest.color && shown.transition == latest.transition;
    for (; isAlike && index < latest.items.size() && count < mostOneByOne; ++index) {
        if (DisplayItem& item = shown.items[index]; item != latest.items[index]) {
            changed += paintedBounds(item) & stage;
            item = latest.items[index];
            changed += paintedBounds(item) & stage;
            ++count;
        }
    }
    if (!isAlike || index < latest.items.size()) {
        changed += changedRegion(shown, latest);
        shown = latest;
    }
    return changed;
}

} // namespace footlight::media
