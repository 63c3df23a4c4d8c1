#include "views/stage/TransformGestures.h"

#include "model/media/Conversions.h"
#include "model/media/MediaCache.h"
#include "model/movie/score/Rigs.h"
#include "views/document/Document.h"
#include "views/stage/Arranging.h"
#include "views/stage/Snapping.h"
#include "views/stage/StageScene.h"

#include <cmath>

namespace footlight::views {

namespace {

class ResizeDrag : public Gesture {
public:
    ResizeDrag(const StageScene& scene, const Handle& handle, QPointF position)
        : m_scene(scene)
        , m_item(*scene.item(scene.document().selection().spans.front()))
        , m_snapper(scene, {m_item.span})
        , m_side(handle.side)
        , m_handle(media::fromQt(scene.toStage(handle.position).toPoint()))
        , m_from(scene.toStage(position))
    {
    }

    void drag(QPointF position, Qt::KeyboardModifiers modifiers) override
    {
        const QTransform map = media::toQt(m_item.placement());
        // A camera of other proportions would show more than its outline covers.
        const bool keepsProportions = modifiers.testFlag(Qt::ShiftModifier) || m_item.member->as<movie::Camera>();
        const bool snaps = !map.isRotating() && !keepsProportions;
        const Point by = m_snapper.snapped({m_handle}, media::fromQt((m_scene.toStage(position) - m_from).toPoint()),
                                           snaps && m_side.x() != 0, snaps && m_side.y() != 0);
        const QPointF local = map.inverted().map(m_from + media::toQt(by)) - map.inverted().map(m_from);
        const Rect rect = resizedRect(local.toPoint(), keepsProportions);
        m_scene.document().preview(resizedMovie(rect));
        setHint(tr("%1 × %2").arg(std::abs(rect.width())).arg(std::abs(rect.height())));
    }

    QString title() const override { return tr("Resize Sprite"); }
    void paint(QPainter& painter) const override { m_snapper.paint(painter); }

private:
    /// In the sprite's own directions. A side that has gone through its opposite gives a negative length.
    Rect resizedRect(QPoint by, bool keepsProportions) const
    {
        const Rect& old = m_item.rect;
        Size size{old.width() + by.x() * m_side.x(), old.height() + by.y() * m_side.y()};
        if (keepsProportions && !old.isEmpty()) {
            const double scale = std::max(std::abs(1.0 * m_side.x() * size.width / old.width()),
                                          std::abs(1.0 * m_side.y() * size.height / old.height()));
            size = {toCoordinate(std::copysign(old.width() * scale, size.width)),
                    toCoordinate(std::copysign(old.height() * scale, size.height))};
        }
        for (int* length : {&size.width, &size.height}) {
            if ((*length == 0 && !lineOf(m_item)) || (*length < 0 && m_item.member->as<movie::Text>()))
                *length = 1;
        }
        // The side opposite the handle stays, and where there is none the middle does.
        return Rect::at({old.left + (old.width() - size.width) * (1 - m_side.x()) / 2,
                         old.top + (old.height() - size.height) * (1 - m_side.y()) / 2},
                        size);
    }

    Point locFor(const Rect& rect) const
    {
        const Size natural = m_scene.media().naturalSize(*m_item.member);
        const movie::Movie& movie = m_scene.document().settledMovie();
        const movie::Span& span = *movie.span(m_item.span);
        const Frame frame = m_scene.document().frame();
        const Point reg = runtime::locForRect(*m_item.member, natural, Rect::at({}, rect.normalized().size()),
                                              span.poseAt(frame, natural).pivot);
        const Point loc = rect.topLeft() + Point{rect.width() < 0 ? -reg.x : reg.x, rect.height() < 0 ? -reg.y : reg.y};
        return media::fromQt(
            (media::toQt(m_item.placement()) * media::toQt(movie::carryOf(movie.score(), span, frame)).inverted())
                .map(media::toQt(loc)));
    }

    Result<movie::Movie> resizedMovie(const Rect& rect) const
    {
        const movie::Movie& before = m_scene.document().settledMovie();
        const movie::PoseScope scope = m_scene.scope();
        const Size size = rect.normalized().size();
        const Point shift = locFor(rect) - locFor(m_item.rect);
        movie::Member member = *m_item.member;
        auto* text = member.as<movie::Text>();
        Result<movie::Movie> edited = movie::editSprites(before, {&m_item.span, 1}, [&](movie::Span& span) {
            span.flipH ^= rect.width() < 0;
            span.flipV ^= rect.height() < 0;
            movie::repose(before, span, scope, [&](movie::Pose& pose) {
                const movie::Member* shown = before.member(pose.member);
                movie::movePose(pose, shift);
                if (!text)
                    movie::scalePose(pose, scope.naturalSize(shown ? *shown : member), m_item.rect.size(), size);
            });
        });
        if (!edited || !text)
            return edited;
        text->size = size;
        return edited->withMember(std::move(member));
    }

