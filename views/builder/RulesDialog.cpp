#include "views/builder/RulesDialog.h"

#include "model/builder/RuleEdits.h"
#include "model/builder/Writer.h"
#include "model/media/MediaCache.h"
#include "model/movie/cast/CastEdits.h"
#include "views/behaviors/BehaviorReport.h"
#include "views/builder/PhraseMenu.h"
#include "views/document/Document.h"
#include "views/drops/LibraryNeeds.h"
#include "views/script/CodeEdit.h"

#include <QApplication>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QShortcut>
#include <QSplitter>
#include <QToolButton>

namespace footlight::views {

namespace {

bool isFrameTarget(const movie::Movie& movie, const std::vector<SpanId>& spans)
{
    return spans.empty() || std::ranges::any_of(spans, [&](SpanId id) { return !movie.span(id)->isSprite(); });
}

/// Counting through all the rules. None if they differ in any other way too.
std::optional<int> soleChangedBlank(const std::vector<builder::Rule>& before, const std::vector<builder::Rule>& after)
{
    std::array<builder::Behavior, 2> versions{{{.rules = before}, {.rules = after}}};
    std::array<std::vector<builder::Filling>, 2> fillings;
    for (const int side : {0, 1}) {
        builder::forEachFilling(versions[side], [&](const builder::Blank&, builder::Filling& filling) {
            fillings[side].push_back(std::exchange(filling, {}));
        });
    }
    const auto [first, second] = std::ranges::mismatch(fillings[0], fillings[1]);
    if (versions[0] != versions[1] || first == fillings[0].end()
        || !std::equal(first + 1, fillings[0].end(), second + 1))
        return std::nullopt;
    return static_cast<int>(first - fillings[0].begin());
}

} // namespace

void RulesDialog::openNew(Document& document, media::MediaCache& media, QWidget* parent)
{
    const movie::Movie& movie = document.settle();
    Target target{.spans = document.selection().spans, .frame = document.frame()};
    std::erase_if(target.spans, [&](SpanId id) { return movie.span(id)->channel < scriptChannel; });
    if (target.spans.empty() && movie.score().spanAt(scriptChannel, target.frame)) {
        refuse(tr("Select a sprite first."),
               tr("With nothing selected the behavior would go on frame %1, which already has one.").arg(target.frame),
               parent);
        return;
    }
    const char* const event = isFrameTarget(movie, target.spans) ? "exitFrame" : "mouseUp";
    const builder::Behavior behavior{.rules = {{builder::Step::of(*builder::findPhrase(event))}}};
    const std::string name = movie::newScript(movie, movie::ScriptType::Behavior).name;
    (new RulesDialog(document, media, std::move(target), behavior, name, parent))->open();
}

void RulesDialog::openExisting(Document& document, media::MediaCache& media,
                               const std::vector<movie::AttachmentRef>& attachments, QWidget* parent)
{
    const movie::Movie& movie = document.settle();
    const Result<builder::Behavior> behavior = builder::openRules(movie, attachments.front());
    if (!behavior) {
        refuse(tr("The rules cannot be opened until the script is put right."),
               QString::fromStdString(behavior.error().message), parent);
        return;
    }
    Target target{.attachments = attachments, .frame = document.frame()};
    std::ranges::transform(attachments, std::back_inserter(target.spans), &movie::AttachmentRef::span);
    const std::string& name = movie.member(movie::findAttachment(movie, attachments.front())->script)->name;
    (new RulesDialog(document, media, std::move(target), *behavior, name, parent))->open();
}

void RulesDialog::refuse(const QString& heading, const QString& reason, QWidget* parent)
{
    auto* box = new QMessageBox(QMessageBox::Information, tr("Behavior from Menus"),
                                heading + QStringLiteral("\n\n") + reason, QMessageBox::Ok, parent->window());
    box->setObjectName(QStringLiteral("rulesRefusal"));
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

RulesDialog::RulesDialog(Document& document, media::MediaCache& media, Target target, const builder::Behavior& behavior,
                         const std::string& name, QWidget* parent)
    : QDialog(parent->window())
    , m_document(document)
    , m_target(std::move(target))
    , m_context{{document, media}, isFrameTarget(document.settledMovie(), m_target.spans)}
    , m_typed(behavior.typed)
    , m_history{behavior.rules}
    , m_firstName(QString::fromStdString(name))
    , m_name(new QLineEdit(m_firstName, this))
    , m_cards(new Column<RuleCard>([this] { recordRules(); }))
    , m_problem(problemLabel(QStringLiteral("rulesProblem"), this))
{
    setObjectName(QStringLiteral("rulesDialog"));
    setWindowTitle(tr("Behavior from Menus"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_name->setObjectName(QStringLiteral("rulesName"));
    m_name->selectAll();
    m_name->installEventFilter(this);

    auto* sides = new QSplitter(this);
    sides->setChildrenCollapsible(false);
    sides->addWidget(makeRulesSide());
    QWidget* lingoSide = makeLingoSide();
    sides->addWidget(lingoSide);
    sides->setSizes({620, 380});
    lingoSide->hide();
    auto* showLingo = new QCheckBox(tr("Show the &Lingo"), this);
    showLingo->setObjectName(QStringLiteral("showLingo"));
    connect(showLingo, &QCheckBox::toggled, lingoSide, &QWidget::setVisible);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* footer = new QHBoxLayout;
    footer->addWidget(showLingo);
    footer->addWidget(buttons);
    auto* column = new QVBoxLayout(this);
    column->addWidget(sides, 1);
    column->addWidget(m_problem);
    column->addLayout(footer);
    resize(QSize(1000, 560).boundedTo(screen()->availableSize()));

    for (const builder::Rule& rule : behavior.rules)
        addRule(rule);
    showRules();
    connect(&document, &Document::wasReset, this, [this] { done(Rejected); });
    // Queued, so that a row that was just added has been laid out.
    connect(
        qApp, &QApplication::focusChanged, this,
        [this] {
            if (QWidget* focus = focusWidget(); focus && m_scroller->widget()->isAncestorOf(focus))
                m_scroller->ensureWidgetVisible(focus, 0);
        },
        Qt::QueuedConnection);
}

QWidget* RulesDialog::makeRulesSide()
{
    auto* side = new QWidget(this);
    auto* nameLabel = new QLabel(tr("&Name:"), side);
    nameLabel->setBuddy(m_name);
    auto* naming = new QHBoxLayout;
    naming->addWidget(nameLabel);
    naming->addWidget(m_name, 1);
    m_undo = makeHistoryButton(QStringLiteral("undo"), tr("Undo"), QKeySequence::Undo, -1);
    m_redo = makeHistoryButton(QStringLiteral("redo"), tr("Redo"), QKeySequence::Redo, 1);
    naming->addWidget(m_undo);
    naming->addWidget(m_redo);
    QLabel* note = noteLabel(QStringLiteral("rulesNote"), side);
    note->setText(targetText() + u' '
                  + tr("Steps run from the top; a condition that fails skips those indented under it."));

    auto* content = new QWidget(side);
    auto* events = new PhraseMenu(builder::Role::Event, m_context.isForFrame, content);
    connect(events, &PhraseMenu::chosen, this, [this](const builder::Phrase& event) {
        RuleCard* card = addRule({m_context.stepOf(event)});
        card->show();
        recordRules();
        card->eventRow()->focusFirstBlank();
    });
    auto* rules = new QVBoxLayout(content);
    rules->setContentsMargins({});
    rules->addLayout(m_cards);
    rules->addWidget(addPhraseButton(tr("Rule"), QStringLiteral("addRule"), events, content), 0, Qt::AlignLeft);
    rules->addStretch(1);
    m_scroller = scrollingColumn(content, side);

    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(0, 0, 6, 0);
    column->addLayout(naming);
    column->addWidget(note);
    column->addWidget(m_scroller, 1);
    return side;
}

QWidget* RulesDialog::makeLingoSide()
{
    auto* side = new QWidget(this);
    m_lingo = new CodeEdit(side);
    m_lingo->setObjectName(QStringLiteral("rulesLingo"));
    m_lingo->setAccessibleName(tr("The Lingo that the rules write"));
    m_lingo->setReadOnly(true);
    m_lingo->setFocusPolicy(Qt::NoFocus);
    QLabel* caption = noteLabel(QStringLiteral("lingoCaption"), side);
    caption->setText(m_lingo->accessibleName());

    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(6, 0, 0, 0);
    column->addWidget(caption);
    column->addWidget(m_lingo, 1);
    return side;
}

QString RulesDialog::targetText() const
{
    const movie::Movie& movie = m_document.settledMovie();
    const movie::Span* span = m_target.spans.empty() ? nullptr : movie.span(m_target.spans.front());
    if (m_target.spans.size() > 1)
        return tr("For the %1 selected spans.").arg(m_target.spans.size());
    if (span && span->isSprite())
        return tr("“It” is the sprite in channel %1.").arg(span->channel);
    const bool replaces = span && m_target.attachments.empty() && !span->behaviors.empty();
    return (replaces ? tr("For frame %1, in place of its present behavior.") : tr("For frame %1."))
        .arg(span ? span->start : m_target.frame);
}

RuleCard* RulesDialog::addRule(const builder::Rule& rule)
{
    auto* card = new RuleCard(rule, m_context, m_scroller->widget());
    m_cards->append(card);
    return card;
}

void RulesDialog::showRules()
{
    const std::vector<RuleCard*>& cards = m_cards->items();
    for (const RuleCard* card : cards)
        card->eventRow()->setPlace(0, card != cards.front(), card != cards.back());
    const int scrolled = m_lingo->verticalScrollBar()->value();
    m_lingo->setCode(QString::fromStdString(builder::writeScript(behavior(), m_document.settledMovie())));
    m_lingo->verticalScrollBar()->setValue(scrolled);
    showOrHide(m_problem, problem());
    orderTabsAsLaidOut(*m_name, *m_scroller->widget());
    m_undo->setEnabled(m_historyIndex > 0);
    m_redo->setEnabled(m_historyIndex + 1 < std::ssize(m_history));
}

void RulesDialog::finishTyping()
{
    for (const RuleCard* card : std::vector(m_cards->items())) {
        for (PropertyEditor* editor : card->findChildren<PropertyEditor*>())
            editor->finishTyping();
    }
}

void RulesDialog::recordRules()
{
    if (std::vector<builder::Rule> rules = behavior().rules; rules != m_history[m_historyIndex]) {
        // Changes to one blank in a row, as by a slider's drag or the letters of a label, make one step.
        const std::optional<int> blank = soleChangedBlank(m_history[m_historyIndex], rules);
        if (std::exchange(m_lastChangedBlank, blank) != blank || !blank)
            ++m_historyIndex;
        m_history.resize(m_historyIndex);
        m_history.push_back(std::move(rules));
    }
    showRules();
}

void RulesDialog::retrace(int offset)
{
    finishTyping();
    if (m_historyIndex + offset < 0 || m_historyIndex + offset >= std::ssize(m_history))
        return;
    m_historyIndex += offset;
    m_lastChangedBlank.reset();
    m_scroller->setFocus();
    m_cards->clear();
    for (const builder::Rule& rule : m_history[m_historyIndex])
        addRule(rule)->show();
    showRules();
}

QToolButton* RulesDialog::makeHistoryButton(const QString& name, const QString& text, QKeySequence::StandardKey key,
                                            int offset)
{
    QToolButton* button = iconButton(name, text, name + QStringLiteral("Rules"), this);
    button->setFocusPolicy(Qt::NoFocus);
    connect(button, &QToolButton::clicked, this, [this, offset] { retrace(offset); });
    new QShortcut(key, this, [this, offset] { retrace(offset); });
    return button;
}

builder::Behavior RulesDialog::behavior() const
{
    builder::Behavior behavior{.typed = m_typed};
    for (const RuleCard* card : m_cards->items())
        behavior.rules.push_back(card->rule());
    return behavior;
}

QString RulesDialog::problem() const
{
    for (const RuleCard* card : m_cards->items()) {
        for (const StepRow* row : card->findChildren<StepRow*>()) {
            if (!row->isHidden() && !row->problem().isEmpty())
                return row->problem();
        }
    }
    return QString::fromStdString(builder::checkRules(behavior()).error().message);
}

Result<movie::AttachedBehavior> RulesDialog::edited() const
{
    movie::Movie before = m_context.movie();
    const builder::Behavior rules = behavior();
    builder::forEachFilling(rules, [&](const builder::Blank& blank, const builder::Filling& filling) {
        const auto* sound = blank.spec.format == "sound" ? filling.shown().as<std::string>() : nullptr;
        if (!sound || before.memberNamed(*sound))
            return;
        if (const auto fetched = fetchFromLibrary(before, QString::fromStdString(*sound), MemberType::Sound))
            before = fetched->movie;
    });
    const std::string name = m_name->text().trimmed().toStdString();
    if (m_target.attachments.empty())
        return builder::attachNewRules(before, rules, name, m_target.spans, m_target.frame);
    Result<movie::Movie> after = builder::replaceRules(before, rules, m_target.attachments);
    if (after)
        after = movie::renameMember(*after, movie::findAttachment(before, m_target.attachments.front())->script, name);
    if (!after)
        return after.error();
    return movie::AttachedBehavior{*after, m_target.attachments};
}

void RulesDialog::accept()
{
    finishTyping();
    if (!problem().isEmpty())
        return;
    const Result<movie::AttachedBehavior> result = edited();
    const QString trouble = result ? BehaviorReport::ask(m_document.behaviors(), result->movie, m_context.form.media,
                                                         result->refs, m_target.frame)
                                         .problem
                                   : QString::fromStdString(result.error().message);
    showOrHide(m_problem, trouble);
    if (!trouble.isEmpty())
        return;
    Selection selection;
    std::ranges::transform(result->refs, std::back_inserter(selection.spans), &movie::AttachmentRef::span);
    m_document.apply(m_target.attachments.empty() ? tr("New Behavior from Menus") : tr("Edit Rules"), result->movie,
                     selection);
    QDialog::accept();
}

void RulesDialog::reject()
{
    finishTyping();
    if (behavior().rules == m_history.front() && m_name->text() == m_firstName)
        return QDialog::reject();
    auto* box = new QMessageBox(QMessageBox::Question, tr("Rules"), tr("Keep your changes to these rules?"),
                                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    box->setObjectName(QStringLiteral("keepRules"));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->button(QMessageBox::Save)->setText(tr("&Keep"));
    box->button(QMessageBox::Discard)->setText(tr("&Discard"));
    box->button(QMessageBox::Cancel)->setText(tr("Go On &Editing"));
    connect(box, &QDialog::finished, this, [this](int answer) {
        if (answer == QMessageBox::Save)
            accept();
        else if (answer == QMessageBox::Discard)
            done(Rejected);
    });
    box->open();
}

bool RulesDialog::eventFilter(QObject* watched, QEvent* event)
{
    // The name box keeps Undo and Redo only while it has typing of its own to take back.
    if (watched == m_name && event->type() == QEvent::ShortcutOverride)
        return isUndoOrRedo(*static_cast<QKeyEvent*>(event)) && !m_name->isUndoAvailable();
    return QDialog::eventFilter(watched, event);
}

void RulesDialog::keyPressEvent(QKeyEvent* event)
{
    // Enter in a blank only enters its value: there is usually more of the rule to come.
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && event->modifiers().testFlag(Qt::ControlModifier))
        accept();
    else if (!isEnter)
        QDialog::keyPressEvent(event);
}

} // namespace footlight::views
