#include "model/movie/score/BehaviorEdits.h"
#include "model/movie/score/MarkerEdits.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"
#include "views/builder/PhraseMenu.h"
#include "views/cast/CastView.h"
#include "views/cast/MemberGrid.h"
#include "views/inspector/Inspector.h"
#include "views/script/ScriptView.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QListWidget>
#include <QScrollBar>
#include <QTest>
#include <QTranslator>

namespace footlight::tests {

/// Small steps of making a movie that cross from one window to another.
class DesigningTest : public QObject {
    Q_OBJECT

    static const movie::Text& textIn(TestEditor& editor, Channel channel)
    {
        return *editor.movie().member(editor.movie().score().spanAt(channel, 1)->memberAt(1))->as<movie::Text>();
    }

    static int heightInInspector(TestEditor& editor, const char* name)
    {
        return editor.panels().inspector->findChild<QWidget*>(name)->mapTo(&editor, QPoint()).y();
    }

private slots:
    void ctrlDragCopies()
    {
        TestEditor editor;
        editor.draw(views::Tool::Rectangle, {100, 100}, {160, 160});
        editor.drag(editor.onStage({130, 130}), editor.onStage({230, 130}), Qt::ControlModifier);
        QCOMPARE(editor.spriteRect(1).left, 100);
        QCOMPARE(editor.spriteRect(2).left, 200);
        editor.drag(editor.inScore(2, 10), editor.inScore(4, 10), Qt::ControlModifier);
        QCOMPARE(editor.movie().score().spans().size(), 3U);
        QCOMPARE(editor.spriteRect(4).left, 200);
    }

    void newTextSuitsTheStage()
    {
        TestEditor editor;
        editor.draw(views::Tool::Text, {20, 20}, {200, 60});
        movie::Settings settings = editor.document().settle().settings();
        settings.stageSize = {1920, 1080};
        editor.document().apply("Resize", editor.movie().withSettings(settings));
        editor.panels().stage->zoomToFit();
        editor.draw(views::Tool::Text, {400, 400}, {900, 500});
        QCOMPARE(textIn(editor, 1).fontSize, 24);
        QCOMPARE(textIn(editor, 2).fontSize, 54);
    }

    void aButtonIsAsTallAsItIsDrawn()
    {
        TestEditor editor;
        editor.draw(views::Tool::PushButton, {20, 20}, {200, 120});
        QCOMPARE(editor.spriteRect(1).height(), 100);
    }

    void theInspectorsSectionsKeepOneOrder()
    {
        TestEditor editor;
        editor.draw(views::Tool::Text, {20, 20}, {200, 60});
        QTRY_VERIFY(heightInInspector(editor, "memberSection") < heightInInspector(editor, "spanSection"));
        editor.draw(views::Tool::Oval, {300, 300}, {400, 400});
        QTRY_VERIFY(heightInInspector(editor, "memberSection") < heightInInspector(editor, "spanSection"));
    }

    void tabGoesDownTheInspector()
    {
        TestEditor editor;
        editor.draw(views::Tool::Oval, {300, 300}, {400, 400});
        const MemberId script = editor.addScript(
            "Late", "property p\non getPropertyDescriptionList\nreturn [#p: [#format: #integer, #default: 1]]\nend");
        const std::vector<SpanId> spans = editor.document().selection().spans;
        editor.document().apply("Attach", movie::attachToSpans(editor.movie(), spans, script)->movie);
        QWidget* parameter = editor.panels().inspector->findChild<QWidget*>("p");
        QTRY_VERIFY(parameter->isVisible());
        editor.findChild<QWidget*>("editFrameOnly")->setFocus();
        const auto* sprite = editor.findChild<QWidget*>("spanForm");
        bool passedParameter = false;
        for (int press = 0; press < 30 && !sprite->isAncestorOf(QApplication::focusWidget()); ++press) {
            passedParameter = passedParameter || parameter->isAncestorOf(QApplication::focusWidget());
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        }
        QVERIFY(passedParameter && sprite->isAncestorOf(QApplication::focusWidget()));
    }

    void theScriptPageOpensOnTheSelectedSpritesBehavior()
    {
        TestEditor editor;
        editor.addScript("Other", "");
        const MemberId script = editor.addScript("Own", "");
        editor.draw(views::Tool::Oval, {300, 300}, {400, 400});
        const std::vector<SpanId> spans = editor.document().selection().spans;
        editor.document().apply("Attach", movie::attachToSpans(editor.movie(), spans, script)->movie);
        editor.choose("script");
        QVERIFY(editor.panels().script->currentMember() == script);
    }

