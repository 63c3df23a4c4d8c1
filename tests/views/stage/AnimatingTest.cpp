#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"
#include "views/stage/MotionPath.h"
#include "views/stage/TextOverlay.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QTest>

namespace footlight::tests {

/// Keyframes, paths, handles and the stage's aids, worked as a designer would.
class AnimatingTest : public QObject {
    Q_OBJECT

    /// A rectangle from 100,100 to 180,160 in frames 1 to 30, selected.
    struct Scene : TestEditor {
        Scene() { draw(views::Tool::Rectangle, {100, 100}, {180, 160}); }

        const movie::Span& span() { return *movie().score().spanAt(1, 1); }
        Point locAt(Frame frame) { return span().poseAt(frame, {}).loc.rounded(); }
        Rect bounds() { return panels().stage->scene().item(span().id)->bounds(); }
        void carry(Point from, Point to, Qt::KeyboardModifiers keys = {}) { drag(onStage(from), onStage(to), keys); }

        /// Gives frame 29 a keyframe at 380,100.
        void animate()
        {
            document().setFrame(29);
            click(onStage({140, 130}), Qt::AltModifier);
            carry({140, 130}, {420, 130});
        }
    };

private slots:
    void aClickIsForTheWholeSpanAndAnAltClickForOneFrame()
    {
        Scene scene;
        scene.animate();
        QCOMPARE(scene.locAt(1), (Point{100, 100}));
        QCOMPARE(scene.locAt(15), (Point{240, 100}));
        QVERIFY(scene.document().selection().isFrameOnly);

        scene.document().setFrame(15);
        scene.click(scene.onStage({280, 130}));
        QTest::keyClick(scene.panels().stage, Qt::Key_Down);
        scene.carry({280, 130}, {280, 150});
        QCOMPARE(scene.span().keyframes.size(), 2U);
        QCOMPARE(scene.locAt(1), (Point{100, 121}));
        QCOMPARE(scene.locAt(29), (Point{380, 121}));
    }

    void aTickBendsThePathAndACircleMovesItsKeyframe()
    {
        Scene scene;
        scene.animate();
        QCOMPARE(views::motionPath(scene.span()).size(), 29U);
        scene.carry({240, 100}, {240, 20}, Qt::AltModifier);
        QCOMPARE(scene.span().keyframes.at(1).offset, 14);
        QCOMPARE(scene.locAt(8).y, 40);
        scene.carry({100, 100}, {-60, 100});
        scene.carry({-60, 100}, {-90, 70});
        QCOMPARE(scene.locAt(1), (Point{-90, 70}));
        QCOMPARE(scene.locAt(15), (Point{240, 20}));
        QCOMPARE(scene.undoSteps(), 5);
    }

    void tweeningIsPreviewedAndCanBeCancelled()
    {
        Scene scene;
        scene.animate();
        scene.choose("tweening");
        QDialog* dialog = scene.dialog("tweeningDialog");
        emit dialog->findChild<QWidget*>("easing")->findChild<QComboBox*>()->activated(2);
        QCOMPARE(scene.locAt(15).x, 310);
        dialog->reject();
        QCOMPARE(scene.locAt(15).x, 240);
    }

    void aRotatedSpriteResizesAlongItsOwnSides()
    {
        Scene scene;
        scene.carry({140, 78}, {124, 140}, Qt::ShiftModifier);
        QCOMPARE(scene.span().keyframes[0].pose.rotation, 90.0);
        QCOMPARE(scene.bounds(), (Rect{40, 100, 100, 180}));
        scene.carry({100, 100}, {110, 80});
        QCOMPARE(scene.bounds(), (Rect{40, 80, 110, 180}));
    }

    void theRotateToolSkewsBySides()
    {
        Scene scene;
        QTest::keyClick(scene.panels().stage, Qt::Key_Tab);
        scene.carry({140, 100}, {170, 100});
        QCOMPARE(scene.span().keyframes[0].pose.skew, 45.0);
        QCOMPARE(scene.span().keyframes[0].pose.rotation, 0.0);
    }

    void aHandleDraggedThroughFlipsAndTheCommandFlipsInPlace()
    {
        Scene scene;
        scene.carry({180, 130}, {60, 130});
        QVERIFY(scene.span().flipH);
        QCOMPARE(scene.bounds(), (Rect{60, 100, 100, 160}));
        scene.choose("flip-across");
        QVERIFY(!scene.span().flipH);
        QCOMPARE(scene.bounds(), (Rect{60, 100, 100, 160}));
    }

