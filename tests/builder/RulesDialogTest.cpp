#include "views/builder/RulesDialog.h"
#include "model/media/MediaCache.h"
#include "model/movie/CastEdits.h"
#include "tests/builder/RuleScene.h"
#include "tests/support/Files.h"
#include "tests/support/Suite.h"
#include "views/Document.h"
#include "views/inspector/Inspector.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QTest>
#include <QToolButton>

namespace footlight::tests {

namespace {

/// The first that is not hidden. Throws if there is none, which fails the test.
template <typename Widget = QWidget>
Widget* partOf(const QWidget* within, const char* name)
{
    for (Widget* found : within->findChildren<Widget*>(QString::fromLatin1(name))) {
        if (!found->isHidden())
            return found;
    }
    throw std::runtime_error(std::string("There is no widget named ") + name);
}

/// An inspector with the bomb selected.
struct RulesDesk {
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

    static QAction* item(const QWidget* within, const char* button, const char* phrase)
    {
        QMenu* menu = partOf<QToolButton>(within, button)->menu();
        emit menu->aboutToShow();
        return menu->findChild<QAction*>(QString::fromLatin1(phrase));
    }

    /// Gives the new row.
    views::StepRow* add(const char* button, const char* phrase) const
    {
        item(dialog, button, phrase)->trigger();
        return dialog->findChildren<views::StepRow*>().last();
    }

    static void choose(const QWidget* row, const QString& label)
    {
        auto* menu = partOf<QComboBox>(row, "value");
        menu->setCurrentIndex(menu->findText(label, Qt::MatchContains));
        emit menu->activated(menu->currentIndex());
    }

    static void type(const QWidget* row, const char* blank, const QString& text)
    {
        QWidget* box = partOf(partOf(row, blank), "value");
        QTest::keyClick(box, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(box, text);
    }

    QString lingo() const { return partOf<QPlainTextEdit>(dialog, "rulesLingo")->toPlainText(); }

    views::Document document;
    media::MediaCache media;
    views::Inspector inspector{document, media};
    views::RulesDialog* dialog = nullptr;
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
            = QString::fromUtf8(contentsOf(QStringLiteral(FOOTLIGHT_SOURCE_DIR "/tests/builder/bomb.ls")));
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

    void cancelLeavesNoTrace()
    {
        const RuleScene scene;
        RulesDesk desk(scene);
        desk.open("newRules");
        desk.add("addAction", "hide");
        desk.dialog->reject();
        QVERIFY(desk.document.movie() == scene.movie);
        QCOMPARE(desk.document.history().count(), 0);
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
        const views::StepRow* row = desk.add("addAction", "setVariable");
        RulesDesk::type(row, "blank0", "lives");
        desk.dialog->accept();
        QVERIFY(desk.dialog->isVisible());
        QVERIFY(partOf<QLabel>(desk.dialog, "rulesProblem")->text().startsWith("Rule 1: “lives”"));
        RulesDesk::type(row, "blank0", "my \"big\" coins");
        desk.dialog->accept();
        QVERIFY(desk.lingo().contains("gMyBigCoins = 1"));
        QCOMPARE(desk.document.history().count(), 1);
    }

    void aFrameIsOfferedNoSpritePhrases()
    {
        const RuleScene scene;
        RulesDesk desk(scene);
        desk.document.select({.spans = {scene.movie.spanAt(scriptChannel, 10)->id}});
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
