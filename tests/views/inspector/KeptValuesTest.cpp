#include "app/editor/files/FileCommands.h"
#include "model/runtime/checks/Problems.h"
#include "model/runtime/probe/BehaviorDescriber.h"
#include "model/storage/MovieFile.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"
#include "tests/support/WiredMovie.h"
#include "views/inspector/Inspector.h"
#include "views/problems/ProblemsView.h"

#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

namespace footlight::tests {

/// The ways in which an editor can lose a parameter, tried in the whole window.
class KeptValuesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static QLineEdit* speedBox(TestEditor& editor)
    {
        for (const QWidget* control : editor.panels().inspector->findChildren<QWidget*>("pSpeed")) {
            if (control->isVisible())
                return control->findChild<QLineEdit*>();
        }
        return nullptr;
    }

    /// Selects the fox and types, without Enter.
    static void typeSpeed(TestEditor& editor, const QString& text)
    {
        editor.click(editor.inScore(1, 10));
        QTRY_VERIFY(speedBox(editor));
        QLineEdit* box = speedBox(editor);
        box->setFocus();
        box->selectAll();
        QTest::keyClicks(box, text);
    }

    static void pressShortcutOf(TestEditor& editor, const char* command)
    {
        QTest::keySequence(editor.focusWidget(), editor.findChild<QAction*>(command)->shortcut());
    }

    /// The fox has the speed 2 and the den 9, and then the script's pSpeed becomes pPace.
    static void renameSpeed(TestEditor& editor)
    {
        WiredMovie set;
        set.set("pSpeed", {2});
        const movie::AttachedBehavior second = *movie::attachToSpans(set.movie, {&set.den, 1}, set.seek);
        const movie::Parameter fast{"pSpeed", {9}};
        editor.document().reset(*movie::setParameters(second.movie, second.refs, {&fast, 1}));
        const std::string renamed = QString(seekScript).replace("pSpeed", "pPace").toStdString();
        editor.document().apply("Rename", movie::setScriptText(editor.movie(), set.seek, renamed));
    }

private slots:
    void problemsCarriesTheValuesOfARenamedPropertyOver()
    {
        TestEditor editor;
        renameSpeed(editor);
        const auto fixes = [&] { return editor.panels().problems->findChildren<QPushButton*>("fixProblem"); };
        QTRY_COMPARE(fixes().size(), 1);
        QCOMPARE(fixes()[0]->text(), "Carry Them Over to “pPace”");
        fixes()[0]->click();
        QVERIFY(valueAt(editor.movie(), {1, 1}, "pPace") == Literal{2});
        QVERIFY(valueAt(editor.movie(), {2, 1}, "pPace") == Literal{9});
        QVERIFY(valueAt(editor.movie(), {2, 1}, "pSpeed") == Literal{});
        QCOMPARE(editor.undoSteps(), 2);
    }

