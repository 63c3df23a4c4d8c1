#include "views/cast/MemberGrid.h"

#include "model/media/MediaCache.h"
#include "views/Icons.h"
#include "views/MemberLooks.h"
#include "views/PanelParts.h"
#include "views/cast/TileDelegate.h"
#include "views/player/SoundAudition.h"

#include <QDrag>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QScrollBar>
#include <QStandardItemModel>

#include <set>

namespace footlight::views {

MemberGrid::MemberGrid(Look look, media::MediaCache& media, QWidget* parent)
    : QListView(parent)
    , m_look(look)
    , m_media(media)
    , m_model(new QStandardItemModel(0, 1, this))
    , m_audition(new player::SoundAudition(media, this))
{
    setModel(m_model);
    setItemDelegate(new TileDelegate(look, this));
    setFrameShape(NoFrame);
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setSelectionMode(ExtendedSelection);
    setSelectionRectVisible(true);
    setEditTriggers(NoEditTriggers);
    setDragDropMode(DragOnly);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(m_audition, &player::SoundAudition::playingChanged, this, &MemberGrid::showBadges);
}

void MemberGrid::setTiles(std::vector<MemberTile> tiles)
{
    const auto isSame = [](const MemberTile& first, const MemberTile& second) {
        return first.member->id == second.member->id && first.libraryPath == second.libraryPath;
    };
    const std::vector<MemberTile> before = std::exchange(m_tiles, std::move(tiles));
    const int kept = static_cast<int>(std::ranges::mismatch(before, m_tiles, isSame).in1 - before.begin());
    m_model->setRowCount(kept);
    m_model->setRowCount(static_cast<int>(m_tiles.size()));
    for (int row = 0; row < std::ssize(m_tiles); ++row) {
        if (row >= kept || m_tiles[row] != before[row])
            showTile(row);
    }
    showBadges();
    viewport()->update();
}

void MemberGrid::showTile(int row)
{
    const MemberTile& tile = m_tiles[row];
    const QString name = QString::fromStdString(tile.member->name);
    m_model->setItemData(m_model->index(row, 0),
                         {{Qt::DisplayRole, name},
                          {Qt::DecorationRole, memberIcon(tile.member, m_media)},
                          {Qt::ToolTipRole, plainToolTip(tile.toolTip)},
                          {Qt::AccessibleTextRole, QString::fromStdString(tile.member->displayName())},
                          {Qt::AccessibleDescriptionRole, tile.toolTip},
                          {CaptionRole, tile.caption},
                          {BadgeRole, tile.hasProblem ? icon(QStringLiteral("warning")) : QIcon()}});
}

void MemberGrid::showBadges()
{
    for (int row = 0; row < std::ssize(m_tiles); ++row) {
        if (!isSound(row) || m_tiles[row].hasProblem)
            continue;
        const bool isPlaying = m_audition->isPlaying() && m_tiles[row].member == m_playing;
        m_model->setData(m_model->index(row, 0), icon(isPlaying ? QStringLiteral("stop") : QStringLiteral("play")),
                         BadgeRole);
    }
}

void MemberGrid::setEmptyText(const QString& text)
{
    m_emptyText = text;
    viewport()->update();
}

std::vector<MemberTile> MemberGrid::selectedTiles() const
{
    QModelIndexList rows = selectedIndexes();
    std::sort(rows.begin(), rows.end());
    std::vector<MemberTile> selected;
    for (const QModelIndex& index : rows) {
        if (index.row() < std::ssize(m_tiles))
            selected.push_back(m_tiles[index.row()]);
    }
    return selected;
}

DragData MemberGrid::selectedData() const
{
    DragData data;
    for (const MemberTile& tile : selectedTiles()) {
        if (tile.libraryPath.isEmpty())
            data.members.push_back(tile.member->id);
        else
            data.libraryItems.append(tile.libraryPath);
    }
    return data;
}

void MemberGrid::selectMembers(const std::vector<MemberId>& members)
{
    const std::set<MemberId> wanted(members.begin(), members.end());
    QItemSelection selection;
    for (int row = 0; row < std::ssize(m_tiles); ++row) {
        if (wanted.contains(m_tiles[row].member->id))
            selection.select(m_model->index(row, 0), m_model->index(row, 0));
    }
    if (!selection.isEmpty() && !selection.contains(currentIndex()))
        selectionModel()->setCurrentIndex(selection.first().topLeft(), QItemSelectionModel::NoUpdate);
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

void MemberGrid::audition(int row)
{
    const bool wasPlaying = m_audition->isPlaying() && m_playing == m_tiles[row].member;
    m_audition->stop();
    m_playing = m_tiles[row].member;
    if (!wasPlaying)
        m_audition->play(*m_playing);
}

void MemberGrid::finishRenaming()
{
    if (QWidget* editor = indexWidget(currentIndex())) {
        commitData(editor);
        closeEditor(editor, QAbstractItemDelegate::NoHint);
    }
}

bool MemberGrid::isSound(int row) const
{
    return row >= 0 && m_tiles[row].member->type() == MemberType::Sound;
}

bool MemberGrid::isOnPlayButton(QPoint position) const
{
    const QModelIndex index = indexAt(position);
    return isSound(index.row())
           && TileDelegate::layOut(m_look, visualRect(index), fontMetrics()).badge.contains(position);
}

void MemberGrid::startDrag(Qt::DropActions)
{
    m_isPicking = false;
    auto* drag = new QDrag(this);
    drag->setMimeData(selectedData().toMimeData());
    constexpr QSize side(44, 44);
    drag->setPixmap(currentIndex().data(Qt::DecorationRole).value<QIcon>().pixmap(side, devicePixelRatio()));
    // Beside the pointer, so that it does not hide the outline of what it is over.
    drag->setHotSpot({-8, -8});
    drag->exec(Qt::CopyAction);
    emit dragEnded();
}

void MemberGrid::mousePressEvent(QMouseEvent* event)
{
    m_isPicking = event->button() == Qt::LeftButton;
    QListView::mousePressEvent(event);
}

void MemberGrid::mouseReleaseEvent(QMouseEvent* event)
{
    QListView::mouseReleaseEvent(event);
    if (!std::exchange(m_isPicking, false))
        return;
    if (isOnPlayButton(event->position().toPoint()))
        audition(indexAt(event->position().toPoint()).row());
    emit picked();
}

void MemberGrid::mouseDoubleClickEvent(QMouseEvent* event)
{
    const QPoint position = event->position().toPoint();
    if (event->button() == Qt::LeftButton && indexAt(position).isValid() && !isOnPlayButton(position))
        emit opened(indexAt(position).row());
}

void MemberGrid::keyPressEvent(QKeyEvent* event)
{
    const int row = currentIndex().row();
    if (event->key() == Qt::Key_Space && isSound(row)) {
        audition(row);
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        // The Enter that ends a rename comes here too.
        if (row >= 0 && !isRenaming())
            emit opened(row);
    } else {
        const QModelIndexList before = selectedIndexes();
        QListView::keyPressEvent(event);
        if (selectedIndexes() != before)
            emit picked();
    }
}

void MemberGrid::resizeEvent(QResizeEvent* event)
{
    // Always leaving room for the scroll bar keeps its coming and going from changing the number of columns.
    const int room = width() - verticalScrollBar()->sizeHint().width() - 3;
    if (const QSize cell = TileDelegate::cellSize(m_look, room, fontMetrics()); cell != gridSize())
        setGridSize(cell);
    QListView::resizeEvent(event);
}

void MemberGrid::paintEvent(QPaintEvent* event)
{
    QListView::paintEvent(event);
    if (!m_tiles.empty())
        return;
    QPainter painter(viewport());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(viewport()->rect().adjusted(20, 4, -20, -4), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
}

void MemberGrid::commitData(QWidget* editor)
{
    // The model only mirrors the movie, so a new name goes to the movie instead.
    for (int row = 0; row < std::ssize(m_tiles); ++row) {
        if (indexWidget(m_model->index(row, 0)) == editor) {
            emit renamed(m_tiles[row].member->id, static_cast<QLineEdit*>(editor)->text());
            return;
        }
    }
}

} // namespace footlight::views
