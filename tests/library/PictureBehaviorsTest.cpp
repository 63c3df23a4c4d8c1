#include "tests/library/LibraryMovie.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests {

/// Watch Mouse and Alternate Pictures.
class PictureBehaviorsTest : public QObject {
    Q_OBJECT

private slots:
    void eyesWatchThePointer_data()
    {
        QTest::addColumn<QPoint>("pointer");
        QTest::addColumn<QString>("left");
        QTest::addColumn<QString>("right");
        QTest::newRow("up and left") << QPoint(10, 10) << "Eye Left" << "Eye Left";
        QTest::newRow("up and right") << QPoint(600, 10) << "Eye Up" << "Eye Up";
        QTest::newRow("down and right") << QPoint(600, 400) << "Eye Right" << "Eye Right";
        QTest::newRow("down and left") << QPoint(10, 400) << "Eye Down" << "Eye Down";
        QTest::newRow("crossed, above") << QPoint(320, 100) << "Eye Up" << "Eye Left";
        QTest::newRow("crossed, below") << QPoint(320, 300) << "Eye Right" << "Eye Down";
    }

    void eyesWatchThePointer()
    {
        QFETCH(QPoint, pointer);
        LibraryMovie set;
        for (const char* eye : {"Eye Down", "Eye Right", "Eye Up", "Eye Left"})
            set.use(eye);
        for (const int x : {282, 358})
            set.attach(set.place(set.use("Eye Left"), {x, 212}), "Watch Mouse");
        Rehearsal run(set.movie());
        run.play(40);
        run.send({{.point = {pointer.x(), pointer.y()}}});
        QTEST(run.memberName(1), "left");
        QTEST(run.memberName(2), "right");
        QCOMPARE(run.center(1), (Point{282, 212}));
        QCOMPARE(run.simulation().playback().frame(), 1);
    }

    void anEyeWithNoOtherPicturesKeepsItsOwn()
    {
        LibraryMovie set;
        set.use("Monster");
        set.attach(set.place(set.use("Eye Up"), {282, 212}), "Watch Mouse", {{"pDownRight", {}}});
        Rehearsal run(set.movie());
        for (const Point pointer : {Point{0, 0}, Point{600, 400}}) {
            run.send({{.point = pointer}});
            QCOMPARE(run.memberName(1), "Eye Up");
        }
    }

    void alternatesWithTheNextPictureInTheCast()
    {
        LibraryMovie set;
        set.use("Monster");
        const Channel fly = set.place(set.use("Fly"));
        set.use("Fly Flapping");
        set.attach(fly, "Alternate Pictures");
        Rehearsal run(set.movie());
        for (const char* picture : {"Fly", "Fly Flapping", "Fly Flapping", "Fly", "Fly", "Fly Flapping"}) {
            run.play();
            QCOMPARE(run.memberName(fly), picture);
        }
    }
};

FOOTLIGHT_TEST(PictureBehaviorsTest)

} // namespace footlight::tests

#include "PictureBehaviorsTest.moc"
