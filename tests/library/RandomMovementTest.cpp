#include "tests/library/LibraryMovie.h"
#include "tests/support/Suite.h"

#include <QTest>
#include <QtMath>

namespace footlight::tests {

class RandomMovementTest : public QObject {
    Q_OBJECT

    static constexpr Point home{300, 200};

    static Channel placeFly(LibraryMovie& set, const LibraryMovie::Values& values = {})
    {
        const Channel fly = set.place(set.use("Fly"), home);
        set.attach(fly, "Random Movement and Rotation", values);
        return fly;
    }

private slots:
    void threeFliesTakeThreePathsInsideTheBox()
    {
        constexpr Rect box{100, 50, 500, 350};
        LibraryMovie set;
        for (const int speed : {3, 3, 20})
            placeFly(set, {{"pBounds", {RectF{box.left, box.top, box.right, box.bottom}}}, {"pSpeed", {speed}}});
        for (const std::uint32_t seed : {1, 2, 3}) {
            Rehearsal run(set.movie(), seed);
            std::array<Rect, 3> covered;
            for (int frame = 0; frame < 600; ++frame) {
                run.play();
                for (Channel fly = 1; fly <= 3; ++fly) {
                    const Rect bounds = run.sprite(fly).bounds();
                    QVERIFY(box.contains(bounds));
                    covered[fly - 1] = frame == 0 ? bounds : covered[fly - 1].united(bounds);
                }
            }
            QVERIFY(run.center(1) != run.center(2));
            for (const Rect& range : covered)
                QVERIFY(range.width() > box.width() / 2 && range.height() > box.height() / 2);
        }
    }

    void facesTheWayItGoes_data()
    {
        QTest::addColumn<QPointF>("nose");
        QTest::newRow("up") << QPointF(0, -1);
        QTest::newRow("right") << QPointF(1, 0);
        QTest::newRow("down") << QPointF(0, 1);
        QTest::newRow("left") << QPointF(-1, 0);
    }

    void facesTheWayItGoes()
    {
        QFETCH(QPointF, nose);
        constexpr int speed = 8;
        LibraryMovie set;
        const Channel fly
            = placeFly(set, {{"pSpeed", {speed}}, {"pPictureFaces", {Literal::Symbol{QTest::currentDataTag()}}}});
        Rehearsal run(set.movie());
        Point before = home;
        for (int frame = 0; frame < 12; ++frame) {
            run.play();
            const Point step = run.center(fly) - std::exchange(before, run.center(fly));
            Transform turn = run.sprite(fly).transform;
            turn.dx = turn.dy = 0;
            const PointF ahead = turn.map({nose.x() * speed, nose.y() * speed});
            QVERIFY(qHypot(step.x - ahead.x, step.y - ahead.y) < 1.5);
        }
    }

    void needNotTurn()
    {
        LibraryMovie set;
        const Channel fly = placeFly(set, {{"pTurnToHeading", {0}}});
        Rehearsal run(set.movie());
        run.play(10);
        QVERIFY(run.center(fly) != home);
        QVERIFY(run.sprite(fly).transform.isShift());
    }

    void waitsInTheMiddleOfABoxTooSmallForIt()
    {
        LibraryMovie set;
        const Channel fly = placeFly(set, {{"pBounds", {RectF{110, 60, 90, 40}}}});
        Rehearsal run(set.movie());
        run.play(5);
        QCOMPARE(run.center(fly), (Point{100, 50}));
    }

    void stopsWhenCaughtAndComesBackAtOneSide()
    {
        LibraryMovie set;
        set.placeTongue({{"pSpeed", {2}}});
        const Channel fly = placeFly(set);
        set.attach(fly, "Catchable", {{"pRespawnFrames", {5}}});
        Rehearsal run(set.movie());
        run.click(home);
        run.play(2);
        QCOMPARE(run.center(fly), (Point{310, 250}));
        run.play(5);
        const Point entry = run.center(fly);
        QVERIFY(run.isShown(fly));
        QVERIFY(entry.x < 50 || entry.x > 590);
        run.play(30);
        QVERIFY(run.center(fly) != entry);
    }

    void goesHomeWhenTheGameStartsAgain()
    {
        LibraryMovie set;
        const Channel fly = placeFly(set, {{"pSpeed", {1}}, {"pWander", {0}}});
        const Channel button = set.place(set.use("Start Again"));
        set.attach(button, "Reset Score");
        set.attach(button, "Send Message on Stage Click", {{"pMessage", {Literal::Symbol{"resetScore"}}}});
        Rehearsal run(set.movie());
        const auto distance = [&] { return qHypot(run.center(fly).x - home.x, run.center(fly).y - home.y); };
        run.play(60);
        QVERIFY(distance() > 58);
        run.click({600, 400});
        QVERIFY(distance() < 2);
    }
};

FOOTLIGHT_TEST(RandomMovementTest)

} // namespace footlight::tests

#include "RandomMovementTest.moc"
