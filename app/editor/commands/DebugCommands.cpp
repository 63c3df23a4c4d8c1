#include "app/editor/commands/DebugCommands.h"

#include "app/editor/actions/Actions.h"
#include "app/editor/workspace/Workspace.h"
#include "views/debugger/ConditionDialog.h"
#include "views/debugger/DebugSession.h"
#include "views/debugger/DebuggerView.h"
#include "views/document/Document.h"
#include "views/preview/PreviewPlayer.h"
#include "views/script/ScriptView.h"
#include "views/stage/StageView.h"

#include <QApplication>
#include <QMainWindow>
#include <QPointer>
#include <QStatusBar>

#include <set>

namespace footlight::app {

namespace {

using views::DebugSession;

class DebugCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(footlight::app::DebugCommands)

public:
    /// It belongs to the Debugger window, and so is gone before the document and the player.
    DebugCommands(ActionRegistry& actions, views::Document& document, player::PreviewPlayer& player,
                  Workspace& workspace, QMainWindow& window)
        : QObject(workspace.panels().debugger)
        , m_document(document)
        , m_player(player)
        , m_workspace(workspace)
        , m_window(window)
        , m_view(*workspace.panels().debugger)
        , m_script(*workspace.panels().script)
        , m_session(m_view.session())
    {
        addActions(actions);
        connect(&m_script, &views::ScriptView::breakpointToggled, this, &DebugCommands::toggle);
        connect(&m_script, &views::ScriptView::breakpointConditionRequested, this, &DebugCommands::askCondition);
        connect(&m_view, &views::DebuggerView::conditionRequested, this, &DebugCommands::askCondition);
        connect(&m_view, &views::DebuggerView::scriptRequested, this, &DebugCommands::showLine);
        connect(&m_session, &DebugSession::breakpointsChanged, this, &DebugCommands::markBreakpoints);
        connect(&m_session, &DebugSession::changed, this, &DebugCommands::markLine);
        connect(&m_session, &DebugSession::stoppedInScript, this, &DebugCommands::showStop);
        connect(&m_session, &DebugSession::ranOn, this, [this] {
            if (m_session.isInScript())
                m_workspace.panels().stage->setFocus();
        });
        connect(&player, &player::Player::stateChanged, this, &DebugCommands::enable);
        connect(&player, &player::Player::stateChanged, this, [this](player::Player::State state) {
            // If the Debugger opened by itself, close it again, so that the Score has its room back.
            if (state == player::Player::State::Stopped && std::exchange(m_openedItself, false))
                m_view.parentWidget()->hide();
        });
        enable();
    }

private:
    void addActions(ActionRegistry& actions)
    {
        const auto going = [this](DebugSession::Step step) { return [this, step] { m_session.resume(step); }; };
        m_pause = actions.add(this, "debug-pause", tr("&Pause in Script"), {Qt::Key_F6},
                              [this] { m_session.pauseInScript(); });
        m_whilePaused = {
            actions.add(this, "debug-continue", tr("&Continue"), {Qt::Key_F8}, going(DebugSession::Step::None)),
            actions.add(this, "debug-over", tr("Step &Over"), {Qt::Key_F10}, going(DebugSession::Step::Over)),
            actions.add(this, "debug-into", tr("Step &Into"), {Qt::Key_F11}, going(DebugSession::Step::Into)),
            actions.add(this, "debug-out", tr("Step O&ut"), {Qt::SHIFT | Qt::Key_F11}, going(DebugSession::Step::Out)),
        };
        m_view.addButtons(QList{m_pause} + m_whilePaused);
        const auto atCaret = [this](void (DebugCommands::*command)(MemberId, int)) {
            return [this, command] {
                m_document.finishTyping();
                if (m_script.isVisible() && m_script.currentMember())
                    (this->*command)(m_script.currentMember(), m_script.currentLine());
                else
                    tell(tr("Open a script and click in a line first."));
            };
        };
        actions.add(this, "breakpoint", tr("Toggle &Breakpoint"), {Qt::Key_F9}, atCaret(&DebugCommands::toggle));
        actions.add(this, "breakpoint-condition", tr("Breakpoint Co&ndition…"), {Qt::SHIFT | Qt::Key_F9},
                    atCaret(&DebugCommands::askCondition));
        m_clear = actions.add(this, "clear-breakpoints", tr("&Remove All Breakpoints"),
                              {Qt::CTRL | Qt::SHIFT | Qt::Key_F9}, [this] { m_session.clearBreakpoints(); });
        actions.add(this, "add-watch", tr("Add &Watch"), {}, [this] {
            Workspace::reveal(&m_view);
            m_view.askForWatch();
        });
    }

