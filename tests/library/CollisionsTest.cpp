#include "model/motion/Grid.h"
#include "tests/library/WorldMovie.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QTest>

namespace footlight::tests::kit {

/// Solids and movers, in any order of channels and at any speed.
class CollisionsTest : public QObject {
    Q_OBJECT

    /// The channels of a scene's parts, which were made in this order.
    static std::vector<Channel> build(const std::vector<std::function<Channel()>>& parts, const std::vector<int>& order)
    {
        std::vector<Channel> channels(parts.size());
        for (const int index : order)
            channels[index] = parts[index]();

        return channels;
    }

    static void addBothOrders()
    {
        QTest::addColumn<bool>("isHeroFirst");
        QTest::newRow("hero first") << true;
        QTest::newRow("hero last") << false;
    }

private slots:
    void noMoverGetsIntoOrThroughASolid()
    {
        QRandomGenerator random(19);
        for (int scene = 0; scene < 24; ++scene) {
            // A closed pen with thin walls, and things in it. The movers begin in a clear strip along its top.
            std::vector<Rect> walls{{40, 80, 600, 82}, {40, 440, 600, 442}, {38, 80, 40, 442}, {600, 80, 602, 442}};
            for (int count = 0; count < 8; ++count)
                walls.push_back(Rect::at({random.bounded(60, 520), random.bounded(130, 400)},
                                         {random.bounded(1, 70), random.bounded(1, 40)}));
            Level* level = nullptr;
            std::vector<std::function<Channel()>> parts;
            parts.reserve(std::size(walls));
            for (const Rect& wall : walls)
                parts.emplace_back([&level, wall] { return level->box(wall, "Solid"); });
            for (int mover = 0; mover < 4; ++mover) {
                const double speed = std::array{0.7, 9.0, 60.0, 900.0}.at(random.bounded(4));
                parts.emplace_back([&level, mover, speed, angle = random.bounded(360), size = random.bounded(2, 30)] {
                    const Channel channel = level->box(Rect::at({70 + 130 * mover, 90}, {size, size}), "Bounce",
                                                       {{"pEdges", word("noEdge")}});
                    level->attach(channel, "Vector Motion",
                                  {{"pDirection", word("atTheAngle")}, {"pAngle", {angle}}, {"pSpeed", {speed}}});
                    if (mover == 0)
                        level->attach(channel, "Gravity and Jump");
                    return channel;
                });
            }

            std::vector<int> order(parts.size());
            std::iota(order.begin(), order.end(), 0);
            std::array<std::vector<Rect>, 2> paths;
            for (std::vector<Rect>& path : paths) {
                Level made;
                level = &made;
                std::ranges::shuffle(order, random);
                const std::vector<Channel> channels = build(parts, order);
                LevelRehearsal run(made.movie());
                for (int frame = 0; frame < 40; ++frame) {
                    run.play();
                    for (const Channel mover : std::span(channels).last(4)) {
                        const Rect rect = path.emplace_back(run.inWorld(mover));
                        QVERIFY2((Rect{40, 82, 600, 440}).contains(rect), qPrintable(QString("scene %1").arg(scene)));
                        QVERIFY2(std::ranges::none_of(walls, [&](const Rect& wall) { return wall.overlaps(rect); }),
                                 qPrintable(QString("scene %1").arg(scene)));
                    }
                }
            }
            QCOMPARE(paths[0], paths[1]);
            QVERIFY(paths[0].front() != paths[0][paths[0].size() - 4]);
        }
    }

    void theGridFindsEachPairThatMeetsOnce()
    {
        QRandomGenerator random(5);
        for (int round = 0; round < 20; ++round) {
            std::vector<RectF> boxes;
            for (int count = random.bounded(200); count > 0; --count) {
                const double side = random.bounded(random.bounded(20) == 0 ? 900.0 : 20.0);
                const PointF corner{random.bounded(300.0) - 150, random.bounded(300.0) - 150};
                boxes.push_back({corner.x, corner.y, corner.x + side, corner.y + side});
            }
            std::vector<std::pair<std::size_t, std::size_t>> expected;
            for (std::size_t lower = 0; lower < boxes.size(); ++lower) {
                for (std::size_t higher = lower + 1; higher < boxes.size(); ++higher) {
                    if (boxes[lower].meets(boxes[higher]))
                        expected.emplace_back(lower, higher);
                }
            }
            decltype(expected) found;
            motion::Grid(boxes).forEachPair(
                [&](std::size_t lower, std::size_t higher) { found.emplace_back(lower, higher); });
            std::ranges::sort(found);
            QVERIFY(found == expected);
        }
    }

    void aLiftTakesAHeroFromALedgeAndNeverLags_data() { addBothOrders(); }
    void aLiftTakesAHeroFromALedgeAndNeverLags()
    {
        QFETCH(bool, isHeroFirst);
        Level level;
        const auto addHero = [&] { return level.box({190, 260, 210, 300}, "Gravity and Jump"); };
        const Channel first = isHeroFirst ? addHero() : 0;
        level.box({100, 300, 200, 310}, "Solid");
        const Channel lift = level.box({200, 380, 300, 390}, "Solid", {{"pKind", word("platform")}});
        level.attach(lift, "Vector Motion", {{"pDirection", word("up")}, {"pSpeed", {13.0}}});
        const Channel hero = isHeroFirst ? first : addHero();
        LevelRehearsal run(level.movie());
        run.play(7);
        for (int frame = 0; frame < 10; ++frame) {
            QCOMPARE(run.inWorld(hero).bottom, run.inWorld(lift).top);
            run.play();
        }
    }

