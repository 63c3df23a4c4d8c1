#include "views/script/ScriptView.h"
#include "tests/support/Suite.h"
#include "tests/views/script/ScriptScene.h"
#include "views/messages/MessageLog.h"
#include "views/messages/MessageView.h"
#include "views/script/CodeHelp.h"
#include "views/script/FindPanel.h"
#include "views/script/ScriptNavigator.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSignalSpy>
#include <QTest>
#include <QTreeWidget>

using namespace footlight;
using namespace footlight::tests;

class ScriptViewTest : public QObject {
    Q_OBJECT

    using Scene = ScriptScene;

private slots:
    void typingIndentsAndJoinsTheOneHistory()
    {
        Scene scene("");
        QTest::keyClicks(scene.code, "on mouseUp");
        QTest::keyClick(scene.code, Qt::Key_Return);
        QTest::keyClicks(scene.code, "beep");
        scene.document.undo();
        QCOMPARE(scene.code->code(), "");
        while (scene.document.history().canRedo())
            scene.document.redo();
        QCOMPARE(scene.text(), "on mouseUp\n  beep");
        QCOMPARE(scene.code->code(), "on mouseUp\n  beep");
    }

    void pasteTakesAnyLineEnds()
    {
        Scene scene("");
        QGuiApplication::clipboard()->setText(QStringLiteral("on a\r\n\u00a0put \"¬\"\rend\u2028"));
        scene.code->paste();
        QCOMPARE(scene.text(), "on a\n put \"¬\"\nend\n");
        QCOMPARE(scene.steps(), 1);
    }

    void clickOnAnErrorGoesToItsLine()
    {
        Scene scene("on a\n  put 1\n  x = = 2\nend\n");
        auto* problems = scene.find<views::MessageLog>("scriptProblems");
        QTRY_VERIFY(problems->toPlainText().startsWith("Line 3:"));
        QTest::mouseClick(problems->viewport(), Qt::LeftButton, {}, {20, 10});
        QCOMPARE(scene.code->textCursor().blockNumber(), 2);
    }

    void anErrorIsUnderlinedAndFollowsItsText()
    {
        Scene scene("on a\n  put \"é\" & = 2\nend\n");
        const auto underlined = [&] {
            QStringList parts;
            for (const QTextEdit::ExtraSelection& mark : scene.code->extraSelections()) {
                if (mark.format.underlineStyle() == QTextCharFormat::WaveUnderline)
                    parts << mark.cursor.selectedText();
            }
            return parts;
        };
        QCOMPARE(underlined(), QStringList{"="});
        QVERIFY(!scene.view->findChild<views::CodeHelp*>()->helpAt(scene.positionIn("=")).isEmpty());
        scene.typeIn("\n");
        QVERIFY(scene.code->hasErrorOn(3));
        scene.putCaretIn("= 2");
        QTest::keyClick(scene.code, Qt::Key_Backspace);
        scene.document.finishTyping();
        QCOMPARE(underlined(), QStringList());
    }

    void theGutterAsksForBreakpointsAndEachScriptKeepsItsOwn()
    {
        Scene scene("on a\n  beep\nend");
        const MemberId other = scene.addMovieScript("Main", "");
        const QSignalSpy toggled(scene.view, &views::ScriptView::breakpointToggled);
        for (const int y : {scene.code->fontMetrics().height() * 7 / 4, 300})
            QTest::mouseClick(scene.find("scriptGutter"), Qt::LeftButton, {}, {8, y});
        QCOMPARE(toggled.size(), 1);
        QCOMPARE(toggled[0][1], 2);
        scene.view->setBreakpoints(other, {1}, {});
        QVERIFY(scene.code->debugMarks().breakpoints.isEmpty());
        scene.view->showScript(other);
        QCOMPARE(scene.code->debugMarks().breakpoints, QList{1});
    }

