#pragma once

#include "model/base/Geometry.h"
#include "views/canvas/Gesture.h"

#include <QObject>
#include <QTransform>
#include <memory>
#include <optional>

class QMouseEvent;
class QWidget;

namespace footlight::runtime {
struct DisplayItem;
}

namespace footlight::views {

class StageScene;
class ToolPalette;

/// Offers the tile tools while a tile map is selected. With one in hand, it shows the map's grid and the cell under the
/// pointer.
class TileTool : public QObject {
public:
    TileTool(const StageScene& scene, ToolPalette& tools, QWidget& viewport);

    /// With Shift, any of the tools erases. With Alt or Ctrl it takes up the tile that is there.
    std::unique_ptr<Gesture> gestureFor(const QMouseEvent& press) const;
    void paint(QPainter& painter) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Null unless a tile tool is in hand.
    const runtime::DisplayItem* paintedItem() const;
    void offerTools();
    /// Makes the selected map's tile at that place the chosen one. False if there is none.
    bool chooseTileAt(QPointF pointer) const;
    std::optional<Point> cellAt(const runtime::DisplayItem& item, QPointF pointer) const;
    void hover(QPointF pointer);
    std::optional<Point> hoveredCell() const;
    void paintCellLines(QPainter& painter, const QTransform& toView, Size size) const;
    void paintHovered(QPainter& painter, const runtime::DisplayItem& item, Point cell) const;

    const StageScene& m_scene;
    ToolPalette& m_tools;
    QWidget& m_viewport;
    std::optional<QPointF> m_pointer;
};

} // namespace footlight::views
