#include "app/editor/commands/ScriptCommands.h"

#include "app/editor/actions/Actions.h"
#include "app/editor/workspace/Workspace.h"
#include "views/common/Icons.h"
#include "views/script/CodeEdit.h"
#include "views/script/FindPanel.h"
#include "views/script/ScriptNavigator.h"
#include "views/script/ScriptView.h"

#include <QMenu>

namespace footlight::app {

namespace {

class ScriptCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(footlight::app::ScriptCommands)

public:
    ScriptCommands(ActionRegistry& actions, Workspace& workspace)
        : QObject(workspace.panels().script)
        , m_actions(actions)
        , m_workspace(workspace)
        , m_view(*m_workspace.panels().script)
    {
        addFinding();
        addJumps();
        addEditing();
        addDialog();
        m_view.installEventFilter(this);
        connect(&m_view, &views::ScriptView::scriptChanged, this, [this] { enable(m_view.isVisible()); });
        connect(&m_view.code(), &views::CodeEdit::menuOpening, this, [this](QMenu* menu) {
            menu->addSeparator();
            menu->addActions(m_contextActions);
        });
        enable(false);
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() == QEvent::Show || event->type() == QEvent::Hide)
            enable(event->type() == QEvent::Show);
        return false;
    }

private:
    /// A command that needs a script in sight.
    QAction* add(const QString& name, const QString& text, const QKeySequence& shortcut,
                 const std::function<void()>& trigger)
    {
        return m_scriptActions.emplace_back(m_actions.add(this, name, text, {shortcut}, trigger));
    }

    void enable(bool isShown)
    {
        for (QAction* action : std::as_const(m_scriptActions))
            action->setEnabled(isShown && m_view.currentMember());
    }

    void addFinding()
    {
        using enum views::FindPanel::Task;
        views::FindPanel* finder = &m_view.finder();
        add("find-in-script", tr("&Find…"), Qt::CTRL | Qt::Key_F, [finder] {
            finder->begin(Find);
        })->setIcon(views::icon("search"));
        add("find-next", tr("Find &Next"), Qt::Key_F3, [finder] { finder->findNext(); });
        add("find-previous", tr("Find &Previous"), Qt::SHIFT | Qt::Key_F3, [finder] { finder->findPrevious(); });
        add("replace-in-script", tr("&Replace…"), Qt::CTRL | Qt::Key_H, [finder] { finder->begin(Replace); });
        m_actions.add(this, "find-in-scripts", tr("Find in &All Scripts…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_H},
                      [this, finder] {
                          m_workspace.showScript(m_view.currentMember());
                          finder->begin(FindEverywhere);
                      });
    }

    void addJumps()
    {
        views::ScriptNavigator* navigator = &m_view.navigator();
        m_contextActions << add("go-to-definition", tr("Go to &Definition"), Qt::Key_F12,
                                [navigator] { navigator->goToDefinition(); });
        add("go-to-handler", tr("Go to &Handler…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O,
            [navigator] { navigator->chooseHandler(); });
        add("go-to-line", tr("Go to &Line…"), Qt::CTRL | Qt::Key_G, [navigator] { navigator->askForLine(); });
        add("go-to-match", tr("Go to &Matching Block or Bracket"), Qt::CTRL | Qt::Key_Backslash,
            [navigator] { navigator->goToMatch(); });
        add("go-back", tr("Go &Back"), Qt::ALT | Qt::Key_Left, [navigator] { navigator->goBack(); });
    }

    void addEditing()
    {
        add("complete-name", tr("C&omplete Name"), Qt::CTRL | Qt::Key_Space, [this] { m_view.complete(); });
        m_contextActions << add("toggle-comment", tr("Toggle &Comment"), Qt::CTRL | Qt::Key_Slash,
                                [this] { m_view.code().toggleComment(); });
        add("reindent-script", tr("Re-&indent Script"), Qt::CTRL | Qt::Key_I, [this] { m_view.code().reindentAll(); });
    }

    void addDialog()
    {
        QAction* action = m_actions.add(this, "show-script-dialog", tr("&Show the Behavior’s Dialog"), {}, [] {});
        action->setCheckable(true);
        m_scriptActions << action;
        connect(action, &QAction::triggered, &m_view, &views::ScriptView::showDialog);
        connect(&m_view, &views::ScriptView::dialogToggled, action, &QAction::setChecked);
    }

    ActionRegistry& m_actions;
    Workspace& m_workspace;
    views::ScriptView& m_view;
    QList<QAction*> m_scriptActions;
    QList<QAction*> m_contextActions;
};

} // namespace

void addScriptCommands(ActionRegistry& actions, Workspace& workspace)
{
    new ScriptCommands(actions, workspace);
}

} // namespace footlight::app
