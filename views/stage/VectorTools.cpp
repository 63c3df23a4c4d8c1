#include "views/stage/VectorTools.h"

#include "model/media/Conversions.h"
#include "views/canvas/Motion.h"
#include "views/document/Document.h"
#include "views/stage/GradientHandles.h"
#include "views/stage/Handles.h"
#include "views/stage/SliceGuides.h"
#include "views/stage/StageScene.h"
#include "views/stage/ToolPalette.h"
#include "views/stage/VectorDrawing.h"

#include <QMouseEvent>
#include <QPainter>

namespace footlight::views {

VectorTools::VectorTools(const StageScene& scene, ToolPalette& tools, QWidget& viewport)
    : QObject(&viewport)
    , m_scene(scene)
    , m_tools(tools)
    , m_viewport(viewport)
    , m_looks(tools.drawingStyle())
    , m_pen(scene, m_looks, [&tools] { tools.setTool(Tool::Select); })
    , m_points(scene)
{
    viewport.installEventFilter(this);
    const Document* document = &scene.document();
    connect(document, &Document::changed, this, &VectorTools::followSelection);
    connect(document, &Document::selectionChanged, this, &VectorTools::followSelection);
    connect(document, &Document::frameChanged, this, &VectorTools::followSelection);
    connect(document, &Document::frameChanged, this, &VectorTools::startOver);
    connect(document, &Document::wasReset, this, &VectorTools::startOver);
    connect(&tools, &ToolPalette::toolChanged, this, &VectorTools::startOver);
    connect(&tools, &ToolPalette::drawingStyleChanged, this,
            [this](DrawingStyle before, DrawingStyle after) { m_looks.followPalette(before, after); });
}

std::unique_ptr<Gesture> VectorTools::gestureFor(const QMouseEvent& press)
{
    const QPointF position = press.position();
    if (std::unique_ptr<Gesture> gesture = offersHandlesAt(position) ? gradientGesture(m_scene, position) : nullptr)
        return gesture;
    const auto drawn = [this] { m_tools.setTool(Tool::Select); };
    switch (m_tools.tool()) {
    case Tool::Select:
        return offersHandlesAt(position) ? sliceGesture(m_scene, position) : nullptr;
    case Tool::Points:
        return m_points.gestureFor(press);
    case Tool::Pen:
        return m_pen.gestureFor(press);
    case Tool::Pencil:
        return pencilGesture(m_scene, m_looks, position);
    case Tool::Polygon:
        return polygonGesture(m_scene, m_looks, {.sides = 6}, position, drawn);
    case Tool::Star:
        return polygonGesture(m_scene, m_looks, {.sides = 5, .depth = 50}, position, drawn);
    default:
        return nullptr;
    }
}

bool VectorTools::takeDoubleClick(const QMouseEvent& event)
{
    if (event.button() != Qt::LeftButton)
        return false;
    const Tool tool = m_tools.tool();
    const runtime::DisplayItem* item = m_scene.item(m_scene.spriteAt(event.position()));
    if (tool == Tool::Points && m_points.toggleAt(event.position()))
        return true;
    if (tool == Tool::Pen && m_pen.isDrawing()) {
        m_tools.setTool(Tool::Select);
        return true;
    }
    if (tool == Tool::Points && (!item || !ShownVector::of(*item))) {
        m_tools.setTool(Tool::Select);
        return true;
    }
    if (tool != Tool::Select || event.modifiers() != Qt::NoModifier || !item || !item->member->as<movie::VectorShape>())
        return false;
    // The first of the two clicks has selected the whole span.
    m_scene.document().select(
        {.spans = {item->span}, .isFrameOnly = std::ranges::count(m_frameOnlyAtPress, item->span) > 0});
    m_tools.setTool(Tool::Points);
    return true;
}

bool VectorTools::takeKey(const QKeyEvent& event)
{
    if (!worksOnVectors(m_tools.tool()) || event.type() == QEvent::KeyRelease
        || event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return false;
    const int key = event.key();
    const bool ends = key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter;
    const bool deletes = key == Qt::Key_Delete || key == Qt::Key_Backspace;
    const bool isForPoints
        = (deletes || !arrowDirection(key).isNull()) && m_tools.tool() == Tool::Points && m_points.hasPicked();
    if (event.type() == QEvent::ShortcutOverride || (!ends && !isForPoints))
        return isForPoints;
    if (ends)
        m_tools.setTool(Tool::Select);
    else if (deletes)
        m_points.deletePicked();
    else
        m_points.nudgePicked(
            media::fromQt(arrowDirection(key) * (event.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1)));
    return true;
}

std::optional<Qt::CursorShape> VectorTools::cursorAt(QPointF position) const
{
    if (offersHandlesAt(position) && gradientGesture(m_scene, position))
        return Qt::PointingHandCursor;
    if (m_tools.tool() == Tool::Points)
        return m_points.cursorAt(position);
    if (m_tools.tool() == Tool::Pen && m_pen.isOnEnd(position))
        return Qt::PointingHandCursor;
    return offersHandlesAt(position) ? sliceCursor(m_scene, position) : std::nullopt;
}

void VectorTools::paint(QPainter& painter) const
{
    const Tool tool = m_tools.tool();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (tool == Tool::Select)
        paintSliceGuides(painter, m_scene);
    if (tool == Tool::Select || tool == Tool::Points)
        paintGradientHandles(painter, m_scene);
    if (tool == Tool::Points)
        m_points.paint(painter);
    if (tool == Tool::Pen)
        m_pen.paint(painter, m_scene.document().isInGesture() ? std::nullopt : m_pointer);
    painter.restore();
}

bool VectorTools::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::MouseMove)
        m_pointer = static_cast<QMouseEvent*>(event)->position();
    else if (event->type() == QEvent::Leave)
        m_pointer.reset();
    if (const Selection& selection = m_scene.document().selection(); event->type() == QEvent::MouseButtonPress)
        m_frameOnlyAtPress = selection.isFrameOnly ? selection.spans : std::vector<SpanId>();
    const bool isPenMove = event->type() == QEvent::MouseMove && m_tools.tool() == Tool::Pen && m_pen.isDrawing();
    if (isPenMove || (event->type() == QEvent::MouseButtonPress && worksOnVectors(m_tools.tool())))
        m_viewport.update();
    return false;
}

bool VectorTools::offersHandlesAt(QPointF position) const
{
    if (m_tools.tool() == Tool::Points)
        return !m_points.hasMarkAt(position);
    return m_tools.tool() == Tool::Select && !handleAt(m_scene, position);
}

void VectorTools::followSelection()
{
    const Document& document = m_scene.document();
    m_looks.followSelection(document);
    if (std::exchange(m_selected, document.selection().spans) == document.selection().spans)
        return;
    m_points.dropPicked();
    // A sprite without points would have no handles at all.
    const runtime::DisplayItem* item = m_tools.tool() == Tool::Points ? loneFreeSprite(m_scene) : nullptr;
    if (item && !ShownVector::of(*item))
        m_tools.setTool(Tool::Select);
}

void VectorTools::startOver()
{
    m_pen.lift();
    m_points.dropPicked();
}

} // namespace footlight::views
