#include "views/stage/ToolPalette.h"

#include "views/common/Icons.h"
#include "views/common/PanelParts.h"
#include "views/form/ColorButton.h"

#include <QActionGroup>
#include <QEvent>
#include <QGridLayout>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace footlight::views {

namespace {

constexpr QSize paletteIconSize(20, 20);
constexpr int toolColumns = 3;

void setUpButton(QToolButton& button)
{
    button.setAutoRaise(true);
    button.setFocusPolicy(Qt::NoFocus);
    button.setIconSize(paletteIconSize);
}

/// A bar as thick as the line. It is drawn large, so that it is sharp on any screen.
QIcon lineSizeIcon(int lineSize, const QPalette& palette)
{
    const double height = std::min(lineSize, 14);
    QPixmap pixmap(80, 80);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(4, 4);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette.color(QPalette::Active, QPalette::Text));
    const double radius = std::min(height / 2, 4.0);
    painter.drawRoundedRect(QRectF(1.5, 10 - height / 2, 17, height), radius, radius);
    painter.end();
    return {pixmap};
}

} // namespace

ToolPalette::ToolPalette(Document& document, QWidget* parent)
    : QWidget(parent)
    , m_tools(new QActionGroup(this))
{
    setObjectName("toolPalette");
    setAccessibleName(tr("Tools"));
    const auto tool = [this](const QString& iconName, const QString& text, Qt::Key key, const QString& advice) {
        return makeButton(makeTool(iconName, text, key, advice));
    };
    // In the order of `Tool`.
    const QList<QToolButton*> pointing{
        tool("select", tr("&Select"), Qt::Key_V,
             tr("Drag sprites to move them. Alt-drag or Ctrl-drag copies; Alt-click selects this frame only.")),
        tool("edit-points", tr("Edit Points"), Qt::Key_A,
             tr("Drag a shape’s points and handles. Click its edge to add a point; double-click a point for a corner "
                "or a curve.")),
        tool("rotate-skew", tr("Rotate and S&kew"), Qt::Key_Q,
             tr("Drag a sprite to rotate it, or a side’s handle to skew it. Shift keeps to steps of 15°.")),
        tool("hand", tr("&Hand"), Qt::Key_H, tr("Drag to pan. Holding Space does the same with any tool.")),
        tool("magnifier", tr("&Zoom"), Qt::Key_Z, tr("Click to zoom in, Alt-click to zoom out, or drag a box."))};
    const QList<QToolButton*> drawing{
        tool("pen", tr("Pe&n"), Qt::Key_P,
             tr("Click for a corner, or drag for a curve. Click the first point to close the shape, or press Enter.")),
        tool("paint-pencil", tr("Pencil"), Qt::Key_Y, tr("Draw freehand. End where you began to close the shape.")),
        tool("line", tr("&Line"), Qt::Key_N, tr("Drag to draw a line. Shift keeps it level, upright or diagonal.")),
        tool("rectangle", tr("&Rectangle"), Qt::Key_R, tr("Drag to draw a rectangle. Shift makes a square.")),
        tool("rounded-rectangle", tr("Ro&unded Rectangle"), Qt::Key_U, tr("Drag to draw a rounded rectangle.")),
        tool("oval", tr("&Oval"), Qt::Key_O, tr("Drag to draw an oval. Shift makes a circle.")),
        tool("polygon", tr("Pol&ygon"), Qt::Key_K,
             tr("Drag to draw a polygon, and set its sides in the Inspector. Shift keeps it regular.")),
        tool("star", tr("Star"), Qt::Key_S,
             tr("Drag to draw a star, and set its points in the Inspector. Shift keeps it regular.")),
        tool("text", tr("&Text"), Qt::Key_T, tr("Click the stage and type, or drag out the text’s width.")),
        makeControlTools()};
    makeTool("paint-brush", tr("Tile &Brush"), Qt::Key_B,
             tr("Drag to paint the chosen tile. Shift erases, and Ctrl-click picks a tile from the map."));
    makeTool("tile-rectangle", tr("Tile Rect&angle"), Qt::Key_M,
             tr("Drag out a block of the chosen tile. With Shift it erases."));
    makeTool("fill", tr("Tile Fill"), Qt::Key_F,
             tr("Click to fill an area with the chosen tile. With Shift it erases."));
    makeTool("paint-eraser", tr("Tile &Eraser"), Qt::Key_E, tr("Drag to erase tiles."));
    connect(m_tools, &QActionGroup::triggered, this, &ToolPalette::toolChanged);

    m_colorButton = new ColorButton(document, this);
    m_colorButton->setObjectName("drawingColor");
    m_colorButton->setAccessibleName(tr("Color"));
    m_colorButton->setToolTip(tr("Color"));
    setUpButton(*m_colorButton);
    connect(m_colorButton, &ColorButton::chosen, this,
            [this](Color color) { setDrawingStyle({color, m_style.filled, m_style.lineSize}); });
    m_lineSizeButton = makeMenuButton("lineWidth", tr("Line Width"));
    m_filled = new QAction(icon("fill"), tr("Fill Shapes"), this);
    connect(m_filled, &QAction::triggered, this,
            [this](bool filled) { setDrawingStyle({m_style.color, filled, m_style.lineSize}); });
    m_filled->setObjectName("fillShapes");
    m_filled->setCheckable(true);
    m_filled->setStatusTip(tr("Turn it off to draw outlines."));
    layOut({pointing, drawing, {m_colorButton, m_lineSizeButton, makeButton(m_filled)}});
    fillLineSizeMenu();
    setTool(Tool::Select);
    showStyle();
}

