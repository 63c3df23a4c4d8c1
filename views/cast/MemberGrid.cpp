#include "views/cast/MemberGrid.h"

#include "model/media/MediaCache.h"
#include "views/cast/TileDelegate.h"
#include "views/common/Icons.h"
#include "views/common/MemberLooks.h"
#include "views/common/PanelParts.h"
#include "views/player/SoundAudition.h"

#include <QDrag>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QScrollBar>
#include <QStandardItemModel>

#include <algorithm>
#include <set>
#include <utility>

namespace footlight::views {

namespace {

/// Its picture is made of other members.
bool isComposedTile(const MemberTile& tile)
{
    return tile.member && tile.libraryPath.isEmpty()
           && (tile.member->as<movie::Clip>() || tile.member->as<movie::TileMap>()
               || tile.member->as<movie::Emitter>());
}

bool isMovingTile(const MemberTile& tile)
{
    return tile.member && tile.libraryPath.isEmpty()
           && (tile.member->as<movie::Clip>() || tile.member->as<movie::Transition>()
               || tile.member->as<movie::Emitter>());
}

} // namespace

void dragAway(QWidget* source, const DragData& data, const QIcon& picture)
{
    auto* drag = new QDrag(source);
    drag->setMimeData(data.toMimeData());
    drag->setPixmap(picture.pixmap({44, 44}, source->devicePixelRatio()));
    // Beside the pointer, so that it does not hide the outline of what it is over.
    drag->setHotSpot({-8, -8});
    drag->exec(Qt::CopyAction);
}

void selectRows(QAbstractItemView& view, const std::function<bool(int row)>& isWanted)
{
    const QAbstractItemModel& model = *view.model();
    QItemSelection selection;
    for (int row = 0; row < model.rowCount(); ++row) {
        const int first = row;
        while (row < model.rowCount() && isWanted(row))
            ++row;
        if (row > first)
            selection.select(model.index(first, 0), model.index(row - 1, model.columnCount() - 1));
    }
    if (!selection.isEmpty() && !selection.contains(view.currentIndex()))
        view.selectionModel()->setCurrentIndex(selection.first().topLeft(), QItemSelectionModel::NoUpdate);
    view.selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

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
    setUniformItemSizes(true);
    setResizeMode(Adjust);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setSelectionMode(ExtendedSelection);
    setSelectionRectVisible(true);
    setEditTriggers(NoEditTriggers);
    setDragDropMode(DragOnly);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(m_audition, &player::SoundAudition::playingChanged, this, &MemberGrid::showBadges);
    connect(&m_animation, &QTimer::timeout, this, [this] { showPicture(m_animatedRow, ++m_elapsed); });
}

void MemberGrid::setTiles(std::vector<MemberTile> tiles, const movie::Movie& movie)
{
    const auto isSame = [](const MemberTile& first, const MemberTile& second) {
        if (!first.member || !second.member)
            return first.member == second.member;
        return first.member->id == second.member->id && first.libraryPath == second.libraryPath;
    };
    animate(-1);
    m_movie = movie;
    const std::vector<MemberTile> before = std::exchange(m_tiles, std::move(tiles));
    const int kept = static_cast<int>(std::ranges::mismatch(before, m_tiles, isSame).in1 - before.begin());
    const int scrolled = verticalScrollBar()->value();
    m_model->setRowCount(kept);
    m_model->setRowCount(static_cast<int>(m_tiles.size()));
    for (int row = 0; row < std::ssize(m_tiles); ++row) {
        const MemberTile& tile = m_tiles[row];
        if (row >= kept || tile != before[row])
            showTile(row);
        else if (isComposedTile(tile))
            showPicture(row, 0);
    }
    if (kept < std::ssize(before)) {
        doItemsLayout();
        verticalScrollBar()->setValue(scrolled);
    }
    showBadges();
    viewport()->update();
}

void MemberGrid::showTile(int row)
{
    const MemberTile& tile = m_tiles[row];
    auto* item = m_model->item(row) ? m_model->item(row) : new QStandardItem;
    item->setData(tile.caption, CaptionRole);
    if (tile.member) {
        item->setText(QString::fromStdString(tile.member->name));
        item->setToolTip(plainToolTip(tile.toolTip));
        item->setAccessibleText(QString::fromStdString(tile.member->displayName()));
        item->setAccessibleDescription(tile.toolTip);
        item->setData(tile.badge.isEmpty() ? QIcon() : icon(tile.badge), BadgeRole);
        item->setData(tile.marks, MarksRole);
    } else {
        item->setFlags(Qt::ItemIsEnabled);
        item->setAccessibleText(tr("Empty slot %1").arg(tile.caption));
    }
    m_model->setItem(row, item);
    if (tile.member)
        showPicture(row, 0);
}

void MemberGrid::showPicture(int row, int elapsed)
{
    const MemberTile& tile = m_tiles[row];
    m_model->item(row)->setIcon(isMovingTile(tile) || isComposedTile(tile)
                                    ? memberIcon(m_movie, tile.member->id, m_media, elapsed)
                                    : memberIcon(tile.member, m_media));
}

void MemberGrid::animate(int row)
{
    if (row >= 0 && !isMovingTile(m_tiles[row]))
        row = -1;
    if (row == m_animatedRow)
        return;
    if (m_animatedRow >= 0)
        showPicture(m_animatedRow, 0);
    m_animatedRow = row;
    m_elapsed = 0;
    if (row >= 0)
        m_animation.start(std::max(1000 / m_movie.settings().tempo, 16));
    else
        m_animation.stop();
}

bool MemberGrid::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::HoverMove || event->type() == QEvent::HoverEnter)
        animate(indexAt(static_cast<QHoverEvent*>(event)->position().toPoint()).row());
    else if (event->type() == QEvent::Leave || event->type() == QEvent::Hide)
        animate(-1);
    return QListView::viewportEvent(event);
}

