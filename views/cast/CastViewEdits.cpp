// The part of CastView that changes the movie: importing, deleting, and moving members by command or by drop.

#include "model/movie/cast/CastEdits.h"
#include "model/movie/cast/CastOrder.h"
#include "views/canvas/Picking.h"
#include "views/cast/CastTiles.h"
#include "views/cast/CastView.h"
#include "views/cast/LinkedFiles.h"
#include "views/cast/MemberList.h"
#include "views/cast/Notice.h"
#include "views/cast/UseList.h"
#include "views/document/Document.h"

#include <QDropEvent>
#include <QMessageBox>
#include <QPushButton>
#include <QScrollBar>
#include <QSettings>
#include <QTabBar>

#include <algorithm>
#include <cstdlib>

namespace footlight::views {

namespace {

std::vector<MemberId> membersOfCast(const movie::Movie& movie, int cast)
{
    std::vector<MemberId> members;
    for (const movie::Member* member : movie.members(cast))
        members.push_back(member->id);
    return members;
}

std::vector<MemberId> masksIn(const movie::Movie& movie)
{
    std::vector<MemberId> masks;
    for (const auto& [id, uses] : movie::allUses(movie)) {
        if (movie::isMask(uses))
            masks.push_back(id);
    }
    return masks;
}

} // namespace

void CastView::import(const DragData& data, ImportAs how, std::optional<Slot> at)
{
    m_document.finishTyping();
    const MemberId firstNew = m_document.settledMovie().nextMemberId();
    const DropImport imported = bringIntoMovie(m_document.settledMovie(), data, at.value_or(Slot{shownCast(), 1}), how);
    if (!imported.members.empty()) {
        std::vector<MemberId> added;
        for (MemberId id = firstNew; id < imported.movie.nextMemberId(); ++id.value) {
            added.push_back(id);
            LinkedFiles::approve(*imported.movie.member(id));
        }
        clearFilter();
        // New members keep out of the slots that deleted ones left, unless they are dropped there.
        m_document.apply(tr("Import"), at ? movie::moveToEmptySlots(imported.movie, added, *at) : imported.movie,
                         Selection{.members = imported.members});
    }
    if (!imported.problems.isEmpty())
        emit importFailed(imported.problems);
}

void CastView::addScript(movie::ScriptType type)
{
    const movie::Movie& before = m_document.settle();
    const Result<movie::AddedMember> added = movie::addMember(before, movie::newScript(before, type), {shownCast(), 1});
    if (!added) {
        m_document.refuse(added.error());
        return;
    }
    clearFilter();
    m_document.apply(tr("New Script"), added->movie, Selection{.members = {added->id}});
    emit scriptRequested(added->id);
}

void CastView::deleteSelected()
{
    m_document.finishTyping();
    const std::vector<MemberId> members = selectedMembers();
    const auto remove = [this, members] {
        m_document.apply(members.size() == 1 ? tr("Delete Member") : tr("Delete Members"),
                         movie::deleteMembers(m_document.settledMovie(), members));
    };
    if (const QString uses = describeUses(m_document.movie(), members); uses.isEmpty())
        remove();
    else
        confirmDeletion(members.size() == 1 ? tr("Delete this member? It is in use.")
                                            : tr("Delete these members? Some are in use."),
                        uses, remove);
}

void CastView::deleteCast()
{
    m_document.finishTyping();
    const int cast = shownCast();
    const movie::Movie& movie = m_document.movie();
    const std::vector<MemberId> members = membersOfCast(movie, cast);
    const auto remove
        = [this, cast] { applyRenumbering(tr("Delete Cast"), movie::deleteCast(m_document.settledMovie(), cast), {}); };
    if (members.empty()) {
        remove();
        return;
    }
    const QString name = QString::fromStdString(movie.settings().casts[cast - 1].name);
    confirmDeletion(members.size() == 1
                        ? tr("Delete the cast “%1” and its member?").arg(name)
                        : tr("Delete the cast “%1” and its %2 members?").arg(name, QString::number(members.size())),
                    describeUses(movie, members), remove);
}

void CastView::confirmDeletion(const QString& question, const QString& uses, const std::function<void()>& proceed)
{
    auto* box = new QMessageBox(QMessageBox::Warning, tr("Delete from the Cast"), {}, QMessageBox::Cancel, this);
    box->setObjectName(QStringLiteral("deleteWarning"));
    box->setTextFormat(Qt::PlainText);
    box->setText((question + QStringLiteral("\n\n") + uses).trimmed());
    box->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* confirm = box->addButton(tr("Delete"), QMessageBox::DestructiveRole);
    confirm->setObjectName(QStringLiteral("confirmDelete"));
    box->setDefaultButton(QMessageBox::Cancel);
    connect(confirm, &QPushButton::clicked, this, proceed);
    box->open();
}

void CastView::moveToCast(const std::vector<MemberId>& members, int cast)
{
    const movie::Movie& movie = m_document.settle();
    std::vector<MemberId> strangers = movie::withTheirMasks(movie, members);
    std::erase_if(strangers, [&](MemberId id) { return !movie.member(id) || movie.member(id)->slot.cast == cast; });
    applyRenumbering(tr("Move to Cast"), movie::moveToEmptySlots(movie, strangers, movie.freeSlot({cast, 1})), members);
    showCast(cast);
}

void CastView::sort(CastSort by)
{
    const movie::Movie& movie = m_document.settle();
    const std::vector<MemberId> selected = selectedMembers();
    const std::vector<MemberId> all = membersOfCast(movie, shownCast());
    const bool isPart = selected.size() > 1 && selected.size() < all.size();
    const std::vector<MemberId> order = sortedMembers(movie, isPart ? selected : all, by);
    applyRenumbering(tr("Sort Members"),
                     movie::reorderMembers(movie, order, isPart ? movie::Gaps::Keep : movie::Gaps::Close), selected);
}

void CastView::applyRenumbering(const QString& title, const Result<movie::Movie>& edited,
                                const std::vector<MemberId>& selected)
{
    const bool renumbers
        = edited && std::ranges::any_of(m_document.settledMovie().members(), [&](const movie::Member* member) {
              return edited->member(member->id) && edited->member(member->id)->slot != member->slot;
          });
    const bool changesMasks = renumbers && masksIn(*edited) != masksIn(m_document.settledMovie());
    m_document.apply(title, edited, Selection{.members = selected});
    QSettings settings;
    if (changesMasks) {
        m_numberNotice->setText(
            tr("A sprite with the Mask ink now has another mask, or none. Its mask is the picture in the next slot."));
    } else if (renumbers && !settings.value("cast/toldOfNumbers").toBool()) {
        settings.setValue("cast/toldOfNumbers", true);
        m_numberNotice->setText(tr("The score follows members that move. Member numbers written in scripts do not."));
    }
}

CastView::Landing CastView::landingAt(QPoint position) const
{
    if (const int tab = m_tabs->isVisible() ? m_tabs->tabAt(m_tabs->mapFrom(this, position)) : -1; tab >= 0)
        return {.cast = tab + 1};
    const QAbstractItemView* view = shownView();
    const QPoint inside = view->viewport()->mapFrom(this, position);
    const QModelIndex index = view->viewport()->rect().contains(inside) ? view->indexAt(inside) : QModelIndex();
    if (!index.isValid())
        return {.cast = shownCast()};
    const movie::Member* member = view == m_list ? m_document.movie().member(m_list->memberAt(index))
                                                 : m_grid->tiles()[index.row()].member.get();
    return {shownCast(), member ? member->slot.number : index.row() + 1};
}

void CastView::dropMembers(const std::vector<MemberId>& members, Landing landing, bool copies)
{
    const movie::Movie& movie = m_document.settle();
    const Slot to = landing.number ? Slot{landing.cast, *landing.number} : movie.freeSlot({landing.cast, 1});
    if (copies) {
        const Result<movie::PastedMembers> made = movie::duplicateMembers(movie, members, to);
        if (made)
            applyRenumbering(tr("Duplicate"), made->movie, made->members);
        else
            m_document.refuse(made.error());
    } else if (!landing.number) {
        moveToCast(members, landing.cast);
    } else {
        applyRenumbering(members.size() == 1 ? tr("Move Member") : tr("Move Members"),
                         movie::moveMembers(movie, movie::withTheirMasks(movie, members), to), members);
    }
}

void CastView::dragEnterEvent(QDragEnterEvent* event)
{
    if (DragData::fromMimeData(*event->mimeData()).isEmpty())
        return;
    // Never a move, which would let a file manager delete the original.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void CastView::dragMoveEvent(QDragMoveEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    const QAbstractItemView* view = shownView();
    constexpr int edge = 14;
    const int y = view->viewport()->mapFrom(this, event->position().toPoint()).y();
    if (std::abs(y) < edge || y > view->viewport()->height() - edge) {
        const int step = view == m_grid ? edge : 1;
        view->verticalScrollBar()->setValue(view->verticalScrollBar()->value() + (y < edge ? -step : step));
    }
    std::optional<int> number = landingAt(event->position().toPoint()).number;
    if (number && DragData::fromMimeData(*event->mimeData()).members.empty()) {
        while (m_document.movie().memberAt({shownCast(), *number}))
            ++*number;
    }
    m_grid->markDropSlot(number.value_or(0));
    m_list->markDropSlot(number.value_or(0));
}

void CastView::dragLeaveEvent(QDragLeaveEvent*)
{
    m_grid->markDropSlot(0);
    m_list->markDropSlot(0);
}

void CastView::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_grid->markDropSlot(0);
    m_list->markDropSlot(0);
    const DragData data = DragData::fromMimeData(*event->mimeData());
    const Landing landing = landingAt(event->position().toPoint());
    if (data.members.empty()) {
        showCast(landing.cast);
        import(data, ImportAs::Copies,
               landing.number ? std::optional(Slot{landing.cast, *landing.number}) : std::nullopt);
    } else {
        dropMembers(data.members, landing, dragsCopy(event->modifiers()));
    }
}

} // namespace footlight::views
