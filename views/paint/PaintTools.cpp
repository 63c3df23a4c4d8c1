#include "views/paint/PaintTools.h"

#include "model/media/Conversions.h"
#include "views/common/Icons.h"
#include "views/form/ColorButton.h"
#include "views/form/ColorPatch.h"
#include "views/form/MovieColors.h"

#include <QActionGroup>
#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>
#include <QToolBar>
#include <QToolButton>

#include <algorithm>

namespace footlight::views {

namespace {

constexpr int largestNib = 200;

} // namespace

PaintTools::PaintTools(QObject* parent)
    : QObject(parent)
    , m_tools(new QActionGroup(this))
{
    const QString selecting = tr("Drag to select, then drag the selection to move it. Alt copies it.");
    const Settings figure{.size = 2, .opacity = 100, .filled = 0, .smooth = 1};
    addTool("marquee", "paint-marquee", tr("&Marquee"), Qt::Key_M, selecting, {});
    addTool("lasso", "paint-lasso", tr("L&asso"), Qt::Key_Q, selecting, {});
    addTool("pencil", "paint-pencil", tr("&Pencil"), Qt::Key_P,
            tr("Drag to draw whole pixels. The right button uses the second color; Alt picks a color."),
            {.size = 1, .opacity = 100});
    addTool("brush", "paint-brush", tr("&Brush"), Qt::Key_B,
            tr("Drag to paint. The right button uses the second color; Alt picks a color."),
            {.size = 8, .opacity = 100, .soft = 0});
    addTool("eraser", "paint-eraser", tr("&Eraser"), Qt::Key_E, tr("Drag to make pixels transparent."),
            {.size = 16, .opacity = 100, .soft = 0});
    addTool("fill", "fill", tr("&Fill"), Qt::Key_G, tr("Click to fill an area of like color."),
            {.opacity = 100, .tolerance = 40});
    addTool("line", "line", tr("&Line"), Qt::Key_L,
            tr("Drag to paint a line. Shift keeps it level, upright or diagonal."),
            {.size = 2, .opacity = 100, .smooth = 1});
    addTool("eyedropper", "paint-eyedropper", tr("E&yedropper"), Qt::Key_I,
            tr("Click to pick a color. The right button picks the second color."), {});
    addTool("rectangle", "rectangle", tr("&Rectangle"), Qt::Key_R,
            tr("Drag to paint a rectangle. Shift makes a square."), {.size = 2, .opacity = 100, .filled = 0});
    addTool("oval", "oval", tr("&Oval"), Qt::Key_O, tr("Drag to paint an oval. Shift makes a circle."), figure);
    addTool("reg-point", "paint-reg-point", tr("Re&gistration Point"), Qt::Key_K,
            tr("Click the pixel that sprites are placed by. A double click puts it back in the center."), {});
    addTool("hand", "hand", tr("&Hand"), Qt::Key_H, tr("Drag to pan. Holding Space does the same with any tool."), {});
    actions().at(static_cast<int>(PaintTool::Brush))->setChecked(true);
    connect(m_tools, &QActionGroup::triggered, this, &PaintTools::toolChanged);
    connect(this, &PaintTools::toolChanged, this, &PaintTools::settingsChanged);
}

QList<QAction*> PaintTools::actions() const
{
    return m_tools->actions();
}

PaintTool PaintTools::tool() const
{
    return static_cast<PaintTool>(actions().indexOf(m_tools->checkedAction()));
}

void PaintTools::setColor(Qt::MouseButton button, const QColor& color)
{
    if (color.isValid())
        m_colors[button == Qt::RightButton] = QColor(color.rgb());
    emit settingsChanged();
}

void PaintTools::swapColors()
{
    std::swap(m_colors[0], m_colors[1]);
    emit settingsChanged();
}

void PaintTools::stepSize(int direction)
{
    const int size = settings().size;
    change(&Settings::size, std::clamp(size + direction * std::max(size / 5, 1), 1, largestNib));
}

Nib PaintTools::nib(Qt::MouseButton button) const
{
    const Settings& now = settings();
    Nib nib{.color = color(button), .size = now.size, .erases = tool() == PaintTool::Eraser};
    nib.color.setAlpha(qRound(std::max(now.opacity, 0) * 2.55));
    if (now.soft == 1)
        nib.edge = Nib::Edge::Soft;
    else if (now.smooth == 1 || tool() == PaintTool::Brush || (nib.erases && now.size > 4))
        nib.edge = Nib::Edge::Smooth;
    return nib;
}

QWidget* PaintTools::makeToolBox(QWidget* parent)
{
    auto* box = new QWidget(parent);
    box->setAccessibleName(tr("Paint tools"));
    auto* grid = new QGridLayout(box);
    grid->setContentsMargins(3, 3, 3, 0);
    grid->setSpacing(1);
    for (QAction* action : actions()) {
        auto* button = new QToolButton(box);
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setIconSize({20, 20});
        grid->addWidget(button, grid->count() / 2, grid->count() % 2);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    return box;
}

QToolBar* PaintTools::makeSettingsBar(QWidget* parent)
{
    auto* bar = new QToolBar(parent);
    bar->setAccessibleName(tr("Tool settings"));
    auto* title = new QLabel(bar);
    title->setContentsMargins(4, 0, 4, 0);
    title->setForegroundRole(QPalette::PlaceholderText);
    // As tall as a number box, so that the picture stays put when the tool changes.
    title->setMinimumHeight(QSpinBox().sizeHint().height());
    bar->addWidget(title);
    connect(this, &PaintTools::settingsChanged, title,
            [this, title] { title->setText(m_tools->checkedAction()->iconText()); });
    addNumber(bar, &Settings::size, "paintSize", tr("Size"), tr(" px"), 1, largestNib);
    addNumber(bar, &Settings::opacity, "paintOpacity", tr("Opacity"), tr("%"), 1, 100);
    addNumber(bar, &Settings::tolerance, "paintTolerance", tr("Tolerance"), tr("%"), 0, 100);
    addSwitch(bar, &Settings::soft, "paintSoft", tr("Soft"));
    addSwitch(bar, &Settings::filled, "paintFilled", tr("Filled"));
    addSwitch(bar, &Settings::smooth, "paintSmooth", tr("Smooth"));
    emit settingsChanged();
    return bar;
}

QToolBar* PaintTools::makeColorBar(Document& document, QAction* swap, QWidget* parent)
{
    auto* bar = new QToolBar(parent);
    bar->setAccessibleName(tr("Colors"));
    bar->setIconSize({16, 16});
    const auto addWell = [&](Qt::MouseButton button, const QString& name) {
        auto* well = new ColorButton(document, bar);
        well->setAccessibleName(name);
        well->setToolTip(name);
        well->setColor(media::fromQt(color(button)));
        bar->addWidget(well);
        well->setIconSize({22, 18});
        connect(this, &PaintTools::settingsChanged, well,
                [this, well, button] { well->setColor(media::fromQt(color(button))); });
        connect(well, &ColorButton::chosen, this,
                [this, button](Color chosen) { setColor(button, media::toQt(chosen)); });
    };
    addWell(Qt::LeftButton, tr("First Color"));
    bar->addAction(swap);
    addWell(Qt::RightButton, tr("Second Color"));
    bar->addSeparator();
    for (const Color each : standardColors()) {
        const QColor rgb = media::toQt(each);
        auto* swatch = new ColorPatch(each, {20, 20}, bar);
        swatch->setContextMenuPolicy(Qt::CustomContextMenu);
        bar->addWidget(swatch);
        connect(swatch, &ColorPatch::clicked, this, [this, rgb] { setColor(Qt::LeftButton, rgb); });
        connect(swatch, &QWidget::customContextMenuRequested, this, [this, rgb] { setColor(Qt::RightButton, rgb); });
    }
    return bar;
}

void PaintTools::addTool(const QString& name, const QString& iconName, const QString& text, Qt::Key key,
                         const QString& advice, const Settings& settings)
{
    QAction* action = m_tools->addAction(icon(iconName), text);
    action->setObjectName("paint-" + name);
    action->setCheckable(true);
    action->setShortcut(key);
    action->setStatusTip(advice);
    m_settings.push_back(settings);
}

void PaintTools::change(int Settings::* setting, int value)
{
    int& stored = m_settings[static_cast<std::size_t>(tool())].*setting;
    if (stored != Settings::unused && stored != value) {
        stored = value;
        emit settingsChanged();
    }
}

void PaintTools::addNumber(QToolBar* bar, int Settings::* setting, const QString& name, const QString& text,
                           const QString& suffix, int least, int most)
{
    auto* label = new QLabel(text, bar);
    label->setContentsMargins(6, 0, 2, 0);
    auto* box = new QSpinBox(bar);
    box->setObjectName(name);
    box->setAccessibleName(text);
    box->setRange(least, most);
    box->setSuffix(suffix);
    const std::array holders{bar->addWidget(label), bar->addWidget(box)};
    connect(box, &QSpinBox::valueChanged, this, [this, setting](int value) { change(setting, value); });
    connect(this, &PaintTools::settingsChanged, box, [this, setting, box, holders] {
        const int value = settings().*setting;
        for (QAction* holder : holders)
            holder->setVisible(value != Settings::unused);
        if (value != Settings::unused && value != box->value())
            box->setValue(value);
    });
}

void PaintTools::addSwitch(QToolBar* bar, int Settings::* setting, const QString& name, const QString& text)
{
    auto* box = new QCheckBox(text, bar);
    box->setObjectName(name);
    box->setFocusPolicy(Qt::TabFocus);
    QAction* holder = bar->addWidget(box);
    connect(box, &QCheckBox::clicked, this, [this, setting](bool isOn) { change(setting, isOn); });
    connect(this, &PaintTools::settingsChanged, box, [this, setting, box, holder] {
        holder->setVisible(settings().*setting != Settings::unused);
        box->setChecked(settings().*setting == 1);
    });
}

} // namespace footlight::views