    void aMovingWallPushesAndThenCrushes_data() { addBothOrders(); }
    void aMovingWallPushesAndThenCrushes()
    {
        QFETCH(bool, isHeroFirst);
        Level level;
        const Channel first = isHeroFirst ? level.hero({200, 480}) : 0;
        const Channel wall = level.box({100, 400, 104, 480}, "Solid");
        level.attach(wall, "Vector Motion", {{"pDirection", word("right")}, {"pSpeed", {30.0}}});
        const Channel hero = isHeroFirst ? first : level.hero({200, 480});
        level.attach(hero, "Health");
        LevelRehearsal run(level.movie());
        run.play(10);
        QCOMPARE(run.inWorld(hero).left, run.inWorld(wall).right);
        QCOMPARE(run.lives(), 3);
        run.play(12);
        QCOMPARE(run.lives(), 2);
    }

    void turningBesideAWallDoesNotReachIntoIt()
    {
        Level level;
        level.box({200, 280, 230, 480}, "Solid");
        const Channel hero = level.box({232, 440, 272, 480}, "Move with Keys", {{"pFlips", {1}}});
        LevelRehearsal run(level.movie());
        run.play(2);
        run.hold(runtime::keys::left, 5);
        QCOMPARE(run.inWorld(hero), (Rect{230, 440, 270, 480}));
    }

    void aFastShotHitsAThinTarget()
    {
        for (int y = 100; y < 140; y += 7) {
            Level level;
            const Channel ship = level.put("Spaceship", {320, 440});
            const Channel shot = level.put("Shot", {20, 200});
            level.attach(ship, "Shoot", {{"pSpeed", {120}}});
            level.box({260, y, 380, y + 2}, "Catchable", {{"pCatcher", level.spriteIn(shot)}, {"pRespawn", {0}}});
            LevelRehearsal run(level.movie());
            run.play();
            run.tap(U' ');
            run.play(8);
            QCOMPARE(run.score(), 1);
        }
    }

    void diagonalSpeedIsTheSpeed()
    {
        Level level;
        const Channel ball
            = level.box({0, 0, 10, 10}, "Move with Keys", {{"pAxes", word("everyWay")}, {"pSpeed", {1}}});
        LevelRehearsal run(level.movie());
        run.press(runtime::keys::right);
        run.hold(runtime::keys::down, 100);
        QCOMPARE(run.inWorld(ball).topLeft(), (Point{71, 71}));
    }

    void aTurnedSolidIsASlope()
    {
        Level level;
        const Channel ramp = level.box({200, 480, 600, 490}, "Solid");
        level.edit(ramp, [](movie::Span& span) { span.keyframes[0].pose.rotation = -30; });
        const Channel hero = level.hero({120, 480}, {{"pRunUpFrames", {1}}});
        LevelRehearsal run(level.movie());
        run.hold(runtime::keys::right, 40);
        run.play(20);
        // Its right foot is 180 along, and it does not slip back.
        QCOMPARE(run.inWorld(hero).right, 380);
        QCOMPARE(run.inWorld(hero).bottom, 480 - 104);
    }

    void aHitShapeTakesThePlaceOfTheRectangle()
    {
        Level level;
        const Channel block = level.box({100, 300, 300, 400}, "Solid");
        level.attach(block, "Hit Shape",
                     {{"pOutline", {Literal::List{{PointF{0, 60}}, {PointF{200, 60}}, {PointF{100, 100}}}}}});
        const Channel hero = level.hero({190, 200});
        level.box({110, 305, 130, 325}, "When Touching", {{"pOther", level.spriteIn(block)}});
        LevelRehearsal run(level.movie());
        run.play(30);
        QCOMPARE(run.inWorld(hero).bottom, 360);
        QCOMPARE(run.score(), 0);
    }

    void copiesBounceOffEachOtherAndOutnumberTheChannels()
    {
        Level level;
        const Channel ball = level.box({0, 100, 4, 104}, "Bounce", {{"pJostles", {1}}});
        level.setFrameScript(
            "on beginSprite me\nrepeat with i = 1 to 1500\ncloneSprite(" + std::to_string(ball)
            + ", point(random(630), random(470)))\nend repeat\nend\non exitFrame me\ngo the frame\nend");
        LevelRehearsal run(level.movie());
        run.play(30);
        const runtime::DisplayList picture = run.simulation().picture();
        const auto isBall = [](const runtime::DisplayItem& item) {
            return item.rect.size() == Size{4, 4} && Rect{0, 0, 640, 480}.contains(item.bounds());
        };
        QCOMPARE(std::ranges::count_if(picture.items, isBall), 1501);

        Level pair;
        const Channel left = pair.box({100, 100, 120, 120}, "Bounce", {{"pJostles", {1}}});
        const Channel right = pair.box({200, 100, 220, 120}, "Bounce", {{"pJostles", {1}}});
        pair.attach(left, "Vector Motion", {{"pDirection", word("right")}});
        pair.attach(right, "Vector Motion", {{"pDirection", word("left")}});
        LevelRehearsal meeting(pair.movie());
        meeting.play(30);
        QVERIFY(meeting.inWorld(left).left < 100 && meeting.inWorld(right).left > 200);
    }
};

FOOTLIGHT_TEST(CollisionsTest)

} // namespace footlight::tests::kit

#include "CollisionsTest.moc"