    void enable()
    {
        m_pause->setEnabled(m_player.state() == player::Player::State::Playing);
        for (QAction* action : std::as_const(m_whilePaused))
            action->setEnabled(m_player.state() == player::Player::State::Paused);
        m_clear->setEnabled(!m_session.breakpoints().isEmpty());
    }

    void tell(const QString& text) { m_window.statusBar()->showMessage(text, 5000); }
    void tellOfNoLine() { tell(tr("Nothing runs from that line on, so a breakpoint could not stop there.")); }

    void toggle(MemberId member, int line)
    {
        if (!m_session.toggleBreakpoint(member, line))
            tellOfNoLine();
    }

    void askCondition(MemberId member, int line)
    {
        const runtime::Breakpoints& breakpoints = m_session.breakpoints();
        if (!breakpoints.conditionAt(member, line))
            line = breakpoints.stoppingLine(member, line);
        if (line == 0)
            return tellOfNoLine();
        const std::string* condition = breakpoints.conditionAt(member, line);
        auto* dialog
            = new views::ConditionDialog(QString::fromStdString(breakpoints.movie().member(member)->displayName()),
                                         line, condition ? QString::fromStdString(*condition) : QString(), &m_window);
        connect(dialog, &QDialog::accepted, this, [this, dialog, member, line] {
            m_session.setBreakpoint({member, line, dialog->condition().toStdString()});
        });
        dialog->open();
    }

    void markBreakpoints()
    {
        std::map<MemberId, std::pair<QList<int>, QList<int>>> lines;
        for (const MemberId member : std::exchange(m_marked, {}))
            lines[member] = {};
        for (const runtime::Breakpoint& breakpoint : m_session.breakpoints().all()) {
            m_marked.insert(breakpoint.member);
            auto& [all, conditional] = lines[breakpoint.member];
            all.append(breakpoint.line);
            if (!breakpoint.condition.empty())
                conditional.append(breakpoint.line);
        }
        for (const auto& [member, marks] : lines)
            m_script.setBreakpoints(member, marks.first, marks.second);
        enable();
    }

    void markLine()
    {
        const DebugSession::Call* call = m_session.chosenCall();
        m_script.setExecutionLine(call ? call->member : MemberId(), call ? call->line : 0);
    }

    /// Leaves the keyboard where it is.
    void showLine(MemberId member, int line)
    {
        const QPointer<QWidget> focused = QApplication::focusWidget();
        m_workspace.showScript(member, line);
        if (focused && focused->isVisible())
            focused->setFocus();
    }

    void showStop()
    {
        m_document.finishTyping();
        const bool wasPlayed = m_workspace.panels().stage->hasFocus();
        m_openedItself = m_openedItself || m_view.parentWidget()->isHidden();
        // A step leaves alone whichever window the user has since brought to the front.
        if (m_session.reason() != DebugSession::Reason::Step || m_view.parentWidget()->isHidden())
            Workspace::reveal(&m_view);
        if (const DebugSession::Call* call = m_session.chosenCall(); call && call->member)
            showLine(call->member, call->line);
        // Keys that were meant for the movie must not be typed into the script.
        if (wasPlayed)
            m_view.setFocus();
    }

    views::Document& m_document;
    player::PreviewPlayer& m_player;
    Workspace& m_workspace;
    QMainWindow& m_window;
    views::DebuggerView& m_view;
    views::ScriptView& m_script;
    DebugSession& m_session;
    QAction* m_pause = nullptr;
    QAction* m_clear = nullptr;
    QList<QAction*> m_whilePaused;
    bool m_openedItself = false;
    std::set<MemberId> m_marked; ///< The scripts in which the Script window shows breakpoints.
};

} // namespace

void addDebugCommands(ActionRegistry& actions, views::Document& document, player::PreviewPlayer& player,
                      Workspace& workspace, QMainWindow& window)
{
    new DebugCommands(actions, document, player, workspace, window);
}

} // namespace footlight::app
