#include "model/movie/cast/CastEdits.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"
#include "views/debugger/DebugSession.h"
#include "views/debugger/DebuggerView.h"
#include "views/messages/MessageView.h"
#include "views/script/ScriptView.h"

#include <QLabel>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTest>
#include <QTreeWidget>

namespace footlight::tests {

class DebuggingTest : public QObject {
    Q_OBJECT

    using State = player::Player::State;

    static int pausedLine(TestEditor& editor)
    {
        const views::DebugSession::Call* call = editor.panels().debugger->session().chosenCall();
        return call && editor.player().state() == State::Paused ? call->line : 0;
    }

    static QTreeWidgetItem* row(TestEditor& editor, const QString& name)
    {
        return editor.findChild<QTreeWidget*>("debugVariables")
            ->findItems(name, Qt::MatchExactly | Qt::MatchRecursive)
            .value(0);
    }

    static QString valueOf(TestEditor& editor, const QString& name)
    {
        return row(editor, name) ? row(editor, name)->text(1) : QString();
    }

private slots:
    void aBreakpointShowsItsLineAndVariablesAndSurvivesStop()
    {
        TestEditor editor;
        const MemberId script = editor.addScript("Main", "on startMovie\n  n = 1\n  -- grow\n  n = n + 1\n  put n\nend",
                                                 movie::ScriptType::Movie);
        const QSignalSpy printed(&editor.player(), &player::Player::printed);
        editor.workspace().showScript(script, 3);
        editor.choose("breakpoint");
        editor.choose("play");
        QTRY_COMPARE(pausedLine(editor), 4);
        QVERIFY(editor.panels().script->isVisible() && editor.panels().stage->isVisible());
        QTRY_COMPARE(valueOf(editor, "n"), "1");

        auto* newWatch = editor.findChild<QLineEdit*>("newWatch");
        QTest::keyClicks(newWatch, "n * 10\r");
        editor.choose("debug-over");
        QVERIFY(editor.panels().script->isVisible());
        QTRY_COMPARE(valueOf(editor, "n * 10"), "20");
        QVERIFY(row(editor, "n")->font(1).bold());

        row(editor, "n")->setText(1, "(");
        QVERIFY(editor.findChild<QLabel*>("debugProblem")->text().startsWith("The value was not changed."));
        row(editor, "n")->setText(1, "n + 5");
        editor.choose("debug-continue");
        QTRY_COMPARE(printed.size(), 1);
        QCOMPARE(printed[0][0].toString(), "-- 7");

        editor.choose("stop");
        editor.document().apply(
            "Edit", movie::setScriptText(editor.movie(), script, "\n\non startMovie\n  n = 1\n  n = n + 1\nend"));
        editor.choose("play");
        QTRY_COMPARE(pausedLine(editor), 5);
    }

    void pauseShowsTheLineOfAnEndlessLoop()
    {
        TestEditor editor;
        editor.addScript("Main", "on startMovie\n  put 1\n  repeat while TRUE\n  end repeat\nend",
                         movie::ScriptType::Movie);
        const QSignalSpy printed(&editor.player(), &player::Player::printed);
        editor.choose("play");
        QTRY_COMPARE(printed.size(), 1);
        editor.choose("debug-pause");
        QTRY_COMPARE(pausedLine(editor), 3);
        QCOMPARE(editor.panels().script->currentLine(), 3);
    }

    void theMessageButtonWorksWhileTheDebuggerIsInFront()
    {
        TestEditor editor;
        editor.addScript("Main", "on startMovie\n  put [1][3]\nend", movie::ScriptType::Movie);
        editor.choose("play");
        QTRY_VERIFY(app::Workspace::isInFront(editor.panels().debugger));
        editor.choose("unseenMessages");
        QTRY_VERIFY(app::Workspace::isInFront(editor.panels().messages));
        editor.choose("debugger");
        QTRY_VERIFY(!app::Workspace::isInFront(editor.panels().messages));
        editor.choose("unseenMessages");
        QTRY_VERIFY(app::Workspace::isInFront(editor.panels().messages));
        editor.choose("unseenMessages");
        QVERIFY(!editor.panels().messages->isVisible());
    }

    void stopClosesOnlyADebuggerThatOpenedItself()
    {
        TestEditor editor;
        editor.addScript("Main", "on startMovie\n  put [1][3]\nend", movie::ScriptType::Movie);
        for (const bool wasOpen : {false, true}) {
            if (wasOpen)
                editor.choose("debugger");
            editor.choose("play");
            QTRY_COMPARE(pausedLine(editor), 2);
            QVERIFY(editor.panels().debugger->isVisible());
            editor.choose("stop");
            QCOMPARE(editor.panels().debugger->isVisible(), wasOpen);
        }
    }

    void anErrorShowsItsVariables()
    {
        TestEditor editor;
        editor.addScript("Main", "on startMovie\n  flies = [4, 5]\n  put flies[3]\nend", movie::ScriptType::Movie);
        editor.choose("play");
        QTRY_COMPARE(pausedLine(editor), 3);
        QTRY_COMPARE(valueOf(editor, "flies"), "[4, 5]");
        row(editor, "flies")->setExpanded(true);
        QTRY_COMPARE(valueOf(editor, "[2]"), "5");
    }
};

FOOTLIGHT_TEST(DebuggingTest)

} // namespace footlight::tests

#include "DebuggingTest.moc"
