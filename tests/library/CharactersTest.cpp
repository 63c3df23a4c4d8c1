#include "tests/library/WorldMovie.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests::kit {

/// The behaviors of the Library's Characters category.
class CharactersTest : public QObject {
    Q_OBJECT

    static constexpr char32_t jumpKey = U' ';

private slots:
    void aHeroGathersSpeedAndStops()
    {
        Level level;
        const Channel hero = level.hero({100, 480});
        LevelRehearsal run(level.movie());
        run.hold(U'd', 10);
        QCOMPARE(run.inWorld(hero).left, 100 + 15 + 6 * 6);
        run.play(10);
        QCOMPARE(run.inWorld(hero).left, 160);
    }

    void aTapIsAHopAndASecondJumpCanBeAllowed()
    {
        Level level;
        const Channel hero = level.hero({100, 480}, {{"pJumps", {2}}});
        LevelRehearsal run(level.movie());
        run.play(3);
        run.press(jumpKey);
        QCOMPARE(run.highestIn(40, hero), 480 - 110);
        run.release(jumpKey);
        run.tap(jumpKey);
        QVERIFY(run.highestIn(40, hero) > 480 - 45);

        int highest = 480;
        for (int press = 0; press < 3; ++press) {
            run.press(jumpKey);
            highest = std::min(highest, run.highestIn(12, hero));
            run.release(jumpKey);
        }
        QVERIFY2(highest < 480 - 210 && highest >= 480 - 221, qPrintable(QString::number(highest)));
    }

    void aLateJumpCountsForAMoment_data()
    {
        QTest::addColumn<int>("framesLate");
        QTest::addColumn<bool>("jumps");
        QTest::newRow("just late") << 2 << true;
        QTest::newRow("too late") << 6 << false;
    }
    void aLateJumpCountsForAMoment()
    {
        QFETCH(int, framesLate);
        Level level;
        level.box({0, 200, 200, 220}, "Solid");
        const Channel hero = level.hero({150, 200});
        LevelRehearsal run(level.movie());
        run.press(runtime::keys::right);
        QVERIFY(run.playUntil([&] { return run.inWorld(hero).left >= 200; }) > 0);
        run.play(framesLate);
        run.press(jumpKey);
        QTEST(run.highestIn(12, hero) < 150, "jumps");
    }

    void anEarlyJumpIsKeptUntilItLands()
    {
        Level level;
        const Channel hero = level.hero({100, 200});
        LevelRehearsal run(level.movie());
        QVERIFY(run.playUntil([&] { return run.inWorld(hero).bottom > 430; }) > 0);
        run.press(jumpKey);
        run.play(4);
        QCOMPARE(run.highestIn(20, hero), 480 - 110);
    }

    void walksOverTileSlopesWithoutLeavingThem()
    {
        Level level;
        level.map({"...../#\\......", "..../###\\.....", "##############"}, {0, 200});
        const Channel hero = level.hero({20, 264});
        LevelRehearsal run(level.movie());
        run.play(2);
        run.press(runtime::keys::right);
        for (int frame = 0; frame < 60; ++frame) {
            run.play();
            const Rect rect = run.inWorld(hero);
            const int ground = 264 - std::clamp(std::min(rect.right - 128, 288 - rect.left), 0, 64);
            QVERIFY2(std::abs(rect.bottom - ground) <= 1, qPrintable(QString::number(frame)));
        }
        QVERIFY(run.inWorld(hero).left > 360);
    }

    void climbsALadderAndDropsThroughAPlatform()
    {
        Level level;
        level.map({".H==", ".H..", ".H..", "####"}, {0, 200});
        const Channel hero = level.hero({38, 296});
        LevelRehearsal run(level.movie());
        run.play(2);
        run.hold(runtime::keys::up, 10);
        run.play(10);
        QCOMPARE(run.inWorld(hero).bottom, 266);
        run.hold(runtime::keys::up, 30);
        run.play(5);
        QCOMPARE(run.inWorld(hero).bottom, 200);
        run.hold(runtime::keys::down, 40);
        QCOMPARE(run.inWorld(hero).bottom, 296);
        run.hold(runtime::keys::up, 40);
        run.hold(runtime::keys::right, 8);
        run.play(6);
        QCOMPARE(run.inWorld(hero).bottom, 200);
        run.press(runtime::keys::down);
        run.tap(jumpKey);
        run.play(20);
        QCOMPARE(run.inWorld(hero).bottom, 296);
    }

