#include "views/stage/SliceGuides.h"

#include "model/media/Conversions.h"
#include "model/media/MediaCache.h"
#include "views/document/Document.h"
#include "views/stage/ShownVector.h"
#include "views/stage/StageScene.h"

#include <QPainter>

namespace footlight::views {

namespace {

struct SliceSide {
    int movie::Insets::* inset;
    int movie::Insets::* opposite;
    int Size::* length;
    bool isFromEnd;
};

constexpr SliceSide sliceSides[] = {{&movie::Insets::left, &movie::Insets::right, &Size::width, false},
                                    {&movie::Insets::top, &movie::Insets::bottom, &Size::height, false},
                                    {&movie::Insets::right, &movie::Insets::left, &Size::width, true},
                                    {&movie::Insets::bottom, &movie::Insets::top, &Size::height, true}};

const runtime::DisplayItem* slicedSprite(const StageScene& scene)
{
    const runtime::DisplayItem* item = loneFreeSprite(scene);
    const auto* picture = item ? item->member->as<movie::Bitmap>() : nullptr;
    return picture && picture->slices != movie::Insets() && !item->rect.isEmpty() ? item : nullptr;
}

/// From the sprite's top left.
QTransform spriteToView(const StageScene& scene, const runtime::DisplayItem& item)
{
    return media::toQt(Transform::shift(item.rect.topLeft()).then(item.placement())) * scene.toView();
}

QLineF sliceLine(const StageScene& scene, const runtime::DisplayItem& item, const SliceSide& side)
{
    const movie::Insets& slices = item.member->as<movie::Bitmap>()->slices;
    const Size size = item.rect.size();
    // Borders that have no room shrink together.
    const double length = size.*side.length;
    const double inset
        = slices.*side.inset * length / std::max<double>(slices.*side.inset + slices.*side.opposite, length);
    const double at = side.isFromEnd ? length - inset : inset;
    return spriteToView(scene, item)
        .map(side.length == &Size::width ? QLineF(at, 0, at, size.height) : QLineF(0, at, size.width, at));
}

const SliceSide* sliceSideAt(const StageScene& scene, QPointF position)
{
    const runtime::DisplayItem* item = slicedSprite(scene);
    if (!item)
        return nullptr;
    const SliceSide* nearest = nullptr;
    double least = pressTolerance - 1;
    for (const SliceSide& side : sliceSides) {
        const QLineF line = sliceLine(scene, *item, side);
        const QPointF way = line.p2() - line.p1();
        const double share
            = QPointF::dotProduct(position - line.p1(), way) / std::max(QPointF::dotProduct(way, way), 1.0);
        if (const double miss = QLineF(line.pointAt(std::clamp(share, 0.0, 1.0)), position).length(); miss < least) {
            least = miss;
            nearest = &side;
        }
    }
    return nearest;
}

class SliceDrag : public Gesture {
public:
    SliceDrag(const StageScene& scene, const SliceSide& side)
        : m_scene(scene)
        , m_item(*slicedSprite(scene))
        , m_side(side)
    {
    }

    void drag(QPointF position, Qt::KeyboardModifiers) override
    {
        const QPoint own = spriteToView(m_scene, m_item).inverted().map(position).toPoint();
        const int at = m_side.length == &Size::width ? own.x() : own.y();
        movie::Member member = *m_item.member;
        movie::Insets& slices = member.as<movie::Bitmap>()->slices;
        const int room = m_scene.media().naturalSize(*m_item.member).*m_side.length - slices.*m_side.opposite - 1;
        slices.*m_side.inset
            = std::max(std::min(m_side.isFromEnd ? m_item.rect.size().*m_side.length - at : at, room), 0);
        setHint(tr("%1 px").arg(slices.*m_side.inset));
        m_scene.document().preview(m_scene.document().settledMovie().withMember(std::move(member)));
    }

    QString title() const override { return tr("Move Slice"); }

private:
    const StageScene& m_scene;
    runtime::DisplayItem m_item;
    SliceSide m_side;
};

} // namespace

std::unique_ptr<Gesture> sliceGesture(const StageScene& scene, QPointF position)
{
    const SliceSide* side = sliceSideAt(scene, position);
    return side ? std::make_unique<SliceDrag>(scene, *side) : nullptr;
}

std::optional<Qt::CursorShape> sliceCursor(const StageScene& scene, QPointF position)
{
    const SliceSide* side = sliceSideAt(scene, position);
    if (!side)
        return std::nullopt;
    const QLineF line = sliceLine(scene, *slicedSprite(scene), *side);
    return std::abs(line.dx()) < std::abs(line.dy()) ? Qt::SplitHCursor : Qt::SplitVCursor;
}

void paintSliceGuides(QPainter& painter, const StageScene& scene)
{
    const runtime::DisplayItem* item = slicedSprite(scene);
    if (!item)
        return;
    for (const QPen& pen : {QPen(QColor(255, 255, 255, 190), 3), QPen(QColor(0xd9, 0x2c, 0x9a), 1.2, Qt::DashLine)}) {
        painter.setPen(pen);
        for (const SliceSide& side : sliceSides)
            painter.drawLine(sliceLine(scene, *item, side));
    }
}

} // namespace footlight::views
