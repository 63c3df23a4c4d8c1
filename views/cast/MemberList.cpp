#include "views/cast/MemberList.h"

#include "views/common/Icons.h"
#include "views/common/MemberLooks.h"
#include "views/common/PanelParts.h"
#include "views/common/SavedState.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>

#include <map>
#include <set>
#include <utility>

namespace footlight::views {

namespace {

class MemberRow final : public QTreeWidgetItem {
public:
    explicit MemberRow(MemberId member)
        : id(member)
    {
        setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled | Qt::ItemIsEditable);
        for (const int column : {MemberList::Number, MemberList::Bytes, MemberList::Uses})
            setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }

    void setNumber(int column, qint64 number, const QString& words)
    {
        setData(column, Qt::UserRole, number);
        setText(column, words);
    }

    bool operator<(const QTreeWidgetItem& other) const override
    {
        static const QCollator collator = nameOrder();
        const int column = treeWidget()->sortColumn();
        if (data(column, Qt::UserRole).isValid())
            return data(column, Qt::UserRole).toLongLong() < other.data(column, Qt::UserRole).toLongLong();
        return collator(text(column), other.text(column));
    }

    MemberId id;
    MemberTile tile;
};

} // namespace

qint64 memberBytes(const movie::Member& member)
{
    qint64 bytes = member.script ? std::ssize(member.script->contents()) : 0;
    if (const movie::File* file = member.mediaFile())
        bytes += file->size();
    else if (const auto* text = member.as<movie::Text>())
        bytes += std::ssize(text->text);
    return bytes;
}

MemberList::MemberList(media::MediaCache& media, QWidget* parent)
    : QTreeWidget(parent)
    , m_media(media)
{
    setHeaderLabels({tr("No."), tr("Name"), tr("Type"), tr("Script"), tr("Size"), tr("Uses"), tr("Comments")});
    setFrameShape(NoFrame);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setIconSize({22, 22});
    setSelectionMode(ExtendedSelection);
    setEditTriggers(NoEditTriggers);
    setDragDropMode(DragOnly);
    int column = 0;
    for (const int letters : {7, 21, 12, 9, 10, 8, 20})
        setColumnWidth(column++, letters * fontMetrics().averageCharWidth());
    sortByColumn(Number, Qt::AscendingOrder);
    const QString key = QStringLiteral("cast/columns");
    header()->restoreState(storedState(key));
    setSortingEnabled(true);
    const auto remember = [this, key] { storeState(key, header()->saveState()); };
    connect(header(), &QHeaderView::sortIndicatorChanged, this, remember);
    connect(header(), &QHeaderView::sectionResized, this, remember);
    connect(this, &QTreeView::doubleClicked, this, [this](const QModelIndex& index) { emit opened(memberAt(index)); });
}

void MemberList::setTiles(const movie::Movie& movie, const std::vector<MemberTile>& tiles,
                          const movie::MemberUses& uses)
{
    std::map<MemberId, MemberRow*> leftOver;
    for (int index = 0; index < topLevelItemCount(); ++index) {
        auto* row = static_cast<MemberRow*>(topLevelItem(index));
        leftOver[row->id] = row;
    }
    setSortingEnabled(false);
    for (const MemberTile& tile : tiles) {
        if (!tile.member)
            continue;
        const movie::Member& member = *tile.member;
        const auto kept = leftOver.extract(member.id);
        MemberRow* row = kept ? kept.mapped() : new MemberRow(member.id);
        const auto used = uses.find(member.id);
        const qint64 count = used == uses.end() ? 0 : std::ssize(used->second);
        row->setNumber(Uses, count, QString::number(count));
        if (std::exchange(row->tile, tile) != tile || member.as<movie::Clip>() || member.as<movie::TileMap>()) {
            const qint64 bytes = memberBytes(member);
            row->setNumber(Number, member.slot.number, QString::number(member.slot.number));
            row->setText(Name, QString::fromStdString(member.name));
            row->setIcon(Name, tile.badge.isEmpty() ? memberIcon(movie, member.id, m_media) : icon(tile.badge));
            row->setToolTip(Name, plainToolTip(tile.toolTip));
            row->setText(Type, kindName(member));
            row->setText(Script, member.script ? tr("Yes") : QString());
            row->setNumber(Bytes, bytes,
                           bytes > 0 ? locale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat) : QString());
            row->setText(Comments, QString::fromStdString(member.comments).simplified());
        }
        if (!kept)
            addTopLevelItem(row);
    }
    for (const auto& [id, row] : leftOver)
        delete row;
    setSortingEnabled(true);
}

MemberId MemberList::memberAt(const QModelIndex& index) const
{
    return index.isValid() ? static_cast<MemberRow*>(topLevelItem(index.row()))->id : MemberId();
}

std::vector<MemberId> MemberList::selectedMembers() const
{
    std::vector<MemberId> members;
    for (int index = 0; index < topLevelItemCount(); ++index) {
        if (topLevelItem(index)->isSelected())
            members.push_back(static_cast<MemberRow*>(topLevelItem(index))->id);
    }
    return members;
}

void MemberList::selectMembers(const std::vector<MemberId>& members)
{
    const std::set<MemberId> wanted(members.begin(), members.end());
    selectRows(*this, [&](int row) { return wanted.contains(memberAt(model()->index(row, 0))); });
}

void MemberList::markDropSlot(int number)
{
    m_dropSlot = number;
    viewport()->update();
}

void MemberList::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QTreeWidget::drawRow(painter, option, index);
    if (index.siblingAtColumn(Number).data(Qt::UserRole).toInt() != m_dropSlot)
        return;
    painter->save();
    painter->setPen(QPen(palette().color(QPalette::Active, QPalette::Highlight), 2));
    painter->drawRect(1, option.rect.top() + 1, viewport()->width() - 2, option.rect.height() - 2);
    painter->restore();
}

void MemberList::renameCurrent()
{
    m_renamed = currentIndex().siblingAtColumn(Name);
    if (selectionModel()->isSelected(m_renamed))
        edit(m_renamed);
}

void MemberList::finishRenaming()
{
    if (QWidget* editor = isRenaming() ? indexWidget(m_renamed) : nullptr) {
        commitData(editor);
        closeEditor(editor, QAbstractItemDelegate::NoHint);
    }
}

void MemberList::startDrag(Qt::DropActions)
{
    m_isPicking = false;
    dragAway(this, {.members = selectedMembers()}, currentItem() ? currentItem()->icon(Name) : QIcon());
    emit dragEnded();
}

void MemberList::mousePressEvent(QMouseEvent* event)
{
    m_isPicking = event->button() == Qt::LeftButton;
    QTreeWidget::mousePressEvent(event);
}

void MemberList::mouseReleaseEvent(QMouseEvent* event)
{
    QTreeWidget::mouseReleaseEvent(event);
    if (std::exchange(m_isPicking, false))
        emit picked();
}

void MemberList::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        if (currentItem() && !isRenaming())
            emit opened(memberAt(currentIndex()));
        return;
    }
    const std::vector<MemberId> before = selectedMembers();
    QTreeWidget::keyPressEvent(event);
    if (selectedMembers() != before)
        emit picked();
}

void MemberList::commitData(QWidget* editor)
{
    if (m_renamed.isValid() && indexWidget(m_renamed) == editor)
        emit renamed(memberAt(m_renamed), static_cast<QLineEdit*>(editor)->text());
}

} // namespace footlight::views
