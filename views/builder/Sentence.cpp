#include "views/builder/Sentence.h"

#include "model/builder/Formulas.h"
#include "model/builder/Names.h"
#include "model/builder/VariableEdits.h"
#include "views/builder/ParameterButton.h"
#include "views/builder/PhraseMenu.h"
#include "views/common/FlowLayout.h"
#include "views/common/Icons.h"
#include "views/common/PanelParts.h"
#include "views/form/Subject.h"
#include "views/variables/VariableDialog.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace footlight::views {

namespace {

using BlankUse = builder::Blank::Use;

/// In letters.
int widthOfBlank(const builder::Blank& blank)
{
    switch (blank.spec.kind) {
    case PropertyKind::Expression:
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
    if (blank.takesAnything())
        return Literal::ofNumber(value.number().value_or(0));
    const auto* text = value.as<std::string>();
    return text && blank.use == BlankUse::Handler ? Literal{builder::identifierFrom(*text)} : value;
}

QString variableTitle(const std::string& name)
{
    return QString::fromStdString(name).replace(u'&', QStringLiteral("&&"));
}

} // namespace

Sentence::Sentence(builder::Step& step, RulesContext& context, QWidget* parent)
    : QWidget(parent)
    , m_step(step)
    , m_context(context)
    , m_words(new FlowLayout(this))
{
    m_words->setContentsMargins({});
    m_words->setSpacing(4);
    addParts(step, {}, false);
}

QString Sentence::problem() const
{
    for (const auto& [blank, text] : m_problems) {
        if (!text.isEmpty())
            return text;
    }
    return {};
}

void Sentence::letGo()
{
    for (const QObject* part : findChildren<QObject*>())
        part->disconnect(this);
}

void Sentence::addParts(builder::Step& step, const QString& path, bool hasFirstWords)
{
    // Each part but the first begins with a blank's number and a brace.
    const QStringList parts = phraseText(step.phrase->sentence).split(u'{');
    if (hasFirstWords)
        addWords(parts.front());
    for (const QString& part : parts.mid(1)) {
        const int index = part.front().digitValue();
        addBlank(step.phrase->blanks[index], step.fillings[index], path + part.front(), hasFirstWords);
        addWords(part.mid(2));
    }
}

void Sentence::addWords(const QString& words)
{
    if (words.trimmed().isEmpty())
        return;
    auto* label = new QLabel(words.trimmed(), this);
    if (m_step.phrase->role != builder::Role::Action)
        embolden(label);
    m_words->addWidget(label);
}

void Sentence::addBlank(const builder::Blank& blank, builder::Filling& filling, const QString& path, bool isInFormula)
{
    if (!filling.formula.empty()) {
        builder::Step& formula = filling.formula.front();
        const bool isBracketed = formula.fillings.size() > 1 && (isInFormula || formula.phrase->worksOut());
        addWords(isBracketed ? QStringLiteral("(") : QString());
        addParts(formula, path + u'_', true);
        addWords(isBracketed ? QStringLiteral(")") : QString());
        m_words->addWidget(makeFormulaButton(blank, filling, path));
        return;
    }

    // An editor stays on one line with its buttons.
    auto* group = new QWidget(this);
    auto* row = new QHBoxLayout(group);
    row->setContentsMargins({});
    row->setSpacing(0);
    QWidget* editor = blank.isVariable() ? makeVariableButton(blank, filling, path) : makeEditor(blank, filling, path);
    row->addWidget(editor);
    m_firstBlank = m_firstBlank ? m_firstBlank : editor;
    if (std::ranges::any_of(builder::phrases(), [&](const builder::Phrase& phrase) { return phrase.fits(blank); }))
        row->addWidget(makeFormulaButton(blank, filling, path));
    if (blank.takesFormulas())
        row->addWidget(makeParameterButton(blank, filling, path));
    m_words->addWidget(group);
}

QWidget* Sentence::makeEditor(const builder::Blank& blank, builder::Filling& filling, const QString& path)
{
    const auto* text = filling.shown().as<std::string>();
    PropertySpec spec = blank.specFor({0.0});
    spec.key = "blank" + path.toStdString();
    if (blank.use == BlankUse::Lingo || spec.label == "Words" || (text && text->find('\n') != std::string::npos))
        spec.format = paragraphFormat;
    else if (spec.format == "sound")
        spec.format = librarySoundFormat;

    PropertyEditor* editor = createEditor(spec, m_context.form, this);
    editor->setFixedWidth(widthOfBlank(blank) * fontMetrics().averageCharWidth());
    if (blank.use == BlankUse::Lingo)
        editor->setFont(codeFont());
    editor->setValues({filling.shown()});
    connect(editor, &PropertyEditor::entered, this, [this, editor, &blank, &filling](const Values& values) {
        filling.value = asKept(blank, values.front());
        filling.stored.reset();
        editor->setValues({filling.value});
        emit changed();
    });
    connect(editor, &PropertyEditor::problemChanged, this, [this, path](const QString& problem) {
        if (std::exchange(m_problems[path], problem) != problem)
            emit changed();
    });
    return editor;
}

QWidget* Sentence::makeParameterButton(const builder::Blank& blank, builder::Filling& filling, const QString& path)
{
    auto* button = new ParameterButton(filling.label, blank.spec.label, blank.use == BlankUse::Reference, this);
    button->setObjectName(QStringLiteral("parameter") + path);
    connect(button, &ParameterButton::changed, this, [this, button, &filling] {
        filling.label = button->label();
        if (!filling.label)
            filling.value = std::exchange(filling.stored, std::nullopt).value_or(filling.value);
        emit changed();
    });
    return button;
}

QWidget* Sentence::makeFormulaButton(const builder::Blank& blank, builder::Filling& filling, const QString& path)
{
    QToolButton* button = iconButton(QStringLiteral("formula"), tr("Use a variable, a property or a formula here"),
                                     QStringLiteral("formula") + path, this);
    auto* menu = new PhraseMenu([&blank](const builder::Phrase& phrase) { return phrase.fits(blank); },
                                m_context.isForFrame, button);
    if (!filling.formula.empty()) {
        const builder::Phrase& phrase = *filling.formula.front().phrase;
        menu->addAction(phrase.worksOut() ? tr("Take “%1” away").arg(phraseText(phrase.title)) : tr("A fixed value"),
                        this, [this, &blank, &filling] { reshape(filling, builder::withoutFormula(filling, blank)); })
            ->setObjectName(QStringLiteral("fixed"));
        menu->addSeparator();
    }
    connect(menu, &QMenu::aboutToShow, this, [this] {
        for (PropertyEditor* editor : findChildren<PropertyEditor*>())
            editor->finishTyping();
    });
    connect(menu, &PhraseMenu::chosen, this, [this, &filling](const builder::Phrase& phrase) {
        reshape(filling, builder::withFormula(filling, m_context.stepOf(phrase)));
    });
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QWidget* Sentence::makeVariableButton(const builder::Blank& blank, builder::Filling& filling, const QString& path)
{
    const std::vector<movie::Variable> variables = m_context.variables();
    const std::string key = builder::variableKeyIn(filling.value);
    const movie::Variable* variable = movie::findVariable(variables, key);
    auto* button = new QPushButton(variableTitle(variable ? variable->name : key), this);
    button->setObjectName(QStringLiteral("variable") + path);
    button->setAccessibleDescription(tr("Variable"));
    button->setIcon(icon(QStringLiteral("chevron-down")));
    button->setAutoDefault(false);
    auto* menu = new QMenu(button);
    connect(menu, &QMenu::aboutToShow, this, [this, menu, &blank, &filling] { listVariables(*menu, blank, filling); });
    button->setMenu(menu);
    return button;
}

void Sentence::listVariables(QMenu& menu, const builder::Blank& blank, builder::Filling& filling)
{
    using Owner = movie::Variable::Owner;
    const bool isOfSprite = blank.use == BlankUse::SpriteVariable;
    const auto fits = [this, isOfSprite](const movie::Variable& variable) {
        return variable.owner == Owner::EachSprite ? isOfSprite || !m_context.isForFrame : !isOfSprite;
    };
    const auto choose
        = [this, &filling](const movie::Variable& variable) { reshape(filling, {builder::variableFilling(variable)}); };

    menu.clear();
    for (const movie::Variable& variable : m_context.variables()) {
        QAction* item
            = menu.addAction(variableTitle(variable.name) + u'\t' + VariableDialog::ownerTitle(variable.owner), this,
                             [choose, variable] { choose(variable); });
        item->setObjectName(QString::fromStdString(variable.key()));
        item->setEnabled(fits(variable));
    }
    menu.addSeparator();
    const auto take = [this, fits, choose, isOfSprite](const movie::Variable& variable) -> Result<void> {
        if (const Result<movie::Movie> added = builder::addVariable(m_context.movie(), variable); !added)
            return added.error();
        if (!fits(variable))
            return Error{(isOfSprite ? tr("Here it has to belong to each sprite.")
                                     : tr("A frame cannot have a variable of its own."))
                             .toStdString()};
        m_context.newVariables.push_back(variable);
        choose(variable);
        return {};
    };
    QAction* add = menu.addAction(icon(QStringLiteral("add")), tr("New Variable…"), this, [this, take, isOfSprite] {
        const movie::Variable start{.owner = isOfSprite ? Owner::EachSprite : Owner::Movie};
        (new VariableDialog(start, take, m_context.form, this))->open();
    });
    add->setObjectName(QStringLiteral("newVariable"));
}

void Sentence::reshape(builder::Filling& filling, builder::Filling with)
{
    letGo();
    const builder::Filling first = m_step.fillings.front();
    filling = std::move(with);
    if (first != m_step.fillings.front())
        builder::suitToItsVariable(m_step, m_context.variables());
    emit reshaped();
}

} // namespace footlight::views
