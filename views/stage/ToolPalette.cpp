#include "views/stage/ToolPalette.h"

#include "model/media/Conversions.h"
#include "views/common/Icons.h"
#include "views/common/PanelParts.h"

#include <QActionGroup>
#include <QColorDialog>
#include <QEvent>
#include <QGridLayout>
#include <QMenu>
#include <QPainter>
#include <QToolButton>
#include <QWidgetAction>

namespace footlight::views {

namespace {

constexpr QSize paletteIconSize(20, 20);
constexpr int swatchColumns = 6;
constexpr QRgb swatchColors[] = {0x000000, 0x2b2d42, 0x6b7280, 0xb8bec9, 0xf3e9d2, 0xffffff, //
                                 0xe0283c, 0xf77f1e, 0xffcf33, 0x3fb950, 0x2f81f7, 0x8957e5, //
                                 0xff8fab, 0x8a5a2b, 0xb5e048, 0x14b8a6, 0x8ed1fc, 0xd946ef};

/// A rounded patch of color, `height` of 20 units tall. It is drawn large, so that it is sharp on any screen.
QIcon patchIcon(const QColor& color, double height)
{
    QPixmap pixmap(80, 80);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(4, 4);
    painter.setPen(height > 16 ? QPen(QColor(140, 140, 150), 1) : QPen(Qt::NoPen));
    painter.setBrush(color);
    const double radius = std::min(height / 2, 4.0);
    painter.drawRoundedRect(QRectF(1.5, 10 - height / 2, 17, height), radius, radius);
    painter.end();
    return {pixmap};
}

QIcon swatchIcon(const QColor& color)
{
    return patchIcon(color, 17);
}

QIcon lineSizeIcon(int lineSize, const QPalette& palette)
{
    return patchIcon(palette.color(QPalette::Active, QPalette::Text), std::min(lineSize, 14));
}

} // namespace

ToolPalette::ToolPalette(QWidget* parent)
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
        tool("rotate-skew", tr("Rotate and S&kew"), Qt::Key_Q,
             tr("Drag a sprite to rotate it, or a side’s handle to skew it. Shift keeps to steps of 15°.")),
        tool("hand", tr("&Hand"), Qt::Key_H, tr("Drag to pan. Holding Space does the same with any tool.")),
        tool("magnifier", tr("&Zoom"), Qt::Key_Z, tr("Click to zoom in, Alt-click to zoom out, or drag a box."))};
    const QList<QToolButton*> drawing{
        tool("line", tr("&Line"), Qt::Key_N, tr("Drag to draw a line. Shift keeps it level, upright or diagonal.")),
        tool("rectangle", tr("&Rectangle"), Qt::Key_R, tr("Drag to draw a rectangle. Shift makes a square.")),
        tool("rounded-rectangle", tr("Ro&unded Rectangle"), Qt::Key_U, tr("Drag to draw a rounded rectangle.")),
        tool("oval", tr("&Oval"), Qt::Key_O, tr("Drag to draw an oval. Shift makes a circle.")),
        tool("text", tr("&Text"), Qt::Key_T, tr("Click the stage and type, or drag out the text’s width.")),
        makeControlTools()};
    makeTool("paint-brush", tr("Tile &Brush"), Qt::Key_B, tr("Drag to paint the chosen tile. With Shift it erases."));
    makeTool("tile-rectangle", tr("Tile Rect&angle"), Qt::Key_M,
             tr("Drag out a block of the chosen tile. With Shift it erases."));
    makeTool("fill", tr("Tile Fill"), Qt::Key_F,
             tr("Click to fill an area with the chosen tile. With Shift it erases."));
    makeTool("paint-eraser", tr("Tile &Eraser"), Qt::Key_E, tr("Drag to erase tiles."));
    connect(m_tools, &QActionGroup::triggered, this, &ToolPalette::toolChanged);

    m_colorButton = makeMenuButton("drawingColor", tr("Color"));
    m_lineSizeButton = makeMenuButton("lineWidth", tr("Line Width"));
    m_filled = new QAction(icon("fill"), tr("Fill Shapes"), this);
    connect(m_filled, &QAction::triggered, this,
            [this](bool filled) { setDrawingStyle({m_style.color, filled, m_style.lineSize}); });
    m_filled->setObjectName("fillShapes");
    m_filled->setCheckable(true);
    m_filled->setStatusTip(tr("Turn it off to draw outlines."));
    layOut({pointing, drawing, {m_colorButton, m_lineSizeButton, makeButton(m_filled)}});
    fillColorMenu();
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
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    button->setIconSize(paletteIconSize);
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
        for (QToolButton* button : group)
            grid->addWidget(button, grid->count() / 2, grid->count() % 2);
        column->addLayout(grid);
    }
    column->addStretch();
}

void ToolPalette::fillColorMenu()
{
    QMenu* menu = m_colorButton->menu();
    auto* swatches = new QWidget(menu);
    auto* grid = new QGridLayout(swatches);
    grid->setContentsMargins(6, 6, 6, 6);
    grid->setSpacing(0);
    for (const QRgb rgb : swatchColors) {
        auto* swatch = new QToolButton(swatches);
        swatch->setAutoRaise(true);
        swatch->setIconSize(paletteIconSize);
        swatch->setIcon(swatchIcon(QColor(rgb)));
        swatch->setAccessibleName(QColor(rgb).name());
        connect(swatch, &QToolButton::clicked, this, [this, menu, rgb] {
            menu->close();
            setColor(QColor(rgb));
        });
        grid->addWidget(swatch, grid->count() / swatchColumns, grid->count() % swatchColumns);
    }
    auto* holder = new QWidgetAction(menu);
    holder->setDefaultWidget(swatches);
    menu->addAction(holder);
    menu->addAction(tr("&Other Color…"), this,
                    [this] { setColor(QColorDialog::getColor(media::toQt(m_style.color), this)); });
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

void ToolPalette::setColor(const QColor& color)
{
    if (color.isValid())
        setDrawingStyle({media::fromQt(color), m_style.filled, m_style.lineSize});
}

void ToolPalette::showStyle()
{
    m_colorButton->setIcon(swatchIcon(media::toQt(m_style.color)));
    m_lineSizeButton->setIcon(lineSizeIcon(m_style.lineSize, palette()));
    m_filled->setChecked(m_style.filled);
    for (QAction* choice : m_lineSizeButton->menu()->actions()) {
        choice->setIcon(lineSizeIcon(choice->data().toInt(), palette()));
        choice->setChecked(choice->data().toInt() == m_style.lineSize);
    }
}

} // namespace footlight::views
