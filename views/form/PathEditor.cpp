#include "views/form/PathEditor.h"

#include "views/common/PanelParts.h"
#include "views/form/MenuEditors.h"
#include "views/form/NumberBox.h"
#include "views/form/Paths.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace footlight::views {

namespace {

constexpr std::array cornerParts{&PointF::x, &PointF::y};

} // namespace

PathEditor::PathEditor(const PropertySpec& spec, FormContext context, QWidget* parent)
    : PropertyEditor(spec, context, parent)
    , m_menu(new QComboBox(this))
    , m_remove(iconButton(QStringLiteral("remove"), tr("Remove this corner"), {}, this))
{
    QToolButton* add = iconButton(QStringLiteral("add"), tr("Add a corner after this one"), {}, this);
    m_menu->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    giveRowsRoom(*m_menu);
    adopt(m_menu, tr("Corner"));
    adopt(add, tr("Add"));
    adopt(m_remove, tr("Remove"));
    auto* choice = new QHBoxLayout;
    choice->addWidget(m_menu, 1);
    choice->addWidget(add);
    choice->addWidget(m_remove);
    choice->setSpacing(1);
    auto* place = new QHBoxLayout;
    for (std::size_t part = 0; part < m_boxes.size(); ++part) {
        auto* initial = new QLabel(part == 0 ? tr("X") : tr("Y"), this);
        initial->setForegroundRole(QPalette::PlaceholderText);
        initial->setAlignment(Qt::AlignCenter);
        initial->setMinimumWidth(fontMetrics().horizontalAdvance(u'W'));
        NumberBox* box = m_boxes[part] = new NumberBox(this);
        box->setButtonSymbols(NumberBox::NoButtons);
        adopt(box, initial->text());
        place->addWidget(initial);
        place->addWidget(box, 1);
        connect(box, &NumberBox::typed, this, &PathEditor::noteTyping);
        connect(box, &NumberBox::editingFinished, this, &PathEditor::finishTyping);
        connect(box, &NumberBox::stepped, this, [this, part](int steps) { stepBy(cornerParts[part], steps); });
    }
    auto* lines = new QVBoxLayout;
    row()->addLayout(lines);
    lines->addLayout(choice);
    lines->addLayout(place);
    connect(m_menu, &QComboBox::activated, this, [this](int index) {
        m_chosen = index;
        discardTyping();
    });
    connect(add, &QToolButton::clicked, this, &PathEditor::addCorner);
    connect(m_remove, &QToolButton::clicked, this, &PathEditor::removeCorner);
}

void PathEditor::display()
{
    const std::vector<PointF> shown = corners();
    const int count = static_cast<int>(shown.size());
    m_chosen = std::clamp(m_chosen, 0, std::max(count - 1, 0));
    m_menu->clear();
    for (int index = 0; index < count; ++index)
        m_menu->addItem(tr("%1 of %2").arg(index + 1).arg(count));
    if (shown.empty())
        m_menu->addItem(commonValue() ? tr("None") : standInText());
    m_menu->setCurrentIndex(m_chosen);
    m_remove->setEnabled(!shown.empty());
    for (std::size_t part = 0; part < m_boxes.size(); ++part) {
        m_boxes[part]->setEnabled(!shown.empty());
        m_boxes[part]->showNumber(shown.empty() ? std::nullopt : std::optional(shown[m_chosen].*cornerParts[part]), {});
    }
}

Result<Values> PathEditor::typedValues() const
{
    std::vector<PointF> typed = corners();
    if (typed.empty())
        return values();
    for (std::size_t part = 0; part < m_boxes.size(); ++part) {
        if (!m_boxes[part]->isEdited())
            continue;
        const Result<double> number = m_boxes[part]->typedNumber();
        if (!number)
            return number.error();
        typed[m_chosen].*cornerParts[part] = toCoordinate(*number);
    }
    return forEveryItem(pathOf(typed));
}

std::vector<PointF> PathEditor::corners() const
{
    return commonValue() ? cornersOf(*commonValue()) : std::vector<PointF>();
}

void PathEditor::addCorner()
{
    finishTyping();
    std::vector<PointF> edited = corners();
    if (edited.empty()) {
        edited = firstCorners(spec(), {-20, -20, 20, 20});
    } else {
        const PointF added = cornerAfter(edited, m_chosen, isOutline(spec()));
        edited.insert(edited.begin() + ++m_chosen, added);
    }
    enter(forEveryItem(pathOf(edited)));
}

void PathEditor::removeCorner()
{
    enter(forEveryItem(pathOf(withoutCorner(corners(), m_chosen, isOutline(spec())))));
}

void PathEditor::stepBy(double PointF::* part, int steps)
{
    finishTyping();
    std::vector<PointF> edited = corners();
    if (edited.empty())
        return;
    edited[m_chosen].*part += steps;
    enter(forEveryItem(pathOf(edited)));
}

} // namespace footlight::views
