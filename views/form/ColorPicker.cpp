#include "views/form/ColorPicker.h"

#include "views/common/PanelParts.h"
#include "views/document/Document.h"
#include "views/form/ColorField.h"
#include "views/form/ColorPatch.h"
#include "views/form/Eyedropper.h"
#include "views/form/MovieColors.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QScreen>
#include <QToolButton>

namespace footlight::views {

namespace {

constexpr int patchColumns = 8;
constexpr QSize pickerPatchSize(27, 23);

std::vector<Color> firstColors(std::vector<Color> colors, int most)
{
    colors.resize(std::min<std::size_t>(colors.size(), most));
    return colors;
}

} // namespace

ColorPicker::ColorPicker(Document& document, Color color, QWidget* parent)
    : QFrame(parent, Qt::Popup)
    , m_document(document)
    , m_chosen(color)
    , m_field(new ColorField(this))
    , m_eyedropper(new Eyedropper(this))
    , m_pick(iconButton(QStringLiteral("paint-eyedropper"), tr("Pick a Color from the Stage or the Window"),
                        QStringLiteral("eyedropper"), this))
    , m_sample(new ColorPatch(color, {40, 26}, this))
    , m_code(new QLineEdit(this))
    , m_problem(problemLabel(QStringLiteral("codeProblem"), this))
    , m_add(iconButton(QStringLiteral("add"), tr("Add This Color to the Swatches"), QStringLiteral("addSwatch"), this))
    , m_remove(iconButton(QStringLiteral("remove"), tr("Remove This Color from the Swatches"),
                          QStringLiteral("removeSwatch"), this))
    , m_noSwatches(noteLabel(QStringLiteral("noSwatches"), this))
{
    setObjectName(QStringLiteral("colorPicker"));
    setAccessibleName(tr("Color picker"));
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(QFrame::StyledPanel);
    m_pick->setCheckable(true);
    m_sample->setFocusPolicy(Qt::NoFocus);
    m_code->setObjectName(QStringLiteral("colorCode"));
    m_code->setAccessibleName(tr("Color code"));
    m_noSwatches->setText(tr("Press + to keep this color."));
    layOut();
    connectParts();
    showSwatches();
}

void ColorPicker::popUp()
{
    const QWidget& opener = *parentWidget();
    const QRect beside(opener.mapToGlobal(QPoint()), opener.size());
    const QRect room = opener.screen()->availableGeometry();
    adjustSize();
    const int top = beside.bottom() + height() < room.bottom() ? beside.bottom() + 1 : beside.top() - height();
    move(std::max(std::min(beside.left(), room.right() - width()), room.left()), std::max(top, room.top()));
    show();
    m_code->setFocus(Qt::TabFocusReason);
}

void ColorPicker::keyPressEvent(QKeyEvent* event)
{
    const auto* patch = dynamic_cast<ColorPatch*>(focusWidget());
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        patch ? chooseAndClose(patch->color()) : enterCode();
    } else if (event->key() == Qt::Key_Escape) {
        if (!cancelDrag())
            close();
    } else if (event->matches(QKeySequence::Undo)) {
        // The window's shortcuts do not reach a popup.
        close();
        if (!m_document.isInGesture())
            m_document.undo();
    } else {
        QFrame::keyPressEvent(event);
    }
}

void ColorPicker::hideEvent(QHideEvent* event)
{
    m_eyedropper->stop();
    cancelDrag();
    QFrame::hideEvent(event);
}

void ColorPicker::layOut()
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 8, 8);
    column->setSpacing(4);
    column->setSizeConstraint(QLayout::SetFixedSize);
    m_field->setFixedWidth(patchColumns * pickerPatchSize.width());
    for (QLabel* label : {m_problem, m_noSwatches})
        label->setFixedWidth(m_field->width());
    m_code->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    column->addWidget(m_field);
    auto* typing = new QHBoxLayout;
    typing->addWidget(m_sample);
    typing->addWidget(m_code, 1);
    typing->addWidget(m_pick);
    column->addLayout(typing);
    column->addWidget(m_problem);

    const auto addGroup = [&](const QString& name, const QString& title, const QList<QWidget*>& buttons) {
        auto* heading = new QHBoxLayout;
        heading->addWidget(new QLabel(title, this), 1);
        for (QWidget* button : buttons)
            heading->addWidget(button);
        column->addSpacing(3);
        column->addLayout(heading);
        auto* group = new QWidget(this);
        group->setObjectName(name);
        group->setAccessibleName(title);
        column->addWidget(group);
        auto* grid = new QGridLayout(group);
        grid->setContentsMargins({});
        grid->setSpacing(0);
        grid->setColumnStretch(patchColumns, 1);
        return grid;
    };
    m_swatches = addGroup(QStringLiteral("swatches"), tr("Swatches"), {m_add, m_remove});
    column->addWidget(m_noSwatches);
    fill(*addGroup(QStringLiteral("usedColors"), tr("In this movie"), {}),
         firstColors(usedColors(m_document.movie()), 2 * patchColumns));
    fill(*addGroup(QStringLiteral("standardColors"), tr("Standard"), {}), standardColors());
}

