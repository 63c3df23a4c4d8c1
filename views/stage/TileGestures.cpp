#include "views/stage/TileGestures.h"

#include "model/media/Conversions.h"
#include "model/movie/cast/TileEdits.h"
#include "views/canvas/Marks.h"
#include "views/document/Document.h"
#include "views/stage/StageScene.h"
#include "views/stage/TileSets.h"

#include <QPainter>

namespace footlight::views {

namespace {

/// More cells than this take too long to be painted again at each move of the pointer.
constexpr std::size_t mostPreviewedCells = 40'000;

class TileDrag : public Gesture {
public:
    TileDrag(const StageScene& scene, const runtime::DisplayItem& item, int tile, QPointF position)
        : m_scene(scene)
        , m_tool(scene.tool())
        , m_member(item.member)
        , m_map(*item.member->as<movie::TileMap>())
        , m_toWorld(cellsToWorld(item))
        , m_tile(tile)
        , m_first(cellAt(position))
        , m_last(m_first)
    {
    }

    void drag(QPointF position, Qt::KeyboardModifiers) override
    {
        const Point cell = cellAt(position);
        if (std::exchange(m_hasBegun, true) && cell == m_last)
            return;
        const Point from = std::exchange(m_last, cell);
        const Rect box = spanned();
        if (!isStroke())
            m_map = *m_member->as<movie::TileMap>();
        m_isPutOff = m_tool == Tool::TileFill ? areaOf(m_map.size) > mostPreviewedCells
                                              : !isStroke() && areaOf(box.size()) > mostPreviewedCells;
        if (!m_isPutOff)
            paintFrom(from);
        m_scene.document().preview(edited());
        if (m_tool == Tool::TileRectangle)
            setHint(tr("%1 × %2").arg(box.width()).arg(box.height()));
    }

    void click() override
    {
        paintFrom(m_last);
        m_scene.document().apply(title(), edited());
    }

    void finish() override
    {
        if (m_isPutOff)
            click();
    }

    QString title() const override
    {
        if (m_tile < 0)
            return tr("Erase Tiles");
        return m_tool == Tool::TileFill ? tr("Fill Tiles") : tr("Paint Tiles");
    }

    void paint(QPainter& painter) const override
    {
        if (m_tool != Tool::TileRectangle)
            return;
        painter.setPen(QPen(hintColor, 1, Qt::DashLine));
        painter.setBrush(translucent(hintColor, m_isPutOff ? 70 : 0));
        painter.drawPolygon((m_toWorld * m_scene.toView()).map(QPolygonF(QRectF(media::toQt(spanned())))));
    }

private:
    static std::size_t areaOf(Size size) { return static_cast<std::size_t>(size.width) * size.height; }
    bool isStroke() const { return m_tool == Tool::TileBrush || m_tool == Tool::TileEraser; }
    Rect spanned() const { return Rect::at(m_first, {1, 1}).united(Rect::at(m_last, {1, 1})); }

    Point cellAt(QPointF position) const
    {
        const QPointF place = m_toWorld.inverted().map(m_scene.toStage(position));
        return {floorCoordinate(place.x()), floorCoordinate(place.y())};
    }

    void paintFrom(Point from)
    {
        if (isStroke())
            movie::paintTiles(m_map, movie::placesAlong(from, m_last), m_tile);
        else if (m_tool == Tool::TileRectangle)
            movie::paintTiles(m_map, movie::placesBetween(m_first, m_last), m_tile);
        else
            movie::paintTiles(m_map, movie::placesJoinedTo(m_map, m_last), m_tile);
    }

    Result<movie::Movie> edited() const { return withTileMap(m_scene.document().settledMovie(), m_member->id, m_map); }

    const StageScene& m_scene;
    Tool m_tool;
    std::shared_ptr<const movie::Member> m_member; ///< As it was at the press.
    movie::TileMap m_map;
    QTransform m_toWorld;
    int m_tile;
    Point m_first;
    Point m_last;
    bool m_hasBegun = false;
    bool m_isPutOff = false; ///< It is painted only on release.
};

} // namespace

QTransform cellsToWorld(const runtime::DisplayItem& item)
{
    const RectF cells = RectF::of(Rect::at({}, item.member->as<movie::TileMap>()->size));
    return media::toQt(Transform::fitting(cells, RectF::of(item.rect)).then(item.placement()));
}

std::unique_ptr<Gesture> tileGesture(const StageScene& scene, const runtime::DisplayItem& item, int tile,
                                     QPointF position)
{
    return cellsToWorld(item).isInvertible() ? std::make_unique<TileDrag>(scene, item, tile, position) : nullptr;
}

} // namespace footlight::views
