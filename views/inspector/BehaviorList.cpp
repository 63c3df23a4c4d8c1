#include "views/inspector/BehaviorList.h"

#include "model/movie/cast/CastEdits.h"
#include "views/builder/RulesDialog.h"
#include "views/common/PanelParts.h"
#include "views/document/Document.h"
#include "views/form/PropertyForm.h"
#include "views/inspector/BehaviorCard.h"

#include <QLabel>
#include <QVBoxLayout>

#include <map>

namespace footlight::views {

namespace {

/// Gathers each behavior's attachments across the spans. A behavior that is on a span twice makes two groups.
std::vector<std::vector<movie::AttachmentRef>> attachmentGroups(const movie::Movie& movie,
                                                                const std::vector<SpanId>& spans)
{
    std::vector<std::vector<movie::AttachmentRef>> groups;
    std::map<std::pair<MemberId, int>, std::size_t> groupOf;
    for (const SpanId id : spans) {
        std::map<MemberId, int> seen;
        int index = 0;
        for (const movie::Attachment& attachment : movie.span(id)->behaviors) {
            const auto [found, isNew]
                = groupOf.try_emplace({attachment.script, seen[attachment.script]++}, groups.size());
            if (isNew)
                groups.emplace_back();
            groups[found->second].push_back({id, index++});
        }
    }
    return groups;
}

} // namespace

BehaviorList::BehaviorList(Document& document, media::MediaCache& media, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_media(media)
    , m_column(new QVBoxLayout(this))
    , m_hint(noteLabel(QStringLiteral("noBehaviors"), this))
{
    m_hint->setText(tr("None yet. Drag one from the Library onto the sprite, or choose one with +."));
    m_hint->setContentsMargins(PropertyForm::indent, 0, PropertyForm::indent, 0);
    m_column->setContentsMargins({});
    m_column->setSpacing(6);
    m_column->addWidget(m_hint);
}

void BehaviorList::refresh()
{
    const auto groups = attachmentGroups(m_document.movie(), m_document.selection().spans);
    while (m_cards.size() < groups.size())
        addCard();
    for (; m_cards.size() > groups.size(); m_cards.pop_back()) {
        m_cards.back()->findChild<PropertyForm*>()->discardTyping();
        retire(m_cards.back());
    }
    for (std::size_t index = 0; index < groups.size(); ++index)
        m_cards[index]->showAttachments(groups[index]);
    m_hint->setVisible(groups.empty());
}

void BehaviorList::addCard()
{
    const int index = static_cast<int>(m_cards.size());
    auto* card = new BehaviorCard(m_document, m_media, m_folded, this);
    card->setObjectName(QStringLiteral("behavior%1").arg(index + 1));
    connect(card, &BehaviorCard::scriptRequested, this, &BehaviorList::scriptRequested);
    connect(card, &BehaviorCard::parametersRequested, this, &BehaviorList::parametersRequested);
    connect(card, &BehaviorCard::moved, this, [this, index](int offset) {
        if (index + offset >= 0 && index + offset < std::ssize(m_cards))
            m_cards[index + offset]->focusMoveButton(offset);
    });
    m_column->addWidget(card);
    m_cards.push_back(card);
}

void BehaviorList::makeFromMenus()
{
    RulesDialog::openNew(m_document, m_media, this);
}

void BehaviorList::attachNewBehavior()
{
    const movie::Movie& before = m_document.settle();
    const MemberId script = before.nextMemberId();
    const Result<movie::Movie> attached = [&]() -> Result<movie::Movie> {
        const auto added = movie::addMember(before, movie::newScript(before, movie::ScriptType::Behavior));
        if (!added)
            return added.error();
        const std::vector<SpanId>& spans = m_document.selection().spans;
        const auto onSpans = spans.empty() ? movie::attachToFrame(added->movie, m_document.frame(), script)
                                           : movie::attachToSpans(added->movie, spans, script);
        return onSpans ? Result<movie::Movie>(onSpans->movie) : onSpans.error();
    }();
    if (m_document.apply(tr("New Behavior"), attached))
        emit scriptRequested(script, 2);
}

} // namespace footlight::views
