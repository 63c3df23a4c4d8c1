#include "views/builder/RulesDialog.h"
#include "model/media/MediaCache.h"
#include "model/movie/cast/CastEdits.h"
#include "tests/support/Files.h"
#include "tests/support/RuleScene.h"
#include "tests/support/RulesHand.h"
#include "tests/support/Suite.h"
#include "views/document/Document.h"
#include "views/inspector/Inspector.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTest>
#include <QToolButton>

namespace footlight::tests {

namespace {

/// An inspector with the bomb selected.
struct RulesDesk : RulesHand {
    explicit RulesDesk(const RuleScene& scene)
    {
        document.reset(scene.movie);
        document.select({.spans = {scene.bomb}});
        inspector.show();
    }

    void open(const char* button)
    {
        partOf<QToolButton>(&inspector, button)->click();
        dialog = inspector.findChildren<views::RulesDialog*>().value(opened++);
    }

    QString lingo() const { return partOf<QPlainTextEdit>(dialog, "rulesLingo")->toPlainText(); }

    views::Document document;
    media::MediaCache media;
    views::Inspector inspector{document, media};
    int opened = 0;
};

} // namespace

class RulesDialogTest : public QObject {
    Q_OBJECT

private slots:
    void buildsTheBombInOneUndoStep()
    {
        const RuleScene scene;
        RulesDesk desk(scene);
        desk.open("newRules");
        RulesDesk::item(desk.dialog, "phrase", "touch")->trigger();
        RulesDesk::choose(desk.dialog, "Basket");
        RulesDesk::choose(desk.add("addAction", "sound"), "boing");
        desk.add("addAction", "respawn");
        partOf<QToolButton>(desk.add("addAction", "loseLives"), "moveUp")->click();
        partOf<QToolButton>(desk.add("addAction", "beep"), "remove")->click();
        desk.add("addCondition", "livesAtMost");
        RulesDesk::choose(desk.add("addAction", "goMarker"), "Over");
        const QString bomb
            = QString::fromUtf8(contentsOf(QStringLiteral(FOOTLIGHT_SOURCE_DIR "/tests/model/builder/bomb.ls")));
        QCOMPARE(desk.lingo(), bomb);
        QVERIFY(desk.document.movie() == scene.movie);

        partOf<QLineEdit>(desk.dialog, "rulesName")->setText("Explode");
        desk.dialog->accept();
        const movie::Attachment& attached = desk.document.movie().span(scene.bomb)->behaviors.at(0);
        QCOMPARE(attached.script, desk.document.movie().memberNamed("Explode")->id);
        QVERIFY(*attached.parameter("pSpriteToTouch") == Literal{scene.basket});
        QVERIFY(*attached.parameter("pSound") == Literal{scene.sound});
        QCOMPARE(desk.document.history().count(), 1);

        desk.open("editRules");
        QCOMPARE(desk.lingo(), bomb);
        desk.dialog->accept();
        QCOMPARE(desk.document.history().count(), 1);
        desk.document.undo();
        QVERIFY(desk.document.movie() == scene.movie);
    }

    void aSoundComesFromTheLibrary()
    {
        const RuleScene scene;
        RulesDesk desk(scene);
        desk.open("newRules");
        RulesDesk::choose(desk.add("addAction", "sound"), "clink (from the Library)");
        desk.dialog->accept();
        const movie::Member* sound = desk.document.movie().memberNamed("clink");
        QVERIFY(sound && sound->as<movie::Sound>());
        QVERIFY(*desk.document.movie().span(scene.bomb)->behaviors.at(0).parameter("pSound") == Literal{sound->id});
        QCOMPARE(desk.document.history().count(), 1);
    }

    void escapeAsksBeforeDiscarding_data()
    {
        QTest::addColumn<QMessageBox::StandardButton>("answer");
        QTest::addColumn<bool>("staysOpen");
        QTest::addColumn<int>("undoSteps");
        QTest::newRow("keep") << QMessageBox::Save << false << 1;
        QTest::newRow("discard") << QMessageBox::Discard << false << 0;
        QTest::newRow("go on") << QMessageBox::Cancel << true << 0;
    }

    void escapeAsksBeforeDiscarding()
    {
        QFETCH(const QMessageBox::StandardButton, answer);
        const RuleScene scene;
        RulesDesk desk(scene);
        desk.open("newRules");
        desk.add("addAction", "hide");
        QTest::keyClick(desk.dialog, Qt::Key_Escape);
        QVERIFY(desk.dialog->isVisible());
        partOf<QMessageBox>(desk.dialog, "keepRules")->button(answer)->click();
        QTEST(desk.dialog->isVisible(), "staysOpen");
        QTEST(desk.document.history().count(), "undoSteps");
        QCOMPARE(desk.document.movie() == scene.movie, answer != QMessageBox::Save);
    }

    void aRemovedStepTakesItsValuesWithIt()
    {
        const RuleScene scene;
        RulesDesk desk(scene);
        const auto stored = [&] { return desk.document.movie().span(scene.bomb)->behaviors.at(0).parameters.size(); };
        desk.open("newRules");
        desk.add("addAction", "hide");
        RulesDesk::choose(desk.add("addAction", "sound"), "boing");
        desk.dialog->accept();
        QCOMPARE(stored(), 1U);
        desk.open("editRules");
        partOf<QToolButton>(desk.dialog->findChildren<views::StepRow*>().last(), "remove")->click();
        desk.dialog->accept();
        QCOMPARE(stored(), 0U);
    }

    void untouchedRulesCloseAtOnce()
    {
        RulesDesk desk(RuleScene{});
        desk.open("newRules");
        desk.dialog->close();
        QVERIFY(!desk.dialog->isVisible());
    }

