#include "views/stage/Surroundings.h"

namespace footlight::views {

Surroundings surroundingsOf(const movie::Movie& movie, runtime::MediaSource& media)
{
    if (movie.openings().empty())
        return {};
    const movie::Opening opening = movie.openings().back();
    const movie::Movie outer = movie.closed();
    runtime::DisplayList picture = runtime::authoredPicture(outer, media, opening.frame);
    const auto use = std::ranges::find(picture.items, opening.use, &runtime::DisplayItem::span);
    const std::optional<Transform> parts = use == picture.items.end() ? std::nullopt : use->partsTransform();
    const Transform toOuter = parts ? parts->then(use->transform) : Transform::scale(0, 0);
    const std::optional<Transform> toClip = toOuter.inverted();
    if (!toClip) {
        const movie::Member* member = movie.member(opening.clip);
        const Rect box = member && member->as<movie::Clip>() ? member->as<movie::Clip>()->box : Rect();
        return {.toStage = Transform::shift(Point{(picture.size.width - box.left - box.right) / 2,
                                                  (picture.size.height - box.top - box.bottom) / 2})};
    }
    picture.items.erase(use);
    Surroundings around = surroundingsOf(outer, media);
    around.items.insert(around.items.end(), picture.items.begin(), picture.items.end());
    for (runtime::DisplayItem& item : around.items)
        item.transform = item.transform.then(*toClip);
    around.toStage = toOuter.then(around.toStage);
    return around;
}

} // namespace footlight::views
