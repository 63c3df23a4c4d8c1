#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"
#include "views/stage/TextOverlay.h"

#include <QLabel>
#include <QTest>
#include <QToolButton>

namespace footlight::tests {

class StageTest : public QObject {
    Q_OBJECT

private slots:
    void aLineSlopesAsItWasDrawn_data()
    {
        QTest::addColumn<QPoint>("end");
        QTest::addColumn<bool>("rises");
        QTest::newRow("down right") << QPoint(300, 260) << false;
        QTest::newRow("up left") << QPoint(100, 140) << false;
        QTest::newRow("up right") << QPoint(300, 140) << true;
        QTest::newRow("down left") << QPoint(100, 260) << true;
    }

    void aLineSlopesAsItWasDrawn()
    {
        QFETCH(QPoint, end);
        QFETCH(bool, rises);
        TestEditor editor;
        editor.panels().tools->setDrawingStyle({.color = {255, 0, 0}, .lineSize = 8});
        editor.draw(views::Tool::Line, {200, 200}, {end.x(), end.y()});
        QCOMPARE(editor.undoSteps(), 1);
        QCOMPARE(editor.movie().members()[0]->as<movie::Shape>()->lineDirection == movie::LineDirection::Rising, rises);
        editor.document().select({});
        QCOMPARE(editor.stagePixel({(600 + end.x()) / 4, (600 + end.y()) / 4}), QColor(Qt::red));
    }

    void aDragMovesInOneStepAndEscapeTakesItBack()
    {
        TestEditor editor;
        editor.draw(views::Tool::Rectangle, {100, 100}, {200, 180});
        editor.drag(editor.onStage({150, 150}), editor.onStage({180, 155}), Qt::ShiftModifier);
        QCOMPARE(editor.spriteRect(1), (Rect{130, 100, 230, 180}));
        editor.beginDrag(editor.onStage({150, 150}), editor.onStage({400, 300}));
        QCOMPARE(editor.spriteRect(1).left, 380);
        QTest::keyClick(editor.panels().stage, Qt::Key_Escape);
        QCOMPARE(editor.spriteRect(1).left, 130);
        QCOMPARE(editor.undoSteps(), 2);
    }

    void altDragLeavesTheOriginal()
    {
        TestEditor editor;
        editor.draw(views::Tool::Oval, {100, 100}, {200, 200});
        editor.drag(editor.onStage({150, 150}), editor.onStage({350, 150}), Qt::AltModifier);
        QCOMPARE(editor.spriteRect(1).left, 100);
        QCOMPARE(editor.spriteRect(2).left, 300);
        QCOMPARE(editor.document().selection().spans, std::vector{editor.movie().score().spanAt(2, 1)->id});
    }

    void ctrlDragCopiesWhatWasSelectedOnlyIfItIsPressed()
    {
        TestEditor editor;
        editor.draw(views::Tool::Rectangle, {100, 100}, {200, 200});
        // The first copy is selected when the second is made.
        editor.drag(editor.onStage({150, 150}), editor.onStage({350, 150}), Qt::ControlModifier);
        editor.drag(editor.onStage({150, 150}), editor.onStage({150, 350}), Qt::ControlModifier);
        QCOMPARE(editor.movie().score().spans().size(), 3U);
        editor.drag(editor.inScore(1, 10), editor.inScore(4, 10), Qt::ControlModifier);
        QCOMPARE(editor.movie().score().spans().size(), 4U);

        editor.click(editor.onStage({350, 150}), Qt::ControlModifier);
        QCOMPARE(editor.document().selection().spans.size(), 2U);
        editor.drag(editor.onStage({350, 150}), editor.onStage({380, 260}), Qt::ControlModifier);
        QCOMPARE(editor.movie().score().spans().size(), 6U);
    }

    void aHandleResizesAboutTheOppositeCorner()
    {
        TestEditor editor;
        editor.drop(libraryItems({"Pictures/Monster.svg"}), editor.onStage({320, 240}));
        const Rect before = editor.spriteRect(1);
        editor.drag(editor.onStage(before.topLeft()), editor.onStage(before.topLeft() + Point{31, 20}));
        QCOMPARE(editor.spriteRect(1), (Rect{before.left + 31, before.top + 20, before.right, before.bottom}));
    }

    void aClickBesideALineReachesWhatIsBehind()
    {
        TestEditor editor;
        editor.draw(views::Tool::Rectangle, {50, 50}, {400, 400});
        editor.draw(views::Tool::Line, {100, 100}, {300, 300});
        editor.click(editor.onStage({280, 120}));
        QCOMPARE(editor.document().selection().spans, std::vector{editor.movie().score().spanAt(1, 1)->id});
        editor.click(editor.onStage({202, 199}));
        QCOMPARE(editor.document().selection().spans, std::vector{editor.movie().score().spanAt(2, 1)->id});
    }