    void completes_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("line");
        QTest::newRow("built-in") << "sendAllS\n" << "sendAllSprites";
        QTest::newRow("property") << "pSp\t" << "pSpeed";
        QTest::newRow("parameter") << "put howF\t" << "put howFar";
        QTest::newRow("movie handler") << "addP\t" << "addPoints";
        QTest::newRow("global") << "global gS\t" << "global gScore";
        QTest::newRow("the") << "put the mouseLo\t" << "put the mouseLoc";
        QTest::newRow("of a sprite") << "sprite(me.spriteNum).rota\t" << "sprite(me.spriteNum).rotation";
        QTest::newRow("of me") << "put me.\t" << "put me.pSpeed";
        QTest::newRow("member") << "put member(\"Ma\t" << "put member(\"Main\"";
        QTest::newRow("marker") << "go to \"\t" << "go to \"Game Over\"";
        QTest::newRow("sprite") << "sendSprite(\"he\t" << "sendSprite(\"Hero\"";
        QTest::newRow("message") << "sendSprite(1, #addP\t" << "sendSprite(1, #addPoints";
        QTest::newRow("event") << "on mouseWi\t" << "on mouseWithin me";
        QTest::newRow("not in a comment") << "-- sendAllS\t" << "-- sendAllS";
        QTest::newRow("not a whole name") << "put the time\n" << "put the time";
        QTest::newRow("not a new symbol") << "x = #add\n" << "x = #add";
    }

    void completes()
    {
        QFETCH(QString, keys);
        Scene scene("property pSpeed\non a me, howFar\n");
        scene.addMovieScript("Main", "global gScore\non addPoints n\nend\n");
        movie::ScoreSettings settings = scene.movie().score().settings();
        settings.markers = {{.frame = 5, .name = "Game Over"}};
        scene.document.apply({}, scene.movie().withScoreSettings(settings));
        scene.document.apply({}, scene.movie().withSpan({.id = scene.movie().nextSpanId(), .name = "Hero"}));
        scene.code->goTo(3, 0);
        scene.typeIn(keys);
        QTEST(scene.code->code().section('\n', 2, 2).trimmed(), "line");
        QVERIFY(scene.find("completions")->isHidden());
    }

    void helpComesFromTheTablesAndFromComments()
    {
        Scene scene("on a\n  addPoints sprite(1).locH\nend\n");
        scene.addMovieScript("Main", "-- Not this.\n\n-- Adds <b>\n-- points.\non addPoints n\nend\n");
        auto* help = scene.view->findChild<views::CodeHelp*>();
        QVERIFY(help->helpAt(scene.positionIn("addPoints"))
                    .contains("on addPoints n</b> &nbsp;<i>Main</i><br>Adds &lt;b&gt; points.<"));
        const std::vector<lingo::Term> meanings = help->meaningsAt(scene.positionIn("locH"));
        QCOMPARE(meanings.size(), 1U);
        QCOMPARE(meanings.front().origin, "A sprite");
    }

    void goesToDefinitionsAndBack()
    {
        Scene scene(
            "property pSpeed\non a\n  pSpeed = 2\n  n = 1\n  addPoints n\n  sendAllSprites #hit\nend\non hit\nend");
        const MemberId main = scene.addMovieScript("Main", "on hit\nend\non ADDPOINTS n\nend\n");
        const auto follow = [&](const char* name) {
            scene.putCaretIn(name);
            scene.view->navigator().goToDefinition();
            return std::pair(scene.view->currentMember(), scene.view->currentLine());
        };
        QCOMPARE(follow("pSpeed ="), std::pair(scene.script, 1));
        QCOMPARE(follow("n\n  send"), std::pair(scene.script, 4));
        QCOMPARE(follow("addPoints"), std::pair(main, 3));
        QCOMPARE(scene.find<QComboBox>("handlerMenu")->currentText(), "ADDPOINTS");
        scene.view->navigator().goBack();
        QCOMPARE(scene.view->currentLine(), 5);
        follow("sendAll");
        QVERIFY(scene.find<QLabel>("scriptStatus")->text().contains("sendAllSprites"));
        follow("#hit");
        QCOMPARE(scene.find<QMenu>("definitions")->actions().size(), 2);
    }

    void findsAndReplacesAcrossScriptsInOneStep()
    {
        const std::string before = "on a\n  put \"é\", Score, scores\nend\n";
        Scene scene(before);
        const MemberId main = scene.addMovieScript("Main", "global score\n");
        views::FindPanel& finder = scene.view->finder();
        finder.begin(views::FindPanel::Task::FindEverywhere);
        scene.find<QLineEdit>("findText")->setText("score");
        auto* results = scene.find<QTreeWidget>("findResults");
        QCOMPARE(results->topLevelItemCount(), 3);
        scene.find<QCheckBox>("findWholeWord")->click();
        QCOMPARE(scene.find<QLabel>("findCount")->text(), "2 matches in 2 scripts");
        finder.findNext();
        QCOMPARE(scene.code->textCursor().selectedText(), "Score");
        finder.findNext();
        QCOMPARE(scene.view->currentMember(), main);
        results->setCurrentItem(results->topLevelItem(0));
        QCOMPARE(scene.view->currentMember(), scene.script);

        scene.find<QLineEdit>("replaceText")->setText("score + 1");
        finder.replaceAll();
        QCOMPARE(scene.text(), "on a\n  put \"é\", score + 1, scores\nend\n");
        QCOMPARE(scene.text(main), "global score + 1\n");
        QCOMPARE(scene.steps(), 1);
        scene.document.undo();
        QCOMPARE(scene.code->code().toStdString(), before);

        finder.findPrevious();
        finder.replace();
        QCOMPARE(scene.text(main), "global score\n");
        QVERIFY(scene.text() != before);
        QCOMPARE(scene.view->currentMember(), main);
    }

    void theDialogFollowsTheScriptAndSurvivesAnEndlessOne()
    {
        Scene scene(speedBehavior);
        scene.view->showDialog(true);
        Bench::enter(scene.control("pSpeed"), "7");
        QCOMPARE(scene.steps(), 0);
        scene.code->changeCode(scene.code->code().replace("#pSpeed", "#pPace"));
        scene.document.finishTyping();
        QVERIFY(scene.find("pPace")->isEnabled());
        scene.code->changeCode(scene.code->code().replace("return d", "repeat while TRUE\nend repeat"));
        scene.document.finishTyping();
        QVERIFY(scene.find<QLabel>("previewProblem")->text().contains("endless loop"));
        QVERIFY(!scene.find("pPace")->isEnabled());
    }

    void messagesKeepTheNewestLinesAndTheirPlaces()
    {
        Bench bench;
        auto* messages = bench.show(new views::MessageView);
        auto* log = bench.find<views::MessageLog>("messageLog");
        for (int line = 0; line < 3 * views::MessageLog::maxLines; ++line)
            messages->addOutput(QString::number(line));
        messages->addDiagnostic({.message = "<b>wrong", .line = 7, .member = {3}});
        QTRY_VERIFY(log->toPlainText().endsWith("<b>wrong"));
        QCOMPARE(log->blockCount(), views::MessageLog::maxLines);
        int asked = 0;
        connect(messages, &views::MessageView::scriptRequested, this, [&](MemberId, int line) { asked = line; });
        log->moveCursor(QTextCursor::End);
        QTest::keyClick(log, Qt::Key_Return);
        QCOMPARE(asked, 7);
    }
};

FOOTLIGHT_TEST(ScriptViewTest)
#include "ScriptViewTest.moc"
