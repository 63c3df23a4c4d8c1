#include "views/builder/RuleCard.h"

#include "views/builder/PhraseMenu.h"
#include "views/common/Icons.h"

#include <QToolButton>

namespace footlight::views {

RuleCard::RuleCard(const builder::Rule& rule, RulesContext context, QWidget* parent)
    : QWidget(parent)
    , m_context(context)
    , m_event(new StepRow(rule.event, context, this))
    , m_steps(new Column<StepRow>([this] { arrange(); }))
    , m_footer(new QHBoxLayout)
{
    connect(m_event, &StepRow::changed, this, &RuleCard::changed);
    connect(m_event, &StepRow::moveRequested, this, &RuleCard::moveRequested);
    connect(m_event, &StepRow::removeRequested, this, &RuleCard::removeRequested);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 6);
    column->setSpacing(4);
    column->addWidget(m_event);
    column->addLayout(m_steps);
    column->addLayout(m_footer);
    for (const builder::Step& step : rule.steps)
        m_steps->append(new StepRow(step, context, this));

    const auto offer = [&](builder::Role role, const QString& text, const QString& name) {
        auto* menu = new PhraseMenu(role, context.isForFrame, this);
        connect(menu, &PhraseMenu::chosen, this, &RuleCard::addStep);
        m_footer->addWidget(addPhraseButton(text, name, menu, this));
    };
    offer(builder::Role::Action, tr("Action"), QStringLiteral("addAction"));
    offer(builder::Role::Condition, tr("Condition"), QStringLiteral("addCondition"));
    m_footer->addStretch();
    arrange();
}

builder::Rule RuleCard::rule() const
{
    builder::Rule rule{m_event->step()};
    for (const StepRow* row : m_steps->items())
        rule.steps.push_back(row->step());
    return rule;
}

void RuleCard::addStep(const builder::Phrase& phrase)
{
    auto* row = new StepRow(builder::Step::of(phrase), m_context, this);
    m_steps->append(row);
    row->show();
    arrange();
    row->focusFirstBlank();
}

void RuleCard::arrange()
{
    int depth = 1;
    for (StepRow* row : m_steps->items()) {
        row->setPlace(depth, row != m_steps->items().front(), row != m_steps->items().back());
        depth += row->step().phrase->role == builder::Role::Condition ? 1 : 0;
    }
    m_footer->setContentsMargins(depth * fontMetrics().height(), 0, 0, 0);
    emit changed();
}

void RuleCard::paintEvent(QPaintEvent*)
{
    paintCard(*this);
}

QToolButton* addPhraseButton(const QString& text, const QString& objectName, QMenu* menu, QWidget* parent)
{
    QToolButton* button = textButton(text, objectName, parent);
    button->setIcon(icon(QStringLiteral("add")));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

} // namespace footlight::views
