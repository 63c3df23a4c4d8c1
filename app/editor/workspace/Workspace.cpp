#include "app/editor/workspace/Workspace.h"

#include "app/editor/actions/Actions.h"
#include "app/editor/workspace/Breadcrumbs.h"
#include "app/editor/workspace/BusyBar.h"
#include "app/editor/workspace/RewindBar.h"
#include "app/editor/workspace/SharedTextBar.h"
#include "app/editor/workspace/StageBanner.h"
#include "app/editor/workspace/TuningBar.h"
#include "model/media/MediaCache.h"
#include "views/cast/CastView.h"
#include "views/common/Icons.h"
#include "views/debugger/DebuggerView.h"
#include "views/document/Document.h"
#include "views/inspector/Inspector.h"
#include "views/library/LibraryView.h"
#include "views/messages/MessageView.h"
#include "views/paint/PaintSession.h"
#include "views/paint/PaintView.h"
#include "views/preview/PreviewPlayer.h"
#include "views/problems/ProblemsView.h"
#include "views/score/ScoreView.h"
#include "views/script/ScriptView.h"
#include "views/stage/StageView.h"
#include "views/stage/ToolPalette.h"
#include "views/trace/ProfileView.h"
#include "views/trace/TraceView.h"
#include "views/variables/VariablesView.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QDockWidget>
#include <QMainWindow>
#include <QSplitter>
#include <QStackedWidget>

