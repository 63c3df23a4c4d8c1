#include "views/library/LibraryView.h"

#include "model/media/Import.h"
#include "model/media/MediaCache.h"
#include "model/movie/cast/CastEdits.h"
#include "views/behaviors/BehaviorReport.h"
#include "views/cast/TileDelegate.h"
#include "views/common/ClipFiles.h"
#include "views/common/Icons.h"
#include "views/common/MemberLooks.h"
#include "views/common/PanelParts.h"
#include "views/common/Searching.h"
#include "views/library/DemoCard.h"

#include <QComboBox>
#include <QDropEvent>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>

namespace footlight::views {

namespace {

MemberTile unreadTile(const LibraryItem& item)
{
    movie::Member member{.name = item.name.toStdString()};
    if (item.type == MemberType::Script)
        member.content = movie::Script{};
    else if (item.type == MemberType::Sound)
        member.content = movie::Sound{};
    return {std::make_shared<const movie::Member>(member), item.path, kindName(member)};
}

} // namespace

LibraryView::LibraryView(media::MediaCache& media, QWidget* parent)
    : QWidget(parent)
    , m_media(media)
    , m_search(searchBox(tr("Search"), QStringLiteral("librarySearch"), this))
    , m_category(new QComboBox(this))
    , m_grid(new MemberGrid(MemberGrid::Look::Rows, media, this))
    , m_card(new DemoCard(media, this))
    , m_dropHint(new QLabel(tr("Drop to keep it in My Library"), this))
{
    setObjectName(QStringLiteral("libraryView"));
    setFocusProxy(m_search);
    setAcceptDrops(true);
    m_category->setObjectName(QStringLiteral("libraryCategory"));
    m_category->setAccessibleName(tr("Category"));
    m_category->addItem(icon(QStringLiteral("library")), tr("All"));
    QStringList categories{personalCategory()};
    std::ranges::transform(libraryItems(), std::back_inserter(categories), &LibraryItem::category);
    categories.removeDuplicates();
    for (const QString& category : std::as_const(categories))
        m_category->addItem(categoryIcon(category), categoryTitle(category), category);
    m_category->setMaxVisibleItems(m_category->count());
    m_category->view()->setMinimumWidth(m_category->sizeHint().width() + 32);
    m_dropHint->setAlignment(Qt::AlignCenter);
    m_dropHint->setAutoFillBackground(true);
    m_dropHint->setBackgroundRole(QPalette::Highlight);
    m_dropHint->setForegroundRole(QPalette::HighlightedText);
    m_dropHint->hide();

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(4, 4, 4, 4);
    bar->setSpacing(4);
    bar->addWidget(m_search, 1);
    bar->addWidget(m_category);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(m_grid, 1);
    column->addStretch();
    column->addWidget(makeDetails());

    connect(m_search, &QLineEdit::textChanged, this, &LibraryView::showMatches);
    connect(m_category, &QComboBox::currentIndexChanged, this, &LibraryView::showMatches);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        m_grid->setCurrentIndex(m_grid->model()->index(0, 0));
        m_grid->setFocus();
        demonstrate(m_grid->currentIndex().row());
    });
    connect(&m_personal, &PersonalLibrary::changed, this, &LibraryView::listItems);
    connectGrid();
    listItems();
}

void LibraryView::connectGrid()
{
    m_grid->setObjectName(QStringLiteral("libraryGrid"));
    m_grid->setAccessibleName(tr("Library items"));
    m_grid->setVerticalScrollMode(QAbstractItemView::ScrollPerItem);
    m_grid->installEventFilter(this);
    m_grid->viewport()->installEventFilter(this);
    m_lingering.setSingleShot(true);
    connect(&m_lingering, &QTimer::timeout, this, [this] {
        // After a drag, Qt may report a hover where the drag began, and no leaving follows it.
        const QWidget* viewport = m_grid->viewport();
        demonstrate(viewport->rect().contains(viewport->mapFromGlobal(QCursor::pos())) ? m_hoveredRow : -1);
    });
    connect(m_grid->selectionModel(), &QItemSelectionModel::selectionChanged, this, &LibraryView::showDetails);
    connect(m_grid->verticalScrollBar(), &QScrollBar::valueChanged, this, [this] { demonstrate(-1); });
    connect(m_grid, &MemberGrid::picked, this, [this] { demonstrate(m_grid->currentIndex().row()); });
    connect(m_grid, &MemberGrid::dragEnded, this, [this] { demonstrate(-1); });
    connect(m_grid, &MemberGrid::opened, this, &LibraryView::useSelected);
    // Later, because the answer changes the rows while their editor is still closing.
    connect(
        m_grid, &MemberGrid::renamed, this,
        [this](MemberId, const QString& name) {
            if (const LibraryItem item = std::exchange(m_renaming, {}); !item.path.isEmpty() && name != item.name)
                emit renameRequested(item, name);
        },
        Qt::QueuedConnection);
}

