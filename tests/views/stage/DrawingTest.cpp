#include "model/media/Conversions.h"
#include "tests/support/Suite.h"
#include "tests/views/stage/VectorEditor.h"
#include "views/common/DragData.h"

#include <QDialog>

#include <numbers>
#include <random>

namespace footlight::tests {

class DrawingTest : public QObject {
    Q_OBJECT

    using Tool = views::Tool;

    static QColor paletteColor() { return media::toQt(views::DrawingStyle().color); }
    static bool isNear(Point one, Point other, double reach = 2) { return PointF(one - other).length() <= reach; }

private slots:
    void thePenMakesCornersAndCurvesAndCloses()
    {
        VectorEditor editor;
        editor.penThrough({{100, 100}, {300, 100}});
        QCOMPARE(editor.shown().shape.fill.kind, movie::Fill::Kind::None);
        editor.dragOnStage({200, 260}, {160, 260});
        editor.click(editor.onStage({102, 99}));
        QCOMPARE(editor.undoSteps(), 3);
        QCOMPARE(editor.panels().tools->tool(), Tool::Select);
        QCOMPARE(editor.movie().members().size(), 1U);
        QCOMPARE(editor.shown().shape.vertexCount(), 3);
        QCOMPARE(editor.vertex(2), (movie::Vertex{{0, 80}, {40, 0}, {-40, 0}}));
        QCOMPARE(editor.spriteRect(1), (Rect{100, 100, 300, 260}));
        QCOMPARE(editor.stagePixel({200, 140}), paletteColor());
    }

    void anOpenPathEndsAndCanBeTakenUpAgain()
    {
        VectorEditor editor;
        editor.penThrough({{100, 100}, {200, 150}, {250, 250}});
        editor.document().undo();
        editor.doubleClick({300, 100});
        QCOMPARE(editor.panels().tools->tool(), Tool::Select);
        QCOMPARE(editor.shown().shape.vertexCount(), 3);
        editor.penThrough({{300, 100}, {400, 200}});
        editor.press(Qt::Key_Return);
        QCOMPARE(editor.pointOnStage(3), (Point{400, 200}));
        editor.penThrough({{50, 400}});
        editor.press(Qt::Key_Escape);
        QCOMPARE(editor.movie().members().size(), 1U);
    }

    void thePencilFitsFewPointsToAShakyHand()
    {
        VectorEditor editor;
        std::mt19937 random(7);
        editor.panels().tools->setTool(Tool::Pencil);
        editor.send(QEvent::MouseButtonPress, {400, 240});
        for (int degrees = 2; degrees <= 360; degrees += 2) {
            const double angle = degrees * std::numbers::pi / 180;
            const double radius = 99.5 + static_cast<double>(random() % 2);
            editor.send(QEvent::MouseMove,
                        (PointF{300, 240} + PointF{std::cos(angle), std::sin(angle)} * radius).rounded());
        }
        editor.send(QEvent::MouseButtonRelease, {400, 240});
        QCOMPARE(editor.undoSteps(), 1);
        QVERIFY(editor.shown().shape.curves.at(0).isClosed);
        QVERIFY(editor.shown().shape.vertexCount() <= 6);
        QVERIFY(isNear(editor.spriteRect(1).topLeft(), {200, 140}, 4));

        editor.send(QEvent::MouseButtonPress, {20, 40});
        for (int step = 1; step <= 200; ++step)
            editor.send(QEvent::MouseMove, {20 + step, 140 - std::abs(100 - step)});
        editor.send(QEvent::MouseButtonRelease, {220, 40});
        QCOMPARE(editor.shown(2).shape.vertexCount(), 3);
    }

    void aStarStaysEditableUntilAPointMoves()
    {
        VectorEditor editor;
        editor.draw(Tool::Star, {100, 100}, {300, 300});
        QCOMPARE(editor.spriteRect(1), (Rect{100, 100, 300, 300}));
        QVERIFY(editor.setRow("polygonSides", {8}));
        QCOMPARE(editor.shown().shape.vertexCount(), 16);
        QCOMPARE(editor.spriteRect(1), (Rect{100, 100, 300, 300}));
        editor.doubleClick({200, 200});
        editor.dragOnStage(editor.pointOnStage(0), {200, 50});
        QCOMPARE(editor.spriteRect(1).top, 50);
        QVERIFY(!editor.hasRow("polygonSides"));
    }

    void aPointFollowsThePointerHoweverItsSpriteIsPosed()
    {
        VectorEditor editor;
        editor.drawTriangle();
        editor.draw(Tool::Oval, {500, 400}, {520, 420});
        editor.editSprite([&](movie::Span& span) {
            span.keyframes[0].pose = {.member = span.memberAt(1),
                                      .loc = {250, 200},
                                      .size = Size{120, 240},
                                      .rotation = 30,
                                      .skew = 10,
                                      .scale = 80,
                                      .pivot = {10, 5}};
            span.flipH = true;
            span.parent = {.sprite = editor.sprite(2).id, .loc = {480, 400}, .rotation = -10};
        });
        editor.selectChannels({1});
        editor.panels().tools->setTool(Tool::Points);
        const Point first = editor.pointOnStage(0);
        const Point goal = editor.pointOnStage(2) + Point{-60, 70};
        const int steps = editor.undoSteps();
        editor.dragOnStage(editor.pointOnStage(2), goal);
        QVERIFY(isNear(editor.pointOnStage(2), goal));
        QVERIFY(isNear(editor.pointOnStage(0), first));
        QCOMPARE(editor.undoSteps(), steps + 1);
    }

