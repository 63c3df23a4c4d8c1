#include "views/builder/RuleCard.h"

#include "views/builder/PhraseMenu.h"
#include "views/common/Icons.h"

#include <QToolButton>

namespace footlight::views {

RuleCard::RuleCard(const builder::Rule& rule, RulesContext& context, QWidget* parent)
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

    using enum builder::Step::Join;
    const auto offer = [&](builder::Role role, const QString& text, const QString& name, builder::Step::Join join) {
        auto* menu = new PhraseMenu(role, context.isForFrame, this);
        connect(menu, &PhraseMenu::chosen, this,
                [this, join](const builder::Phrase& phrase) { addStep(phrase, join); });
        QToolButton* button = addPhraseButton(text, name, menu, this);
        m_footer->addWidget(button);
        if (join != None)
            m_joinButtons.append(button);
    };
    offer(builder::Role::Action, tr("Action"), QStringLiteral("addAction"), None);
    offer(builder::Role::Condition, tr("Condition"), QStringLiteral("addCondition"), None);
    offer(builder::Role::Flow, tr("Otherwise, Repeat, End"), QStringLiteral("addFlow"), None);
    offer(builder::Role::Condition, tr("And"), QStringLiteral("addAnd"), And);
    offer(builder::Role::Condition, tr("Or"), QStringLiteral("addOr"), Or);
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

void RuleCard::addStep(const builder::Phrase& phrase, builder::Step::Join join)
{
    builder::Step step = m_context.stepOf(phrase);
    step.join = join;
    auto* row = new StepRow(std::move(step), m_context, this);
    m_steps->append(row);
    row->show();
    arrange();
    row->focusFirstBlank();
}

void RuleCard::arrange()
{
    const std::vector<builder::Step> steps = rule().steps;
    const std::vector<int> depths = builder::depthsOf(steps);
    bool followsCondition = false;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        m_steps->items()[index]->setPlace(std::max(depths[index], 0) + 1, index > 0, index + 1 < steps.size(),
                                          followsCondition);
        followsCondition = steps[index].phrase->role == builder::Role::Condition;
    }
    for (QWidget* button : std::as_const(m_joinButtons))
        button->setVisible(followsCondition);
    m_footer->setContentsMargins((depths.back() + 1) * fontMetrics().height(), 0, 0, 0);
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
