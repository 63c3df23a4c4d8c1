#include "views/stage/MotionPath.h"

#include "model/media/Conversions.h"
#include "views/canvas/Marks.h"
#include "views/document/Document.h"
#include "views/stage/StageScene.h"

#include <QPainter>

#include <algorithm>

namespace footlight::views {

std::vector<PathPoint> motionPath(const movie::Span& span)
{
    const auto isAtStart = [&](const movie::Keyframe& each) { return each.pose.loc == span.keyframes[0].pose.loc; };
    if (std::ranges::all_of(span.keyframes, isAtStart))
        return {};
    constexpr int mostTicks = 2000;
    const int stride = span.keyframes.back().offset / mostTicks + 1;
    std::vector<PathPoint> path;
    Frame frame = span.start;
    for (const movie::Keyframe& keyframe : span.keyframes) {
        for (; frame < span.start + keyframe.offset; frame += stride)
            path.push_back({span.id, frame, media::toQt(span.poseAt(frame, {}).loc), false});
        path.push_back({span.id, span.start + keyframe.offset, media::toQt(keyframe.pose.loc), true});
        frame = path.back().frame + stride;
    }
    return path;
}

std::vector<std::vector<PathPoint>> shownPaths(const StageScene& scene)
{
    // With more paths than this, none could be told from the others.
    constexpr std::size_t mostPaths = 16;
    std::vector<std::vector<PathPoint>> paths;
    for (const SpanId id : scene.document().selection().spans) {
        const movie::Span* span = scene.document().movie().span(id);
        if (!scene.options().showsPaths || paths.size() == mostPaths)
            break;
        if (std::vector<PathPoint> path = motionPath(*span); !path.empty() && !span->parent.sprite)
            paths.push_back(std::move(path));
    }
    return paths;
}

std::optional<PathPoint> pathPointAt(const StageScene& scene, QPointF position, bool withTicks)
{
    std::optional<PathPoint> best;
    double bestRank = 0;
    for (const std::vector<PathPoint>& path : shownPaths(scene)) {
        for (const PathPoint& point : path) {
            const double miss = QLineF(scene.toView().map(point.loc), position).length();
            if (miss > pressTolerance + 1 || (!point.isKeyframe && !withTicks) || scene.isLocked(point.span))
                continue;
            // A circle comes before a tick, and of two in one place the playhead's comes first.
            const double rank = miss - (point.isKeyframe ? 100 : 0) - (point.frame == scene.document().frame() ? 1 : 0);
            if (!best || rank <= bestRank) {
                best = point;
                bestRank = rank;
            }
        }
    }
    return best;
}

void paintMotionPath(QPainter& painter, const std::vector<PathPoint>& path, const QTransform& toView)
{
    QPolygonF line;
    for (const PathPoint& point : path)
        line << toView.map(point.loc);
    const QColor ink(0x3a, 0x3d, 0x4a);
    const QColor halo(255, 255, 255, 200);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [color, spread] : {std::pair(halo, 2.0), std::pair(ink, 0.0)}) {
        painter.setPen(QPen(color, 0.7 + spread));
        painter.drawPolyline(line);
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        for (const QPointF& dot : std::as_const(line))
            painter.drawEllipse(dot, 1.6 + spread / 2, 1.6 + spread / 2);
    }
    painter.setPen(QPen(Qt::white, 1.5));
    for (const PathPoint& point : path) {
        if (!point.isKeyframe)
            continue;
        const QColor later = &point == &path.back() ? refusalColor : behaviorColor;
        painter.setBrush(&point == &path.front() ? playingColor : later);
        painter.drawEllipse(toView.map(point.loc), 5.5, 5.5);
    }
}

} // namespace footlight::views
