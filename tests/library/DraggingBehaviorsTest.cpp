#include "tests/library/Gestures.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests {

using namespace gestures;

class DraggingBehaviorsTest : public QObject {
    Q_OBJECT

    static constexpr Point home{100, 400};
    static constexpr Point rightPlace{300, 120};
    static constexpr Point wrongPlace{460, 120};
    static constexpr Channel score = 4;

    static LibraryMovie::Values boundedBy(RectF bounds) { return {{"pBounds", {bounds}}}; }

    static movie::Movie penguin(const QString& behavior, const LibraryMovie::Values& values = {})
    {
        LibraryMovie set;
        set.attach(set.place(set.use("Penguin"), home), behavior, values);
        sendFromCorner(set, "#resetGame");
        return set.movie();
    }

    /// The penguin is behind both habitats, as it is when the animals are placed first.
    static movie::Movie question(const LibraryMovie::Values& changes = {})
    {
        LibraryMovie set;
        set.place(set.use("Penguin"), home);
        set.place(set.use("Ice Floe"), rightPlace);
        set.place(set.use("Jungle"), wrongPlace);
        set.attach(set.place(set.addText()), "Score Display");
        set.use("chime");
        LibraryMovie::Values values{{"pTarget", set.spriteIn(2)}, {"pPoints", {5}}};
        values.insert(values.end(), changes.begin(), changes.end());
        set.attach(1, "Drag to Target", values);
        sendFromCorner(set, "#resetGame");
        return set.movie();
    }

    static QString backToFront(Rehearsal& run)
    {
        QString channels;
        for (const runtime::DisplayItem& item : run.simulation().picture().items)
            channels += QString::number(item.channel);
        return channels;
    }

private slots:
    void draggableStaysInBoundsAndWhereItIsDropped()
    {
        Rehearsal run(penguin("Draggable", boundedBy({0, 100, 400, 480})));
        pressAt(run, home + Point{10, 20});
        QCOMPARE(run.center(1), home);
        moveTo(run, {900, -50});
        QCOMPARE(run.center(1), (Point{345, 155}));
        releaseAt(run, {210, 320});
        moveTo(run, {50, 50});
        QCOMPARE(run.center(1), (Point{200, 300}));
        run.click(messageCorner);
        QCOMPARE(run.center(1), home);
    }

    void aPieceDoesNotJumpAndPassesInFront()
    {
        Rehearsal run(question());
        pressAt(run, home + Point{10, 30});
        QCOMPARE(run.center(1), home);
        moveTo(run, wrongPlace + Point{10, 30});
        QCOMPARE(run.center(1), wrongPlace);
        QCOMPARE(backToFront(run), "2341");
    }

    void aMissGoesHome_data()
    {
        QTest::addColumn<QPoint>("drop");
        QTest::addColumn<int>("snap");
        QTest::addColumn<bool>("isTargetGone");
        QTest::newRow("wrong habitat") << QPoint(wrongPlace.x, wrongPlace.y) << 60 << false;
        QTest::newRow("just too far") << QPoint(300, 241) << 120 << false;
        QTest::newRow("outside the window, though near") << QPoint(300, -5) << 200 << false;
        QTest::newRow("deleted target") << QPoint(rightPlace.x, rightPlace.y) << 300 << true;
    }
    void aMissGoesHome()
    {
        QFETCH(QPoint, drop);
        QFETCH(int, snap);
        QFETCH(bool, isTargetGone);
        LibraryMovie::Values values{{"pSnapDistance", {snap}}};
        if (isTargetGone)
            values.push_back({"pTarget", {lostSpan}});
        Rehearsal run(question(values));
        dragBetween(run, home, {drop.x(), drop.y()});
        moveTo(run, rightPlace);
        run.play(15);
        QCOMPARE(run.center(1), home);
        QCOMPARE(backToFront(run), "1234");
        QCOMPARE(run.text(score), "Score: 0");
        QCOMPARE(run.loudFrames(), 0);
    }

    void aMatchSnapsChimesAndScoresOnceUntilTheGameIsReset()
    {
        Rehearsal run(question({{"pSnapDistance", {120}}}));
        dragBetween(run, home, {300, 240});
        QCOMPARE(run.center(1), rightPlace);
        QVERIFY(backToFront(run).indexOf('1') > backToFront(run).indexOf('2'));
        dragBetween(run, rightPlace, rightPlace + Point{5, 5});
        QCOMPARE(run.center(1), rightPlace);
        QCOMPARE(run.text(score), "Score: 5");
        QVERIFY(run.loudFrames() > 0);

        run.click(messageCorner);
        QCOMPARE(run.center(1), home);
        QCOMPARE(backToFront(run), "1234");
        dragBetween(run, home, rightPlace);
        QCOMPARE(run.text(score), "Score: 10");
    }