namespace footlight::app {

namespace {

QDockWidget* dockOf(const QWidget* panel)
{
    return qobject_cast<QDockWidget*>(panel->parentWidget());
}

QWidget* packed(QBoxLayout::Direction direction, QWidget* edge, QWidget* rest)
{
    auto* holder = new QWidget;
    auto* layout = new QBoxLayout(direction, holder);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(edge);
    layout->addWidget(rest, 1);
    return holder;
}

} // namespace

Workspace::Workspace(ActionRegistry& actions, QMainWindow& window, views::Document& document, media::MediaCache& media,
                     views::Drops& drops, player::PreviewPlayer& player)
    : QObject(&window)
    , m_window(window)
    , m_player(player)
    , m_showStage(actions.add(this, "stage", tr("&Stage"), {Qt::CTRL | Qt::Key_1}, [this] { showStage(); }))
    , m_showScript(actions.add(this, "script", tr("Scri&pt"), {Qt::CTRL | Qt::Key_0},
                               [this, &document] { showSelectedScript(document); }))
    , m_showPaint(actions.add(this, "paint", tr("P&aint"), {Qt::CTRL | Qt::Key_5}, [this] { showPaint(); }))
    , m_pageActions{m_showStage, m_showPaint, m_showScript}
{
    auto* tools = new views::ToolPalette(document);
    m_panels = {.tools = tools,
                .stage = new views::StageView(document, media, drops, *tools, player),
                .banner = new StageBanner,
                .tuning = new TuningBar,
                .script = new views::ScriptView(document, media),
                .score = new views::ScoreView(document, drops),
                .cast = new views::CastView(document, media),
                .library = new views::LibraryView(media),
                .inspector = new views::Inspector(document, media),
                .messages = new views::MessageView,
                .paint = new views::PaintView(document, media)};
    m_panels.problems = new views::ProblemsView(document, media, m_panels.cast->links());
    m_panels.debugger = new views::DebuggerView(document, player);
    m_panels.debugger->setMinimumWidth(480);
    m_panels.rewind = new RewindBar(player);
    m_panels.variables = new views::VariablesView(document, media, player);
    m_panels.breadcrumbs = new Breadcrumbs(document);
    m_panels.sharedText = new SharedTextBar(document);
    m_panels.busy = new BusyBar(player);
    m_panels.inspector->followPlayer(player);
    m_panels.inspector->addTilePalette(*tools);
    m_panels.trace = new views::TraceView(document, player);
    m_panels.profile = new views::ProfileView(document, m_panels.trace->tracer());
    m_showPaint->setIcon(views::icon("paint-brush"));
    m_panels.messages->setMinimumWidth(300);
    window.setCentralWidget(makeCenter());
    window.setDockOptions(QMainWindow::AnimatedDocks | QMainWindow::AllowNestedDocks | QMainWindow::AllowTabbedDocks);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    actions.adopt(
        "docks",
        {
            addDock(actions, m_panels.library, "library", tr("&Library"), Qt::CTRL | Qt::Key_2),
            addDock(actions, m_panels.cast, "cast", tr("&Cast"), Qt::CTRL | Qt::Key_3),
            addDock(actions, m_panels.score, "score", tr("Sc&ore"), Qt::CTRL | Qt::Key_4),
            addDock(actions, m_panels.inspector, "inspector", tr("&Inspector"), Qt::CTRL | Qt::ALT | Qt::Key_S),
            addDock(actions, m_panels.variables, "variables", tr("&Variables"), Qt::CTRL | Qt::Key_6),
            addDock(actions, m_panels.debugger, "debugger", tr("&Debugger"), Qt::CTRL | Qt::Key_F11),
            addDock(actions, m_panels.messages, "message", tr("&Message"), Qt::CTRL | Qt::Key_M),
            addDock(actions, m_panels.problems, "problems", tr("Pro&blems"), Qt::CTRL | Qt::Key_8),
            addDock(actions, m_panels.trace, "trace", tr("Event &Trace"), Qt::CTRL | Qt::Key_9),
            addDock(actions, m_panels.profile, "profile", tr("Pro&file"), Qt::CTRL | Qt::ALT | Qt::Key_9),
        });
    actions.adopt("pages", m_pageActions);

    auto* pageChoice = new QActionGroup(this);
    for (QAction* action : pageActions())
        pageChoice->addAction(action)->setCheckable(true);
    connect(&player, &player::Player::stateChanged, this, [this](player::Player::State state) {
        if (state == player::Player::State::Stopped)
            placeStage();
    });
    showStage();
}

void Workspace::showStage()
{
    showPage(m_showStage);
    m_panels.stage->setFocus();
}

void Workspace::showOtherPage(QWidget* page)
{
    for (QAction* choice : std::as_const(m_pageActions))
        choice->setChecked(false);
    m_pages->setCurrentIndex(m_pages->indexOf(page));
    page->setFocus();
}

void Workspace::addOtherPage(QWidget* page)
{
    m_pages->addWidget(page);
}

void Workspace::showPaint(MemberId member)
{
    if (member)
        m_panels.paint->session().open(member);
    showPage(m_showPaint);
    m_panels.paint->setFocus();
}

void Workspace::showScript(MemberId member, int line, int column)
{
    showPage(m_showScript);
    m_panels.script->showScript(member, line, column);
}

void Workspace::reveal(QWidget* panel)
{
    dockOf(panel)->show();
    dockOf(panel)->raise();
}

bool Workspace::isInFront(const QWidget* panel)
{
    // A dock behind another's tab counts as visible, but is moved out of its window.
    const QDockWidget* dock = dockOf(panel);
    return dock->isVisible() && (dock->isFloating() || dock->parentWidget()->rect().intersects(dock->geometry()));
}

void Workspace::toggle(QWidget* panel)
{
    if (isInFront(panel))
        dockOf(panel)->hide();
    else
        reveal(panel);
}

void Workspace::resetLayout()
{
    const auto place = [this](const QWidget* panel, Qt::DockWidgetArea area) {
        QDockWidget* dock = dockOf(panel);
        dock->setFloating(false);
        m_window.removeDockWidget(dock);
        m_window.addDockWidget(area, dock);
        return dock;
    };
    QDockWidget* library = place(m_panels.library, Qt::LeftDockWidgetArea);
    QDockWidget* cast = place(m_panels.cast, Qt::LeftDockWidgetArea);
    QDockWidget* inspector = place(m_panels.inspector, Qt::RightDockWidgetArea);
    QDockWidget* score = place(m_panels.score, Qt::BottomDockWidgetArea);
    // Closed until there is something to read, because the score needs the room.
    QDockWidget* messages = place(m_panels.messages, Qt::BottomDockWidgetArea);
    QDockWidget* problems = place(m_panels.problems, Qt::BottomDockWidgetArea);
    m_window.splitDockWidget(messages, problems, Qt::Vertical);
    QDockWidget* debugger = place(m_panels.debugger, Qt::BottomDockWidgetArea);
    m_window.tabifyDockWidget(messages, debugger);
    for (const QWidget* panel : std::initializer_list<QWidget*>{m_panels.trace, m_panels.profile, m_panels.variables})
        m_window.tabifyDockWidget(problems, place(panel, Qt::BottomDockWidgetArea));
    // The others are not shown even for a moment, which would push the window past the edge of a small screen.
    for (QDockWidget* dock : {library, cast, inspector, score})
        dock->show();

    const QSize size = m_window.size();
    // The score takes what a new movie's stage at its own size leaves, but enough to work in on a small screen.
    const int scoreHeight = std::max(size.height() - 640, std::min(size.height() * 2 / 5, 300));
    m_window.resizeDocks({library, inspector},
                         {std::clamp(size.width() / 5, 220, 350), std::clamp(size.width() / 5, 304, 360)},
                         Qt::Horizontal);
    m_window.resizeDocks({library, cast, score}, {size.height() * 11 / 20, size.height() * 9 / 20, scoreHeight},
                         Qt::Vertical);
}

QWidget* Workspace::makeCenter()
{
    m_pages = new QStackedWidget;
    m_pages->setObjectName("pages");
    m_pages->addWidget(packed(QBoxLayout::LeftToRight, m_panels.tools, m_panels.stage));
    m_pages->addWidget(m_panels.paint);
    m_scriptPage = new QSplitter;
    m_scriptPage->setChildrenCollapsible(false);
    m_scriptPage->addWidget(m_panels.script);
    m_pages->addWidget(m_scriptPage);
    QWidget* center = packed(QBoxLayout::BottomToTop, m_panels.rewind, m_pages);
    center = packed(QBoxLayout::TopToBottom, m_panels.breadcrumbs, center);
    center = packed(QBoxLayout::TopToBottom, m_panels.tuning, center);
    center = packed(QBoxLayout::TopToBottom, m_panels.sharedText, center);
    center = packed(QBoxLayout::TopToBottom, m_panels.busy, center);
    return packed(QBoxLayout::TopToBottom, m_panels.banner, center);
}

void Workspace::showSelectedScript(const views::Document& document)
{
    std::vector<MemberId> scripts = document.selection().members;
    for (const SpanId span : document.selection().spans) {
        for (const movie::Attachment& attachment : document.movie().span(span)->behaviors)
            scripts.push_back(attachment.script);
    }
    std::erase_if(scripts, [&](MemberId id) {
        const movie::Member* member = document.movie().member(id);
        return !member || !member->script;
    });
    if (scripts.empty() || std::ranges::count(scripts, m_panels.script->currentMember()) > 0)
        showPage(m_showScript);
    else
        showScript(scripts.front());
}

QAction* Workspace::addDock(ActionRegistry& actions, QWidget* panel, const QString& name, const QString& title,
                            const QKeySequence& shortcut)
{
    QAction* action = actions.add(this, name, title, {shortcut}, [panel] {
        reveal(panel);
        panel->setFocus();
    });
    auto* dock = new QDockWidget(action->iconText(), &m_window);
    dock->setObjectName(name + "Dock");
    dock->setWidget(panel);
    return action;
}

void Workspace::showPage(QAction* choice)
{
    choice->setChecked(true);
    placeStage();
    m_pages->setCurrentIndex(static_cast<int>(pageActions().indexOf(choice)));
    emit pageChanged();
}

/// There is one stage. Paint borrows it, and so does a script that is edited while the movie plays.
void Workspace::placeStage()
{
    m_panels.rewind->setVisible(m_showStage->isChecked() || m_player.state() != player::Player::State::Stopped);
    if (QWidget* home = m_pages->widget(0); m_showPaint->isChecked()) {
        m_panels.paint->showBeside(m_panels.stage);
    } else if (m_showScript->isChecked() && m_player.state() != player::Player::State::Stopped) {
        if (m_panels.stage->parentWidget() != m_scriptPage) {
            m_scriptPage->addWidget(m_panels.stage);
            m_scriptPage->setSizes({6000, 4000});
            m_panels.stage->show();
        }
    } else if (m_panels.stage->parentWidget() != home) {
        static_cast<QBoxLayout*>(home->layout())->addWidget(m_panels.stage, 1);
        m_panels.stage->show();
    }
}

} // namespace footlight::app
