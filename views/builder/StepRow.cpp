#include "views/builder/StepRow.h"

#include "model/builder/Names.h"
#include "views/builder/ParameterButton.h"
#include "views/builder/PhraseMenu.h"
#include "views/common/Icons.h"
#include "views/common/PanelParts.h"

#include <QHBoxLayout>
#include <QLabel>

namespace footlight::views {

namespace {

using BlankUse = builder::Blank::Use;

/// In letters.
int widthOfBlank(const builder::Blank& blank)
{
    switch (blank.spec.kind) {
    case PropertyKind::Integer:
    case PropertyKind::Float:
    case PropertyKind::Frame:
        return blank.spec.range ? 26 : 11;
    case PropertyKind::Point:
    case PropertyKind::Sprite:
        return 31;
    default:
        return blank.use == BlankUse::Lingo ? 48 : 22;
    }
}

/// A name shows as Lingo will have it.
Literal asKept(const builder::Blank& blank, const Literal& value)
{
    const auto* text = value.as<std::string>();
    if (text && blank.use == BlankUse::Variable)
        return {builder::unprefixedName(builder::prefixedName('g', *text))};
    return text && blank.use == BlankUse::Handler ? Literal{builder::identifierFrom(*text)} : value;
}

} // namespace

StepRow::StepRow(builder::Step step, RulesContext context, QWidget* parent)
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
    m_phrase->setMenu(others);
    m_phrase->setIcon(icon(QStringLiteral("chevron-down")));
    m_phrase->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_phrase->setPopupMode(QToolButton::InstantPopup);
    m_phrase->setToolTip(tr("Choose another"));
    if (m_step.phrase->role != builder::Role::Action)
        embolden(m_phrase);

    m_row->setContentsMargins({});
    m_row->setSpacing(0);
    m_row->addWidget(m_phrase);
    m_row->addStretch(1);
    for (QToolButton* button : {m_earlier, m_later, remove})
        m_row->addWidget(button);
    showSentence();
}

void StepRow::setPlace(int depth, bool hasEarlier, bool hasLater)
{
    m_row->setContentsMargins(depth * fontMetrics().height(), 0, 0, 0);
    m_earlier->setEnabled(hasEarlier);
    m_later->setEnabled(hasLater);
}

QString StepRow::problem() const
{
    for (const auto& [blank, text] : m_problems) {
        if (!text.isEmpty())
            return text;
    }
    return {};
}

void StepRow::focusFirstBlank()
{
    QWidget* editor = m_sentence->findChild<PropertyEditor*>();
    (editor ? editor : m_phrase)->setFocus();
}

void StepRow::showSentence()
{
    if (m_sentence) {
        for (PropertyEditor* editor : m_sentence->findChildren<PropertyEditor*>())
            editor->disconnect(this);
        retire(m_sentence);
    }
    m_problems.clear();
    m_sentence = new QWidget(this);
    auto* words = new QHBoxLayout(m_sentence);
    words->setContentsMargins(2, 0, 8, 0);
    words->setSpacing(4);
    m_row->insertWidget(1, m_sentence);
    setAccessibleName(phraseText(m_step.phrase->title));

    // Each part but the first begins with a blank's number and a brace.
    const QStringList parts = phraseText(m_step.phrase->sentence).split(u'{');
    m_phrase->setText(parts.front().trimmed());
    for (const QString& part : parts.mid(1)) {
        addBlank(part.front().digitValue());
        addWords(part.mid(2).trimmed());
    }
}

void StepRow::addWords(const QString& words)
{
    if (words.isEmpty())
        return;
    auto* label = new QLabel(words, m_sentence);
    label->setFont(m_phrase->font());
    m_sentence->layout()->addWidget(label);
}

void StepRow::addBlank(std::size_t index)
{
    const builder::Blank& blank = m_step.phrase->blanks[index];
    const builder::Filling& filling = m_step.fillings[index];
    const auto* text = filling.shown().as<std::string>();
    PropertySpec spec = blank.spec;
    spec.key = "blank" + std::to_string(index);
    const bool isParagraph
        = blank.use == BlankUse::Lingo || spec.label == "Words" || (text && text->find('\n') != std::string::npos);
    if (isParagraph)
        spec.format = paragraphFormat;

    PropertyEditor* editor = createEditor(spec, m_context.form, m_sentence);
    editor->setFixedWidth(widthOfBlank(blank) * fontMetrics().averageCharWidth());
    if (blank.use == BlankUse::Lingo)
        editor->setFont(codeFont());
    editor->setValues({filling.shown()});
    m_sentence->layout()->addWidget(editor);
    connect(editor, &PropertyEditor::entered, this, [this, editor, index, &blank](const Values& values) {
        m_step.fillings[index].value = asKept(blank, values.front());
        m_step.fillings[index].stored.reset();
        editor->setValues({m_step.fillings[index].value});
        emit changed();
    });
    connect(editor, &PropertyEditor::problemChanged, this, [this, index](const QString& problem) {
        if (std::exchange(m_problems[index], problem) != problem)
            emit changed();
    });

    if (blank.use != BlankUse::Value && blank.use != BlankUse::Reference)
        return;
    auto* button = new ParameterButton(filling.label, spec.label, blank.use == BlankUse::Reference, m_sentence);
    button->setObjectName(QStringLiteral("parameter%1").arg(index));
    m_sentence->layout()->addWidget(button);
    connect(button, &ParameterButton::changed, this, [this, button, index] {
        builder::Filling& edited = m_step.fillings[index];
        edited.label = button->label();
        if (!edited.label)
            edited.value = std::exchange(edited.stored, std::nullopt).value_or(edited.value);
        emit changed();
    });
}

void StepRow::changePhrase(const builder::Phrase& phrase)
{
    const builder::Step before = std::exchange(m_step, builder::Step::of(phrase));
    for (std::size_t index = 0; index < std::min(before.fillings.size(), m_step.fillings.size()); ++index) {
        if (before.phrase->blanks[index].spec == phrase.blanks[index].spec)
            m_step.fillings[index] = before.fillings[index];
    }
    showSentence();
    focusFirstBlank();
    emit changed();
}

} // namespace footlight::views
