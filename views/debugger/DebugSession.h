#pragma once

#include "model/runtime/debug/Debugger.h"
#include "model/runtime/debug/Variables.h"

#include <QObject>
#include <QTimer>

namespace footlight::player {
class PreviewPlayer;
}

namespace footlight::views {

class Document;

/// The editor's debugger: the document's breakpoints, and where the player is paused.
class DebugSession : public QObject {
    Q_OBJECT

public:
    using Call = runtime::Debugger::Call;
    using Reason = runtime::Debugger::Reason;
    using Step = runtime::Debugger::Step;

    DebugSession(Document& document, player::PreviewPlayer& player, QObject* parent = nullptr);
    ~DebugSession() override;

    const runtime::Breakpoints& breakpoints() const { return m_debugger.breakpoints(); }
    /// Removes the one on this line. Otherwise toggles that of the first line from there on that can have one, and is
    /// false if none can.
    bool toggleBreakpoint(MemberId member, int line);
    void setBreakpoint(const runtime::Breakpoint& breakpoint);
    void clearBreakpoints();

    /// Goes on, as far as the step or else to the next breakpoint.
    void resume(Step step);
    /// Pauses at the next line of Lingo that runs, or where it is if none runs soon.
    void pauseInScript();
    /// Whether the movie has stopped in a script since Play, and has not been paused elsewhere since.
    bool isInScript() const { return m_isInScript; }

    /// These describe the latest pause. They last through the moment that a step takes, so that nothing flickers.
    bool hasPause() const { return m_hasPause; }
    const std::vector<Call>& calls() const { return m_calls; }
    Reason reason() const { return m_reason; }
    /// The script error, or what is wrong with the breakpoint's condition.
    const QString& problem() const { return m_problem; }
    /// Counts the pauses.
    int pauseNumber() const { return m_pauseNumber; }
    /// The one whose variables are shown. Null when no handler is running.
    const Call* chosenCall() const;
    void chooseCall(int index);

    /// Nothing unless the player is paused.
    std::optional<runtime::Variables> variables(runtime::Variables::IsOpen isOpen = {}) const;
    Result<void> assign(const QString& place, const QString& expression);

signals:
    void breakpointsChanged();
    /// The pause, the chosen call, a line's number or a value is different.
    void changed();
    /// The movie has paused on a line that is worth showing.
    void stoppedInScript();
    /// It has gone on for longer than a step takes.
    void ranOn();

private:
    void followPlayer();
    void followDocument();
    void readPause();
    void forgetPause();

    Document& m_document;
    player::PreviewPlayer& m_player;
    runtime::Debugger m_debugger;
    QTimer m_runsOn;
    QTimer m_pausesAnyway;
    std::vector<Call> m_calls;
    Reason m_reason = Reason::Paused;
    QString m_problem;
    int m_chosen = 0;
    int m_pauseNumber = 0;
    bool m_hasPause = false;
    bool m_isInScript = false;
};

} // namespace footlight::views
