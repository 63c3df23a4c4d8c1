#include "views/builder/ParameterButton.h"

#include "views/common/Icons.h"
#include "views/common/PanelParts.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QWidgetAction>

namespace footlight::views {

ParameterButton::ParameterButton(const std::optional<std::string>& label, const std::string& suggestion,
                                 bool isAlwaysOn, QWidget* parent)
    : QToolButton(parent)
    , m_isParameter(new QCheckBox(tr("Make this value a &parameter"), this))
    , m_label(new QLineEdit(QString::fromStdString(label.value_or(suggestion)), this))
{
    setIcon(views::icon(QStringLiteral("parameters")));
    setAccessibleName(tr("Parameter"));
    setAutoRaise(true);
    setCheckable(true);
    m_isParameter->setObjectName(QStringLiteral("isParameter"));
    m_isParameter->setChecked(label.has_value());
    m_isParameter->setEnabled(!isAlwaysOn);
    m_label->setObjectName(QStringLiteral("parameterLabel"));
    m_label->setPlaceholderText(QString::fromStdString(suggestion));

    auto* panel = new QWidget(this);
    panel->setFixedWidth(fontMetrics().averageCharWidth() * 44);
    QLabel* note = noteLabel(QStringLiteral("parameterNote"), panel);
    note->setText(isAlwaysOn ? tr("Always a parameter, so that it follows moves and renames.")
                             : tr("Each sprite can then have its own value, in the Inspector."));
    note->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* form = new QFormLayout(panel);
    form->addRow(m_isParameter);
    form->addRow(tr("&Label:"), m_label);
    form->addRow(note);

    auto* popup = new QMenu(this);
    auto* item = new QWidgetAction(popup);
    item->setDefaultWidget(panel);
    popup->addAction(item);

    const auto change = [this] {
        showState();
        emit changed();
    };
    connect(m_isParameter, &QCheckBox::toggled, this, change);
    connect(m_isParameter, &QCheckBox::clicked, m_label, [this] {
        m_label->setFocus();
        m_label->selectAll();
    });
    connect(m_label, &QLineEdit::textChanged, this, change);
    connect(m_label, &QLineEdit::returnPressed, popup, &QMenu::close);
    connect(this, &QToolButton::clicked, popup, [this, popup, isAlwaysOn] {
        popup->popup(mapToGlobal(rect().bottomLeft()));
        (isAlwaysOn ? static_cast<QWidget*>(m_label) : m_isParameter)->setFocus();
    });
    showState();
}

std::optional<std::string> ParameterButton::label() const
{
    QString text = m_label->text().trimmed();
    if (text.endsWith(u':'))
        text.chop(1);
    if (!m_isParameter->isChecked())
        return std::nullopt;
    return (text.isEmpty() ? m_label->placeholderText() : text).toStdString();
}

void ParameterButton::showState()
{
    const std::optional<std::string> text = label();
    setChecked(text.has_value());
    m_label->setEnabled(text.has_value());
    setToolTip(plainToolTip(text ? tr("The parameter “%1”").arg(QString::fromStdString(*text))
                                 : tr("Make this value a parameter")));
}

} // namespace footlight::views