std::vector<LibraryItem> LibraryView::selectedItems() const
{
    const QStringList paths = m_grid->selectedData().libraryItems;
    std::vector<LibraryItem> items;
    for (const std::size_t index : m_rows) {
        if (paths.contains(m_entries[index].item.path))
            items.push_back(m_entries[index].item);
    }
    return items;
}

void LibraryView::showItem(const QString& path)
{
    const auto select = [&] {
        selectRows(*m_grid, [&](int row) { return entryAt(row).item.path == path; });
        return !selectedItems().empty();
    };
    if (!select()) {
        m_search->clear();
        m_category->setCurrentIndex(0);
        select();
    }
    m_grid->scrollTo(m_grid->currentIndex());
}

void LibraryView::beginRenaming()
{
    if (const std::vector<LibraryItem> items = selectedItems(); !items.empty()) {
        m_renaming = items.front();
        showItem(m_renaming.path);
        readVisible();
        demonstrate(-1);
        m_grid->edit(m_grid->currentIndex());
    }
}

void LibraryView::listItems()
{
    const QStringList selected = m_grid->selectedData().libraryItems;
    m_grid->clearSelection();
    m_rows.clear();
    m_entries.clear();
    for (const LibraryItem& item : libraryItems())
        m_entries.push_back({item, unreadTile(item)});
    showMatches();
    selectRows(*m_grid, [&](int row) { return selected.contains(entryAt(row).item.path); });
}

void LibraryView::read(Entry& entry)
{
    if (std::exchange(entry.isRead, true))
        return;
    const bool isClip = entry.item.type == MemberType::Clip;
    const Result<movie::Member> member = isClip ? Error{} : media::importFile(entry.item.path);
    const Result<movie::AddedMember> alone = isClip   ? readClipFile(entry.item.path)
                                             : member ? movie::addMember({}, *member)
                                                      : member.error();
    MemberTile& tile = entry.tile;
    if (!alone) {
        tile.caption = tile.toolTip = tr("This cannot be used: %1.").arg(QString::fromStdString(alone.error().message));
        tile.badge = QStringLiteral("warning");
        return;
    }
    if (isClip) {
        // The list knows no movie to draw a clip from, so it shows the first of its pictures.
        const std::vector<const movie::Member*> parts = alone->movie.members();
        const auto picture = std::ranges::find(parts, MemberType::Bitmap, &movie::Member::type);
        tile.member = std::make_shared<const movie::Member>(
            movie::Member{.name = entry.item.name.toStdString(),
                          .content = (picture == parts.end() ? alone->movie.member(alone->id) : *picture)->content});
        tile.caption = tr("Clip in My Library");
        return;
    }
    // Without its id, so that the list takes it for the member that stood in for it.
    tile.member = std::make_shared<const movie::Member>(*member);
    tile.caption = entry.item.isPersonal() ? tr("%1 in My Library").arg(kindName(*member)) : kindName(*member);
    if (member->isScript(movie::ScriptType::Behavior)) {
        const runtime::BehaviorDescription described = runtime::describeBehavior(alone->movie, m_media, alone->id, {});
        if (const QString summary = summaryOf(described); !summary.isEmpty())
            tile.caption = summary;
        entry.description = QString::fromStdString(described.description.value_or("")).trimmed();
    }
}

