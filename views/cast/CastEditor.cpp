#include "views/cast/CastEditor.h"

#include "model/movie/cast/CastEdits.h"
#include "model/movie/cast/CastOrder.h"
#include "views/cast/CastTiles.h"
#include "views/cast/CastView.h"
#include "views/cast/LinkedFiles.h"
#include "views/cast/UseList.h"
#include "views/document/Document.h"

#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

#include <algorithm>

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

CastEditor::CastEditor(Document& document, CastView& view)
    : QObject(&view)
    , m_document(document)
    , m_view(view)
{
}

void CastEditor::import(const DragData& data, ImportAs how, MemberId captionsFor)
{
    m_document.finishTyping();
    const MemberId firstNew = m_document.settledMovie().nextMemberId();
    const DropImport imported
        = bringIntoMovie(m_document.settledMovie(), data, {m_view.shownCast(), 1}, how, captionsFor);
    if (const auto& changed = imported.members.empty() ? imported.captioned : imported.members; !changed.empty()) {
        for (MemberId id = firstNew; id < imported.movie.nextMemberId(); ++id.value)
            LinkedFiles::approve(*imported.movie.member(id));
        m_view.clearFilter();
        m_document.apply(tr("Import"), imported.movie, Selection{.members = changed});
    }
    if (!imported.problems.isEmpty())
        emit importFailed(imported.problems);
}

void CastEditor::addScript(movie::ScriptType type)
{
    const movie::Movie& before = m_document.settle();
    const Result<movie::AddedMember> added
        = movie::addMember(before, movie::newScript(before, type), {m_view.shownCast(), 1});
    if (!added) {
        m_document.refuse(added.error());
        return;
    }
    m_view.clearFilter();
    m_document.apply(tr("New Script"), added->movie, Selection{.members = {added->id}});
    emit scriptAdded(added->id);
}

void CastEditor::deleteSelected()
{
    m_document.finishTyping();
    const std::vector<MemberId> members = m_view.selectedMembers();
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

void CastEditor::deleteCast()
{
    m_document.finishTyping();
    const int cast = m_view.shownCast();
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

void CastEditor::confirmDeletion(const QString& question, const QString& uses, const std::function<void()>& proceed)
{
    auto* box = new QMessageBox(QMessageBox::Warning, tr("Delete from the Cast"), {}, QMessageBox::Cancel, &m_view);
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

void CastEditor::moveToCast(const std::vector<MemberId>& members, int cast)
{
    const movie::Movie& movie = m_document.settle();
    std::vector<MemberId> strangers = movie::withTheirMasks(movie, members);
    std::erase_if(strangers, [&](MemberId id) { return !movie.member(id) || movie.member(id)->slot.cast == cast; });
    applyRenumbering(tr("Move to Cast"), movie::moveToEmptySlots(movie, strangers, movie.freeSlot({cast, 1})), members);
    m_view.showCast(cast);
}

void CastEditor::sort(CastSort by)
{
    const movie::Movie& movie = m_document.settle();
    const std::vector<MemberId> selected = m_view.selectedMembers();
    const std::vector<MemberId> all = membersOfCast(movie, m_view.shownCast());
    const bool isPart = selected.size() > 1 && selected.size() < all.size();
    const std::vector<MemberId> order = sortedMembers(movie, isPart ? selected : all, by);
    applyRenumbering(tr("Sort Members"),
                     movie::reorderMembers(movie, order, isPart ? movie::Gaps::Keep : movie::Gaps::Close), selected);
}

void CastEditor::applyRenumbering(const QString& title, const Result<movie::Movie>& edited,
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
        emit noticed(
            tr("A sprite with the Mask ink now has another mask, or none. Its mask is the picture in the next slot."));
    } else if (renumbers && !settings.value("cast/toldOfNumbers").toBool()) {
        settings.setValue("cast/toldOfNumbers", true);
        emit noticed(tr("The score follows members that move. Member numbers written in scripts do not."));
    }
}

void CastEditor::dropMembers(const std::vector<MemberId>& members, int cast, std::optional<int> number, bool copies)
{
    const movie::Movie& movie = m_document.settle();
    const Slot to = number ? Slot{cast, *number} : movie.freeSlot({cast, 1});
    if (copies) {
        const Result<movie::PastedMembers> made = movie::duplicateMembers(movie, members, to);
        if (made)
            applyRenumbering(tr("Duplicate"), made->movie, made->members);
        else
            m_document.refuse(made.error());
    } else if (!number) {
        moveToCast(members, cast);
    } else {
        applyRenumbering(members.size() == 1 ? tr("Move Member") : tr("Move Members"),
                         movie::moveMembers(movie, movie::withTheirMasks(movie, members), to), members);
    }
}

} // namespace footlight::views
