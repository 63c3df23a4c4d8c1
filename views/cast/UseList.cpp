#include "views/cast/UseList.h"

#include "views/common/Icons.h"
#include "views/common/MemberLooks.h"
#include "views/common/PanelParts.h"
#include "views/document/Document.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QVBoxLayout>

#include <algorithm>
#include <set>

namespace footlight::views {

namespace {

/// A sentence in plain text, such as "“fly” is shown in channel 3, frames 1–30."
QString describeUse(const movie::Movie& movie, MemberId member, const movie::MemberUse& use)
{
    using Role = movie::MemberUse::Role;
    const QString name = memberTitle(movie, member);
    const movie::Span* span = movie.span(use.span);
    QString place = span ? spanPlace(*span) : UseList::tr("the movie’s own score");
    if (const movie::Member* holder = span ? nullptr : movie.member(use.holder)) {
        place = (holder->as<movie::Clip>() ? UseList::tr("the clip “%1”") : UseList::tr("every sprite of “%1”"))
                    .arg(memberTitle(movie, use.holder));
    }
    switch (use.role) {
    case Role::Picture:
        return (span && !span->isSprite() ? UseList::tr("“%1” plays in %2.") : UseList::tr("“%1” is shown in %2."))
            .arg(name, place);
    case Role::Behavior:
        return UseList::tr("“%1” is attached in %2.").arg(name, place);
    case Role::Parameter:
        return UseList::tr("“%1” is needed by %2 in %3.").arg(name, memberTitle(movie, use.behavior), place);
    case Role::Mask:
        return UseList::tr("“%1” is the mask of a sprite in %2.").arg(name, place);
    case Role::Script:
        break;
    }
    return UseList::tr("“%1” is named in the script “%2”, line %3.")
        .arg(name, memberTitle(movie, use.holder), QString::number(use.line));
}

} // namespace

QString describeUses(const movie::Movie& movie, const std::vector<MemberId>& members)
{
    constexpr int mostLines = 10;
    const std::set<MemberId> together(members.begin(), members.end());
    movie::MemberUses uses = movie::allUses(movie);
    QStringList lines;
    int unlisted = 0;
    for (const MemberId member : members) {
        for (const movie::MemberUse& use : uses[member]) {
            if (together.contains(use.holder))
                continue;
            if (lines.size() < mostLines)
                lines.append(describeUse(movie, member, use));
            else
                ++unlisted;
        }
    }
    if (unlisted > 0)
        lines.append(UseList::tr("…and %1 more.").arg(unlisted));
    return lines.join(u'\n');
}

UseList::UseList(Document& document, QWidget* parent)
    : QDialog(parent)
    , m_document(document)
    , m_summary(wrappingLabel(QStringLiteral("useSummary"), this))
    , m_list(new QListWidget(this))
{
    setObjectName(QStringLiteral("useList"));
    setWindowTitle(tr("Find in Score"));
    resize(460, 280);
    m_list->setAccessibleName(tr("Uses"));
    m_list->setUniformItemSizes(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_summary);
    column->addWidget(m_list);
    column->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_list, &QListWidget::clicked, this, [this](const QModelIndex& index) { goTo(index.row()); });
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& chosen) {
                if (!chosen.isEmpty())
                    goTo(chosen.front().top());
            });
    connect(&document, &Document::wasReset, this, &QDialog::reject);
    connect(&document, &Document::changed, this, [this] {
        if (isVisible())
            refresh();
    });
}

void UseList::showUsesOf(const std::vector<MemberId>& members)
{
    m_members = members;
    refresh();
    show();
    raise();
    activateWindow();
}

void UseList::refresh()
{
    const movie::Movie& movie = m_document.movie();
    movie::MemberUses uses = movie::allUses(movie);
    m_rows.clear();
    m_list->clear();
    for (const MemberId member : m_members) {
        for (const movie::MemberUse& use : uses[member]) {
            m_rows.emplace_back(member, use);
            const QIcon picture = use.holder ? kindIcon(*movie.member(use.holder)) : icon(QStringLiteral("score"));
            m_list->addItem(new QListWidgetItem(picture, describeUse(movie, member, use)));
        }
    }
    if (!m_rows.empty())
        m_summary->setText(m_rows.size() == 1 ? tr("One use. Click it to go there.")
                                              : tr("%1 uses. Click one to go there.").arg(m_rows.size()));
    else if (m_members.size() == 1)
        m_summary->setText(tr("Nothing uses “%1”.").arg(memberTitle(movie, m_members.front())));
    else
        m_summary->setText(tr("Nothing uses these members."));
}

void UseList::goTo(int row)
{
    if (row < 0 || row >= std::ssize(m_rows))
        return;
    const auto [member, use] = m_rows[row];
    if (const movie::Span* span = m_document.movie().span(use.span)) {
        const auto shown
            = std::ranges::find(span->keyframes, member, [](const movie::Keyframe& each) { return each.pose.member; });
        m_document.setFrame(std::min(span->start + (shown == span->keyframes.end() ? 0 : shown->offset), span->end));
        m_document.select({.spans = {use.span}});
        emit spanReached();
        return;
    }
    if (!use.holder)
        return m_document.closeClips();
    m_document.select({.members = {use.holder}});
    if (use.role == movie::MemberUse::Role::Script)
        emit scriptRequested(use.holder, use.line);
}

} // namespace footlight::views