    void spritesSnapToAGuideFromTheRulerUnlessGIsHeld()
    {
        Scene scene;
        const Spot ruler{scene.panels().stage->viewport(), {3, 200}};
        scene.drag(ruler, scene.onStage({450, 200}));
        QCOMPARE(scene.movie().settings().guides, (std::vector<movie::Guide>{{true, 450}}));
        scene.carry({140, 130}, {407, 130});
        QCOMPARE(scene.bounds().right, 450);
        QTest::keyPress(scene.panels().stage, Qt::Key_G);
        scene.carry({400, 130}, {396, 130});
        QCOMPARE(scene.bounds().right, 446);
        scene.drag(scene.onStage({450, 300}), ruler);
        QVERIFY(scene.movie().settings().guides.empty());
    }

    void spritesSnapToTheGridWhileItShows()
    {
        Scene scene;
        scene.choose("show-grid");
        scene.carry({140, 130}, {163, 130});
        scene.choose("show-grid");
        QCOMPARE(scene.bounds().left, 120);
    }

    void oneSpriteAlignsWithTheStageAndSeveralWithEachOther()
    {
        Scene scene;
        scene.choose("line-up-center");
        QCOMPARE(scene.bounds().left, 280);
        scene.draw(views::Tool::Oval, {20, 200}, {50, 250});
        scene.click(scene.onStage({300, 130}), Qt::ShiftModifier);
        scene.choose("line-up-right");
        QCOMPARE(scene.spriteRect(2).right, 360);
    }

    void aLockedSpriteIsPickedOnlyWithLAndNeverMoves()
    {
        Scene scene;
        scene.choose("lock-sprite");
        scene.click(scene.onStage({140, 130}));
        QVERIFY(scene.document().selection().isEmpty());
        QTest::keyPress(scene.panels().stage, Qt::Key_L);
        scene.carry({140, 130}, {200, 200});
        QTest::keyClick(scene.panels().stage, Qt::Key_Down);
        QCOMPARE(scene.document().selection().spans.size(), 1U);
        QCOMPARE(scene.locAt(1), (Point{100, 100}));
    }

    void theOnionSkinShowsNeighboringFrames()
    {
        Scene scene;
        scene.animate();
        scene.document().select({});
        QCOMPARE(scene.stagePixel({375, 130}), QColor(Qt::white));
        scene.choose("stage-onion-skin");
        const QColor ghost = scene.stagePixel({375, 130});
        scene.choose("stage-onion-skin");
        QVERIFY(ghost != QColor(Qt::white) && ghost != scene.stagePixel({420, 130}));
    }

    void aLargerStageIsFittedInTheView()
    {
        TestEditor editor;
        movie::Settings settings = editor.movie().settings();
        settings.stageSize = {1920, 1080};
        editor.document().apply({}, editor.movie().withSettings(settings));
        const views::StageView* stage = editor.panels().stage;
        QVERIFY(QRectF(stage->viewport()->rect()).contains(stage->scene().stageInView()));
    }

    void typedTextLooksExactlyAsItPlays()
    {
        TestEditor editor;
        editor.panels().stage->setZoom(0.67);
        editor.draw(views::Tool::Text, {40, 40}, {300, 80});
        auto* box = editor.findChild<views::TextOverlay*>();
        const QString words
            = QString::fromUtf8("Les oiseaux de mer\u00a0: pétrels, goélands à bec cerclé et frégates. Ñandú");
        box->insertPlainText(words);
        const Rect typed = editor.spriteRect(1);
        QVERIFY(typed.height() > 90);
        // Short of the border and of the last line, which has the caret.
        const QRect inside(editor.onStage({48, 48}).position, editor.onStage({290, typed.bottom - 40}).position);
        const QImage typing = editor.panels().stage->viewport()->grab(inside).toImage();
        editor.choose("play");
        QCOMPARE(editor.movie().members()[0]->as<movie::Text>()->text, words.toStdString());
        QCOMPARE(editor.panels().stage->viewport()->grab(inside).toImage(), typing);
    }

    void theControlToolsMakeTheirMembers()
    {
        TestEditor editor;
        editor.draw(views::Tool::Field, {40, 40}, {200, 70});
        editor.draw(views::Tool::RadioButton, {40, 140}, {200, 170});
        QCOMPARE(editor.movie().members().at(0)->type(), MemberType::Field);
        QCOMPARE(editor.movie().members().at(1)->as<movie::Text>()->kind, movie::TextKind::RadioButton);
    }
};

FOOTLIGHT_TEST(AnimatingTest)

} // namespace footlight::tests

#include "AnimatingTest.moc"
