#include "views/form/PropertyForm.h"

#include "views/common/PanelParts.h"
#include "views/form/PickButton.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace footlight::views {

PropertyForm::PropertyForm(FormContext context, QWidget* parent)
    : QWidget(parent)
    , m_context(context)
    , m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins(indent, 0, 0, 0);
    m_grid->setSpacing(4);
    m_grid->setColumnStretch(0, 2);
    m_grid->setColumnStretch(1, 3);
}

void PropertyForm::setFields(std::vector<Field> fields)
{
    const auto sameSpec = [](const Field& field, const Row& row) { return field.spec == row.field.spec; };
    if (!std::ranges::equal(fields, m_rows, sameSpec)) {
        removeRows();
        for (const Field& field : fields)
            addRow(field);
    }
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        Row& row = m_rows[index];
        row.field = std::move(fields[index]);
        row.editor->setValues(row.field.values);
        showRow(row);
    }
    update();
    emit fieldsChanged();
}

void PropertyForm::focusFirstField()
{
    // As on arriving by Tab, a box selects its text, so that typing replaces it.
    if (const auto first = std::ranges::find_if(m_rows, [](const Row& row) { return row.field.isShown; });
        first != m_rows.end())
        first->editor->setFocus(Qt::TabFocusReason);
}

bool PropertyForm::finishTyping()
{
    // An edit may replace the rows, but those replaced live until the event loop runs.
    std::vector<PropertyEditor*> editors;
    std::ranges::transform(m_rows, std::back_inserter(editors), &Row::editor);
    for (PropertyEditor* editor : editors)
        editor->finishTyping();
    return std::ranges::all_of(m_rows, [](const Row& row) { return row.problem->isHidden(); });
}

void PropertyForm::discardTyping()
{
    for (const Row& row : m_rows)
        row.editor->discardTyping();
}

bool PropertyForm::canReset() const
{
    return std::ranges::any_of(m_rows, &Row::differsFromDefault);
}

void PropertyForm::resetAll()
{
    discardTyping();
    std::vector<Change> changes;
    for (const Row& row : m_rows) {
        if (row.differsFromDefault())
            changes.push_back({row.field.spec.key, row.field.defaults});
    }
    emit edited(changes, {});
}

void PropertyForm::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().brush(QPalette::Active, QPalette::Highlight));
    for (const Row& row : m_rows) {
        if (row.differsFromDefault())
            painter.drawRoundedRect(QRectF(0, row.label->y() + 4, 3, row.label->height() - 8), 1.5, 1.5);
    }
}

void PropertyForm::removeRows()
{
    for (const Row& row : std::exchange(m_rows, {})) {
        for (QWidget* widget : std::initializer_list<QWidget*>{row.label, row.editor, row.reset, row.problem}) {
            widget->disconnect(this);
            retire(widget);
        }
    }
}

void PropertyForm::addRow(const Field& field)
{
    const PropertySpec& spec = field.spec;
    const QString key = QString::fromStdString(spec.key);
    const Row row{
        .field = field,
        .label = wrappingLabel(key + QStringLiteral("Label"), this),
        .editor = createEditor(spec, m_context, this),
        .reset = iconButton(QStringLiteral("reset"), tr("Reset to default"), key + QStringLiteral("Reset"), this),
        .problem = problemLabel(key + QStringLiteral("Problem"), this),
    };
    row.label->setText(labelOf(spec));
    keepWordsWhole(*row.label);

    row.reset->setIconSize({14, 14});
    row.reset->setFocusPolicy(Qt::NoFocus);

    const int line = static_cast<int>(m_rows.size()) * 2;
    m_grid->addWidget(row.label, line, 0);
    m_grid->addWidget(row.editor, line, 1, Qt::AlignVCenter);
    m_grid->addWidget(row.reset, line, 2);
    m_grid->addWidget(row.problem, line + 1, 0, 1, 3);
    m_rows.push_back(row);
    connectRow(m_rows.size() - 1);
    const bool isPicked = field.place && field.place->kind != Place::Kind::Path;
    if (StageLink* link = isPicked ? StageLink::of(m_context.document) : nullptr)
        addPickButton(*link);
}

void PropertyForm::showRow(const Row& row)
{
    if (!row.field.isShown)
        row.editor->discardTyping();
    row.label->setVisible(row.field.isShown);
    row.editor->setVisible(row.field.isShown);
    const QString overrider = labelOf({.label = row.field.overrider});
    const bool isOverridden = !row.field.overrider.empty();
    const QString help = plainToolTip(isOverridden ? tr("This has no effect, because of “%1”.").arg(overrider)
                                                   : QString::fromStdString(row.field.spec.help));
    for (QWidget* part : std::initializer_list<QWidget*>{row.label, row.editor}) {
        part->setEnabled(!isOverridden);
        part->setToolTip(help);
    }
    QSizePolicy steady = row.reset->sizePolicy();
    steady.setRetainSizeWhenHidden(row.field.isShown);
    row.reset->setSizePolicy(steady);
    row.reset->setVisible(row.differsFromDefault());
}

void PropertyForm::addPickButton(StageLink& link)
{
    const Row& row = m_rows.back();
    const auto answer = [this, place = row.field.place](const Literal& whole) {
        if (m_rows.empty())
            return;
        const std::vector<Literal> parts = place->split(whole);
        std::vector<Change> changes;
        changes.reserve(parts.size());
        for (std::size_t part = 0; part < parts.size(); ++part)
            changes.push_back({place->parts[part].key, Values(m_rows.front().field.values.size(), parts[part])});
        emit edited(changes, place->label);
    };
    row.editor->layout()->addWidget(pickButton(link, row.field.place, answer, row.editor));
}

void PropertyForm::connectRow(std::size_t index)
{
    const Row& row = m_rows[index];
    connect(row.editor, &PropertyEditor::entered, this,
            [this, index](const Values& values) { announce(index, values); });
    connect(row.editor, &PropertyEditor::dragStarted, this, &PropertyForm::dragStarted);
    connect(row.editor, &PropertyEditor::dragFinished, this, &PropertyForm::dragFinished);
    connect(row.editor, &PropertyEditor::dragCancelled, this, &PropertyForm::dragCancelled);
    connect(row.editor, &PropertyEditor::problemChanged, this,
            [label = row.problem](const QString& problem) { showOrHide(label, problem); });
    connect(row.reset, &QToolButton::clicked, this, [this, index] {
        m_rows[index].editor->discardTyping();
        announce(index, m_rows[index].field.defaults);
    });
}

void PropertyForm::announce(std::size_t index, const Values& values)
{
    const PropertySpec& spec = m_rows[index].field.spec;
    emit edited({{spec.key, values}}, labelOf(spec));
}

} // namespace footlight::views
