#include "views/cast/CastView.h"

#include "model/media/Captions.h"
#include "model/movie/cast/CastEdits.h"
#include "views/canvas/Picking.h"
#include "views/cast/CastTiles.h"
#include "views/cast/LinkedFiles.h"
#include "views/cast/MemberGrid.h"
#include "views/cast/MemberList.h"
#include "views/cast/Notice.h"
#include "views/common/Icons.h"
#include "views/common/MemberLooks.h"
#include "views/common/PanelParts.h"
#include "views/document/Document.h"

#include <QActionGroup>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>
#include <QSettings>
#include <QTabBar>
#include <QToolButton>

#include <algorithm>
#include <cstdlib>

namespace footlight::views {

CastView::CastView(Document& document, media::MediaCache& media, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_editor(new CastEditor(document, *this))
    , m_links(new LinkedFiles(document, this))
    , m_filter(searchBox(tr("Filter"), QStringLiteral("castFilter"), this))
    , m_tabs(new QTabBar(this))
    , m_grid(new MemberGrid(MemberGrid::Look::Tiles, media, this))
    , m_list(new MemberList(media, this))
    , m_newScriptMenu(new QMenu(tr("New Script"), this))
    , m_kindMenu(new QMenu(tr("S&how Only"), this))
    , m_kinds(new QActionGroup(this))
    , m_kindNotice(new Notice(QStringLiteral("kindNotice"), this))
    , m_linkNotice(new Notice(QStringLiteral("linkNotice"), this))
    , m_numberNotice(new Notice(QStringLiteral("numberNotice"), this))
{
    setObjectName(QStringLiteral("castView"));
    setAcceptDrops(true);
    m_grid->setObjectName(QStringLiteral("castGrid"));
    m_list->setObjectName(QStringLiteral("castList"));
    m_tabs->setObjectName(QStringLiteral("castTabs"));
    m_tabs->setAccessibleName(tr("Casts"));
    m_tabs->setAutoHide(true);
    m_tabs->setExpanding(false);
    m_tabs->setDocumentMode(true);

    connect(m_editor, &CastEditor::importFailed, this, &CastView::importFailed);
    connect(m_editor, &CastEditor::scriptAdded, this, &CastView::scriptRequested);

    m_newScriptMenu->setObjectName(QStringLiteral("newScriptMenu"));
    const auto offer = [this](const char* iconName, const QString& text, movie::ScriptType type) {
        m_newScriptMenu->addAction(icon(QString::fromLatin1(iconName)), text, this,
                                   [this, type] { m_editor->addScript(type); });
    };
    offer("behavior", tr("Behavior"), movie::ScriptType::Behavior);
    offer("movie-script", tr("Movie Script"), movie::ScriptType::Movie);
    offer("parent-script", tr("Parent Script"), movie::ScriptType::Parent);

    m_kindMenu->setObjectName(QStringLiteral("castKindMenu"));
    for (const char* name : {"all", "pictures", "videos", "clips", "shapes", "texts", "sounds", "transitions",
                             "scripts", "linked", "unused"}) {
        const auto kind = static_cast<CastFilter::Kind>(m_kinds->actions().size());
        QAction* action = m_kinds->addAction(m_kindMenu->addAction(CastFilter::title(kind)));
        action->setObjectName(QStringLiteral("cast-show-") + QLatin1String(name));
        action->setCheckable(true);
        action->setChecked(kind == CastFilter::Kind::All);
    }

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(makeToolBar());
    column->addWidget(m_tabs);
    column->addWidget(m_kindNotice);
    column->addWidget(m_grid, 1);
    column->addWidget(m_list, 1);
    // Below the members, so that they do not move from under the pointer.
    column->addWidget(m_linkNotice);
    column->addWidget(m_numberNotice);

    makeNotices();
    connectViews();
    connect(m_filter, &QLineEdit::textChanged, this, &CastView::showMembers);
    connect(m_kinds, &QActionGroup::triggered, this, &CastView::showMembers);
    connect(m_links, &LinkedFiles::statesChanged, this, &CastView::showMembers);
    connect(m_tabs, &QTabBar::currentChanged, this, [this] {
        m_document.finishTyping();
        showMembers();
        emit shownChanged();
    });
    connect(m_tabs, &QTabBar::tabBarDoubleClicked, this, [this](int tab) {
        if (tab >= 0)
            emit renameCastRequested();
    });
    connect(&document, &Document::selectionChanged, this, [this] {
        const std::vector<MemberId>& members = m_document.selection().members;
        const auto castOf = [this](MemberId id) { return m_document.movie().member(id)->slot.cast; };
        if (!members.empty() && std::ranges::count(members, shownCast(), castOf) == 0)
            showCast(castOf(members.front()));
        showSelection();
    });
    connect(&document, &Document::wasReset, this, [this] {
        clearFilter();
        showCast(1);
    });
    connect(&document, &Document::changed, this, [this](const movie::Diff& diff) {
        if (!diff.members.empty() || diff.settings)
            showMembers();
    });
    // Uses follow the score too, but need not keep up with every step of a drag.
    connect(&document.history(), &QUndoStack::indexChanged, this, [this] {
        if (showsList() || filter().kind == CastFilter::Kind::Unused)
            showMembers();
    });
    setShowsList(QSettings().value("cast/showsList").toBool());
}

QLayout* CastView::makeToolBar()
{
    QToolButton* import = iconButton(QStringLiteral("import"), tr("Import pictures, videos, sounds and scripts"),
                                     QStringLiteral("castImport"), this);
    QToolButton* remove
        = iconButton(QStringLiteral("delete"), tr("Delete the selected members"), QStringLiteral("castDelete"), this);
    m_lookButton = iconButton(QStringLiteral("cast-list"), tr("Show as a list"), QStringLiteral("castLook"), this);
    m_lookButton->setCheckable(true);
    remove->setEnabled(false);
    connect(import, &QToolButton::clicked, this, &CastView::importRequested);
    connect(remove, &QToolButton::clicked, m_editor, &CastEditor::deleteSelected);
    connect(m_lookButton, &QToolButton::clicked, this, &CastView::setShowsList);
    for (const QItemSelectionModel* selection : {m_grid->selectionModel(), m_list->selectionModel()}) {
        connect(selection, &QItemSelectionModel::selectionChanged, remove,
                [remove, selection] { remove->setEnabled(selection->hasSelection()); });
    }

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(4, 4, 4, 4);
    bar->setSpacing(1);
    bar->addWidget(m_filter, 1);
    bar->addWidget(menuButton(QStringLiteral("filter"), tr("Show only one kind of member"), m_kindMenu, this));
    bar->addWidget(m_lookButton);
    bar->addWidget(import);
    bar->addWidget(menuButton(QStringLiteral("add"), tr("New script"), m_newScriptMenu, this));
    bar->addWidget(remove);
    return bar;
}

void CastView::makeNotices()
{
    m_kindNotice->addButton(tr("Show All"), QStringLiteral("showAllMembers"), [this] { clearFilter(); });
    connect(m_editor, &CastEditor::noticed, m_numberNotice, &Notice::setText);
    m_numberNotice->addButton(tr("OK"), QStringLiteral("dismissNumberNotice"), [this] { m_numberNotice->hide(); });
    m_allowButton
        = m_linkNotice->addButton(tr("Allow…"), QStringLiteral("noticeAllow"), [this] { emit allowLinksRequested(); });
    m_relinkButton = m_linkNotice->addButton(tr("Relink…"), QStringLiteral("noticeRelink"), [this] {
        emit relinkRequested(m_links->membersIn(LinkedFiles::State::Missing).front());
    });
    m_linkNotice->addButton(tr("Unlink"), QStringLiteral("noticeUnlink"), [this] {
        m_links->unlink(m_links->membersIn(m_allowButton->isHidden() ? LinkedFiles::State::Missing
                                                                     : LinkedFiles::State::NotFollowed));
    });
}

void CastView::connectViews()
{
    const auto connectView = [this]<typename View>(View* view) {
        view->setAccessibleName(tr("Cast members"));
        view->installEventFilter(this);
        view->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(view, &QWidget::customContextMenuRequested, this, &CastView::showContextMenu);
        connect(view, &View::picked, this, [this] { m_document.select({.members = selectedMembers()}); });
        connect(view, &View::dragEnded, this, &CastView::showSelection);
        connect(view, &View::renamed, this, [this](MemberId member, const QString& name) {
            m_document.apply(tr("Rename Member"),
                             movie::renameMember(m_document.settledMovie(), member, name.trimmed().toStdString()));
        });
        connect(&m_document, &Document::typingMustFinish, view, &View::finishRenaming);
    };
    connectView(m_grid);
    connectView(m_list);
    connect(m_grid, &MemberGrid::opened, this, [this](int row) { open(m_grid->tiles()[row].member->id); });
    connect(m_list, &MemberList::opened, this, &CastView::open);
}

int CastView::shownCast() const
{
    return std::clamp(m_tabs->currentIndex() + 1, 1, static_cast<int>(m_document.movie().settings().casts.size()));
}

void CastView::showCast(int cast)
{
    m_tabs->setCurrentIndex(cast - 1);
}

bool CastView::showsList() const
{
    return m_lookButton->isChecked();
}

void CastView::setShowsList(bool isList)
{
    m_document.finishTyping();
    const bool hadFocus = m_grid->hasFocus() || m_list->hasFocus();
    QSettings().setValue("cast/showsList", isList);
    m_lookButton->setChecked(isList);
    showMembers();
    if (hadFocus)
        setFocus();
    emit shownChanged();
}

QAbstractItemView* CastView::shownView() const
{
    // The grid says why there is nothing to show.
    return showsList() && !m_grid->tiles().empty() ? static_cast<QAbstractItemView*>(m_list) : m_grid;
}

CastFilter CastView::filter() const
{
    return {m_filter->text().trimmed(),
            static_cast<CastFilter::Kind>(m_kinds->actions().indexOf(m_kinds->checkedAction()))};
}

void CastView::clearFilter()
{
    if (!filter().isOn())
        return;
    m_filter->clear();
    m_kinds->actions().constFirst()->trigger();
}

std::vector<MemberId> CastView::selectedMembers() const
{
    return shownView() == m_list ? m_list->selectedMembers() : m_grid->selectedData().members;
}

void CastView::renameSelected()
{
    if (shownView() == m_list)
        m_list->renameCurrent();
    else if (m_grid->selectionModel()->isSelected(m_grid->currentIndex()))
        m_grid->edit(m_grid->currentIndex());
}

void CastView::selectAll()
{
    shownView()->selectAll();
    m_document.select({.members = selectedMembers()});
}

void CastView::findUnused()
{
    m_document.finishTyping();
    m_filter->clear();
    m_kinds->actions().at(static_cast<int>(CastFilter::Kind::Unused))->trigger();
    const movie::MemberUses uses = movie::allUses(m_document.movie());
    for (const movie::Member* member : m_document.movie().members()) {
        if (m_grid->tiles().empty() && movie::isUnused(*member, uses))
            showCast(member->slot.cast);
    }
    selectAll();
}

void CastView::showMembers()
{
    const movie::Movie& movie = m_document.movie();
    const CastFilter wanted = filter();
    const bool needsUses = showsList() || wanted.kind == CastFilter::Kind::Unused;
    const movie::MemberUses uses = needsUses ? movie::allUses(movie) : movie::MemberUses();

    const QSignalBlocker quiet(m_tabs);
    const std::vector<movie::Cast>& casts = movie.settings().casts;
    while (m_tabs->count() > std::ssize(casts))
        m_tabs->removeTab(m_tabs->count() - 1);
    for (int tab = 0; tab < std::ssize(casts); ++tab) {
        QString title = plainMenuText(QString::fromStdString(casts[tab].name));
        if (wanted.isOn()) {
            const auto isWanted = [&](const movie::Member* member) { return wanted.accepts(*member, uses); };
            title = tr("%1 (%2)").arg(title, QString::number(std::ranges::count_if(movie.members(tab + 1), isWanted)));
        }
        if (tab == m_tabs->count())
            m_tabs->addTab(title);
        m_tabs->setTabText(tab, title);
    }

    if (!wanted.words.isEmpty())
        m_grid->setEmptyText(tr("No member matches “%1”.").arg(wanted.words));
    else if (wanted.isOn())
        m_grid->setEmptyText(tr("This cast has none."));
    else
        m_grid->setEmptyText(
            tr("Drop pictures, videos, sounds and scripts here, from your computer or from the Library."));
    m_grid->setTiles(castTiles(movie, shownCast(), wanted, uses, *m_links), movie);
    if (showsList())
        m_list->setTiles(movie, m_grid->tiles(), uses);
    if (QWidget* shown = shownView(); shown != focusProxy()) {
        const bool hadFocus = hasFocus();
        setFocusProxy(shown);
        shown->show();
        if (hadFocus)
            shown->setFocus();
        (shown == m_grid ? static_cast<QWidget*>(m_list) : m_grid)->hide();
    }
    m_kindNotice->setText(wanted.kind == CastFilter::Kind::All ? QString() : CastFilter::title(wanted.kind));
    showLinkNotice();
    showSelection();
}

void CastView::showLinkNotice()
{
    const std::vector<MemberId> missing = m_links->membersIn(LinkedFiles::State::Missing);
    const std::size_t unfollowed = m_links->membersIn(LinkedFiles::State::NotFollowed).size();
    m_relinkButton->setVisible(!missing.empty());
    m_allowButton->setVisible(missing.empty());
    if (missing.size() == 1) {
        const QFileInfo file(QString::fromStdString(m_document.movie().member(missing.front())->link));
        m_linkNotice->setText(tr("%1 is missing.").arg(file.fileName()));
    } else if (!missing.empty()) {
        m_linkNotice->setText(tr("%1 linked files are missing.").arg(missing.size()));
    } else if (unfollowed > 0) {
        m_linkNotice->setText(unfollowed == 1 ? tr("A link is not followed.")
                                              : tr("%1 links are not followed.").arg(unfollowed));
    } else {
        m_linkNotice->hide();
    }
}

void CastView::showSelection()
{
    m_grid->selectMembers(m_document.selection().members);
    if (showsList())
        m_list->selectMembers(m_document.selection().members);
}

void CastView::open(MemberId id)
{
    const MemberType type = m_document.movie().member(id)->type();
    if (type == MemberType::Sound) {
        const auto isIt = [id](const MemberTile& tile) { return tile.member && tile.member->id == id; };
        m_grid->audition(static_cast<int>(std::ranges::find_if(m_grid->tiles(), isIt) - m_grid->tiles().begin()));
    } else if (type == MemberType::Script) {
        emit scriptRequested(id);
    } else if (type == MemberType::Bitmap || type == MemberType::Transition || type == MemberType::Clip) {
        emit editRequested(id);
    } else {
        renameSelected();
    }
}

void CastView::showContextMenu(QPoint position)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const std::vector<MemberId> selected = selectedMembers();
    const DragKind kind = selected.empty() ? DragKind::Other : dragKind(*m_document.movie().member(selected.front()));
    // A behavior may be meant for the selected sprites, which must then stay selected.
    if (kind != DragKind::Behavior || m_document.selection().spans.empty())
        m_document.select({.members = selected});
    if (!selected.empty()) {
        const auto use = [this, selected] { emit useRequested({.members = selected}); };
        if (kind == DragKind::Visual)
            menu->addAction(icon(QStringLiteral("stage")), tr("Place on Stage"), this, use);
        if (kind == DragKind::Behavior)
            menu->addAction(icon(QStringLiteral("behavior")),
                            m_document.selection().spans.empty() ? tr("Attach to Frame") : tr("Attach to Selection"),
                            this, use);
        if (kind != DragKind::Sound)
            menu->addAction(icon(QStringLiteral("script")), tr("Edit Script"), this,
                            [this, first = selected.front()] { emit scriptRequested(first); });
        menu->addAction(icon(QStringLiteral("rename")), tr("Rename"), this, &CastView::renameSelected);
        menu->addAction(icon(QStringLiteral("delete")), tr("Delete"), m_editor, &CastEditor::deleteSelected);
        menu->addSeparator();
    }
    for (QAction* action : actions()) {
        if (action->isEnabled() && (!selected.empty() == !m_document.selection().members.empty()))
            menu->addAction(action);
    }
    menu->addSeparator();
    menu->addAction(icon(QStringLiteral("import")), tr("Import…"), this, &CastView::importRequested);
    menu->addMenu(m_newScriptMenu);
    menu->popup(shownView()->viewport()->mapToGlobal(position));
}

bool CastView::eventFilter(QObject*, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (m_grid->isRenaming() || m_list->isRenaming())
        return false;
    if (key != Qt::Key_Delete && key != Qt::Key_Backspace && key != Qt::Key_F2)
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress && key == Qt::Key_F2)
        renameSelected();
    else if (event->type() == QEvent::KeyPress)
        m_editor->deleteSelected();
    return true;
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
    // What comes from outside takes the next free slots, wherever it is dropped.
    const bool isMove = !DragData::fromMimeData(*event->mimeData()).members.empty();
    const int number = isMove ? landingAt(event->position().toPoint()).number.value_or(0) : 0;
    m_grid->markDropSlot(number);
    m_list->markDropSlot(number);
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
        const movie::Member* under = m_document.movie().memberAt({landing.cast, landing.number.value_or(0)});
        const bool isCaptions = data.files.size() == 1 && media::isCaptionFile(data.files.front());
        m_editor->import(data, ImportAs::Copies, under && isCaptions ? under->id : MemberId());
    } else {
        m_editor->dropMembers(data.members, landing.cast, landing.number, dragsCopy(event->modifiers()));
    }
}

} // namespace footlight::views
