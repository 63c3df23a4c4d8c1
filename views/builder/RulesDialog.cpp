#include "views/builder/RulesDialog.h"

#include "model/builder/RuleEdits.h"
#include "model/builder/Writer.h"
#include "model/media/MediaCache.h"
#include "model/movie/CastEdits.h"
#include "views/Document.h"
#include "views/builder/PhraseMenu.h"
#include "views/inspector/BehaviorReport.h"
#include "views/script/CodeEdit.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QSplitter>
#include <QToolButton>

namespace footlight::views {

namespace {

bool isFrameTarget(const movie::Movie& movie, const std::vector<SpanId>& spans)
{
    return spans.empty() || std::ranges::any_of(spans, [&](SpanId id) { return !movie.span(id)->isSprite(); });
}

} // namespace

void RulesDialog::openNew(Document& document, media::MediaCache& media, QWidget* parent)
{
    const movie::Movie& movie = document.settle();
    Target target{.spans = document.selection().spans, .frame = document.frame()};
    std::erase_if(target.spans, [&](SpanId id) { return movie.span(id)->channel < scriptChannel; });
    if (target.spans.empty() && movie.spanAt(scriptChannel, target.frame)) {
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
    , m_name(new QLineEdit(QString::fromStdString(name), this))
    , m_cards(new Column<RuleCard>([this] { showRules(); }))
    , m_problem(problemLabel(QStringLiteral("rulesProblem"), this))
{
    setObjectName(QStringLiteral("rulesDialog"));
    setWindowTitle(tr("Behavior from Menus"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_name->setObjectName(QStringLiteral("rulesName"));
    m_name->selectAll();

    auto* sides = new QSplitter(this);
    sides->setChildrenCollapsible(false);
    sides->addWidget(makeRulesSide());
    sides->addWidget(makeLingoSide());
    sides->setSizes({760, 460});
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_problem, 1);
    footer->addWidget(buttons);
    auto* column = new QVBoxLayout(this);
    column->addWidget(sides, 1);
    column->addLayout(footer);
    resize(QSize(1240, 560).boundedTo(screen()->availableSize()));

    for (const builder::Rule& rule : behavior.rules)
        addRule(rule);
    showRules();
    connect(&document, &Document::wasReset, this, &QDialog::reject);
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
    QLabel* note = noteLabel(QStringLiteral("rulesNote"), side);
    note->setText(targetText() + u' ' + tr("Steps run from the top; a condition that fails skips those below it."));

    auto* content = new QWidget(side);
    auto* events = new PhraseMenu(builder::Role::Event, m_context.isForFrame, content);
    connect(events, &PhraseMenu::chosen, this, [this](const builder::Phrase& event) {
        RuleCard* card = addRule({builder::Step::of(event)});
        card->show();
        showRules();
        card->eventRow()->focusFirstBlank();
    });
    auto* rules = new QVBoxLayout(content);
    rules->setContentsMargins({});
    rules->addLayout(m_cards);
    rules->addWidget(addPhraseButton(tr("Rule"), QStringLiteral("addRule"), events, content), 0, Qt::AlignLeft);
    rules->addStretch(1);
    m_scroller = scrollingColumn(content, side);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);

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
    const movie::Movie& before = m_document.settledMovie();
    const std::string name = m_name->text().trimmed().toStdString();
    if (m_target.attachments.empty())
        return builder::attachNewRules(before, behavior(), name, m_target.spans, m_target.frame);
    Result<movie::Movie> after = builder::replaceRules(before, behavior(), m_target.attachments);
    if (after)
        after = movie::renameMember(*after, movie::findAttachment(before, m_target.attachments.front())->script, name);
    if (!after)
        return after.error();
    return movie::AttachedBehavior{*after, m_target.attachments};
}

void RulesDialog::accept()
{
    for (PropertyEditor* editor : findChildren<PropertyEditor*>())
        editor->finishTyping();
    if (!problem().isEmpty())
        return;
    const Result<movie::AttachedBehavior> result = edited();
    const QString trouble
        = result ? BehaviorReport::ask(result->movie, m_context.form.media, result->refs, m_target.frame).problem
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