void MemberGrid::markDropSlot(int number)
{
    m_dropSlot = number;
    viewport()->update();
}

void MemberGrid::showBadges()
{
    for (int row = 0; row < std::ssize(m_tiles); ++row) {
        if (!isSound(row) || !m_tiles[row].badge.isEmpty())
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
        if (index.row() < std::ssize(m_tiles) && m_tiles[index.row()].member)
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
    selectRows(*this, [&](int row) { return m_tiles[row].member && wanted.contains(m_tiles[row].member->id); });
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
    return row >= 0 && m_tiles[row].member && m_tiles[row].member->type() == MemberType::Sound;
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
    animate(-1);
    dragAway(this, selectedData(), currentIndex().data(Qt::DecorationRole).value<QIcon>());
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
    const int row = indexAt(position).row();
    if (event->button() == Qt::LeftButton && row >= 0 && m_tiles[row].member && !isOnPlayButton(position))
        emit opened(row);
}

void MemberGrid::keyPressEvent(QKeyEvent* event)
{
    const int row = currentIndex().row();
    if (event->key() == Qt::Key_Space && isSound(row)) {
        audition(row);
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        // The Enter that ends a rename comes here too.
        if (row >= 0 && m_tiles[row].member && !isRenaming())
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

void MemberGrid::updateGeometries()
{
    QListView::updateGeometries();
    // A notch of the wheel is three steps. Three whole rows could be more than the panel shows.
    verticalScrollBar()->setSingleStep(fontMetrics().height() * 2);
}

void MemberGrid::paintEvent(QPaintEvent* event)
{
    QListView::paintEvent(event);
    QPainter painter(viewport());
    const auto marked = m_dropSlot > 0 ? std::ranges::find(m_tiles, QString::number(m_dropSlot), &MemberTile::caption)
                                       : m_tiles.end();
    if (marked != m_tiles.end()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(palette().color(QPalette::Active, QPalette::Highlight), 2));
        painter.drawRoundedRect(
            visualRect(m_model->index(static_cast<int>(marked - m_tiles.begin()), 0)).adjusted(2, 2, -2, -2), 6, 6);
    }
    if (!m_tiles.empty())
        return;
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(viewport()->rect().adjusted(20, 4, -20, -4), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
}

void MemberGrid::commitData(QWidget* editor)
{
    // The model only mirrors the movie, so a new name goes to the movie instead.
    for (int row = 0; row < std::ssize(m_tiles); ++row) {
        if (indexWidget(m_model->index(row, 0)) == editor && m_tiles[row].member) {
            emit renamed(m_tiles[row].member->id, static_cast<QLineEdit*>(editor)->text());
            return;
        }
    }
}

} // namespace footlight::views
