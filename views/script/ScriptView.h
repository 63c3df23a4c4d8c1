#pragma once

#include "model/base/Ids.h"

#include <QList>
#include <QWidget>

#include <map>

class QComboBox;
class QLabel;
class QTimer;
class QToolButton;

namespace footlight::media {
class MediaCache;
}

namespace footlight::movie {
struct Diff;
}

namespace footlight::views {

class CodeEdit;
class CodeHelp;
class CompletionList;
class DialogPreview;
class Document;
class FindPanel;
class MessageLog;
class ScriptNavigator;

/// The Script window. Typing reaches the document at each pause, and Undo is the document's.
class ScriptView : public QWidget {
    Q_OBJECT

public:
    ScriptView(Document& document, media::MediaCache& media, QWidget* parent = nullptr);
    ~ScriptView() override;

    /// Shows a script member, or another member's cast member script, and takes the focus. Lines and columns count
    /// from 1, and zero means no particular place.
    void showScript(MemberId member, int line = 0, int column = 0);
    /// The script that is shown, if any, and the line of its caret.
    MemberId currentMember() const { return m_member; }
    int currentLine() const;

    /// Kept for each script, shown or not, until another movie is opened. A line may be in both lists.
    void setBreakpoints(MemberId member, QList<int> lines, QList<int> conditionalLines);
    /// Marks the one line in the movie that runs next, without going there. Zero clears it.
    void setExecutionLine(MemberId member, int line);

    /// The parts that the Script menu works.
    CodeEdit& code() const { return *m_code; }
    FindPanel& finder() const { return *m_finder; }
    ScriptNavigator& navigator() const { return *m_navigator; }
    void complete();
    /// Shows or hides the dialog that the script describes.
    void showDialog(bool isShown);
    /// Says why a command did nothing, until the caret moves.
    void remark(const QString& text);

signals:
    /// Another script is shown, or the document has a new text for this one.
    void scriptChanged();
    void dialogToggled(bool isShown);
    void breakpointToggled(footlight::MemberId member, int line);
    void breakpointConditionRequested(footlight::MemberId member, int line);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct BreakpointLines {
        QList<int> all;
        QList<int> conditional;
    };

    void showDebugMarks();
    void layOut();
    void connectParts();
    void switchTo(MemberId member);
    void showKind();
    void load(MemberId member);
    void followChange(const movie::Diff& diff);
    void followSelection();
    void listScripts();
    void showProblems();
    void commitTyping();
    QString storedText() const;

    Document& m_document;
    MemberId m_member;
    std::map<MemberId, BreakpointLines> m_breakpoints;
    std::map<MemberId, int> m_lastLines;
    MemberId m_executionMember;
    int m_executionLine = 0;
    bool m_isTyping = false;
    QComboBox* m_chooser;
    QLabel* m_status;
    CodeEdit* m_code;
    MessageLog* m_problems;
    QTimer* m_pause;
    CodeHelp* m_help;
    ScriptNavigator* m_navigator;
    FindPanel* m_finder;
    DialogPreview* m_dialog;
    QToolButton* m_dialogButton;
    CompletionList* m_completions;
};

} // namespace footlight::views
