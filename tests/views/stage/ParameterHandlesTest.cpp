#include "model/movie/score/BehaviorEdits.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"
#include "views/inspector/Inspector.h"
#include "views/stage/ParameterMarks.h"
#include "views/stage/StageScene.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QTest>
#include <QToolButton>

namespace footlight::tests {

class ParameterHandlesTest : public QObject {
    Q_OBJECT

    /// Three boxes, of which the third is locked, and a behavior that is on none yet.
    struct Scene : TestEditor {
        Scene()
        {
            draw(views::Tool::Rectangle, {100, 100}, {160, 160});
            draw(views::Tool::Rectangle, {100, 340}, {160, 400});
            draw(views::Tool::Rectangle, {500, 100}, {560, 160});
            choose("lock-sprite");
            script = addScript("Places", "property pOriginH, pOriginV, pArea, pTarget\n"
                                         "on getPropertyDescriptionList\n"
                                         "return [#pOriginH: [#format: #integer, #default: 0], "
                                         "#pOriginV: [#format: #integer, #default: 0, #range: [#min: 0, #max: 400]], "
                                         "#pArea: [#format: #rect, #default: rect(200, 200, 200 * 2, 300)], "
                                         "#pTarget: [#format: #sprite, #default: 0]]\nend");
        }
        SpanId sprite(Channel channel) { return movie().score().spanAt(channel, 1)->id; }
        /// Without storing any value.
        void attach(const std::vector<SpanId>& spans)
        {
            document().apply({}, movie::attachToSpans(movie(), spans, script)->movie, views::Selection{.spans = spans});
            steps = undoSteps();
        }
        QDialog* dropOnFirst()
        {
            document().select({});
            steps = undoSteps();
            drop({.members = {script}}, onStage({130, 130}));
            (void)QTest::qWaitFor([this] { return dialog("parametersDialog") != nullptr; });
            return dialog("parametersDialog");
        }
        Literal stored(Channel channel, const char* key)
        {
            const Literal* value = movie().score().spanAt(channel, 1)->behaviors.at(0).parameter(key);
            return value ? *value : Literal{};
        }
        template <typename Control>
        Control* control(const char* key)
        {
            QWidget* form = dialog("parametersDialog");
            return (form ? form : panels().inspector)->findChild<QWidget*>(key)->findChild<Control*>();
        }
        QToolButton* pick(const char* key)
        {
            auto* button = control<QWidget>(key)->parentWidget()->findChild<QToolButton*>("pick");
            button->click();
            return button;
        }

        MemberId script;
        int steps = 0;
    };

private slots:
    void onlyLabelsWithTheSameWordsShareAPlace()
    {
        TestEditor editor;
        const views::StageScene scene(editor.document(), editor.media());
        const auto handle = [](const char* label, double across) {
            return views::ParameterHandle{.place = {.label = label}, .value = {PointF{across, 50}}};
        };
        const auto marks = views::layOutMarks(scene, {handle("Home", 50), handle("Home", 55), handle("Goal", 55)},
                                              editor.fontMetrics(), {0, 0, 640, 480});
        QCOMPARE(marks.at(1).label, marks.at(0).label);
        QVERIFY(!marks.at(2).label.intersects(marks.at(0).label));
    }

    void aParameterAndItsHandleShowOnlyWhenTheyMatter()
    {
        Scene scene;
        scene.script = scene.addScript(
            "Watcher", "property pWatch, pPoint\non getPropertyDescriptionList\n"
                       "return [#pWatch: [#format: #symbol, #default: #mouse, #range: [#mouse, #point]], "
                       "#pPoint: [#format: #point, #default: point(300, 300), #showWhen: [#PWATCH: #Point]]]\nend");
        scene.attach({scene.sprite(1)});
        const auto watch = [&](int choice) {
            scene.control<QComboBox>("pWatch")->setCurrentIndex(choice);
            emit scene.control<QComboBox>("pWatch")->activated(choice);
        };
        const auto isShown = [&] { return scene.panels().inspector->findChild<QWidget*>("pPoint")->isVisible(); };
        QTRY_VERIFY(scene.control<QComboBox>("pWatch")->isVisible());
        QVERIFY(!isShown());
        scene.drag(scene.onStage({300, 300}), scene.onStage({350, 250}));
        QVERIFY(scene.stored(1, "pPoint").isVoid());

        scene.document().select({.spans = {scene.sprite(1)}});
        watch(1);
        QTRY_VERIFY(isShown());
        scene.drag(scene.onStage({300, 300}), scene.onStage({350, 250}));
        QVERIFY(scene.stored(1, "pPoint") == (Literal{PointF{350, 250}}));
        watch(0);
        QVERIFY(isShown());
        scene.panels().inspector->findChild<QToolButton*>("pPointReset")->click();
        QVERIFY(!isShown());
    }

