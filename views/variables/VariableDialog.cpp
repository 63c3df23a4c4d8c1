#include "views/variables/VariableDialog.h"

#include "views/common/PanelParts.h"
#include "views/form/PropertyForm.h"
#include "views/form/PropertyTable.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QVBoxLayout>

namespace footlight::views {

VariableDialog::VariableDialog(movie::Variable variable, Taker take, FormContext context, QWidget* parent)
    : QDialog(parent->window())
    , m_variable(std::move(variable))
    , m_take(std::move(take))
    , m_form(new PropertyForm(context, this))
    , m_problem(problemLabel(QStringLiteral("variableProblem"), this))
{
    setObjectName(QStringLiteral("variableDialog"));
    setWindowTitle(m_variable.name.empty() ? tr("New Variable") : tr("Variable"));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(fontMetrics().averageCharWidth() * 66);
    QLabel* note = noteLabel(QStringLiteral("variableNote"), this);
    note->setText(tr("Rules can change it and test it. To show it, put its name in braces in a text."));
    note->setContentsMargins(PropertyForm::indent, 0, 0, 0);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_form, &PropertyForm::edited, this, [this](const std::vector<Change>& changes) {
        for (const Change& each : changes)
            change(each);
        showFields();
    });
    auto* column = new QVBoxLayout(this);
    column->addWidget(note);
    column->addWidget(m_form);
    column->addStretch();
    column->addWidget(m_problem);
    column->addWidget(buttons);
    showFields();
    m_form->focusFirstField();
}

void VariableDialog::accept()
{
    if (!m_form->finishTyping())
        return;
    const Result<void> taken = m_take(m_variable);
    showOrHide(m_problem, QString::fromStdString(taken.error().message));
    if (taken)
        QDialog::accept();
}

QString VariableDialog::ownerTitle(movie::Variable::Owner owner)
{
    if (owner == movie::Variable::Owner::EachSprite)
        return tr("Each sprite");
    return owner == movie::Variable::Owner::Movie ? tr("The movie") : tr("The movie, remembered");
}

void VariableDialog::showFields()
{
    using enum movie::Variable::Owner;
    constexpr PropertyKind kinds[] = {PropertyKind::Float, PropertyKind::String, PropertyKind::Boolean};
    const QString ownerHelp
        = tr("A remembered value is still there the next time that the movie is played. If it belongs "
             "to each sprite, every sprite and every copy has one of its own.");
    m_form->setFields({
        {makeSpec("name", tr("Name"), PropertyKind::String, tr("Such as “best” or “hit points”.")),
         {{m_variable.name}}},
        {withChoices(makeSpec("kind", tr("Holds"), PropertyKind::Integer, {}),
                     {tr("A number"), tr("Text"), tr("Yes or no")}),
         {toLiteral(m_variable.kind)}},
        {withChoices(makeSpec("owner", tr("Belongs to"), PropertyKind::Integer, ownerHelp),
                     {ownerTitle(Movie), ownerTitle(Remembered), ownerTitle(EachSprite)}),
         {toLiteral(m_variable.owner)}},
        {makeSpec("initial", m_variable.kind == movie::Variable::Kind::YesOrNo ? tr("Starts as yes") : tr("Starts as"),
                  kinds[static_cast<int>(m_variable.kind)], {}),
         {m_variable.initial}},
    });
}

void VariableDialog::change(const Change& change)
{
    const Literal& value = change.values.front();
    if (change.key == "name") {
        m_variable.name = QString::fromStdString(fromLiteral<std::string>(value)).simplified().toStdString();
    } else if (change.key == "owner") {
        m_variable.owner = fromLiteral<movie::Variable::Owner>(value);
    } else if (change.key == "initial") {
        m_variable.initial = value.as<double>() ? Literal::ofNumber(*value.as<double>()) : value;
    } else if (value != toLiteral(m_variable.kind)) {
        m_variable.kind = fromLiteral<movie::Variable::Kind>(value);
        m_variable.initial = m_variable.kind == movie::Variable::Kind::Text ? Literal{std::string()} : Literal{0};
    }
}

} // namespace footlight::views
