#include "tests/support/RulesHand.h"

#include "views/builder/RuleCard.h"

#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QTest>
#include <QToolButton>

namespace footlight::tests {

QAction* RulesHand::item(const QWidget* within, const char* button, const char* name)
{
    const QWidget* found = partOf(within, button);
    const auto* tool = qobject_cast<const QToolButton*>(found);
    QMenu* menu = tool ? tool->menu() : qobject_cast<const QPushButton*>(found)->menu();
    emit menu->aboutToShow();
    if (auto* action = menu->findChild<QAction*>(QString::fromLatin1(name)))
        return action;
    throw std::runtime_error(std::string("There is no menu item named ") + name);
}

void RulesHand::choose(const QWidget* row, const QString& label)
{
    auto* menu = partOf<QComboBox>(row, "value");
    menu->setCurrentIndex(menu->findText(label, Qt::MatchContains));
    emit menu->activated(menu->currentIndex());
}

void RulesHand::type(const QWidget* row, const char* blank, const QString& text)
{
    QWidget* box = partOf(partOf(row, blank), "value");
    QTest::keyClick(box, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(box, text);
}

views::StepRow* RulesHand::add(const char* button, const char* phrase) const
{
    item(dialog->findChildren<views::RuleCard*>().last(), button, phrase)->trigger();
    return dialog->findChildren<views::StepRow*>().last();
}

} // namespace footlight::tests