void ColorPicker::connectParts()
{
    connect(m_field, &ColorField::dragStarted, this, &ColorPicker::dragStarted);
    connect(m_field, &ColorField::dragged, this, [this] {
        showColor(m_field->color());
        emit dragged(m_field->color());
    });
    connect(m_field, &ColorField::dragFinished, this, [this] { choose(m_field->color()); });
    connect(m_sample, &ColorPatch::clicked, this, &ColorPicker::enterCode);
    connect(m_code, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (const Result<Color> color = readColor(text))
            showColor(*color);
    });
    connect(m_pick, &QToolButton::clicked, m_eyedropper, &Eyedropper::start);
    connect(m_eyedropper, &Eyedropper::hovered, this, &ColorPicker::showColor);
    connect(m_eyedropper, &Eyedropper::finished, this, [this](std::optional<Color> color) {
        m_pick->setChecked(false);
        color ? choose(*color) : showColor(m_chosen);
    });
    connect(m_add, &QToolButton::clicked, this, [this] { addSwatch(m_document, m_sample->color()); });
    connect(m_remove, &QToolButton::clicked, this, [this] { removeSwatch(m_document, m_sample->color()); });
    connect(&m_document, &Document::changed, this, [this](const movie::Diff& diff) {
        if (diff.settings && !m_field->isDragging())
            showSwatches();
    });
    connect(&m_document, &Document::wasReset, this, &QWidget::close);
}

void ColorPicker::fill(QGridLayout& grid, const std::vector<Color>& colors)
{
    for (int index = 0; index < std::ssize(colors); ++index) {
        const Color color = colors[index];
        auto* patch = new ColorPatch(color, pickerPatchSize, grid.parentWidget());
        grid.addWidget(patch, index / patchColumns, index % patchColumns);
        patch->show();
        connect(patch, &ColorPatch::clicked, this, [this, color] { chooseAndClose(color); });
        if (&grid != m_swatches)
            continue;
        patch->setToolTip(tr("%1\nRight-click to remove it").arg(patch->accessibleName()));
        patch->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(patch, &QWidget::customContextMenuRequested, this, [this, color] { removeSwatch(m_document, color); });
    }
}

void ColorPicker::showSwatches()
{
    while (const std::unique_ptr<QLayoutItem> item{m_swatches->takeAt(0)})
        retire(item->widget());
    const std::vector<Color>& swatches = m_document.movie().settings().swatches;
    fill(*m_swatches, firstColors(swatches, maxSwatches));
    m_swatches->parentWidget()->setVisible(!swatches.empty());
    m_noSwatches->setVisible(swatches.empty());
    showColor(m_sample->color());
}

void ColorPicker::showColor(Color color)
{
    m_field->setColor(color);
    m_sample->setColor(color);
    m_problem->hide();
    if (const Result<Color> typed = readColor(m_code->text()); !typed || *typed != color) {
        m_code->setText(QString::fromStdString(color.hex()));
        m_code->selectAll();
    }
    const std::vector<Color>& swatches = m_document.movie().settings().swatches;
    const bool isKept = std::ranges::count(swatches, color) > 0;
    // A button that is disabled would pass the focus on to a patch, which Enter would then choose.
    if (focusWidget() == (isKept ? m_add : m_remove))
        m_code->setFocus();
    m_add->setEnabled(!isKept && std::ssize(swatches) < maxSwatches);
    m_remove->setEnabled(isKept);
    for (QAbstractButton* button : findChildren<QAbstractButton*>()) {
        if (auto* patch = dynamic_cast<ColorPatch*>(button); patch && patch != m_sample)
            patch->setMarked(patch->color() == color);
    }
}

void ColorPicker::choose(Color color)
{
    m_chosen = color;
    showColor(color);
    emit chosen(color);
}

void ColorPicker::chooseAndClose(Color color)
{
    close();
    choose(color);
}

void ColorPicker::enterCode()
{
    if (const Result<Color> color = readColor(m_code->text()))
        chooseAndClose(*color);
    else
        showOrHide(m_problem, QString::fromStdString(color.error().message));
}

bool ColorPicker::cancelDrag()
{
    if (!m_field->isDragging())
        return false;
    m_field->dropDrag();
    showColor(m_chosen);
    emit dragCancelled();
    return true;
}

} // namespace footlight::views
