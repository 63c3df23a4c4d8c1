#include "app/editor/shell/MainWindow.h"

#include "app/editor/commands/CastCommands.h"
#include "app/editor/commands/ClipCommands.h"
#include "app/editor/commands/DebugCommands.h"
#include "app/editor/commands/EditCommands.h"
#include "app/editor/commands/EffectCommands.h"
#include "app/editor/commands/LanguageCommands.h"
#include "app/editor/commands/LibraryCommands.h"
#include "app/editor/commands/PaintCommands.h"
#include "app/editor/commands/PanelDrops.h"
#include "app/editor/commands/PublishCommands.h"
#include "app/editor/commands/RewindCommands.h"
#include "app/editor/commands/ScoreViewCommands.h"
#include "app/editor/commands/ScriptCommands.h"
#include "app/editor/commands/StageCommands.h"
#include "app/editor/commands/StageViewCommands.h"
#include "app/editor/commands/TimelineCommands.h"
#include "app/editor/commands/VectorCommands.h"
#include "app/editor/commands/WelcomeCommands.h"
#include "app/editor/commands/WindowCommands.h"
#include "app/editor/commands/WorldCommands.h"
#include "app/editor/files/Autosave.h"
#include "app/editor/files/FileCommands.h"
#include "app/editor/preview/LingoPrompt.h"
#include "app/editor/preview/LiveTuning.h"
#include "app/editor/preview/PlayStatus.h"
#include "app/editor/preview/Preview.h"
#include "app/editor/shell/Menus.h"
#include "app/editor/shell/StatusBar.h"
#include "app/editor/workspace/BusyBar.h"
#include "app/editor/workspace/LayoutMemory.h"
#include "app/editor/workspace/StageBanner.h"
#include "app/editor/workspace/Workspace.h"
#include "dialogs/BehaviorFlow.h"
#include "model/director/Import.h"
#include "model/runtime/probe/Probe.h"
#include "views/cast/CastView.h"
#include "views/common/Icons.h"
#include "views/debugger/DebuggerView.h"
#include "views/inspector/Inspector.h"
#include "views/library/LibraryView.h"
#include "views/messages/MessageView.h"
#include "views/problems/ProblemsView.h"
#include "views/score/ScoreView.h"
#include "views/stage/StageView.h"
#include "views/stage/ToolPalette.h"
#include "views/trace/ProfileView.h"
#include "views/trace/TraceView.h"
#include "views/variables/VariablesView.h"

#include <QCloseEvent>
#include <QDockWidget>