void LibraryView::readVisible()
{
    for (int row = 0; row < std::ssize(m_rows); ++row) {
        if (!entryAt(row).isRead
            && m_grid->visualRect(m_grid->model()->index(row, 0)).intersects(m_grid->viewport()->rect()))
            read(entryAt(row));
    }
    if (!std::ranges::equal(m_rows, m_grid->tiles(), {}, [this](std::size_t index) { return m_entries[index].tile; }))
        showRows();
}

QWidget* LibraryView::makeDetails()
{
    m_details = new QWidget(this);
    m_name = wrappingLabel(QStringLiteral("libraryName"), m_details);
    embolden(m_name);
    m_description = wrappingLabel(QStringLiteral("libraryDescription"), m_details);
    m_description->setAlignment(Qt::AlignTop);
    m_use = new QPushButton(m_details);
    m_use->setObjectName(QStringLiteral("libraryUse"));
    connect(m_use, &QPushButton::clicked, this, &LibraryView::useSelected);

    // Its height is fixed, so that the list does not move under a press that is about to become a drag.
    QScrollArea* scroller = scrollingColumn(m_description, m_details);
    scroller->setFixedHeight(fontMetrics().size(0, QStringLiteral("1\n2\n3")).height());
    auto* grid = new QGridLayout(m_details);
    grid->setContentsMargins(8, 4, 4, 4);
    grid->setSpacing(2);
    grid->addWidget(m_name, 0, 0);
    grid->addWidget(m_use, 0, 1);
    grid->addWidget(scroller, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    return m_details;
}

void LibraryView::resizeEvent(QResizeEvent* event)
{
    // In a short window the list needs the room more, and its tooltips still say what each item does.
    m_details->setVisible(height() >= 3 * m_details->sizeHint().height());
    // What is left over from whole rows goes below the list.
    const int row = TileDelegate::cellSize(MemberGrid::Look::Rows, width(), m_grid->fontMetrics()).height();
    const int room = height() - layout()->itemAt(0)->sizeHint().height()
                     - (m_details->isHidden() ? 0 : m_details->sizeHint().height());
    m_grid->setMaximumHeight(std::max(room / row, 1) * row + 2 * m_grid->frameWidth());
    QWidget::resizeEvent(event);
}

void LibraryView::dragEnterEvent(QDragEnterEvent* event)
{
    dragMoveEvent(event);
}

void LibraryView::dragMoveEvent(QDragMoveEvent* event)
{
    const DragData data = DragData::fromMimeData(*event->mimeData());
    if (data.members.empty() && data.files.isEmpty())
        return;
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_dropHint->setGeometry(0, 0, width(), m_grid->y());
    m_dropHint->show();
    m_dropHint->raise();
}

void LibraryView::dragLeaveEvent(QDragLeaveEvent*)
{
    m_dropHint->hide();
}

void LibraryView::dropEvent(QDropEvent* event)
{
    m_dropHint->hide();
    event->setDropAction(Qt::CopyAction);
    event->accept();
    emit keepRequested(DragData::fromMimeData(*event->mimeData()));
}

bool LibraryView::eventFilter(QObject* watched, QEvent* event)
{
    switch (event->type()) {
    case QEvent::Paint:
        if (watched != m_grid)
            readVisible();
        break;
    case QEvent::HoverMove:
        if (watched != m_grid && QGuiApplication::mouseButtons() == Qt::NoButton)
            hoverOver(m_grid->indexAt(static_cast<QHoverEvent*>(event)->position().toPoint()).row());
        break;
    case QEvent::KeyPress:
        if (static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
            demonstrate(-1);
        break;
    case QEvent::Leave:
        m_hoveredRow = -1;
        [[fallthrough]];
    case QEvent::MouseButtonPress:
    case QEvent::FocusOut:
    case QEvent::WindowDeactivate:
    case QEvent::Hide:
        demonstrate(-1);
        break;
    default:
        break;
    }
    return false;
}

void LibraryView::showMatches()
{
    const QString query = m_search->text().simplified();
    const QString category = m_category->currentData().toString();
    std::vector<int> ranks(m_entries.size());
    m_hoveredRow = -1;
    demonstrate(-1);
    m_grid->selectionModel()->clear();
    m_rows.clear();
    for (std::size_t index = 0; index < m_entries.size(); ++index) {
        Entry& entry = m_entries[index];
        if (!category.isEmpty() && entry.item.category != category)
            continue;
        if (!query.isEmpty() && entry.item.type == MemberType::Script)
            read(entry);
        const QStringList more{kindName(*entry.tile.member), entry.item.category, entry.description};
        if (const auto rank = searchRank(query, entry.item.name, entry.tile.caption, more.join(u' '))) {
            ranks[index] = *rank;
            m_rows.push_back(index);
        }
    }
    if (query.isEmpty() && category.isEmpty())
        std::ranges::stable_sort(m_rows, {},
                                 [this](std::size_t index) { return m_entries[index].item.openingPlace(); });
    std::ranges::stable_sort(m_rows, {}, [&](std::size_t index) { return ranks[index]; });
    m_grid->setEmptyText(
        query.isEmpty() ? tr("Drop behaviors, pictures, sounds and clips here, from the Cast, the Inspector or your "
                             "computer, to have them in every movie.")
                        : tr("Nothing here matches “%1”.").arg(m_search->text().trimmed()));
    showRows();
    m_grid->scrollToTop();
    showDetails();
}

void LibraryView::showRows()
{
    std::vector<MemberTile> tiles;
    std::ranges::transform(m_rows, std::back_inserter(tiles),
                           [this](std::size_t index) { return m_entries[index].tile; });
    m_grid->setTiles(std::move(tiles));
}

void LibraryView::showDetails()
{
    const std::vector<LibraryItem> selected = selectedItems();
    emit selectionChanged();
    m_use->setEnabled(!selected.empty());
    if (selected.empty()) {
        m_name->setText(tr("Ready to use"));
        m_description->setText(tr("Point at a behavior to see it work. Drop your own here to keep them."));
        m_use->setText(tr("Add"));
        return;
    }
    Entry& entry
        = *std::ranges::find(m_entries, selected.front().path, [](const Entry& each) { return each.item.path; });
    read(entry);
    const MemberTile& tile = entry.tile;
    m_name->setText(selected.size() == 1 ? QString::fromStdString(tile.member->name)
                                         : tr("%1 items").arg(selected.size()));
    m_use->setEnabled(tile.badge.isEmpty());
    switch (dragKind(*tile.member)) {
    case DragKind::Behavior:
        m_description->setText(entry.description.isEmpty() ? tile.caption : entry.description);
        m_use->setText(tr("Attach"));
        break;
    case DragKind::Visual:
        m_description->setText(tr("Drag it to the Stage or the Score, or to the Cast to use it later."));
        m_use->setText(tr("Place"));
        break;
    case DragKind::Sound:
    case DragKind::Font:
    case DragKind::Other:
        m_description->setText(tr("Add it to the Cast, and behaviors can use it."));
        m_use->setText(tr("Add"));
        break;
    }
    if (!tile.badge.isEmpty())
        m_description->setText(tile.caption);
}

void LibraryView::demonstrate(int row)
{
    m_lingering.stop();
    if (row >= 0)
        read(entryAt(row));
    if (row < 0 || !entryAt(row).tile.member->isScript(movie::ScriptType::Behavior) || !entryAt(row).tile.member->script
        || m_grid->isRenaming()) {
        m_card->hide();
    } else if (const Entry& entry = entryAt(row); entry.item.path != m_card->path()) {
        const QRect cell = m_grid->visualRect(m_grid->model()->index(row, 0));
        m_card->showBeside({m_grid->mapToGlobal(QPoint(0, cell.top())), QSize(m_grid->width(), cell.height())},
                           entry.item, *entry.tile.member,
                           entry.description.isEmpty() ? entry.tile.caption : entry.description);
    }
}

void LibraryView::hoverOver(int row)
{
    // A pointer that is only passing starts nothing.
    if (std::exchange(m_hoveredRow, row) != row)
        m_lingering.start(m_card->isVisible() ? 60 : 300);
}

void LibraryView::useSelected()
{
    demonstrate(-1);
    if (const DragData data = m_grid->selectedData(); !data.isEmpty())
        emit useRequested(data);
}

} // namespace footlight::views