    void aPairOfNumbersDragsAsOnePointInOneStep()
    {
        Scene scene;
        scene.attach({scene.sprite(1), scene.sprite(2)});
        scene.drag(scene.onStage({0, 0}), scene.onStage({320, 450}));
        QVERIFY(scene.stored(1, "pOriginH") == Literal{320});
        QVERIFY(scene.stored(2, "pOriginV") == Literal{400});
        QCOMPARE(scene.control<QLineEdit>("pOriginH")->text(), "320");
        QCOMPARE(scene.undoSteps(), scene.steps + 1);

        scene.beginDrag(scene.onStage({320, 400}), scene.onStage({50, 60}));
        QTRY_COMPARE(scene.control<QLineEdit>("pOriginV")->text(), "60");
        QTest::keyClick(scene.panels().stage, Qt::Key_Escape);
        QVERIFY(scene.stored(1, "pOriginH") == Literal{320});
        QCOMPARE(scene.undoSteps(), scene.steps + 1);
    }

    void aBoxAtItsDefaultResizesMovesAndIsDrawnAnew()
    {
        Scene scene;
        scene.attach({scene.sprite(1)});
        scene.drag(scene.onStage({400, 300}), scene.onStage({180, 280}));
        QVERIFY(scene.stored(1, "pArea") == (Literal{RectF{180, 200, 200, 280}}));
        scene.drag(scene.onStage({180, 220}), scene.onStage({250, 220}));
        QVERIFY(scene.stored(1, "pArea") == (Literal{RectF{250, 200, 270, 280}}));
        scene.pick("pArea");
        scene.drag(scene.onStage({300, 310}), scene.onStage({120, 110}));
        QVERIFY(scene.stored(1, "pArea") == (Literal{RectF{120, 110, 300, 310}}));
        QCOMPARE(scene.undoSteps(), scene.steps + 3);
    }

    void anArrowGoesToALockedSpriteAndComesOff()
    {
        Scene scene;
        scene.attach({scene.sprite(1), scene.sprite(2)});
        scene.drag(scene.onStage({196, 144}), scene.onStage({530, 130}));
        QVERIFY(scene.stored(1, "pTarget") == Literal{scene.sprite(3)});
        QVERIFY(scene.stored(2, "pTarget").isVoid());
        QCOMPARE(scene.control<QComboBox>("pTarget")->currentText(), "Mixed");
        scene.drag(scene.onStage({494, 130}), scene.onStage({450, 400}));
        QVERIFY(scene.stored(1, "pTarget") == Literal{0});
    }

    void aPickTakesALockedSpriteAndEscapeGivesUp()
    {
        Scene scene;
        scene.attach({scene.sprite(1)});
        QToolButton* button = scene.pick("pTarget");
        QTest::keyClick(button, Qt::Key_Escape);
        QVERIFY(!button->isChecked());
        scene.pick("pTarget");
        scene.click(scene.onStage({450, 420}));
        QVERIFY(button->isChecked());
        scene.click(scene.onStage({530, 130}));
        QVERIFY(!button->isChecked());
        QVERIFY(scene.stored(1, "pTarget") == Literal{scene.sprite(3)});
        QCOMPARE(scene.document().selection().spans, std::vector{scene.sprite(1)});
        QCOMPARE(scene.undoSteps(), scene.steps + 1);
    }

    void theDialogFollowsTheStageAndOkIsOneStep()
    {
        Scene scene;
        QDialog* dialog = scene.dropOnFirst();
        QVERIFY(dialog);
        scene.pick("pOriginH");
        scene.click(scene.onStage({318, 333}));
        QCOMPARE(scene.control<QLineEdit>("pOriginV")->text(), "333");
        scene.drag(scene.onStage({318, 333}), scene.onStage({330, 350}));
        QCOMPARE(scene.control<QLineEdit>("pOriginH")->text(), "330");

        scene.beginDrag(scene.onStage({330, 350}), scene.onStage({50, 60}));
        QTest::keyClick(scene.panels().stage, Qt::Key_Escape);
        QTest::keyClick(scene.pick("pTarget"), Qt::Key_Escape);
        QVERIFY(dialog->isVisible());
        dialog->accept();
        QVERIFY(scene.stored(1, "pOriginV") == Literal{350});
        QCOMPARE(scene.undoSteps(), scene.steps + 1);
    }

    void behindTheDialogOnlyHandlesMoveAndCancelLeavesNoTrace()
    {
        Scene scene;
        const movie::Movie before = scene.movie();
        QDialog* dialog = scene.dropOnFirst();
        QVERIFY(dialog);
        scene.drag(scene.onStage({0, 0}), scene.onStage({40, 40}));
        const movie::Movie dragged = scene.movie();
        scene.drag(scene.onStage({130, 370}), scene.onStage({300, 420}));
        scene.drag(scene.inScore(2, 10), scene.inScore(5, 10));
        QTest::keyClick(scene.panels().stage, Qt::Key_Right);
        QVERIFY(dialog->isVisible());
        QVERIFY(scene.movie() == dragged);
        dialog->reject();
        QVERIFY(scene.movie() == before);
        QCOMPARE(scene.undoSteps(), scene.steps);
        scene.click(scene.inScore(2, 10));
        QCOMPARE(scene.document().selection().spans, std::vector{scene.sprite(2)});
    }
};

FOOTLIGHT_TEST(ParameterHandlesTest)

} // namespace footlight::tests

#include "ParameterHandlesTest.moc"