    const StageScene& m_scene;
    runtime::DisplayItem m_item;
    Snapper m_snapper;
    QPoint m_side;
    Point m_handle;
    QPointF m_from;
};

/// Follows the pointer round a center, through any number of turns.
class TurnDrag : public Gesture {
public:
    TurnDrag(const StageScene& scene, const Handle& handle, QPointF position)
        : m_scene(scene)
        , m_handle(handle)
        , m_last(scene.toStage(position))
    {
        const Document& document = scene.document();
        const SpanId under = scene.spriteAt(position);
        const SpanId lead = document.selection().spans.size() > 1 && under ? under : document.selection().spans.front();
        m_pose = scene.scope().shownPose(document.movie(), *document.movie().span(lead));
        // A skewing handle may lie in line with the registration point, where it could sweep no angle.
        m_center = skews() ? scene.toStage(scene.sideInView(*scene.item(lead), {}))
                           : QPointF(media::toQt(scene.locOf(lead)));
        if (const std::optional<Rect> box = groupBox(scene)) {
            m_isGroup = true;
            m_pose = {};
            m_center = QRectF(media::toQt(*box)).center().toPoint();
        }
    }

    void drag(QPointF position, Qt::KeyboardModifiers modifiers) override
    {
        const QPointF point = m_scene.toStage(position);
        m_swept += std::remainder(QLineF(m_center, point).angleTo(QLineF(m_center, m_last)), 360);
        m_last = point;
        // A side handle turns the sprite's level axis and leaves its upright one.
        const bool keepsUpright = skews() && m_handle.side.x() != 0;
        const double step = modifiers.testFlag(Qt::ShiftModifier) ? 15 : 1;
        const double old = skews() ? m_pose.skew : m_pose.rotation;
        const double angle = std::round((old + (keepsUpright ? -m_swept : m_swept)) / step) * step + 0.0;
        Document& document = m_scene.document();
        const Result<movie::Movie> turned
            = m_isGroup ? turnedSelection(m_scene, angle, media::fromQt(m_center.toPoint()))
                        : movie::reposeSprites(document.settledMovie(), document.selection().spans, m_scene.scope(),
                                               [&](movie::Pose& pose) {
                                                   double& value = skews() ? pose.skew : pose.rotation;
                                                   value = angle + (value - old);
                                                   if (keepsUpright)
                                                       pose.rotation -= angle - old;
                                               });
        document.preview(turned);
        setHint(turned ? tr("%1°").arg(angle) : QString::fromStdString(turned.error().message), !turned);
    }

    QString title() const override { return skews() ? tr("Skew Sprite") : tr("Rotate Sprite"); }

private:
    bool skews() const { return m_handle.kind == Handle::Kind::Skew; }

    const StageScene& m_scene;
    Handle m_handle;
    movie::Pose m_pose;
    QPointF m_center;
    QPointF m_last;
    double m_swept = 0; ///< Degrees clockwise.
    bool m_isGroup = false;
};

/// Scales several sprites as one, from the opposite corner of their box.
class GroupScaleDrag : public Gesture {
public:
    GroupScaleDrag(const StageScene& scene, const QRectF& box, QPoint side, QPointF position)
        : m_scene(scene)
        , m_diagonal(side.x() * box.width(), side.y() * box.height())
        , m_anchor(box.center() - m_diagonal / 2)
        , m_from(scene.toStage(position))
    {
    }

    void drag(QPointF position, Qt::KeyboardModifiers) override
    {
        const double along = QPointF::dotProduct(m_scene.toStage(position) - m_from, m_diagonal)
                             / std::max(QPointF::dotProduct(m_diagonal, m_diagonal), 1.0);
        const int percent = std::max(toCoordinate(100 + 100 * along), 1);
        const Point anchor = media::fromQt(m_anchor.toPoint());
        const Transform map = Transform::shift(Point() - anchor)
                                  .then(Transform::scale(percent / 100.0, percent / 100.0))
                                  .then(Transform::shift(anchor));
        Document& document = m_scene.document();
        document.preview(
            movie::transformSprites(document.settledMovie(), document.selection().spans, m_scene.scope(), map));
        setHint(tr("%1%").arg(percent));
    }

    QString title() const override { return tr("Scale Sprites"); }

private:
    const StageScene& m_scene;
    QPointF m_diagonal;
    QPointF m_anchor;
    QPointF m_from;
};

class PivotDrag : public Gesture {
public:
    explicit PivotDrag(const StageScene& scene)
        : m_scene(scene)
        , m_sprite(scene.document().selection().spans.front())
    {
    }

    void drag(QPointF position, Qt::KeyboardModifiers) override
    {
        const Point place = media::fromQt(m_scene.toStage(position).toPoint());
        m_scene.document().preview(
            movie::movePivot(m_scene.document().settledMovie(), m_sprite, m_scene.scope(), place));
        setHint(tr("%1, %2").arg(place.x).arg(place.y));
    }

    QString title() const override { return tr("Move Pivot"); }

private:
    const StageScene& m_scene;
    SpanId m_sprite;
};

} // namespace

std::unique_ptr<Gesture> transformGesture(const StageScene& scene, const Handle& handle, QPointF position)
{
    if (handle.kind == Handle::Kind::Pivot)
        return std::make_unique<PivotDrag>(scene);
    if (const std::optional<Rect> box = groupBox(scene); box && handle.kind == Handle::Kind::Resize)
        return std::make_unique<GroupScaleDrag>(scene, media::toQt(*box), handle.side, position);
    if (handle.kind == Handle::Kind::Resize)
        return std::make_unique<ResizeDrag>(scene, handle, position);
    return std::make_unique<TurnDrag>(scene, handle, position);
}

} // namespace footlight::views
