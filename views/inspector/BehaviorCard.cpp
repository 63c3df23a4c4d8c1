#include "views/inspector/BehaviorCard.h"

#include "model/builder/Reader.h"
#include "model/media/MediaCache.h"
#include "views/builder/RulesDialog.h"
#include "views/common/Icons.h"
#include "views/common/LibraryItems.h"
#include "views/common/MemberLooks.h"
#include "views/common/PanelParts.h"
#include "views/document/Document.h"
#include "views/form/PropertySheet.h"
#include "views/inspector/OrphanList.h"
#include "views/library/DragHandle.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace footlight::views {

BehaviorCard::BehaviorCard(Document& document, media::MediaCache& media, std::set<MemberId>& folded, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_media(media)
    , m_folded(folded)
    , m_body(new QWidget(this))
    , m_icon(new QLabel(this))
    , m_name(wrappingLabel(QStringLiteral("behaviorName"), this))
    , m_note(noteLabel(QStringLiteral("behaviorNote"), this))
    , m_problem(problemLabel(QStringLiteral("behaviorProblem"), this))
    , m_orphans(new OrphanList(document, this))
    , m_sheet(new PropertySheet(document, media, this))
{
    embolden(m_name);
    makeBehaviorHandle(m_name, [this] { return m_script; });
    for (QLabel* label : {m_name, m_note, m_problem})
        label->setContentsMargins(PropertyForm::indent, 0, 0, 0);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 2, 4);
    column->setSpacing(4);
    column->addLayout(makeHeading());
    column->addWidget(m_problem);
    column->addWidget(m_body);
    auto* body = new QVBoxLayout(m_body);
    body->setContentsMargins({});
    body->setSpacing(4);
    body->addWidget(m_note);
    body->addWidget(m_orphans);
    body->addWidget(m_sheet);
    body->addLayout(makeFooter());
}

QLayout* BehaviorCard::makeHeading()
{
    m_earlier = iconButton(QStringLiteral("up"), tr("Run earlier"), QStringLiteral("moveBehaviorUp"), this);
    m_later = iconButton(QStringLiteral("down"), tr("Run later"), QStringLiteral("moveBehaviorDown"), this);
    m_editScript
        = iconButton(QStringLiteral("script"), tr("Edit the script"), QStringLiteral("editBehaviorScript"), this);
    QToolButton* remove
        = iconButton(QStringLiteral("delete"), tr("Remove this behavior"), QStringLiteral("removeBehavior"), this);
    connect(m_earlier, &QToolButton::clicked, this, [this] { moveBy(-1); });
    connect(m_later, &QToolButton::clicked, this, [this] { moveBy(1); });
    connect(remove, &QToolButton::clicked, this, &BehaviorCard::detach);
    connect(m_editScript, &QToolButton::clicked, this, [this] {
        const std::vector<Diagnostic>& errors = m_report.description.errors;
        emit scriptRequested(m_script, !errors.empty() && errors.front().member == m_script ? errors.front().line : 0);
    });

    m_fold = iconButton(QStringLiteral("chevron-down"), tr("Fold or unfold"), QStringLiteral("foldBehavior"), this);
    m_fold->setIconSize({14, 14});
    connect(m_fold, &QToolButton::clicked, this, [this] {
        if (m_folded.erase(m_script) == 0)
            m_folded.insert(m_script);
        showReport();
    });
    m_shared = iconButton(QStringLiteral("duplicate"), tr("On every sprite of this member"),
                          QStringLiteral("shareBehavior"), this);
    m_shared->setCheckable(true);
    connect(m_shared, &QToolButton::clicked, this, [this](bool isMembers) {
        m_document.apply(isMembers ? tr("Put Behavior on Member") : tr("Take Behavior from Member"),
                         movie::shareBehavior(m_document.settle(), m_refs.front(), isMembers));
    });
    auto* heading = new QHBoxLayout;
    heading->setSpacing(0);
    heading->addWidget(m_fold);
    heading->addWidget(m_icon);
    heading->addWidget(m_name, 1);
    for (QToolButton* button : {m_earlier, m_later, m_shared, m_editScript, remove})
        heading->addWidget(button);
    return heading;
}

QLayout* BehaviorCard::makeFooter()
{
    m_about = textButton(tr("Description"), QStringLiteral("describeBehavior"), this);
    m_about->setCheckable(true);
    m_editRules = textButton(tr("Edit Rules…"), QStringLiteral("editRules"), this);
    connect(m_editRules, &QToolButton::clicked, this,
            [this] { RulesDialog::openExisting(m_document, m_media, std::vector(m_refs), this); });
    m_parameters = textButton(tr("Parameters…"), QStringLiteral("editParameters"), this);
    m_reset = textButton(tr("Reset All"), QStringLiteral("resetParameters"), this);
    connect(m_about, &QToolButton::toggled, this, &BehaviorCard::showReport);
    // A copy, because the answer may well give this card other attachments.
    connect(m_parameters, &QToolButton::clicked, this, [this] { emit parametersRequested(std::vector(m_refs)); });
    connect(m_reset, &QToolButton::clicked, m_sheet, &PropertyForm::resetAll);

    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(2, 0, 0, 0);
    footer->setSpacing(0);
    for (QToolButton* button : {m_editRules, m_about, m_parameters, m_reset})
        footer->addWidget(button);
    footer->addStretch();
    return footer;
}

