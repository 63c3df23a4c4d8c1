#pragma once

#include "model/base/Ids.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QLineEdit;
class QListWidget;

namespace footlight::player {
class PreviewPlayer;
}

namespace footlight::views {

class DebugSession;
class Document;
class VariableTree;

/// The Debugger window: why the movie is paused, its call stack, the breakpoints, variables and watches.
class DebuggerView : public QWidget {
    Q_OBJECT

public:
    DebuggerView(Document& document, player::PreviewPlayer& player, QWidget* parent = nullptr);

    DebugSession& session() { return *m_session; }
    /// See DebugSession::isInScript.
    bool isInScript() const;
    void addButtons(const QList<QAction*>& actions);
    /// Puts the keyboard in the box for a new watch.
    void askForWatch();

signals:
    void scriptRequested(footlight::MemberId member, int line);
    void conditionRequested(footlight::MemberId member, int line);

private:
    void layOut();
    void showPause();
    QString statusText() const;
    void showBreakpoints();
    void addBreakpointCommands();

    DebugSession* m_session;
    QHBoxLayout* m_buttons;
    QLabel* m_status;
    QLabel* m_problem;
    QListWidget* m_calls;
    QListWidget* m_breakpoints;
    VariableTree* m_variables;
    QLineEdit* m_newWatch;
};

} // namespace footlight::views