    void aRenamingThatMissesTheParameterListIsNamed()
    {
        const WiredMovie set;
        const std::string renamed = QString(seekScript).replace(" pSpeed", " pPace").toStdString();
        media::MediaCache media;
        const auto problems = runtime::ProblemFinder(&media).find(*movie::setScriptText(set.movie, set.seek, renamed));
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].diagnostic.message,
                 "“Seek” offers the parameter “pSpeed” but has no property of that name, so its value goes unused.");
    }

    void aBehaviorIsAskedAgainOnlyWhenItsAnswerMayDiffer()
    {
        WiredMovie set;
        media::MediaCache media;
        runtime::BehaviorDescriber behaviors;
        const auto firstKey = [&] { return behaviors.describe(set.movie, media, set.seek, {}).parameters.at(0).key; };
        QCOMPARE(firstKey(), "pSpeed");
        set.set("pSpeed", {9});
        QCOMPARE(firstKey(), "pSpeed");
        QCOMPARE(behaviors.probeCount(), 1);
        set.addSprite("Hen", 3);
        QCOMPARE(firstKey(), "pSpeed");
        QCOMPARE(behaviors.probeCount(), 2);
        set.movie
            = *movie::setScriptText(set.movie, set.seek, QString(seekScript).replace("pSpeed", "pPace").toStdString());
        QCOMPARE(firstKey(), "pPace");
    }

    void theInspectorShowsOrphanedValuesAndKeepsNewerOnes()
    {
        TestEditor editor;
        renameSpeed(editor);
        const movie::AttachmentRef den{editor.movie().score().spanAt(2, 1)->id, 0};
        const movie::Parameter newer{"pPace", {7}};
        editor.document().apply("Tune", movie::setParameters(editor.movie(), {&den, 1}, {&newer, 1}));
        editor.click(editor.inScore(1, 10));
        const auto row = [&] { return editor.panels().inspector->findChild<QWidget*>("orphan"); };
        QTRY_VERIFY(row());
        QCOMPARE(row()->findChild<QLabel*>("orphanWords")->text(),
                 "The script no longer has “pSpeed”, which was set to 2.");
        row()->findChild<QPushButton*>("carryOver")->menu()->defaultAction()->trigger();
        QVERIFY(valueAt(editor.movie(), {1, 1}, "pPace") == Literal{2});
        QVERIFY(valueAt(editor.movie(), {2, 1}, "pPace") == Literal{7});
        QTRY_VERIFY(!row());

        editor.document().undo();
        QTRY_VERIFY(row());
        row()->findChild<QPushButton*>("discardOrphan")->click();
        QVERIFY(valueAt(editor.movie(), {1, 1}, "pSpeed") == Literal{});
        QVERIFY(valueAt(editor.movie(), {1, 1}, "pPace") == Literal{});
    }

    void valuesOutliveABrokenScript_data()
    {
        QTest::addColumn<QString>("body");
        QTest::newRow("syntax") << "x = = 1";
        QTest::newRow("error") << "x = 1 / 0";
        QTest::newRow("endless") << "repeat while TRUE\n end repeat";
    }

    void valuesOutliveABrokenScript()
    {
        QFETCH(const QString, body);
        WiredMovie set;
        set.set("pOrigin", {PointF{320, 300}});
        TestEditor editor;
        editor.document().reset(set.movie);
        typeSpeed(editor, "2\r");
        const std::string broken = "on getPropertyDescriptionList me\n" + body.toStdString() + "\nend\n";
        editor.document().apply("Break", movie::setScriptText(editor.movie(), set.seek, broken));
        const QString path = m_folder.filePath("broken.footlight");
        QVERIFY(editor.files().saveTo(path));
        editor.choose("new");
        QVERIFY(editor.files().open(path));
        editor.click(editor.inScore(1, 10));
        const std::vector<runtime::Problem>& problems = editor.panels().problems->problems();
        QTRY_COMPARE(problems.size(), 1U);
        QVERIFY(problems.front().diagnostic.line == 2
                || (body.contains('\n') && problems.front().diagnostic.line == 3));

        editor.document().apply(
            "Mend", movie::setScriptText(editor.movie(), editor.movie().memberNamed("Seek")->id, seekScript));
        QTRY_VERIFY(problems.empty());
        QCOMPARE(speedBox(editor)->text(), "2");
        QVERIFY(valueAt(editor.movie(), {1, 1}, "pOrigin") == (Literal{PointF{320, 300}}));
        QVERIFY(valueAt(editor.movie(), {1, 1}, "pTarget") == Literal{editor.movie().score().spanAt(2, 1)->id});
    }

    void whatIsTypedIsPlayedWithTheTargetWhereItWasMoved()
    {
        TestEditor editor;
        editor.document().reset(WiredMovie().movie);
        editor.drag(editor.inScore(2, 10), editor.inScore(4, 10));
        typeSpeed(editor, "8");
        const QSignalSpy printed(&editor.player(), &player::Player::printed);
        pressShortcutOf(editor, "play");
        QTRY_VERIFY(!printed.empty());
        QCOMPARE(printed[0][0].toString(), "-- \"8 4\"");
    }

    void whatIsTypedIsSaved()
    {
        TestEditor editor;
        editor.document().reset(WiredMovie().movie);
        const QString path = m_folder.filePath("typed.footlight");
        QVERIFY(editor.files().saveTo(path));
        typeSpeed(editor, "8");
        pressShortcutOf(editor, "save");
        QVERIFY(editor.files().finishSaving());
        QVERIFY(valueAt(*storage::loadMovie(path), {1, 1}, "pSpeed") == Literal{8});
    }

    void whatIsTypedGoesToItsOwnSprite()
    {
        const WiredMovie set;
        TestEditor editor;
        editor.document().reset(movie::duplicateSpans(set.movie, {&set.fox, 1})->movie);
        typeSpeed(editor, "8");
        editor.click(editor.inScore(3, 10));
        QVERIFY(valueAt(editor.movie(), {1, 1}, "pSpeed") == Literal{8});
        QVERIFY(valueAt(editor.movie(), {3, 1}, "pSpeed").isVoid());
    }
};

FOOTLIGHT_TEST(KeptValuesTest)

} // namespace footlight::tests

#include "KeptValuesTest.moc"
