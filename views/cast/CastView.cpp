#include "views/cast/CastView.h"

#include "model/movie/CastEdits.h"
#include "views/Document.h"
#include "views/Icons.h"
#include "views/MemberLooks.h"
#include "views/PanelParts.h"
#include "views/cast/DeleteWarning.h"
#include "views/cast/MemberGrid.h"

#include <QDropEvent>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QToolButton>

namespace footlight::views {

namespace {

/// A tile for each member whose name, kind or number has `filter` in it.
std::vector<MemberTile> castTiles(const movie::Movie& movie, const QString& filter)
{
    const std::vector<const movie::Member*> members = movie.members();
    const auto foldedName
        = [](const movie::Member& member) { return QString::fromStdString(member.name).toCaseFolded(); };
    QHash<QString, int> namesakes;
    for (const movie::Member* member : members)
        ++namesakes[foldedName(*member)];

    std::vector<MemberTile> tiles;
    for (const movie::Member* member : members) {
        const Slot slot = member->slot;
        const QString number
            = slot.cast == 1 ? QString::number(slot.number) : QStringLiteral("%1:%2").arg(slot.cast).arg(slot.number);
        const QString name = QString::fromStdString(member->displayName());
        if (!QStringList{name, kindName(*member), number}.join(u'\n').contains(filter, Qt::CaseInsensitive))
            continue;
        QString toolTip = CastView::tr("%1\n%2, member %3").arg(name, kindName(*member), number);
        const bool clashes = !member->name.empty() && namesakes[foldedName(*member)] > 1;
        if (clashes)
            toolTip += u'\n' + CastView::tr("Another member has this name. Scripts that use the name get the first.");
        tiles.push_back(
            {.member = movie.shareMember(member->id), .caption = number, .toolTip = toolTip, .hasProblem = clashes});
    }
    return tiles;
}

} // namespace

CastView::CastView(Document& document, media::MediaCache& media, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_grid(new MemberGrid(MemberGrid::Look::Tiles, media, this))
    , m_filter(searchBox(tr("Filter"), QStringLiteral("castFilter"), this))
    , m_newScriptMenu(new QMenu(tr("New Script"), this))
{
    setObjectName(QStringLiteral("castView"));
    setAcceptDrops(true);
    setFocusProxy(m_grid);
    m_grid->setObjectName(QStringLiteral("castGrid"));
    m_grid->setAccessibleName(tr("Cast members"));

    m_newScriptMenu->setObjectName(QStringLiteral("newScriptMenu"));
    const auto offer = [this](const char* iconName, const QString& text, movie::ScriptType type) {
        m_newScriptMenu->addAction(icon(QString::fromLatin1(iconName)), text, this, [this, type] { addScript(type); });
    };
    offer("behavior", tr("Behavior"), movie::ScriptType::Behavior);
    offer("movie-script", tr("Movie Script"), movie::ScriptType::Movie);
    offer("parent-script", tr("Parent Script"), movie::ScriptType::Parent);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(makeToolBar());
    column->addWidget(m_grid);

    connectGrid();
    connect(m_filter, &QLineEdit::textChanged, this, &CastView::showMembers);
    connect(&document, &Document::selectionChanged, this, &CastView::showSelection);
    connect(&document, &Document::wasReset, m_filter, &QLineEdit::clear);
    connect(&document, &Document::changed, this, [this](const movie::Diff& diff) {
        if (!diff.members.empty())
            showMembers();
    });
    connect(&document, &Document::typingMustFinish, m_grid, &MemberGrid::finishRenaming);
    showMembers();
}

QLayout* CastView::makeToolBar()
{
    QToolButton* import = iconButton(QStringLiteral("import"), tr("Import pictures, sounds and scripts"),
                                     QStringLiteral("castImport"), this);
    QToolButton* remove
        = iconButton(QStringLiteral("delete"), tr("Delete the selected members"), QStringLiteral("castDelete"), this);
    remove->setEnabled(false);
    connect(import, &QToolButton::clicked, this, &CastView::importRequested);
    connect(remove, &QToolButton::clicked, this, &CastView::deleteSelected);
    connect(m_grid->selectionModel(), &QItemSelectionModel::selectionChanged, remove,
            [this, remove] { remove->setEnabled(m_grid->selectionModel()->hasSelection()); });

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(4, 4, 4, 4);
    bar->setSpacing(2);
    bar->addWidget(m_filter, 1);
    bar->addWidget(import);
    bar->addWidget(menuButton(QStringLiteral("add"), tr("New script"), m_newScriptMenu, this));
    bar->addWidget(remove);
    return bar;
}

void CastView::connectGrid()
{
    m_grid->installEventFilter(this);
    m_grid->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_grid, &QWidget::customContextMenuRequested, this, &CastView::showContextMenu);
    connect(m_grid, &MemberGrid::picked, this,
            [this] { m_document.select({.members = m_grid->selectedData().members}); });
    connect(m_grid, &MemberGrid::dragEnded, this, &CastView::showSelection);
    connect(m_grid, &MemberGrid::opened, this, &CastView::open);
    connect(m_grid, &MemberGrid::renamed, this, [this](MemberId member, const QString& name) {
        m_document.apply(tr("Rename Member"),
                         movie::renameMember(m_document.settledMovie(), member, name.trimmed().toStdString()));
    });
}

void CastView::import(const DragData& data)
{
    m_document.finishTyping();
    const Arrival arrival = bringIntoMovie(m_document.settledMovie(), data);
    if (!arrival.members.empty()) {
        m_filter->clear();
        m_document.apply(tr("Import"), arrival.movie, Selection{.members = arrival.members});
    }
    if (!arrival.problems.isEmpty())
        emit importFailed(arrival.problems);
}

void CastView::addScript(movie::ScriptType type)
{
    m_document.finishTyping();
    const movie::Movie& before = m_document.settledMovie();
    const Result<movie::AddedMember> added = movie::addMember(before, movie::newScript(before, type));
    if (!added) {
        m_document.apply(tr("New Script"), added.error());
        return;
    }
    m_filter->clear();
    m_document.apply(tr("New Script"), added->movie, Selection{.members = {added->id}});
    emit scriptRequested(added->id);
}

void CastView::deleteSelected()
{
    m_document.finishTyping();
    const std::vector<MemberId> members = m_grid->selectedData().members;
    const QString uses = describeUses(m_document.movie(), members);
    if (uses.isEmpty()) {
        deleteMembers(members);
        return;
    }
    const QString question = members.size() == 1 ? tr("Delete this member? The score uses it.")
                                                 : tr("Delete these members? The score uses some of them.");
    auto* box = new QMessageBox(QMessageBox::Warning, tr("Delete from the Cast"),
                                question + QStringLiteral("\n\n") + uses, QMessageBox::Cancel, this);
    box->setObjectName(QStringLiteral("deleteWarning"));
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* confirm = box->addButton(tr("Delete"), QMessageBox::DestructiveRole);
    confirm->setObjectName(QStringLiteral("confirmDelete"));
    box->setDefaultButton(QMessageBox::Cancel);
    connect(confirm, &QPushButton::clicked, this, [this, members] { deleteMembers(members); });
    box->open();
}

void CastView::deleteMembers(const std::vector<MemberId>& members)
{
    m_document.apply(members.size() == 1 ? tr("Delete Member") : tr("Delete Members"),
                     movie::deleteMembers(m_document.settledMovie(), members));
}

void CastView::renameSelected()
{
    if (m_grid->selectionModel()->isSelected(m_grid->currentIndex()))
        m_grid->edit(m_grid->currentIndex());
}

void CastView::selectAll()
{
    m_grid->selectAll();
    m_document.select({.members = m_grid->selectedData().members});
}

void CastView::showMembers()
{
    const QString filter = m_filter->text().trimmed();
    m_grid->setEmptyText(filter.isEmpty()
                             ? tr("Drop pictures, sounds and scripts here, from your computer or from the Library.")
                             : tr("No member matches “%1”.").arg(filter));
    m_grid->setTiles(castTiles(m_document.movie(), filter));
    showSelection();
}

void CastView::showSelection()
{
    m_grid->selectMembers(m_document.selection().members);
}

void CastView::open(int row)
{
    const std::shared_ptr<const movie::Member> member = m_grid->tiles()[row].member;
    if (member->type() == MemberType::Sound)
        m_grid->audition(row);
    else if (member->type() == MemberType::Script)
        emit scriptRequested(member->id);
    else
        renameSelected();
}

void CastView::showContextMenu(QPoint position)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const std::vector<MemberTile> selected = m_grid->selectedTiles();
    if (!selected.empty()) {
        const MemberId first = selected.front().member->id;
        const DragKind kind = dragKind(*selected.front().member);
        const auto use = [this, data = m_grid->selectedData()] { emit useRequested(data); };
        if (kind == DragKind::Visual)
            menu->addAction(icon(QStringLiteral("stage")), tr("Place on Stage"), this, use);
        if (kind == DragKind::Behavior)
            menu->addAction(icon(QStringLiteral("behavior")),
                            m_document.selection().spans.empty() ? tr("Attach to Frame") : tr("Attach to Selection"),
                            this, use);
        if (kind != DragKind::Sound)
            menu->addAction(icon(QStringLiteral("script")), tr("Edit Script"), this,
                            [this, first] { emit scriptRequested(first); });
        menu->addAction(icon(QStringLiteral("rename")), tr("Rename"), this, &CastView::renameSelected);
        menu->addAction(icon(QStringLiteral("delete")), tr("Delete"), this, &CastView::deleteSelected);
        menu->addSeparator();
    }
    menu->addAction(icon(QStringLiteral("import")), tr("Import…"), this, &CastView::importRequested);
    menu->addMenu(m_newScriptMenu);
    menu->popup(m_grid->viewport()->mapToGlobal(position));
}

void CastView::dragEnterEvent(QDragEnterEvent* event)
{
    const DragData data = DragData::fromMimeData(*event->mimeData());
    if (data.files.isEmpty() && data.libraryItems.isEmpty())
        return;
    // Never a move, which would let a file manager delete the original.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void CastView::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    import(DragData::fromMimeData(*event->mimeData()));
}

bool CastView::eventFilter(QObject*, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (m_grid->isRenaming())
        return false;
    if (key != Qt::Key_Delete && key != Qt::Key_Backspace && key != Qt::Key_F2)
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress && key == Qt::Key_F2)
        renameSelected();
    else if (event->type() == QEvent::KeyPress)
        deleteSelected();
    return true;
}

} // namespace footlight::views
