#include "views/form/VaryPopup.h"

#include "views/form/NumberBox.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QWidgetAction>

namespace footlight::views {

VaryPopup::VaryPopup(const Variation& offered, QWidget* parent)
    : QMenu(parent)
    , m_from(new NumberBox(this))
    , m_to(new NumberBox(this))
    , m_problem(new QLabel(tr("Give each sprite its own number"), this))
{
    setObjectName(QStringLiteral("varyPopup"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_problem->setTextFormat(Qt::PlainText);

    auto* ends = new QHBoxLayout;
    const auto addEnd = [&](NumberBox* box, const QString& name, const QString& word, double number) {
        box->setObjectName(name);
        box->setAccessibleName(word);
        box->setButtonSymbols(NumberBox::NoButtons);
        box->showNumber(number, {});
        ends->addWidget(new QLabel(word, this));
        ends->addWidget(box, 1);
    };
    addEnd(m_from, QStringLiteral("varyFrom"), tr("between"), offered.from);
    addEnd(m_to, QStringLiteral("varyTo"), tr("and"), offered.to);

    auto* ways = new QHBoxLayout;
    for (const bool isRandom : {false, true}) {
        auto* button = new QPushButton(isRandom ? tr("At Random") : tr("Evenly"), this);
        button->setObjectName(isRandom ? QStringLiteral("varyAtRandom") : QStringLiteral("varyEvenly"));
        connect(button, &QPushButton::clicked, this, [this, isRandom] { choose(isRandom); });
        ways->addWidget(button);
    }

    auto* panel = new QFrame(this);
    panel->setFrameShape(QFrame::StyledPanel);
    auto* column = new QVBoxLayout(panel);
    column->addWidget(m_problem);
    column->addLayout(ends);
    column->addLayout(ways);
    auto* holder = new QWidgetAction(this);
    holder->setDefaultWidget(panel);
    addAction(holder);
}

void VaryPopup::showEvent(QShowEvent* event)
{
    QMenu::showEvent(event);
    m_from->setFocus(Qt::TabFocusReason);
}

void VaryPopup::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        choose(focusWidget() == findChild<QPushButton*>(QStringLiteral("varyAtRandom")));
    else if (event->key() == Qt::Key_Tab || event->key() == Qt::Key_Backtab)
        focusNextPrevChild(event->key() == Qt::Key_Tab);
    else
        QMenu::keyPressEvent(event);
}

bool VaryPopup::focusNextPrevChild(bool next)
{
    // A menu would go from item to item, and this one has but one.
    return QWidget::focusNextPrevChild(next); // NOLINT(bugprone-parent-virtual-call)
}

void VaryPopup::choose(bool isRandom)
{
    const Result<double> from = m_from->typedNumber();
    const Result<double> to = m_to->typedNumber();
    if (!from || !to) {
        m_problem->setText(QString::fromStdString((from ? to : from).error().message));
        (from ? m_to : m_from)->setFocus(Qt::TabFocusReason);
        return;
    }
    close();
    emit chosen({*from, *to, isRandom});
}

} // namespace footlight::views
