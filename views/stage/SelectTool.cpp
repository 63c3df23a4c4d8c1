#include "views/stage/SelectTool.h"

#include "model/media/Conversions.h"
#include "model/movie/score/Rigs.h"
#include "model/movie/score/ScoreEdits.h"
#include "model/movie/score/TextEdits.h"
#include "views/canvas/Marks.h"
#include "views/canvas/Picking.h"
#include "views/document/Document.h"
#include "views/stage/Guides.h"
#include "views/stage/MotionPath.h"
#include "views/stage/ShownVector.h"
#include "views/stage/Snapping.h"
#include "views/stage/StageScene.h"
#include "views/stage/TransformGestures.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QPalette>

#include <variant>

namespace footlight::views {

namespace {

/// How far the pointer has carried some points over the stage, with snapping, and along one axis with Shift.
Point carriedShift(Snapper& snapper, const std::vector<Point>& points, QPointF moved, Qt::KeyboardModifiers modifiers)
{
    const Point by = media::fromQt(moved.toPoint());
    if (!modifiers.testFlag(Qt::ShiftModifier))
        return snapper.snapped(points, by);
    const bool isAcross = std::abs(by.x) >= std::abs(by.y);
    return snapper.snapped(points, isAcross ? Point{by.x, 0} : Point{0, by.y}, isAcross, !isAcross);
}

/// A press on a sprite. A click selects its whole span, or with Alt this frame only. A drag keeps to whichever was
/// selected before, and moves the sprites, or with the Rotate tool turns them.
class SpriteDrag : public SpanPress {
public:
    SpriteDrag(const StageScene& scene, SpanId span, const QMouseEvent& press, bool wasFrameOnly)
        : SpanPress(scene.document(), span, press.modifiers())
        , m_scene(scene)
        , m_snapper(scene, spans())
        , m_from(scene.toStage(press.position()))
        , m_loc(scene.locOf(span))
        , m_clicksFrame(press.modifiers().testFlag(Qt::AltModifier))
        , m_isFrameOnly(wasFrameOnly)
    {
        document().select({.spans = document().selection().spans, .isFrameOnly = wasFrameOnly});
        m_points = snapPoints(scene.boundsOf(spans()));
        m_points.push_back(m_loc);
        if (scene.tool() == Tool::Rotate)
            m_turn = transformGesture(scene, {.kind = Handle::Kind::Rotate}, press.position());
    }

    void click() override
    {
        SpanPress::click();
        if (m_clicksFrame && !document().selection().isEmpty())
            document().select({.spans = document().selection().spans, .isFrameOnly = true});
    }

    void drag(QPointF position, Qt::KeyboardModifiers modifiers) override
    {
        if (m_turn) {
            m_turn->drag(position, modifiers);
            setHint(m_turn->hint(), m_turn->isRefused());
            return;
        }
        m_copies = dragsCopy(modifiers);
        const QPointF moved = m_scene.toStage(position) - m_from;
        // A copy that is taken nearly straight to the side, or up or down, is meant to stay in line.
        const auto [stray, along] = std::minmax({std::abs(moved.x()), std::abs(moved.y())});
        if (m_copies && stray * m_scene.zoom() <= 2 * pressTolerance && along > 4 * stray && !m_scene.isHeld(Qt::Key_G))
            modifiers |= Qt::ShiftModifier;
        const Point by = carriedShift(m_snapper, m_points, moved, modifiers);
        const Result<void> shown = show(by);
        setHint(shown ? tr("%1, %2").arg(m_loc.x + by.x).arg(m_loc.y + by.y)
                      : QString::fromStdString(shown.error().message),
                !shown);
    }

    QString title() const override
    {
        if (m_turn)
            return m_turn->title();
        return m_copies ? tr("Copy Sprite") : tr("Move Sprite");
    }

    void paint(QPainter& painter) const override { m_snapper.paint(painter); }

private:
    Result<void> show(Point by)
    {
        const movie::Movie& before = document().settledMovie();
        std::vector<SpanId> sprites = spans();
        std::erase_if(sprites, [&](SpanId id) { return !before.span(id) || !before.span(id)->isSprite(); });
        if (m_copies && !m_copied) {
            Result<movie::Placed> copies = movie::duplicateSpans(before, sprites);
            const Result<movie::Movie> own
                = copies ? movie::withOwnTexts(copies->movie, copies->spans) : copies.error();
            if (!own)
                return own.error();
            m_copied = {*own, copies->spans};
        }
        const movie::Placed moving = m_copies && m_copied ? *m_copied : movie::Placed{before, sprites};

        movie::PoseScope scope = m_scene.scope();
        scope.isFrameOnly = (m_isFrameOnly || document().isRecording()) && !m_copies;
        const Result<movie::Movie> moved
            = movie::transformSprites(moving.movie, moving.spans, scope, Transform::shift(by));
        if (!moved)
            return moved.error();
        document().preview(moved, Selection{.spans = moving.spans, .isFrameOnly = scope.isFrameOnly});
        return {};
    }

    const StageScene& m_scene;
    Snapper m_snapper;
    QPointF m_from;
    Point m_loc;
    std::vector<Point> m_points;
    std::unique_ptr<Gesture> m_turn;
    bool m_clicksFrame;
    bool m_isFrameOnly;
    bool m_copies = false;
    std::optional<movie::Placed> m_copied; ///< Before they are moved.
};

/// A press on a circle or a tick of a path. A drag moves that frame alone, and a click goes to it.
class PathDrag : public Gesture {
public:
    PathDrag(const StageScene& scene, const PathPoint& point, const QMouseEvent& press)
        : m_scene(scene)
        , m_snapper(scene, {point.span})
        , m_point(point)
        , m_from(scene.toStage(press.position()))
        , m_clicksFrame(press.modifiers().testFlag(Qt::AltModifier))
    {
    }

