#include "views/stage/Arranging.h"

#include "model/media/Conversions.h"
#include "model/movie/score/Rigs.h"
#include "views/document/Document.h"
#include "views/stage/StageScene.h"

namespace footlight::views {

namespace {

std::vector<Rect> selectedBoxes(const StageScene& scene)
{
    std::vector<Rect> boxes;
    for (const SpanId id : shownSelection(scene))
        boxes.push_back(scene.item(id)->bounds());
    return boxes;
}

Result<movie::Movie> shiftedSelection(const StageScene& scene, const std::vector<Point>& shifts)
{
    const movie::Movie& before = scene.document().settledMovie();
    const std::vector<SpanId> sprites = shownSelection(scene);
    return movie::editSprites(before, sprites, [&](movie::Span& span) {
        const Point by = shifts.at(std::ranges::find(sprites, span.id) - sprites.begin());
        movie::repose(before, span, scene.scope(), [by](movie::Pose& pose) { movie::movePose(pose, by); });
    });
}

} // namespace

std::vector<SpanId> shownSelection(const StageScene& scene)
{
    std::vector<SpanId> sprites = scene.document().selection().spans;
    std::erase_if(sprites, [&](SpanId id) { return !scene.item(id); });
    return sprites;
}

Result<movie::Movie> reposedSelection(const StageScene& scene, const std::function<void(movie::Pose&)>& change)
{
    const Document& document = scene.document();
    return movie::reposeSprites(document.settledMovie(), document.selection().spans, scene.scope(), change);
}

Result<movie::Movie> turnedSelection(const StageScene& scene, double degrees, Point center)
{
    const Transform map = Transform::shift(Point() - center).then(Transform::placing(center, degrees, 0, false, false));
    const Document& document = scene.document();
    return movie::transformSprites(document.settledMovie(), document.selection().spans, scene.scope(), map, degrees);
}

Result<movie::Movie> turnedSelection(const StageScene& scene, double degrees)
{
    if (const std::optional<Rect> box = groupBox(scene))
        return turnedSelection(scene, degrees, media::fromQt(QRectF(media::toQt(*box)).center().toPoint()));
    return reposedSelection(scene, [degrees](movie::Pose& pose) { pose.rotation += degrees; });
}

std::optional<Rect> groupBox(const StageScene& scene)
{
    if (scene.document().selection().spans.size() < 2)
        return std::nullopt;
    std::vector<SpanId> sprites = shownSelection(scene);
    std::erase_if(sprites, [&](SpanId id) { return scene.isLocked(id); });
    return sprites.size() > 1 ? std::optional(scene.boundsOf(sprites)) : std::nullopt;
}

Result<movie::Movie> alignedSelection(const StageScene& scene, bool isAcross, movie::BoxPart part)
{
    const std::vector<Rect> boxes = selectedBoxes(scene);
    const Rect target = boxes.size() > 1 ? scene.boundsOf(shownSelection(scene)) : Rect::at({}, scene.picture().size);
    return shiftedSelection(scene, movie::alignedShifts(boxes, target, isAcross, part));
}

Result<movie::Movie> distributedSelection(const StageScene& scene, bool isAcross)
{
    return shiftedSelection(scene, movie::distributedShifts(selectedBoxes(scene), isAcross));
}

Result<movie::Movie> flippedSelection(const StageScene& scene, bool isAcross)
{
    return movie::editSprites(scene.document().settledMovie(), shownSelection(scene), [&](movie::Span& span) {
        // A flip mirrors about the registration point, which therefore goes to the other side of the box.
        const Rect box = scene.item(span.id)->bounds();
        const Point loc = scene.locOf(span.id);
        const Point by
            = isAcross ? Point{box.left + box.right - 2 * loc.x, 0} : Point{0, box.top + box.bottom - 2 * loc.y};
        (isAcross ? span.flipH : span.flipV) ^= true;
        for (movie::Keyframe& keyframe : span.keyframes) {
            movie::movePose(keyframe.pose, by);
            keyframe.pose.rotation = 0 - keyframe.pose.rotation;
            keyframe.pose.skew = 0 - keyframe.pose.skew;
        }
    });
}

} // namespace footlight::views
