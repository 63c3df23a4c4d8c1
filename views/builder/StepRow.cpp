#include "views/builder/StepRow.h"

#include "views/builder/PhraseMenu.h"
#include "views/builder/Sentence.h"
#include "views/common/Icons.h"
#include "views/common/PanelParts.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace footlight::views {

StepRow::StepRow(builder::Step step, RulesContext& context, QWidget* parent)
    : QWidget(parent)
    , m_step(std::move(step))
    , m_context(context)
    , m_row(new QHBoxLayout(this))
    , m_phrase(textButton({}, QStringLiteral("phrase"), this))
{
    const bool isEvent = m_step.phrase->role == builder::Role::Event;
    m_earlier = iconButton(QStringLiteral("up"), isEvent ? tr("Move this rule up") : tr("Move up"),
                           QStringLiteral("moveUp"), this);
    m_later = iconButton(QStringLiteral("down"), isEvent ? tr("Move this rule down") : tr("Move down"),
                         QStringLiteral("moveDown"), this);
    QToolButton* remove = iconButton(isEvent ? QStringLiteral("delete") : QStringLiteral("close"),
                                     isEvent ? tr("Remove this rule") : tr("Remove"), QStringLiteral("remove"), this);
    connect(m_earlier, &QToolButton::clicked, this, [this] { emit moveRequested(-1); });
    connect(m_later, &QToolButton::clicked, this, [this] { emit moveRequested(1); });
    connect(remove, &QToolButton::clicked, this, &StepRow::removeRequested);

    auto* others = new PhraseMenu(m_step.phrase->role, context.isForFrame, m_phrase);
    connect(others, &PhraseMenu::chosen, this, &StepRow::changePhrase);
    if (m_step.phrase->role == builder::Role::Condition)
        offerJoins(*others);
    m_phrase->setMenu(others);
    m_phrase->setIcon(icon(QStringLiteral("chevron-down")));
    m_phrase->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_phrase->setPopupMode(QToolButton::InstantPopup);
    m_phrase->setToolTip(tr("Choose another"));
    if (m_step.phrase->role != builder::Role::Action)
        embolden(m_phrase);

    m_row->setContentsMargins({});
    m_row->setSpacing(2);
    m_row->addWidget(m_phrase, 0, Qt::AlignTop);
    for (QToolButton* button : {m_earlier, m_later, remove})
        m_row->addWidget(button, 0, Qt::AlignTop);
    showSentence();
}

void StepRow::setPlace(int depth, bool hasEarlier, bool hasLater, bool followsCondition)
{
    m_followsCondition = followsCondition;
    if (!followsCondition)
        m_step.join = builder::Step::Join::None;
    showFirstWords();
    m_row->setContentsMargins(depth * fontMetrics().height(), 0, 0, 0);
    m_earlier->setEnabled(hasEarlier);
    m_later->setEnabled(hasLater);
}

QString StepRow::problem() const
{
    return m_sentence->problem();
}

void StepRow::focusFirstBlank()
{
    (m_sentence->firstBlank() ? m_sentence->firstBlank() : m_phrase)->setFocus();
}

void StepRow::showSentence()
{
    if (m_sentence) {
        m_sentence->letGo();
        retire(m_sentence);
    }
    m_sentence = new Sentence(m_step, m_context, this);
    m_row->insertWidget(1, m_sentence, 1);
    connect(m_sentence, &Sentence::changed, this, &StepRow::changed);
    connect(m_sentence, &Sentence::reshaped, this, [this] {
        m_phrase->setFocus();
        showSentence();
        emit changed();
    });
    setAccessibleName(phraseText(m_step.phrase->title));
    showFirstWords();
}

void StepRow::showFirstWords()
{
    QString words = phraseText(m_step.phrase->sentence).section(u'{', 0, 0);
    if (m_step.phrase->role == builder::Role::Condition) {
        const QStringList joins = m_step.isNegated ? QStringList{tr("If not"), tr("And not"), tr("Or not")}
                                                   : QStringList{tr("If"), tr("And"), tr("Or")};
        words = joins[static_cast<int>(m_step.join)] + u' ' + words.section(u' ', 1);
    }
    m_phrase->setText(words.trimmed());
}

void StepRow::offerJoins(QMenu& menu)
{
    const auto offer = [&](const QString& text, const char* name, builder::Step::Join join) {
        QAction* item = menu.addAction(text, this, [this, join](bool isOn) {
            if (join == builder::Step::Join::None)
                m_step.isNegated = isOn;
            else
                m_step.join = isOn ? join : builder::Step::Join::None;
            showFirstWords();
            emit changed();
        });
        item->setObjectName(name);
        item->setCheckable(true);
        connect(&menu, &QMenu::aboutToShow, item, [this, item, join] {
            const bool isNot = join == builder::Step::Join::None;
            item->setChecked(isNot ? m_step.isNegated : m_step.join == join);
            item->setEnabled(isNot || m_followsCondition);
        });
    };
    offer(tr("Not"), "not", builder::Step::Join::None);
    offer(tr("And, with the condition above"), "and", builder::Step::Join::And);
    offer(tr("Or, with the condition above"), "or", builder::Step::Join::Or);
}

void StepRow::changePhrase(const builder::Phrase& phrase)
{
    const builder::Step before = std::exchange(m_step, m_context.stepOf(phrase));
    m_step.join = before.join;
    m_step.isNegated = before.isNegated;
    for (std::size_t index = 0; index < std::min(before.fillings.size(), m_step.fillings.size()); ++index) {
        if (before.phrase->blanks[index].spec == phrase.blanks[index].spec)
            m_step.fillings[index] = before.fillings[index];
    }
    showSentence();
    focusFirstBlank();
    emit changed();
}

} // namespace footlight::views