void BehaviorCard::showAttachments(const std::vector<movie::AttachmentRef>& refs)
{
    const movie::Movie& movie = m_document.movie();
    const MemberId script = movie::findAttachment(movie, refs.front())->script;
    const movie::Diff diff = std::exchange(m_reportedOn, movie).diff(movie);
    const bool isAnother = refs != m_refs || script != m_script;
    m_refs = refs;
    m_script = script;
    if (isAnother)
        m_sheet->discardTyping();
    if (isAnother || diff.settings || !diff.members.empty())
        m_report = BehaviorReport::ask(m_document.behaviors(), movie, m_media, refs, m_document.frame());
    m_sheet->setSubject(m_report.subject(movie));
    showReport();
}

void BehaviorCard::showReport()
{
    const movie::Movie& movie = m_document.movie();
    const runtime::BehaviorDescription& described = m_report.description;
    const QString title = memberTitle(movie, m_script);
    const std::size_t selected = m_document.selection().spans.size();
    m_name->setText(m_refs.size() == selected
                        ? title
                        : tr("%1 (on %2 of %3)").arg(title, QString::number(m_refs.size()), QString::number(selected)));
    setAccessibleName(title);
    m_icon->setPixmap(behaviorIcon(title).pixmap({20, 20}, devicePixelRatio()));
    m_body->setVisible(!m_folded.contains(m_script));
    m_fold->setIcon(icon(m_body->isHidden() ? QStringLiteral("chevron-right") : QStringLiteral("chevron-down")));

    const QString summary = summaryOf(described);
    const QString description = QString::fromStdString(described.description.value_or("")).trimmed();
    const movie::Member* member = movie.member(m_script);
    const bool hasRules = member && member->script && builder::isMadeFromMenus(member->script->contents());
    m_editRules->setVisible(hasRules);
    // Edit Rules takes the place of the Description button, so the whole description shows.
    const bool hasMore = !description.isEmpty() && description != summary;
    m_about->setVisible(hasMore && !hasRules);
    showOrHide(m_note, hasMore && (hasRules || m_about->isChecked()) ? description : summary);
    showOrHide(m_problem, m_report.problem);
    m_orphans->setOrphans(m_script, m_report.orphans(movie));

    m_sheet->setVisible(!m_sheet->isEmpty());
    m_parameters->setVisible(!described.parameters.empty() || described.hasOwnDialog);
    m_reset->setVisible(!described.parameters.empty());
    m_reset->setEnabled(m_sheet->canReset());
    m_shared->setVisible(movie.span(m_refs.front().span)->isSprite());
    m_shared->setChecked(movie::findAttachment(movie, m_refs.front())->isMembers);
    m_editScript->setEnabled(member != nullptr);
    for (QToolButton* button : {m_earlier, m_later})
        button->setVisible(canMove(-1) || canMove(1));
    m_earlier->setEnabled(canMove(-1));
    m_later->setEnabled(canMove(1));
}

void BehaviorCard::focusMoveButton(int offset)
{
    ((offset < 0) == canMove(offset) ? m_earlier : m_later)->setFocus();
}

bool BehaviorCard::canMove(int offset) const
{
    return std::ranges::any_of(m_refs, [&](movie::AttachmentRef ref) {
        return movie::findAttachment(m_document.movie(), {ref.span, ref.index + offset}) != nullptr;
    });
}

void BehaviorCard::moveBy(int offset)
{
    const bool hadFocus = m_earlier->hasFocus() || m_later->hasFocus();
    editEach(tr("Reorder Behaviors"), [offset](const movie::Movie& movie, movie::AttachmentRef ref) {
        return movie::reorderBehavior(movie, ref, ref.index + offset);
    });
    if (hadFocus)
        emit moved(offset);
}

void BehaviorCard::detach()
{
    editEach(tr("Remove Behavior"), movie::detachBehavior);
}

void BehaviorCard::editEach(const QString& title,
                            const std::function<Result<movie::Movie>(const movie::Movie&, movie::AttachmentRef)>& edit)
{
    Result<movie::Movie> edited = m_document.settle();
    for (const movie::AttachmentRef ref : m_refs) {
        // An edit of a member's behavior has reached all its sprites at once.
        const movie::Attachment* attachment = edited ? movie::findAttachment(*edited, ref) : nullptr;
        if (attachment && attachment->script == m_script)
            edited = edit(*edited, ref);
    }
    m_document.apply(title, edited);
}

void BehaviorCard::paintEvent(QPaintEvent*)
{
    paintCard(*this);
}

} // namespace footlight::views