    void theRubberBandSelectsAndArrowsNudge()
    {
        TestEditor editor;
        for (const int left : {100, 200, 300})
            editor.draw(views::Tool::Rectangle, {left, 100}, {left + 50, 150});
        editor.drag(editor.onStage({50, 50}), editor.onStage({220, 120}));
        QTest::keyClick(editor.panels().stage, Qt::Key_Down, Qt::ShiftModifier);
        QCOMPARE(editor.spriteRect(1).top, 110);
        QCOMPARE(editor.spriteRect(2).top, 110);
        QCOMPARE(editor.spriteRect(3).top, 100);
    }

    void dragsAreInStagePixelsAtAnyZoomAndPan()
    {
        TestEditor editor;
        editor.panels().stage->setZoom(2);
        const Spot middle = editor.onStage({320, 240});
        editor.panels().tools->setTool(views::Tool::Hand);
        editor.drag(middle, {middle.viewport, middle.position + QPoint(40, 20)});
        QCOMPARE(editor.onStage({300, 230}).position, middle.position);
        editor.draw(views::Tool::Rectangle, {300, 200}, {340, 230});
        QCOMPARE(editor.spriteRect(1), (Rect{300, 200, 340, 230}));
    }

    void theWheelScrollsOnlyAStageThatIsNotPlaying()
    {
        TestEditor editor;
        editor.panels().stage->setZoom(2);
        const auto scrolls = [&] {
            const Spot before = editor.onStage({320, 240});
            QWheelEvent turn(before.position, {}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(before.viewport, &turn);
            return editor.onStage({320, 240}).position != before.position;
        };
        QVERIFY(scrolls());
        editor.choose("play");
        QVERIFY(!scrolls());
    }

    void aSpriteWhoseMemberIsMissingCanBeSeenAndMoved()
    {
        TestEditor editor;
        editor.drop(libraryItems({"Pictures/Fly.svg"}), editor.onStage({200, 200}));
        editor.document().reset(editor.movie().withoutMember(editor.movie().members()[0]->id));
        QVERIFY(editor.stagePixel({200, 200}) != QColor(Qt::white));
        editor.drag(editor.onStage({200, 200}), editor.onStage({400, 100}));
        QCOMPARE(editor.movie().score().spanAt(1, 1)->keyframes.front().pose.loc, (Point{400, 100}));
        editor.choose("play");
        QCOMPARE(editor.stagePixel({400, 100}), QColor(Qt::white));
    }

    void theStatusBarGivesThePointersPlace()
    {
        TestEditor editor;
        editor.panels().stage->setZoom(2);
        editor.drag(editor.onStage({300, 200}), editor.onStage({320, 300}));
        const auto* place = editor.findChild<QLabel*>("pointerPlace");
        QCOMPARE(place->text().simplified(), "X 320 Y 300");
        QEvent leave(QEvent::Leave);
        QCoreApplication::sendEvent(editor.panels().stage->viewport(), &leave);
        QCOMPARE(place->text(), "");
    }

    void textIsTypedInPlace()
    {
        TestEditor editor;
        editor.panels().tools->setTool(views::Tool::Text);
        editor.click(editor.onStage({40, 40}));
        auto* box = editor.findChild<views::TextOverlay*>();
        QVERIFY(box && box->hasFocus());
        QTest::keyClicks(box, "Hello");
        editor.document().finishTyping();
        QCOMPARE(editor.movie().members()[0]->as<movie::Text>()->text, "Hello");
    }

    void thePaletteFitsASmallScreen()
    {
        TestEditor editor;
        editor.resize(1366, 700);
        editor.workspace().resetLayout();
        QCoreApplication::processEvents();
        QCOMPARE(editor.height(), 700);
        const auto buttons = editor.panels().tools->findChildren<QToolButton*>(Qt::FindDirectChildrenOnly);
        QCOMPARE(buttons.size(), 18);
        for (const QToolButton* button : buttons)
            QCOMPARE(button->visibleRegion().boundingRect().size(), button->sizeHint());
    }

    void thePaletteRestylesTheSelection()
    {
        TestEditor editor;
        editor.draw(views::Tool::Rectangle, {100, 100}, {200, 200});
        editor.panels().tools->setDrawingStyle({.color = {0, 0, 255}});
        QCOMPARE(editor.stagePixel({150, 150}), QColor(Qt::blue));
        editor.choose("fillShapes");
        QCOMPARE(editor.stagePixel({150, 150}), QColor(Qt::white));
    }
};

FOOTLIGHT_TEST(StageTest)

} // namespace footlight::tests

#include "StageTest.moc"