    void aDropAnywhereOnTheTargetCounts()
    {
        Rehearsal run(question({{"pSnapDistance", {0}}}));
        dragBetween(run, home, rightPlace + Point{-70, 80});
        QCOMPARE(run.center(1), rightPlace);
    }

    void aPieceCaughtOnItsWayHomeKeepsThatHome()
    {
        Rehearsal run(question());
        dragBetween(run, home, wrongPlace);
        dragBetween(run, run.center(1), {500, 300});
        run.play(15);
        QCOMPARE(run.center(1), home);
    }

    void aTossSlidesBouncesAndStops()
    {
        Rehearsal run(penguin("Drag and Toss", boundedBy({0, 0, 400, 480})));
        pressAt(run, home);
        for (const int x : {130, 160, 190})
            moveTo(run, {x, home.y});
        releaseAt(run, {220, home.y});
        int farthest = 0;
        for (int frame = 0; frame < 70; ++frame) {
            run.play();
            farthest = std::max(farthest, run.sprite(1).bounds().right);
        }
        QCOMPARE(farthest, 400);
        const Point rest = run.center(1);
        QVERIFY(rest.x < 300);
        run.play(5);
        QCOMPARE(run.center(1), rest);
    }

    void aSpritePutDownGentlyIsNotTossed()
    {
        Rehearsal run(penguin("Drag and Toss"));
        pressAt(run, home);
        moveTo(run, {120, 390});
        run.play(8);
        releaseAt(run, {120, 390});
        run.play(5);
        QCOMPARE(run.center(1), (Point{120, 390}));
    }

    void aKnobKeepsToItsLineAndTellsItsValue()
    {
        LibraryMovie set;
        set.place(set.use("Penguin"), home);
        set.place(set.addText());
        set.attach(set.place(set.addText()), "Score Display");
        set.attach(1, "Drag Along Line",
                   {{"pEnd", {PointF{300, 200}}},
                    {"pEndValue", {10}},
                    {"pFirstValue", {2}},
                    {"pDisplay", set.spriteIn(2)},
                    {"pMessage", choice("scoreChanged")}});
        Rehearsal run(set.movie());
        run.play();
        QCOMPARE(run.center(1), (Point{140, 360}));
        QCOMPARE(run.text(2), "2");
        pressAt(run, {140, 360});
        moveTo(run, {253, 350});
        QCOMPARE(run.center(1), (Point{200, 300}));
        QCOMPARE(run.text(3), "Score: 5");
        releaseAt(run, {900, -100});
        moveTo(run, home);
        QCOMPARE(run.center(1), (Point{300, 200}));
        QCOMPARE(run.text(2), "10");
    }

    void aDialTurnsInNotches()
    {
        Rehearsal run(penguin("Drag to Rotate", {{"pStep", {45}}}));
        pressAt(run, home + Point{20, 0});
        QCOMPARE(angleOf(run, 1), 0);
        releaseAt(run, home + Point{10, -100});
        moveTo(run, {0, 0});
        QCOMPARE(angleOf(run, 1), -90);
        dragBetween(run, home + Point{-20, 0}, home + Point{-50, 50});
        QCOMPARE(angleOf(run, 1), -135);
        run.click(messageCorner);
        QCOMPARE(angleOf(run, 1), 0);
    }

    void snapToGridSnapsDuringADragOrAfterIt_data()
    {
        QTest::addColumn<int>("whileHeld");
        QTest::newRow("always") << 250;
        QTest::newRow("atRest") << 263;
    }
    void snapToGridSnapsDuringADragOrAfterIt()
    {
        Rehearsal run(penguin("Snap to Grid", {{"pCellWidth", {50}}, {"pWhen", choice(QTest::currentDataTag())}}));
        pressAt(run, home);
        moveTo(run, {263, 185});
        run.play(2);
        QTEST(run.center(1).x, "whileHeld");
        releaseAt(run, {263, 185});
        QCOMPARE(run.center(1), (Point{250, 200}));
    }
};

FOOTLIGHT_TEST(DraggingBehaviorsTest)

} // namespace footlight::tests

#include "DraggingBehaviorsTest.moc"