    void aSceneIsDuplicatedInOneStep()
    {
        TestEditor editor;
        editor.draw(views::Tool::Oval, {300, 300}, {400, 400});
        editor.document().apply("Mark", movie::addMarker(editor.movie(), 1, "Question"));
        editor.document().apply("Mark", movie::addMarker(editor.movie(), 31, "Done"));
        editor.document().setFrame(12);
        editor.choose("select-scene");
        QVERIFY(editor.document().selection().frames == (views::FrameRange{1, 30}));
        const movie::Movie before = editor.movie();
        editor.choose("duplicate-scene");
        QCOMPARE(editor.movie().score().markerNamed("Question 2")->frame, 31);
        QCOMPARE(editor.movie().score().markerNamed("Done")->frame, 61);
        QCOMPARE(editor.movie().score().spanAt(1, 31)->end, 60);
        editor.choose("undo");
        QVERIFY(editor.movie() == before);
    }

    void aButtonCanGoBackToAStartThatHasNoMarker()
    {
        TestEditor editor;
        editor.document().apply("Mark", movie::addMarker(editor.movie(), 10, "Done"));
        for (const Frame frame : {1, 10}) {
            QVERIFY(editor.drop(libraryItems({"Navigation/Hold on Current Frame.ls"}),
                                editor.inScore(scriptChannel, frame)));
            QTRY_VERIFY(editor.movie().score().spanAt(scriptChannel, frame));
        }
        editor.document().setFrame(10);
        editor.draw(views::Tool::Rectangle, {100, 100}, {200, 200});
        QVERIFY(editor.drop(libraryItems({"Buttons/Jump to Marker Button.ls"}), editor.onStage({150, 150})));
        QTRY_VERIFY(editor.dialog("parametersDialog"));
        auto* menu = editor.dialog("parametersDialog")->findChild<QWidget*>("pMarker")->findChild<QComboBox*>();
        menu->setCurrentIndex(menu->findText("First frame"));
        emit menu->activated(menu->currentIndex());
        editor.dialog("parametersDialog")->accept();
        editor.choose("play");
        QTest::qWait(100);
        QCOMPARE(editor.document().frame(), 10);
        editor.click(editor.onStage({150, 150}));
        QTRY_COMPARE(editor.document().frame(), 1);
    }

    void theProblemCountOpensAndClosesItsWindow()
    {
        TestEditor editor;
        editor.addScript("Broken", "on");
        editor.choose("problemCount");
        auto* list = editor.findChild<QListWidget*>("problemList");
        QTRY_VERIFY(list->isVisible() && list->count() > 0 && !list->viewport()->visibleRegion().isEmpty());
        editor.choose("problemCount");
        QVERIFY(!list->isVisible());
    }

    void wordsFromTablesCanBeTranslated()
    {
        struct Shouting : QTranslator {
            bool isEmpty() const override { return false; }
            QString translate(const char*, const char* text, const char*, int) const override
            {
                return QString::fromUtf8(text).toUpper();
            }
        } translator;
        QCoreApplication::installTranslator(&translator);
        TestEditor editor;
        QVERIFY(editor.findChild<QComboBox*>("libraryCategory")->findText("NAVIGATION") > 0);
        QCOMPARE(views::phraseText("Go to {0}"), "GO TO {0}");
    }

    void zoomingTheScoreKeepsItsStartInView()
    {
        TestEditor editor;
        editor.document().setFrame(5);
        editor.choose("score-zoom-in");
        QCOMPARE(editor.panels().score->horizontalScrollBar()->value(), 0);
    }

    void aNotchOfTheWheelPassesOverNoRowOfTheCast()
    {
        TestEditor editor;
        editor.draw(views::Tool::Oval, {300, 300}, {400, 400});
        const auto* grid = editor.panels().cast->findChild<views::MemberGrid*>();
        QTRY_VERIFY(grid->verticalScrollBar()->maximum() > 0);
        QVERIFY(3 * grid->verticalScrollBar()->singleStep() < 2 * grid->gridSize().height());
    }
};

FOOTLIGHT_TEST(DesigningTest)

} // namespace footlight::tests

#include "DesigningTest.moc"
