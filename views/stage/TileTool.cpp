#include "views/stage/TileTool.h"

#include "model/media/Conversions.h"
#include "views/canvas/Marks.h"
#include "views/document/Document.h"
#include "views/stage/StageScene.h"
#include "views/stage/TileGestures.h"
#include "views/stage/TileSets.h"
#include "views/stage/ToolPalette.h"

#include <QMouseEvent>
#include <QPainter>

namespace footlight::views {

TileTool::TileTool(const StageScene& scene, ToolPalette& tools, QWidget& viewport)
    : QObject(&viewport)
    , m_scene(scene)
    , m_tools(tools)
    , m_viewport(viewport)
{
    viewport.installEventFilter(this);
    connect(&scene.document(), &Document::changed, this, &TileTool::offerTools);
    connect(&scene.document(), &Document::selectionChanged, this, &TileTool::offerTools);
    connect(&scene.document(), &Document::frameChanged, this, &TileTool::offerTools);
    offerTools();
}

std::unique_ptr<Gesture> TileTool::gestureFor(const QMouseEvent& press) const
{
    const runtime::DisplayItem* item = paintedItem();
    if (item && press.modifiers().testAnyFlags(Qt::AltModifier | Qt::ControlModifier)) {
        if (chooseTileAt(press.position()))
            m_tools.pick(m_scene.tool() == Tool::TileEraser ? Tool::TileBrush : m_scene.tool());
        return nullptr;
    }
    const bool erases = m_scene.tool() == Tool::TileEraser || press.modifiers().testFlag(Qt::ShiftModifier);
    return item ? tileGesture(m_scene, *item, erases ? -1 : m_tools.chosenTile(), press.position()) : nullptr;
}

void TileTool::paint(QPainter& painter) const
{
    const runtime::DisplayItem* item = paintedItem();
    if (!item)
        return;
    painter.save();
    paintCellLines(painter, cellsToWorld(*item) * m_scene.toView(), item->member->as<movie::TileMap>()->size);
    if (const std::optional<Point> cell = hoveredCell())
        paintHovered(painter, *item, *cell);
    painter.restore();
}

bool TileTool::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::MouseMove)
        hover(static_cast<QMouseEvent*>(event)->position());
    else if (event->type() == QEvent::Leave)
        m_pointer.reset();
    else if (event->type() == QEvent::MouseButtonDblClick && m_scene.tool() == Tool::Select)
        chooseTileAt(static_cast<QMouseEvent*>(event)->position());
    return false;
}

const runtime::DisplayItem* TileTool::paintedItem() const
{
    const Document& document = m_scene.document();
    const bool paints = paintsTiles(m_scene.tool()) && m_tools.isEnabled() && selectedTileMap(document);
    return paints ? m_scene.item(document.selection().spans.front()) : nullptr;
}

void TileTool::offerTools()
{
    const Document& document = m_scene.document();
    m_tools.offerTileTools(selectedTileMap(document) && !m_scene.isLocked(document.selection().spans.front()));
}

void TileTool::hover(QPointF pointer)
{
    const std::optional<Point> before = hoveredCell();
    m_pointer = pointer;
    if (hoveredCell() != before)
        m_viewport.update();
}

std::optional<Point> TileTool::hoveredCell() const
{
    const runtime::DisplayItem* item = m_pointer ? paintedItem() : nullptr;
    return item ? cellAt(*item, *m_pointer) : std::nullopt;
}

bool TileTool::chooseTileAt(QPointF pointer) const
{
    const Document& document = m_scene.document();
    const runtime::DisplayItem* item
        = m_tools.isEnabled() && selectedTileMap(document) ? m_scene.item(document.selection().spans.front()) : nullptr;
    const std::optional<Point> cell = item ? cellAt(*item, pointer) : std::nullopt;
    const int tile = cell ? item->member->as<movie::TileMap>()->cells.at(*cell).tile() : -1;
    if (tile >= 0)
        m_tools.chooseTile(tile);
    return tile >= 0;
}

std::optional<Point> TileTool::cellAt(const runtime::DisplayItem& item, QPointF pointer) const
{
    const QPointF place = cellsToWorld(item).inverted().map(m_scene.toStage(pointer));
    const Point cell{floorCoordinate(place.x()), floorCoordinate(place.y())};
    return Rect{0, 0, movie::maxMapSide, movie::maxMapSide}.contains(cell) ? std::optional(cell) : std::nullopt;
}

void TileTool::paintCellLines(QPainter& painter, const QTransform& toView, Size size) const
{
    constexpr double smallestCell = 6;
    if (std::min(toView.map(QLineF(0, 0, 1, 0)).length(), toView.map(QLineF(0, 0, 0, 1)).length()) < smallestCell)
        return;
    const QRect seen = toView.inverted().mapRect(QRectF(m_viewport.rect())).toAlignedRect();
    // Fainter lines go on where the map can grow.
    for (const Size reach : {Size{movie::maxMapSide, movie::maxMapSide}, size}) {
        const Rect area = Rect::at({}, reach).intersected(media::fromQt(seen));
        painter.setPen(QColor(110, 114, 130, reach == size ? 70 : 40));
        for (int x = area.left; x < area.right; ++x)
            painter.drawLine(toView.map(QLineF(x, area.top, x, area.bottom)));
        for (int y = area.top; y < area.bottom; ++y)
            painter.drawLine(toView.map(QLineF(area.left, y, area.right, y)));
    }
}

void TileTool::paintHovered(QPainter& painter, const runtime::DisplayItem& item, Point cell) const
{
    const movie::TileMap& map = *item.member->as<movie::TileMap>();
    const QTransform toView = cellsToWorld(item) * m_scene.toView();
    const QRectF square(cell.x, cell.y, 1, 1);
    if (m_scene.tool() != Tool::TileEraser && !m_scene.document().isInGesture()) {
        // Of a block whose edges join, the last tile is the one that stands alone.
        const int tile = m_tools.chosenTile() + (map.tile(m_tools.chosenTile()).joinsEdges ? 3 * map.columns + 3 : 0);
        painter.save();
        painter.setTransform(toView, true);
        painter.setOpacity(0.7);
        TileSheet(m_scene.document().movie(), m_scene.media(), map, 2).paint(painter, square, tile);
        painter.restore();
    }
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen :
         {QPen(Qt::white, 3), QPen(m_scene.tool() == Tool::TileEraser ? refusalColor : hintColor, 1)}) {
        painter.setPen(pen);
        painter.drawPolygon(toView.map(QPolygonF(square)));
    }
}

} // namespace footlight::views