namespace footlight::app {

MainWindow::MainWindow()
    : m_workspace(new Workspace(m_actions, *this, m_document, m_media, m_drops, m_player))
    , m_files(new FileCommands(m_actions, m_document, this))
    , m_edits(new EditCommands(m_actions, m_document, m_media, *m_workspace->panels().cast, this))
    , m_preview(new Preview(m_actions, m_document, m_player, *m_files, this))
    , m_behaviors(new dialogs::BehaviorFlow(m_document, m_media, this))
    , m_layoutMemory(new LayoutMemory(*this, [this] { m_workspace->resetLayout(); }))
{
    setObjectName("editor");
    setWindowIcon(views::icon("footlight"));
    addCommands();
    addMenus(*this, m_actions, m_workspace->panels());
    app::addToolBar(*this, m_actions, new PlayStatus(m_document, m_player, this));
    setStatusBar(new StatusBar(m_actions, m_document, m_player, *m_files, *m_workspace));
    connectPanels();
    connectDrops();
    connectPlayer();
    m_layoutMemory->restore();
}

MainWindow::~MainWindow()
{
    // The children refer to the members, which would otherwise be gone before them.
    m_player.stop();
    m_document.settle();
    m_document.blockSignals(true);
    m_document.history().blockSignals(true);
    delete m_edits;
    while (auto* child = findChild<QDockWidget*>({}, Qt::FindDirectChildrenOnly))
        delete child;
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
}

void MainWindow::showWelcome()
{
    m_actions.action("welcome")->trigger();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    m_preview->stop();
    event->setAccepted(m_files->mayDiscard());
    if (event->isAccepted()) {
        m_files->autosave().discard();
        m_layoutMemory->save();
    }
}

void MainWindow::addCommands()
{
    Workspace& workspace = *m_workspace;
    addWindowCommands(m_actions, m_document, m_media, workspace, *this);
    addDebugCommands(m_actions, m_document, m_player, workspace, *this);
    addPublishCommands(m_actions, m_document, m_player, *m_files, *m_preview, *this);
    addRewindCommands(m_actions, m_document, m_player, *m_files, workspace, *this);
    addStageViewCommands(m_actions, m_document, workspace, *this);
    addStageCommands(m_actions, m_document, m_media, workspace, *this);
    addTimelineCommands(m_actions, m_document, m_media, *m_edits, *this);
    addClipCommands(m_actions, m_document, m_media, m_drops, workspace, *this);
    addWorldCommands(m_actions, m_document, m_media, workspace, *this);
    addVectorCommands(m_actions, m_document, m_media, workspace, *this);
    addLanguageCommands(m_actions, m_document, m_media, workspace, *this);
    addScoreViewCommands(m_actions, m_document, m_media, workspace);
    addEffectCommands(m_actions, m_document, m_media, *m_preview, workspace, *this);
    addCastCommands(m_actions, m_document, workspace, *this);
    addLibraryCommands(m_actions, m_document, workspace, *this);
    addPanelDrops(m_document, m_drops, workspace);
    addWelcomeCommands(m_actions, m_document, m_media, *m_files, *m_preview, workspace);
    addPaintCommands(m_actions, m_document, m_media, workspace, *this);
    addScriptCommands(m_actions, workspace);
    new LiveTuning(m_actions, m_document, m_player, m_media, *workspace.panels().tuning, this);
}

void MainWindow::connectPanels()
{
    const Panels& panels = m_workspace->panels();
    connect(panels.cast, &views::CastView::importFailed, this, &MainWindow::reportImportFailure);
    connect(panels.cast, &views::CastView::scriptRequested, this,
            [this](MemberId member) { m_workspace->showScript(member); });
    connect(panels.inspector, &views::Inspector::scriptRequested, this,
            [this](MemberId member, int line) { m_workspace->showScript(member, line); });
    connect(panels.inspector, &views::Inspector::parametersRequested, m_behaviors,
            &dialogs::BehaviorFlow::editParameters);
    connect(panels.messages, &views::MessageView::scriptRequested, m_workspace, &Workspace::showScript);
    connect(panels.problems, &views::ProblemsView::scriptRequested, m_workspace, &Workspace::showScript);
    const auto showSelected = [this, &panels](int behavior) {
        m_workspace->showStage();
        Workspace::reveal(panels.inspector);
        panels.inspector->showBehavior(behavior);
    };
    connect(panels.problems, &views::ProblemsView::spanReached, this, showSelected);
    connect(panels.trace, &views::TraceView::scriptRequested, m_workspace, &Workspace::showScript);
    connect(panels.profile, &views::ProfileView::scriptRequested, m_workspace, &Workspace::showScript);
    connect(panels.trace, &views::TraceView::spanReached, this, showSelected);
    connect(panels.problems, &views::ProblemsView::memberReached, this, [&panels] { Workspace::reveal(panels.cast); });
    const auto tellPath = [this] { m_workspace->panels().variables->setMoviePath(m_files->path()); };
    connect(m_files, &FileCommands::saved, this, tellPath);
    connect(&m_document, &views::Document::wasReset, this, tellPath, Qt::QueuedConnection);
    connect(m_files, &FileCommands::importNoteChosen, this, &MainWindow::showSubjectOf);
    connect(panels.banner, &StageBanner::scriptRequested, m_workspace, &Workspace::showScript);
    connect(panels.stage, &views::Canvas::spanActivated, this, &MainWindow::activate);
    connect(panels.stage, &views::StageView::wanted, m_workspace, &Workspace::showStage);
    connect(panels.score, &views::Canvas::spanActivated, this, &MainWindow::activate);
    connect(m_behaviors, &dialogs::BehaviorFlow::scriptFailed, this,
            [this](const Diagnostic& error) { m_workspace->panels().messages->addDiagnostic(error); });
    connect(&m_document, &views::Document::changed, panels.banner,
            [banner = panels.banner](const movie::Diff& diff) { banner->forgetErrorsIn(diff.members); });
    connect(&m_document, &views::Document::wasReset, this, [this] {
        m_workspace->panels().banner->hide();
        m_workspace->panels().messages->clear();
        m_workspace->showStage();
    });
}

void MainWindow::connectDrops()
{
    const Panels& panels = m_workspace->panels();
    const auto use
        = [this, stage = panels.stage](const views::DragData& data) { m_drops.use(data, stage->middleOfView()); };
    connect(panels.cast, &views::CastView::useRequested, &m_drops, use);
    connect(panels.library, &views::LibraryView::useRequested, &m_drops, use);
    connect(panels.inspector, &views::Inspector::useRequested, &m_drops, use);
    connect(&m_drops, &views::Drops::behaviorDropped, m_behaviors, &dialogs::BehaviorFlow::attach);
    connect(&m_drops, &views::Drops::importFailed, this, &MainWindow::reportImportFailure);
    connect(&m_drops, &views::Drops::droppedOutOfSight, this, [this](Frame frame) {
        // Moving the playhead would stop a movie that is being tuned.
        if (player().state() == player::Player::State::Stopped)
            document().setFrame(frame);
    });
}

void MainWindow::connectPlayer()
{
    m_player.setSiblingOpener(director::openSiblingMovie);
    new LingoPrompt(*m_workspace->panels().messages, m_document, m_media, m_player, *m_files, *m_preview);
    connect(m_workspace->panels().busy, &BusyBar::stopChosen, m_preview, &Preview::stop);
    connect(m_workspace->panels().busy, &BusyBar::scriptRequested, m_workspace, &Workspace::showScript);

    views::MessageView* messages = m_workspace->panels().messages;
    connect(&m_player, &player::Player::printed, messages, &views::MessageView::addOutput);
    connect(&m_player, &player::Player::warned, messages, &views::MessageView::addDiagnostic);
    connect(&m_player, &player::Player::failed, this, &MainWindow::reportErrors);
    connect(&m_player, &player::Player::stateChanged, this, [this](player::Player::State state) {
        if (state == player::Player::State::Playing) {
            m_workspace->panels().banner->hide();
            // Going on from a line leaves its script in view, with the stage beside it.
            if (!m_workspace->panels().debugger->isInScript())
                m_workspace->showStage();
        }
    });
}

void MainWindow::activate(SpanId id)
{
    m_document.select({.spans = {id}});
    const movie::Span* span = m_document.movie().span(id);
    if (!span || m_workspace->panels().stage->editText(id))
        return;
    const movie::Member* shown = m_document.movie().member(span->memberAt(m_document.frame()));
    if (shown && shown->as<movie::Clip>()) {
        m_document.openClip(shown->id, id);
        return;
    }
    if (shown && shown->as<movie::TileMap>()) {
        Workspace::reveal(m_workspace->panels().inspector);
        m_workspace->panels().tools->pick(views::Tool::TileBrush);
        return;
    }
    if (span->behaviors.empty() && shown && shown->as<movie::Bitmap>()) {
        m_workspace->showPaint(shown->id);
        return;
    }
    if (span->behaviors.size() != 1) {
        Workspace::reveal(m_workspace->panels().inspector);
        return;
    }
    const MemberId script = span->behaviors.front().script;
    if (!m_document.movie().member(script))
        Workspace::reveal(m_workspace->panels().inspector);
    else if (m_document.behaviors()
                 .describe(m_document.movie(), m_media, script, {span->channel, span->start})
                 .parameters.empty())
        m_workspace->showScript(script);
    else
        m_behaviors->editParameters({{id, 0}});
}

void MainWindow::showSubjectOf(const director::Note& note)
{
    if (note.line > 0 && m_document.movie().member(note.member)) {
        m_workspace->showScript(note.member, note.line);
    } else if (note.member) {
        m_document.select({.members = {note.member}});
        Workspace::reveal(m_workspace->panels().cast);
    } else if (m_document.closeClips();
               const movie::Span* span = m_document.movie().score().spanAt(note.channel, note.frame)) {
        m_document.setFrame(note.frame);
        m_document.select({.spans = {span->id}});
        m_workspace->showStage();
    }
}

void MainWindow::reportErrors(const std::vector<Diagnostic>& errors)
{
    for (const Diagnostic& error : errors)
        m_workspace->panels().messages->addDiagnostic(error);
    m_workspace->panels().banner->showErrors(m_document.movie(), errors);
}

void MainWindow::reportImportFailure(const QString& problems)
{
    makeMessage(this, QMessageBox::Warning, problems, {})->open();
}

} // namespace footlight::app
