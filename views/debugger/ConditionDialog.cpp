#include "views/debugger/ConditionDialog.h"

#include "model/runtime/debug/Breakpoints.h"
#include "views/common/PanelParts.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QVBoxLayout>

namespace footlight::views {

ConditionDialog::ConditionDialog(const QString& script, int line, const QString& condition, QWidget* parent)
    : QDialog(parent)
    , m_condition(new QLineEdit(condition, this))
{
    setObjectName(QStringLiteral("conditionDialog"));
    setWindowTitle(tr("Breakpoint Condition"));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(420);
    QLabel* heading = wrappingLabel(QStringLiteral("conditionHeading"), this);
    heading->setText(tr("Stop at line %1 of “%2” only when this is true:").arg(line).arg(script));
    m_condition->setObjectName(QStringLiteral("condition"));
    m_condition->setAccessibleName(tr("Condition"));
    m_condition->setFont(codeFont());
    m_condition->setPlaceholderText(QStringLiteral("me.spriteNum = 3"));
    m_condition->selectAll();
    QLabel* note = noteLabel(QStringLiteral("conditionNote"), this);
    note->setText(tr("Leave it empty to stop every time."));
    QLabel* problem = problemLabel(QStringLiteral("conditionProblem"), this);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);

    auto* column = new QVBoxLayout(this);
    column->addWidget(heading);
    column->addWidget(m_condition);
    column->addWidget(note);
    column->addWidget(problem);
    column->addStretch();
    column->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, problem] {
        const std::string typed = this->condition().toStdString();
        const Result<void> checked = typed.empty() ? Result<void>() : runtime::checkExpression(typed);
        if (checked)
            return accept();
        showOrHide(problem, QString::fromStdString(checked.error().message));
        resize(width(), std::max(height(), heightForWidth(width())));
    });
}

QString ConditionDialog::condition() const
{
    return m_condition->text().trimmed();
}

} // namespace footlight::views