    void undoBringsBackARemovedRule()
    {
        RulesDesk desk(RuleScene{});
        desk.open("newRules");
        QVERIFY(QTest::qWaitForWindowActive(desk.dialog));
        const QString empty = desk.lingo();
        const views::StepRow* row = desk.add("addAction", "addScore");
        const QString added = desk.lingo();
        RulesDesk::type(row, "blank0", "25\r");
        RulesDesk::type(row, "blank0", "26\r");
        const QString filled = desk.lingo();
        QVERIFY(filled.contains("26"));
        partOf<QToolButton>(desk.dialog->findChild<views::RuleCard*>()->eventRow(), "remove")->click();
        QVERIFY(!desk.lingo().contains("26"));

        partOf<QLineEdit>(desk.dialog, "rulesName")->setFocus();
        for (const QString& earlier : {filled, added, empty, empty}) {
            QTest::keySequence(desk.dialog->windowHandle(), QKeySequence::Undo);
            QCOMPARE(desk.lingo(), earlier);
        }
        QVERIFY(!partOf(desk.dialog, "undoRules")->isEnabled());
        partOf<QToolButton>(desk.dialog, "redoRules")->click();
        partOf<QToolButton>(desk.dialog, "redoRules")->click();
        desk.dialog->accept();
        QCOMPARE(desk.document.movie().members().back()->script->contents(), filled.toStdString());
    }

    void aValueBecomesAParameterOfTheInspector()
    {
        const RuleScene scene;
        RulesDesk desk(scene);
        desk.open("newRules");
        const views::StepRow* row = desk.add("addAction", "addScore");
        row->findChild<QCheckBox*>("isParameter")->click();
        row->findChild<QLineEdit*>("parameterLabel")->setText("Bonus & more");
        RulesDesk::type(row, "blank0", "25");
        desk.dialog->accept();
        QVERIFY(*desk.document.movie().span(scene.bomb)->behaviors.at(0).parameter("pBonusMore") == Literal{25});
        QCOMPARE(partOf<views::PropertyEditor>(&desk.inspector, "pBonusMore")->spec().label.substr(0, 12),
                 "Bonus & more");
    }

    void staysOpenWhileARuleCannotWork()
    {
        const RuleScene scene;
        RulesDesk desk(scene);
        desk.open("newRules");
        desk.add("addFlow", "forever");
        desk.dialog->accept();
        QVERIFY(desk.dialog->isVisible());
        QVERIFY(partOf<QLabel>(desk.dialog, "rulesProblem")->text().startsWith("Rule 1: “Repeat for ever”"));

        desk.add("addAction", "sleep");
        desk.dialog->accept();
        QCOMPARE(desk.document.history().count(), 1);
    }

    void theLingoIsHiddenUntilAskedFor()
    {
        RulesDesk desk(RuleScene{});
        desk.open("newRules");
        QVERIFY(!partOf(desk.dialog, "rulesLingo")->isVisible());
        partOf<QCheckBox>(desk.dialog, "showLingo")->click();
        QVERIFY(partOf(desk.dialog, "rulesLingo")->isVisible());
    }

    void aFormulaGrowsAroundWhatWasThere()
    {
        RulesDesk desk(RuleScene{});
        desk.open("newRules");
        const views::StepRow* row = desk.add("addAction", "addScore");
        RulesDesk::type(row, "blank0", "25");
        RulesDesk::item(row, "formula0", "times")->trigger();
        RulesDesk::item(row, "formula0_1", "lives")->trigger();
        QVERIFY2(desk.lingo().contains("(25 * me.livesLeft())"), qPrintable(desk.lingo()));
        RulesDesk::item(row, "formula0", "fixed")->trigger();
        QVERIFY2(desk.lingo().contains("(gScore + 25)"), qPrintable(desk.lingo()));
    }

    void conditionsAreJoinedAndTurnedRound()
    {
        RulesDesk desk(RuleScene{});
        desk.open("newRules");
        desk.add("addCondition", "isShown");
        views::StepRow* second = desk.add("addOr", "isMouseHeld");
        RulesDesk::item(second, "phrase", "not")->trigger();
        QCOMPARE(partOf<QToolButton>(second, "phrase")->text(), "Or not the mouse is held");
        partOf<QToolButton>(second, "moveUp")->click();
        QCOMPARE(partOf<QToolButton>(second, "phrase")->text(), "If not the mouse is held");
    }

    void aFrameIsOfferedNoSpritePhrases()
    {
        const RuleScene scene;
        RulesDesk desk(scene);
        desk.document.select({.spans = {scene.movie.score().spanAt(scriptChannel, 10)->id}});
        desk.open("newRules");
        QVERIFY(!RulesDesk::item(desk.dialog, "addAction", "hide")->isEnabled());
        QVERIFY(RulesDesk::item(desk.dialog, "addAction", "hold")->isEnabled());
    }

    void aBrokenScriptIsRefusedByLine()
    {
        RuleScene scene;
        const movie::AttachmentRef ref = scene.attachRules(bombRules(scene));
        const QString broken = QString::fromStdString(scene.script(ref)).replace("(pSound)", "(pSound");
        scene.movie
            = *movie::setScriptText(scene.movie, movie::findAttachment(scene.movie, ref)->script, broken.toStdString());
        RulesDesk desk(scene);
        desk.open("editRules");
        QVERIFY(!desk.dialog);
        QVERIFY(partOf<QMessageBox>(&desk.inspector, "rulesRefusal")->text().contains("Line 10"));
    }
};

FOOTLIGHT_TEST(RulesDialogTest)

} // namespace footlight::tests

#include "RulesDialogTest.moc"