Tool ToolPalette::tool() const
{
    return static_cast<Tool>(toolActions().indexOf(m_tools->checkedAction()));
}

void ToolPalette::setTool(Tool tool)
{
    toolActions().at(static_cast<int>(tool))->setChecked(true);
    emit toolChanged();
}

void ToolPalette::pick(Tool tool)
{
    if (toolActions().at(static_cast<int>(tool))->isEnabled())
        setTool(tool);
}

QList<QAction*> ToolPalette::toolActions() const
{
    return m_tools->actions();
}

void ToolPalette::offerTileTools(bool areOffered)
{
    if (!areOffered && paintsTiles(tool())) {
        toolActions().front()->setChecked(true);
        emit toolWithdrawn();
    }
    for (QAction* action : toolActions().sliced(static_cast<int>(Tool::TileBrush)))
        action->setEnabled(areOffered);
}

void ToolPalette::setDrawingStyle(const DrawingStyle& style)
{
    const DrawingStyle before = std::exchange(m_style, style);
    showStyle();
    emit drawingStyleChanged(before, m_style);
}

void ToolPalette::changeEvent(QEvent* event)
{
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && m_filled)
        showStyle();
    if (event->type() == QEvent::EnabledChange) {
        m_tools->setEnabled(isEnabled());
        m_filled->setEnabled(isEnabled());
    }
}

QAction* ToolPalette::makeTool(const QString& iconName, const QString& text, const QKeySequence& key,
                               const QString& advice)
{
    QAction* action = m_tools->addAction(icon(iconName), text);
    action->setObjectName(iconName + "-tool");
    action->setCheckable(true);
    action->setShortcut(key);
    showShortcutInToolTip(*action);
    action->setStatusTip(advice);
    return action;
}

/// These share one button, so that the palette fits beside a small stage.
QToolButton* ToolPalette::makeControlTools()
{
    QToolButton* button = makeMenuButton("controlTools", tr("Fields and Buttons"));
    const QString advice = tr("Click the stage and type, or drag out the width.");
    button->menu()->addActions({makeTool("field", tr("F&ield"), {}, advice),
                                makeTool("button", tr("&Push Button"), {}, advice),
                                makeTool("check-box", tr("&Check Box"), {}, advice),
                                makeTool("radio-button", tr("Ra&dio Button"), {}, advice)});
    button->setIcon(icon("button"));
    button->setCheckable(true);
    const auto showChoice = [this, button] {
        button->setChecked(tool() >= Tool::Field && tool() <= Tool::RadioButton);
        if (button->isChecked())
            button->setIcon(m_tools->checkedAction()->icon());
    };
    connect(this, &ToolPalette::toolChanged, button, showChoice);
    return button;
}

QToolButton* ToolPalette::makeButton(QAction* action)
{
    auto* button = new QToolButton(this);
    setUpButton(*button);
    button->setDefaultAction(action);
    return button;
}

QToolButton* ToolPalette::makeMenuButton(const char* name, const QString& text)
{
    QToolButton* button = makeButton();
    button->setObjectName(name);
    button->setAccessibleName(text);
    button->setToolTip(text);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    return button;
}

void ToolPalette::layOut(const QList<QList<QToolButton*>>& groups)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(3, 3, 3, 3);
    column->setSpacing(10);
    for (const QList<QToolButton*>& group : groups) {
        auto* grid = new QGridLayout;
        grid->setSpacing(1);
        grid->setAlignment(Qt::AlignLeft);
        for (QToolButton* button : group)
            grid->addWidget(button, grid->count() / toolColumns, grid->count() % toolColumns);
        column->addLayout(grid);
    }
    column->addStretch();
}

void ToolPalette::fillLineSizeMenu()
{
    for (const int size : {1, 2, 4, 6, 8, 12, 16}) {
        QAction* choice = m_lineSizeButton->menu()->addAction(
            tr("%1 px").arg(size), this, [this, size] { setDrawingStyle({m_style.color, m_style.filled, size}); });
        choice->setData(size);
        choice->setCheckable(true);
    }
}

void ToolPalette::showStyle()
{
    m_colorButton->setColor(m_style.color);
    m_lineSizeButton->setIcon(lineSizeIcon(m_style.lineSize, palette()));
    m_filled->setChecked(m_style.filled);
    for (QAction* choice : m_lineSizeButton->menu()->actions()) {
        choice->setIcon(lineSizeIcon(choice->data().toInt(), palette()));
        choice->setChecked(choice->data().toInt() == m_style.lineSize);
    }
}

} // namespace footlight::views