    void aClipChoosesItsAnimationAndFacing_data()
    {
        QTest::addColumn<QString>("moving");
        QTest::newRow("Platformer") << "walk";
        QTest::newRow("Top-Down") << "walk left";
    }
    void aClipChoosesItsAnimationAndFacing()
    {
        QFETCH(QString, moving);
        Level level;
        movie::Span part{.end = 4};
        part.keyframes[0].pose = {level.use("Hero"), Point{20, 20}};
        movie::Clip clip = movie::Clip::of({part}, {40, 40});
        QVERIFY(clip.score.setSettings({.markers = {{1, "idle"}, {2, "walk"}, {3, "walk left"}, {4, "jump"}}}));
        const Channel hero = level.place(level.add({.content = clip}), {300, 460}, 1);
        level.attach(hero, QTest::currentDataTag());
        LevelRehearsal run(level.movie());
        const auto playing
            = [&] { return QString::fromStdString(runtime::spritesOf(run.vm()).momentOf(hero).marker->name); };
        run.play(3);
        run.hold(runtime::keys::left, 3);
        QCOMPARE(playing(), moving);
        QCOMPARE(run.sprite(hero).transform.m11 < 0, moving == "walk");
        run.play(3);
        QCOMPARE(playing(), "idle");
    }

    void topDownSlidesAlongWallsAtOneSpeed()
    {
        Level level;
        level.box({200, 0, 210, 480}, "Solid");
        const Channel hero = level.box({100, 100, 120, 120}, "Top-Down", {{"pRunUpFrames", {1}}});
        LevelRehearsal run(level.movie());
        run.press(runtime::keys::right);
        run.hold(runtime::keys::down, 40);
        QCOMPARE(run.inWorld(hero).topLeft(), (Point{180, 241}));
    }

    void anEnemyDoesNotJumpWithTheHero()
    {
        Level level;
        const Channel enemy = level.box({300, 440, 340, 480}, "Gravity and Jump");
        const Channel hero = level.box({100, 440, 140, 480}, "Gravity and Jump");
        level.attach(hero, "Move with Keys");
        LevelRehearsal run(level.movie());
        run.play(3);
        run.tap(runtime::keys::up);
        run.play(5);
        QVERIFY(run.inWorld(hero).bottom < 430);
        QCOMPARE(run.inWorld(enemy).bottom, 480);
    }

    void patrolTurnsAtWallsAndLedgesButNotAtSlopes()
    {
        Level level;
        level.map({"#....../#\\.....", "#############..", "###############"}, {0, 200});
        const Channel guard = level.box({100, 212, 130, 232}, "Patrol", {{"pSpeed", {4.0}}, {"pFlips", {0}}});
        LevelRehearsal run(level.movie());
        run.play();
        Rect reached = run.inWorld(guard);
        for (int frame = 0; frame < 250; ++frame) {
            run.play();
            reached = reached.united(run.inWorld(guard));
        }
        QCOMPARE(reached.left, 32);
        QCOMPARE(reached.top, 180);
        QCOMPARE(reached.bottom, 232);
        QVERIFY(std::abs(reached.right - 13 * 32) <= 4);
    }

    void chaseFindsTheWayOutOfADeadEnd()
    {
        Level level;
        level.map({"..........", "..#####...", "......#...", "......#...", "..#####...", ".........."}, {0, 100});
        const Channel hero = level.box({260, 190, 280, 210}, "Top-Down");
        const Channel hunter = level.box({150, 185, 174, 209}, "Chase", {{"pSpeed", {4.0}}});
        LevelRehearsal run(level.movie());
        QVERIFY(
            run.playUntil(
                [&] { return run.inWorld(hunter).overlaps(run.inWorld(hero)) && !run.inWorld(hero).isEmpty(); }, 200)
            > 50);
    }

