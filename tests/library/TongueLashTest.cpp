#include "tests/library/LibraryMovie.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QTest>

namespace footlight::tests {

class TongueLashTest : public QObject {
    Q_OBJECT

    static Rect reaching(Point tip, Point origin = mouth)
    {
        return Rect{origin.x, origin.y, tip.x, tip.y}.normalized();
    }

private slots:
    void goesOutAndBackInEvenSteps()
    {
        LibraryMovie set;
        const Channel tongue = set.placeTongue();
        Rehearsal run(set.movie());
        run.play(2);
        QVERIFY(!run.isShown(tongue));

        run.simulation().click({350, 340});
        for (const Point tip : std::initializer_list<Point>{{326, 308},
                                                            {332, 316},
                                                            {338, 324},
                                                            {344, 332},
                                                            {350, 340},
                                                            {344, 332},
                                                            {338, 324},
                                                            {332, 316},
                                                            {326, 308}}) {
            run.play();
            QCOMPARE(run.sprite(tongue).bounds(), reaching(tip));
        }
        run.play();
        QVERIFY(!run.isShown(tongue));
    }

    void slurpsOnce()
    {
        LibraryMovie set;
        set.use("gulp");
        set.use("slurp");
        set.placeTongue();
        Rehearsal run(set.movie());
        run.play(3);
        QCOMPARE(run.loudFrames(), 0);
        run.click({350, 340});
        run.play(40);
        // The sound lasts 0.3 seconds, which is nine frames and perhaps a little of a tenth.
        QVERIFY2(run.loudFrames() == 9 || run.loudFrames() == 10, QByteArray::number(run.loudFrames()));
    }

    void showsTheLineThatSlopesTheRightWay()
    {
        LibraryMovie set;
        const Channel tongue = set.placeTongue({{"pRightSloping", {set.addLine(movie::LineDirection::Rising)}}});
        Rehearsal run(set.movie());
        const std::pair<Point, QString> lashes[]
            = {{{400, 100}, "slash"}, {{100, 100}, "backslash"}, {{100, 400}, "slash"}, {{353, 344}, "backslash"}};
        for (const auto& [target, line] : lashes) {
            run.click(target);
            run.play(4);
            QCOMPARE(run.sprite(tongue).bounds(), reaching(target));
            QCOMPARE(run.memberName(tongue), line);
        }
    }

    void reachesAnyClickExactlyWithOneLine()
    {
        QRandomGenerator random(1);
        for (int speed = 1; speed <= 10; ++speed) {
            const Point origin{random.bounded(640), random.bounded(480)};
            LibraryMovie set;
            const Channel tongue
                = set.placeTongue({{"pSpeed", {speed}}, {"pOriginH", {origin.x}}, {"pOriginV", {origin.y}}});
            Rehearsal run(set.movie());
            for (int lash = 0; lash < 8; ++lash) {
                const Point target{random.bounded(640), random.bounded(480)};
                run.click(target);
                run.play(speed - 1);
                const runtime::DisplayItem line = run.sprite(tongue);
                QCOMPARE(line.bounds(), reaching(target, origin));
                QCOMPARE(line.member->as<movie::Shape>()->lineDirection == movie::LineDirection::Rising,
                         (target.x - origin.x) * (target.y - origin.y) < 0);
            }
        }
    }

    void lashesStraightUpAndOverTheMonster()
    {
        LibraryMovie set;
        set.place(set.use("Monster"), {320, 240});
        const Channel tongue = set.placeTongue({{"pSpeed", {1}}});
        Rehearsal run(set.movie());
        for (const Point target : {Point{320, 20}, Point{260, 300}, mouth}) {
            run.click(target);
            QCOMPARE(run.sprite(tongue).bounds(), reaching(target));
        }
    }

    void restartsFromTheMouthInMidLash()
    {
        LibraryMovie set;
        const Channel tongue = set.placeTongue();
        Rehearsal run(set.movie());
        run.click({620, 400});
        run.play(2);
        run.click({220, 200});
        QCOMPARE(run.sprite(tongue).bounds(), reaching({300, 280}));
        run.play(9);
        QVERIFY(!run.isShown(tongue));
    }

    void goesFasterAsTheScoreRises_data()
    {
        QTest::addColumn<int>("isOn");
        QTest::addColumn<int>("score");
        QTest::addColumn<int>("steps");
        QTest::newRow("off") << 0 << 10 << 5;
        QTest::newRow("too few points") << 1 << 4 << 5;
        QTest::newRow("ten points") << 1 << 10 << 3;
        QTest::newRow("never under one frame") << 1 << 500 << 1;
        QTest::newRow("never slower") << 1 << -20 << 5;
    }

    void goesFasterAsTheScoreRises()
    {
        QFETCH(int, isOn);
        QFETCH(int, score);
        QFETCH(int, steps);
        LibraryMovie set;
        set.setFrameScript("global gScore\non beginSprite\ngScore = " + std::to_string(score) + "\nend");
        const Channel tongue = set.placeTongue({{"pFasterWithScore", {isOn}}});
        Rehearsal run(set.movie());
        run.click(mouth + Point{60, 60});
        QCOMPARE(run.sprite(tongue).rect.width(), 60 / steps);
    }

    void takesATargetFromItsMessage()
    {
        LibraryMovie set;
        set.setFrameScript("on enterFrame\nsendAllSprites(#tongueLash, point(10, 20))\nend");
        const Channel tongue = set.placeTongue({{"pSpeed", {1}}});
        Rehearsal run(set.movie());
        run.play();
        QCOMPARE(run.sprite(tongue).bounds(), reaching({10, 20}));
    }

    void aClickReachesOtherSpritesOnlyWhenAskedTo()
    {
        for (const int toAll : {0, 1}) {
            LibraryMovie set;
            const MemberId line = set.addLine(movie::LineDirection::Falling);
            const Channel sender = set.place(line);
            const Channel other = set.place(line);
            set.attach(sender, "Tongue Lash");
            set.attach(other, "Tongue Lash");
            set.attach(sender, "Send Message on Stage Click", {{"pToAllSprites", {toAll}}});
            Rehearsal run(set.movie());
            run.click({500, 400});
            QVERIFY(run.isShown(sender));
            QCOMPARE(run.isShown(other), toAll == 1);
        }
    }

    void aTypedMessageIsSentInsteadOfTheChosenOne()
    {
        LibraryMovie set;
        const Channel tongue = set.place(set.addLine(movie::LineDirection::Falling));
        set.attach(tongue, "Tongue Lash");
        set.attach(tongue, "Send Message on Stage Click",
                   {{"pMessage", {Literal::Symbol{"respawn"}}}, {"pOwnMessage", {Literal::Symbol{"tongueLash"}}}});
        Rehearsal run(set.movie());
        run.click({500, 400});
        QVERIFY(run.isShown(tongue));
    }

    void aPictureRidesOnTheTip()
    {
        LibraryMovie set;
        set.placeTongue();
        const Channel tip = set.place(set.use("Tongue Tip"));
        set.attach(tip, "Follow Tongue Tip");
        Rehearsal run(set.movie());
        run.play();
        QVERIFY(!run.isShown(tip));
        run.click({350, 340});
        QCOMPARE(run.center(tip), (Point{326, 308}));
        run.play(9);
        QVERIFY(!run.isShown(tip));
    }
};

FOOTLIGHT_TEST(TongueLashTest)

} // namespace footlight::tests

#include "TongueLashTest.moc"