    void pointsAreAddedSmoothedBrokenAndDeleted()
    {
        VectorEditor editor;
        editor.drawTriangle();
        editor.doubleClick({200, 150});
        QCOMPARE(editor.panels().tools->tool(), Tool::Points);
        editor.click(editor.onStage({200, 101}));
        QCOMPARE(editor.shown().shape.vertexCount(), 4);
        editor.press(Qt::Key_Up);
        QCOMPARE(editor.pointOnStage(1), (Point{200, 99}));
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.shown().shape.vertexCount(), 3);

        editor.doubleClick({200, 260});
        const auto tip
            = [&] { return editor.shown().toStage.map(editor.vertex(2).point + editor.vertex(2).out).rounded(); };
        QVERIFY(editor.vertex(2).in.x > 50);
        editor.dragOnStage(tip(), {160, 300});
        QVERIFY(isNear(tip(), {160, 300}));
        const PointF in = editor.vertex(2).in;
        QVERIFY(in.y < -30);
        editor.dragOnStage(tip(), {120, 260}, Qt::AltModifier);
        QCOMPARE(editor.vertex(2).in, in);
        editor.doubleClick({200, 260});
        QCOMPARE(editor.vertex(2).in, PointF());

        editor.dragOnStage({50, 50}, {400, 400});
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.shown().shape.vertexCount(), 3);
    }

    void pointsAreEditedInsideAClip()
    {
        VectorEditor editor;
        editor.drawTriangle();
        editor.choose("make-clip");
        editor.dialog("clipDialog")->accept();
        editor.choose("edit-clip");
        editor.doubleClick({200, 150});
        editor.dragOnStage({200, 260}, {200, 360});
        editor.choose("leave-clip");
        QVERIFY(editor.spriteRect(1).bottom >= 360);
    }

    void editingOneFrameMorphs()
    {
        VectorEditor editor;
        editor.drawTriangle();
        const movie::VectorShape first = editor.shown().shape;
        editor.choose("record-keyframes");
        editor.document().setFrame(21);
        editor.doubleClick({200, 150});
        editor.dragOnStage({200, 260}, {200, 300});
        editor.dragOnStage({200, 300}, {200, 360});
        QCOMPARE(editor.sprite().keyframes.size(), 2U);
        QCOMPARE(editor.movie().members().size(), 2U);

        editor.document().setFrame(11);
        QCOMPARE(editor.spriteRect(1), (Rect{100, 100, 300, 310}));
        editor.choose("record-keyframes");
        editor.dragOnStage({100, 100}, {60, 100});
        QCOMPARE(editor.sprite().keyframes.size(), 3U);
        QCOMPARE(editor.spriteRect(1), (Rect{60, 100, 300, 310}));
        editor.document().setFrame(21);
        QCOMPARE(editor.spriteRect(1), (Rect{100, 100, 300, 360}));
        editor.document().setFrame(1);
        QVERIFY(editor.shown().shape == first);
    }

    void aPlainShapeBecomesAVectorShapeWhereItIs()
    {
        VectorEditor editor;
        editor.draw(Tool::Oval, {100, 100}, {200, 160});
        editor.dragOnStage({150, 130}, {350, 130}, Qt::AltModifier);
        editor.choose("make-vector-shape");
        QCOMPARE(editor.spriteRect(2), (Rect{300, 100, 400, 160}));
        QCOMPARE(editor.stagePixel({350, 130}), paletteColor());
        QVERIFY(editor.movie().member(editor.sprite().memberAt(1))->as<movie::Shape>());

        editor.panels().tools->setTool(Tool::Points);
        editor.click(editor.onStage({150, 130}));
        editor.dragOnStage({150, 160}, {150, 220});
        QCOMPARE(editor.spriteRect(1), (Rect{100, 100, 200, 220}));
        QCOMPARE(editor.movie().members().size(), 2U);
    }

    void aDrawingTakesTheNameOfItsOnlySprite()
    {
        VectorEditor editor;
        editor.drawTriangle();
        const views::Subject rows
            = views::spanSubject(editor.movie(), {editor.sprite().id}, 1, editor.panels().stage->scene().media());
        const Result<movie::Movie> named = rows.write(editor.movie(), {{"name", {Literal{std::string("Sail")}}}});
        QVERIFY(named && named->memberNamed("Sail"));
    }

    void unionAndSubtractionLeaveFewPoints()
    {
        VectorEditor editor;
        editor.draw(Tool::Oval, {100, 100}, {300, 300});
        editor.dragOnStage({200, 200}, {280, 200}, Qt::AltModifier);
        editor.selectChannels({1, 2});
        editor.choose("subtract-shapes");
        QCOMPARE(editor.movie().score().spans().size(), 1U);
        QVERIFY(editor.shown().shape.vertexCount() <= 8);
        QCOMPARE(editor.stagePixel({140, 200}), paletteColor());
        QCOMPARE(editor.stagePixel({200, 210}), QColor(Qt::white));

        editor.document().undo();
        editor.draw(Tool::RoundedRectangle, {300, 180}, {500, 230});
        editor.draw(Tool::Line, {200, 200}, {200, 400});
        editor.selectChannels({1, 2, 3, 4});
        editor.choose("union-shapes");
        QCOMPARE(editor.movie().members().size(), 1U);
        QCOMPARE(editor.shown().shape.curves.size(), 1U);
        QVERIFY(editor.shown().shape.vertexCount() <= 22);
        const Rect box = editor.spriteRect(1);
        QVERIFY(isNear(box.topLeft(), {100, 100}) && isNear({box.right, box.bottom}, {500, 400}));

        editor.draw(Tool::Rectangle, {50, 50}, {600, 450});
        editor.selectChannels({1, 2});
        editor.choose("subtract-shapes");
        QCOMPARE(editor.movie().score().spans().size(), 2U);
    }

    void aHoleIsCutAndSparesOtherSpritesOfTheMember()
    {
        VectorEditor editor;
        editor.drawTriangle();
        editor.dragOnStage({200, 150}, {450, 150}, Qt::AltModifier);
        editor.draw(Tool::Rectangle, {170, 120}, {230, 160});
        editor.selectChannels({1, 3});
        editor.choose("subtract-shapes");
        QCOMPARE(editor.shown().shape.vertexCount(), 7);
        QCOMPARE(editor.stagePixel({200, 140}), QColor(Qt::white));
        QCOMPARE(editor.stagePixel({450, 140}), paletteColor());
    }

    void drawOnEndsAtThePlayhead()
    {
        VectorEditor editor;
        editor.draw(Tool::Line, {100, 100}, {300, 100});
        editor.document().setFrame(11);
        editor.choose("draw-on");
        QCOMPARE(editor.sprite().poseAt(1, {}).drawn, 0);
        QCOMPARE(editor.sprite().poseAt(11, {}).drawn, 100);
        editor.document().setFrame(6);
        editor.document().select({});
        QCOMPARE(editor.stagePixel({150, 100}), paletteColor());
        QCOMPARE(editor.stagePixel({250, 100}), QColor(Qt::white));
    }

    void onlyRowsThatApplyAreShownAndTheNextShapeTakesThem()
    {
        VectorEditor editor;
        editor.drawTriangle();
        QVERIFY(!editor.hasRow("endColor") && !editor.hasRow("lastHead") && !editor.hasRow("strokeGap"));
        QVERIFY(editor.setRow("fillKind", {2}) && editor.setRow("strokeWidth", {6})
                && editor.setRow("strokePattern", {2}));
        QVERIFY(editor.hasRow("endColor") && editor.hasRow("strokeGap") && !editor.hasRow("strokeDash"));
        editor.draw(Tool::Polygon, {400, 100}, {500, 200});
        QVERIFY(editor.shown(2).shape.fill == editor.shown().shape.fill);
        QVERIFY(editor.shown(2).shape.stroke == editor.shown().shape.stroke);

        editor.selectChannels({1});
        editor.dragOnStage({200, 241}, {250, 180});
        QCOMPARE(editor.shown().shape.fill.to, (PointF{0.75, 0.5}));
        QCOMPARE(editor.spriteRect(1), (Rect{100, 100, 300, 260}));
    }

    void slicesAreDraggedAndCannotCross()
    {
        VectorEditor editor;
        editor.panels().tools->setTool(Tool::Points);
        editor.drop(libraryItems({"Pictures/Monster.svg"}), editor.onStage({320, 240}));
        QCOMPARE(editor.panels().tools->tool(), Tool::Select);
        const Rect box = editor.spriteRect(1);
        const auto slices
            = [&] { return editor.movie().member(editor.sprite().memberAt(1))->as<movie::Bitmap>()->slices; };
        QVERIFY(!editor.hasRow("sliceLeft") && editor.setRow("nineSlice", {1}));
        editor.dragOnStage({box.left + slices().left, 240}, {box.left + 12, 240});
        QCOMPARE(slices().left, 12);
        editor.dragOnStage({box.right - slices().right, 240}, {0, 240});
        QCOMPARE(slices().right, box.width() - 13);
        QCOMPARE(editor.spriteRect(1), box);
        QVERIFY(!editor.setRow("sliceLeft", {13}));
    }
};

FOOTLIGHT_TEST(DrawingTest)

} // namespace footlight::tests

#include "DrawingTest.moc"