    void seenFromAboveAChaserHurtsFromBelowAndThenGoesHome()
    {
        Level level;
        level.box({100, 100, 120, 120}, "Top-Down");
        const Channel hunter = level.box({100, 300, 120, 320}, "Chase");
        level.attach(hunter, "Hurts");
        LevelRehearsal run(level.movie());
        QVERIFY(run.playUntil([&] { return run.lives() == 2; }, 100) > 0);
        QVERIFY(run.isShown(hunter));
        QCOMPARE_GT(run.inWorld(hunter).top, 290);
        QCOMPARE(run.score(), 0);
    }

    void aLiftFollowsItsPathWithItsRider()
    {
        Level level;
        const Channel lift = level.box({100, 300, 200, 310}, "Solid");
        level.attach(
            lift, "Follow Path",
            {{"pSpeed", {5.0}}, {"pPath", {Literal::List{{PointF{0, 0}}, {PointF{100, 0}}, {PointF{100, -50}}}}}});
        const Channel hero = level.hero({140, 300});
        LevelRehearsal run(level.movie());
        run.play(30);
        QCOMPARE(run.inWorld(lift).topLeft(), (Point{200, 250}));
        const Point seat = run.inWorld(hero).topLeft() - run.inWorld(lift).topLeft();
        run.play(30);
        QCOMPARE(run.inWorld(lift).topLeft(), (Point{100, 300}));
        QCOMPARE(run.inWorld(hero).topLeft() - run.inWorld(lift).topLeft(), seat);
    }

    void aHitKnocksBackAndLeavesAMomentOfSafety()
    {
        Level level;
        const Channel hero = level.hero({100, 480});
        level.attach(hero, "Health", {{"pMost", {2}}});
        level.box({200, 440, 240, 480}, "Hurts");
        LevelRehearsal run(level.movie());
        const auto health = [&] { return runtime::spritesOf(run.vm()).at(hero).state.staging.gauge; };
        run.press(runtime::keys::right);
        QVERIFY(run.playUntil([&] { return health() == 0.5; }) > 0);
        run.release(runtime::keys::right);
        run.play(12);
        QVERIFY(run.inWorld(hero).right < 185);
        run.hold(runtime::keys::right, 8);
        run.play(15);
        QVERIFY(run.inWorld(hero).right > 200);
        QCOMPARE(health(), 0.5);
        run.play(15);
        QCOMPARE(run.lives(), 2);
        QCOMPARE(health(), 1.0);
        QCOMPARE(run.inWorld(hero).left, 100);
    }

    void hurtingTilesHurt()
    {
        Level level;
        level.map({"....^^..", "########"}, {0, 200});
        level.attach(level.hero({20, 232}), "Health", {{"pMost", {1}}});
        LevelRehearsal run(level.movie());
        run.hold(runtime::keys::right, 12);
        QCOMPARE(run.lives(), 3);
        run.hold(runtime::keys::right, 12);
        QCOMPARE(run.lives(), 2);
    }

    void aStompDefeatsAndBounces()
    {
        Level level;
        const Channel enemy = level.box({90, 470, 130, 480}, "Hurts");
        const Channel hero = level.hero({100, 60});
        LevelRehearsal run(level.movie());
        QVERIFY(run.playUntil([&] { return run.score() == 1; }) > 0);
        QVERIFY(run.highestIn(20, hero) < 420);
        QVERIFY(!run.isShown(enemy));
        QCOMPARE(run.lives(), 3);
        run.click(Game::playAgain);
        QVERIFY(run.isShown(enemy));
    }
};

FOOTLIGHT_TEST(CharactersTest)

} // namespace footlight::tests::kit

#include "CharactersTest.moc"
