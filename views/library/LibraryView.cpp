#include "views/library/LibraryView.h"

#include "model/media/MediaCache.h"
#include "views/MemberLooks.h"
#include "views/PanelParts.h"
#include "views/inspector/BehaviorReport.h"
#include "views/library/LibraryItems.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

namespace footlight::views {

LibraryView::LibraryView(media::MediaCache& media, QWidget* parent)
    : QWidget(parent)
    , m_search(searchBox(tr("Search"), QStringLiteral("librarySearch"), this))
    , m_category(new QComboBox(this))
    , m_grid(new MemberGrid(MemberGrid::Look::Rows, media, this))
{
    setObjectName(QStringLiteral("libraryView"));
    setFocusProxy(m_search);
    m_category->setObjectName(QStringLiteral("libraryCategory"));
    m_category->setAccessibleName(tr("Category"));
    m_category->addItem(tr("All"));
    m_grid->setObjectName(QStringLiteral("libraryGrid"));
    m_grid->setAccessibleName(tr("Library items"));
    load(media);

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
    column->addWidget(makeDetails());

    connect(m_search, &QLineEdit::textChanged, this, &LibraryView::showMatches);
    connect(m_category, &QComboBox::currentIndexChanged, this, &LibraryView::showMatches);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        m_grid->setCurrentIndex(m_grid->model()->index(0, 0));
        m_grid->setFocus();
    });
    connect(m_grid->selectionModel(), &QItemSelectionModel::selectionChanged, this, &LibraryView::showDetails);
    connect(m_grid, &MemberGrid::opened, this, &LibraryView::useSelected);
    showMatches();
}

void LibraryView::load(media::MediaCache& media)
{
    for (const LibraryItem& item : libraryItems()) {
        const Arrival alone = bringIntoMovie({}, {.libraryItems = {item.path}});
        if (alone.members.empty()) {
            qWarning("%s", qUtf8Printable(alone.problems));
            continue;
        }
        const std::shared_ptr<const movie::Member> member = alone.movie.shareMember(alone.members.front());
        Entry entry{.tile = {member, item.path, kindName(*member), item.name}, .category = item.category};
        if (member->isScript(movie::ScriptType::Behavior)) {
            const runtime::BehaviorDescription described
                = runtime::describeBehavior(alone.movie, media, member->id, {});
            if (const QString summary = summaryOf(described); !summary.isEmpty())
                entry.tile.caption = entry.tile.toolTip = summary;
            entry.description = QString::fromStdString(described.description.value_or("")).trimmed();
        }
        if (m_category->findData(item.category) < 0)
            m_category->addItem(item.category, item.category);
        m_entries.push_back(std::move(entry));
    }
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
    scroller->setFixedHeight(fontMetrics().lineSpacing() * 3 + 2);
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
    QWidget::resizeEvent(event);
}

void LibraryView::showMatches()
{
    const QStringList words = m_search->text().split(u' ', Qt::SkipEmptyParts);
    const QString category = m_category->currentData().toString();
    const auto hasAllWords = [&](const QString& text) {
        return std::ranges::all_of(words,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    std::vector<MemberTile> tiles;
    for (const Entry& entry : m_entries) {
        const QStringList about{QString::fromStdString(entry.tile.member->name), kindName(*entry.tile.member),
                                entry.category, entry.tile.caption, entry.description};
        if ((category.isEmpty() || entry.category == category) && hasAllWords(about.join(u' ')))
            tiles.push_back(entry.tile);
    }
    std::ranges::stable_partition(
        tiles, [&](const MemberTile& tile) { return hasAllWords(QString::fromStdString(tile.member->name)); });
    m_grid->setEmptyText(tr("Nothing here matches “%1”.").arg(m_search->text().trimmed()));
    m_grid->clearSelection();
    m_grid->setTiles(std::move(tiles));
    showDetails();
}

void LibraryView::showDetails()
{
    const std::vector<MemberTile> selected = m_grid->selectedTiles();
    m_use->setEnabled(!selected.empty());
    if (selected.empty()) {
        m_name->setText(tr("Ready to use"));
        m_description->setText(tr("Drag a picture to the Stage, a behavior onto a sprite, or a sound to the Cast."));
        m_use->setText(tr("Add"));
        return;
    }
    const MemberTile& tile = selected.front();
    const Entry& entry = *std::ranges::find(m_entries, tile, &Entry::tile);
    m_name->setText(selected.size() == 1 ? QString::fromStdString(tile.member->name)
                                         : tr("%1 items").arg(selected.size()));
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
    case DragKind::Other:
        m_description->setText(tr("Add it to the Cast, and behaviors can use it."));
        m_use->setText(tr("Add"));
        break;
    }
}

void LibraryView::useSelected()
{
    if (const DragData data = m_grid->selectedData(); !data.isEmpty())
        emit useRequested(data);
}

} // namespace footlight::views
