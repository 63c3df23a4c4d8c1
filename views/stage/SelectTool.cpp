#include "views/stage/SelectTool.h"

#include "model/media/Conversions.h"
#include "model/media/MediaCache.h"
#include "model/movie/ScoreEdits.h"
#include "views/Document.h"
#include "views/canvas/Marks.h"
#include "views/canvas/Picking.h"
#include "views/stage/StageScene.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QPalette>

namespace footlight::views {

namespace {

class SpriteDrag : public SpanPress {
public:
    SpriteDrag(const StageScene& scene, SpanId span, const QMouseEvent& press)
        : SpanPress(scene.document(), span, press.modifiers())
        , m_scene(scene)
        , m_from(scene.toStage(press.position()))
    {
    }

    void drag(QPointF position, Qt::KeyboardModifiers modifiers) override
    {
        Point by = media::fromQt((m_scene.toStage(position) - m_from).toPoint());
        if (modifiers.testFlag(Qt::ShiftModifier))
            (std::abs(by.x) < std::abs(by.y) ? by.x : by.y) = 0;
        m_copies = modifiers.testFlag(Qt::AltModifier);
        const movie::Movie& before = document().settledMovie();
        std::vector<SpanId> sprites = spans();
        std::erase_if(sprites, [&](SpanId id) { return !before.span(id) || !before.span(id)->isSprite(); });
        const Result<movie::Placed> moving
            = m_copies ? movie::duplicateSpans(before, sprites) : movie::Placed{before, sprites};
        if (!moving) {
            setHint(QString::fromStdString(moving.error().message), true);
            return;
        }
        document().preview(movie::offsetSprites(moving->movie, moving->spans, by), Selection{.spans = moving->spans});
        if (const movie::Span* span = before.span(pressed())) {
            const Point loc = runtime::authoredPose(before, m_scene.media(), *span, document().frame()).loc + by;
            setHint(tr("%1, %2").arg(loc.x).arg(loc.y));
        }
    }

    QString title() const override { return m_copies ? tr("Copy Sprite") : tr("Move Sprite"); }

private:
    const StageScene& m_scene;
    QPointF m_from;
    bool m_copies = false;
};

class HandleDrag : public Gesture {
public:
    HandleDrag(const StageScene& scene, QPoint side, QPointF position)
        : m_scene(scene)
        , m_item(*scene.item(scene.document().selection().spans.front()))
        , m_side(side)
        , m_from(toSprite(position))
    {
    }

    void drag(QPointF position, Qt::KeyboardModifiers modifiers) override
    {
        const Rect rect = resizedRect((toSprite(position) - m_from).toPoint(), modifiers.testFlag(Qt::ShiftModifier));
        m_scene.document().preview(resizedMovie(rect));
        setHint(tr("%1 × %2").arg(rect.width()).arg(rect.height()));
    }

    QString title() const override { return tr("Resize Sprite"); }

private:
    QPointF toSprite(QPointF position) const
    {
        return media::toQt(m_item.transform).inverted().map(m_scene.toStage(position));
    }

    Rect resizedRect(QPoint by, bool keepsProportions) const
    {
        const Rect& old = m_item.rect;
        const int least = lineOf(m_item) ? 0 : 1;
        Size size{std::max(old.width() + by.x() * m_side.x(), least),
                  std::max(old.height() + by.y() * m_side.y(), least)};
        if (keepsProportions && !old.isEmpty()) {
            const double scale = std::max(m_side.x() != 0 ? 1.0 * size.width / old.width() : 0,
                                          m_side.y() != 0 ? 1.0 * size.height / old.height() : 0);
            size = {std::max(toCoordinate(old.width() * scale), 1), std::max(toCoordinate(old.height() * scale), 1)};
        }
        // The side opposite the handle stays, and where there is none the middle does.
        return Rect::at({old.left + (old.width() - size.width) * (1 - m_side.x()) / 2,
                         old.top + (old.height() - size.height) * (1 - m_side.y()) / 2},
                        size);
    }

    Point locFor(const Rect& rect) const
    {
        const Point loc = runtime::locForRect(*m_item.member, m_scene.media().naturalSize(*m_item.member), rect);
        return media::fromQt(media::toQt(m_item.transform).map(media::toQt(loc)));
    }

    Result<movie::Movie> resizedMovie(const Rect& rect) const
    {
        const std::vector spans{m_item.span};
        const Result<movie::Movie> moved
            = movie::offsetSprites(m_scene.document().settledMovie(), spans, locFor(rect) - locFor(m_item.rect));
        if (!moved)
            return moved.error();
        movie::Member member = *m_item.member;
        if (auto* text = member.as<movie::Text>()) {
            text->size = rect.size();
            return moved->withMember(std::move(member));
        }
        const auto scaled
            = [](int value, int from, int to) { return from > 0 ? toCoordinate(1.0 * value * to / from) : to; };
        return movie::changePoses(*moved, spans, [&](movie::Pose& pose) {
            const movie::Member* shown = moved->member(pose.member);
            const Size natural = m_scene.media().naturalSize(shown ? *shown : member);
            const Size old = pose.size.value_or(natural);
            const Size size{scaled(old.width, m_item.rect.width(), rect.width()),
                            scaled(old.height, m_item.rect.height(), rect.height())};
            if (size != old)
                pose.size = size;
        });
    }

    const StageScene& m_scene;
    runtime::DisplayItem m_item;
    QPoint m_side;
    QPointF m_from;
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

} // namespace

std::unique_ptr<Gesture> selectGesture(const StageScene& scene, const QMouseEvent& press)
{
    if (const std::optional<ResizeHandle> handle = scene.handleAt(press.position()))
        return std::make_unique<HandleDrag>(scene, handle->side, press.position());
    if (const SpanId span = scene.spriteAt(press.position()))
        return std::make_unique<SpriteDrag>(scene, span, press);
    return std::make_unique<SpriteBand>(scene, press);
}

Qt::CursorShape selectCursor(const StageScene& scene, QPointF position)
{
    const std::optional<ResizeHandle> handle = scene.handleAt(position);
    if (!handle)
        return Qt::ArrowCursor;
    if (handle->side.x() == 0)
        return Qt::SizeVerCursor;
    if (handle->side.y() == 0)
        return Qt::SizeHorCursor;
    return handle->side.x() == handle->side.y() ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
}

} // namespace footlight::views