    void click() override
    {
        // The path runs through the sprite itself, where a click is meant for the sprite.
        const bool isOnSprite = m_scene.spriteAt(m_scene.toView().map(m_from)) == m_point.span
                                && (!m_point.isKeyframe || m_point.frame == m_scene.document().frame());
        if (!isOnSprite)
            m_scene.document().setFrame(m_point.frame);
        m_scene.document().select({.spans = {m_point.span}, .isFrameOnly = m_clicksFrame || !isOnSprite});
    }

    void drag(QPointF position, Qt::KeyboardModifiers modifiers) override
    {
        Document& document = m_scene.document();
        const Point loc = media::fromQt(m_point.loc.toPoint());
        const Point by = carriedShift(m_snapper, {loc}, m_scene.toStage(position) - m_from, modifiers);
        document.setFrame(m_point.frame);
        document.preview(movie::bendPath(document.settledMovie(), m_point.span, m_scene.scope(), by));
        setHint(tr("Frame %1: %2, %3").arg(m_point.frame).arg(loc.x + by.x).arg(loc.y + by.y));
    }

    QString title() const override { return m_point.isKeyframe ? tr("Move Keyframe") : tr("Add Keyframe"); }
    void paint(QPainter& painter) const override { m_snapper.paint(painter); }

private:
    const StageScene& m_scene;
    Snapper m_snapper;
    PathPoint m_point;
    QPointF m_from;
    bool m_clicksFrame;
};

class SpriteBand : public BandPress {
public:
    SpriteBand(const StageScene& scene, const QMouseEvent& press)
        : BandPress(scene.document(), press.modifiers())
        , m_scene(scene)
        , m_from(scene.toStage(press.position()))
    {
    }

    void drag(QPointF position, Qt::KeyboardModifiers) override
    {
        m_band = QRectF(m_scene.toView().map(m_from), position).normalized();
        enclose(m_scene.spritesTouching(m_band));
    }

    void paint(QPainter& painter) const override { paintRubberBand(painter, m_band, QGuiApplication::palette()); }

private:
    const StageScene& m_scene;
    QPointF m_from;
    QRectF m_band;
};

/// A selected sprite can be taken where its mask hides it, or it would be what lies behind that moved.
SpanId spriteToTake(const StageScene& scene, QPointF position)
{
    const runtime::DisplayItem* found = scene.item(scene.spriteAt(position));
    const runtime::DisplayItem* selected = loneFreeSprite(scene);
    if (selected && selected->masking.by != 0 && (!found || found->channel < selected->channel)
        && scene.outline(*selected).containsPoint(position, Qt::OddEvenFill))
        return selected->span;
    return found ? found->span : SpanId();
}

/// What a press takes hold of. The span is none where there is nothing.
using StageGrip = std::variant<SpanId, GuideGrip, PathPoint, Handle>;

StageGrip stageGripAt(const StageScene& scene, QPointF position, Qt::KeyboardModifiers modifiers)
{
    if (const std::optional<GuideGrip> ruler = rulerAt(scene, position))
        return *ruler;
    const SpanId span = spriteToTake(scene, position);
    const std::optional<Handle> handle = handleAt(scene, position);
    // Some desktops keep Alt-drag for moving windows, so a tick needs Alt only where a press could mean the sprite.
    const bool takesTicks = modifiers.testFlag(Qt::AltModifier) || (!handle && !isSelected(scene.document(), span));
    if (const std::optional<PathPoint> point = pathPointAt(scene, position, takesTicks))
        return *point;
    if (handle)
        return *handle;
    const std::optional<GuideGrip> guide = guideAt(scene, position);
    if (guide && !isSelected(scene.document(), span))
        return *guide;
    return span;
}

} // namespace

std::unique_ptr<Gesture> selectGesture(const StageScene& scene, const QMouseEvent& press)
{
    const StageGrip grip = stageGripAt(scene, press.position(), press.modifiers());
    if (const auto* guide = std::get_if<GuideGrip>(&grip))
        return guideGesture(scene, *guide);
    if (const auto* point = std::get_if<PathPoint>(&grip))
        return std::make_unique<PathDrag>(scene, *point, press);
    if (const auto* handle = std::get_if<Handle>(&grip))
        return transformGesture(scene, *handle, press.position());
    if (const SpanId span = std::get<SpanId>(grip)) {
        const bool isFrameOnly = scene.document().selection().isFrameOnly && isSelected(scene.document(), span);
        return std::make_unique<SpriteDrag>(scene, span, press, isFrameOnly);
    }
    return std::make_unique<SpriteBand>(scene, press);
}

Qt::CursorShape selectCursor(const StageScene& scene, QPointF position, Qt::KeyboardModifiers modifiers)
{
    const StageGrip grip = stageGripAt(scene, position, modifiers);
    if (const auto* guide = std::get_if<GuideGrip>(&grip))
        return guide->isVertical ? Qt::SplitHCursor : Qt::SplitVCursor;
    if (const auto* handle = std::get_if<Handle>(&grip))
        return handleCursor(scene, *handle);
    if (std::holds_alternative<PathPoint>(grip))
        return Qt::PointingHandCursor;
    return scene.tool() == Tool::Rotate && std::get<SpanId>(grip) ? Qt::CrossCursor : Qt::ArrowCursor;
}

} // namespace footlight::views
