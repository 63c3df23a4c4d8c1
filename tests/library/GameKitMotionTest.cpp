#include "tests/library/GameKitMovie.h"
#include "tests/support/Suite.h"

#include <QTest>

#include <set>

namespace footlight::tests::kit {

/// The game kit's behaviors that move a sprite.
class GameKitMotionTest : public QObject {
    Q_OBJECT

private slots:
    void keysMoveWhileHeldAndStopAtTheEdge()
    {
        Game game;
        const Channel basket = game.put("Basket", {320, 400}, "Move with Keys");
        GameRehearsal run(game.movie());
        run.hold(runtime::keys::right, 5);
        run.hold(runtime::keys::up, 5);
        QCOMPARE(run.center(basket), (Point{360, 400}));
        run.hold(runtime::keys::left, 50);
        QCOMPARE(run.sprite(basket).bounds().left, 0);
        run.click(Game::playAgain);
        QCOMPARE(run.center(basket), (Point{320, 400}));
    }

    void switchingWindowsLeavesNoKeyStuck()
    {
        Game game;
        const Channel basket = game.put("Basket", {320, 400}, "Move with Keys");
        GameRehearsal run(game.movie());
        run.press(runtime::keys::right);
        run.play(2);
        run.send({{GameRehearsal::Kind::FocusLost}});
        run.play(5);
        QCOMPARE(run.center(basket), (Point{336, 400}));
    }

    void otherKeysMoveEveryWayAtOneSpeed()
    {
        Game game;
        const Channel ball = game.put(
            "Ball", {100, 100}, "Move with Keys",
            {{"pAxes", word("everyWay")}, {"pSpeed", {10}}, {"pRightKey", string("d")}, {"pDownKey", string("s")}});
        GameRehearsal run(game.movie());
        run.press(U'd');
        run.hold(U's', 2);
        QCOMPARE(run.center(ball), (Point{114, 114}));
        run.play();
        QCOMPARE(run.center(ball), (Point{124, 114}));
    }

    void aWallStopsTheKeysButAPlatformDoesNot()
    {
        Game game;
        const Channel hero = game.put("Hero", {40, 200}, "Move with Keys", {{"pSpeed", {30}}});
        game.put("Brick", {150, 200}, "Solid", {{"pKind", word("platform")}});
        const Channel wall = game.put("Brick", {300, 200}, "Solid");
        GameRehearsal run(game.movie());
        run.hold(runtime::keys::right, 20);
        QCOMPARE(run.sprite(hero).bounds().right, run.sprite(wall).bounds().left);
    }

    void vectorMotionKeepsFractionsOfAPixel()
    {
        Game game;
        const Channel apple = game.put("Apple", {100, 100}, "Vector Motion");
        const Channel ball = game.put("Ball", {100, 100}, "Vector Motion",
                                      {{"pDirection", word("atTheAngle")}, {"pAngle", {60}}, {"pSpeed", {0.5}}});
        GameRehearsal run(game.movie());
        run.play(40);
        QCOMPARE(run.center(apple), (Point{100, 260}));
        QCOMPARE(run.center(ball), (Point{117, 90}));
    }

    void fallsToTheFloorAndJumpsOnlyFromThere()
    {
        Game game;
        const Channel hero = game.put("Hero", {100, 100}, "Gravity and Jump");
        GameRehearsal run(game.movie());
        run.play(40);
        QCOMPARE(run.sprite(hero).bounds().bottom, 480);
        int highest = 480;
        for (int frame = 0; frame < 20; ++frame) {
            run.tap(runtime::keys::up);
            highest = std::min(highest, run.sprite(hero).bounds().bottom);
        }
        QVERIFY2(std::abs(480 - highest - 120) <= 3, qPrintable(QString::number(highest)));
        run.play(15);
        QCOMPARE(run.sprite(hero).bounds().bottom, 480);
    }

    void jumpsUpThroughAPlatformButNotAWall_data()
    {
        QTest::addColumn<int>("feet");
        QTest::newRow("platform") << 374;
        QTest::newRow("wall") << 480;
    }
    void jumpsUpThroughAPlatformButNotAWall()
    {
        Game game;
        const Channel hero = game.put("Hero", {100, 454}, "Gravity and Jump");
        game.put("Platform", {100, 390}, "Solid", {{"pKind", word(QTest::currentDataTag())}});
        GameRehearsal run(game.movie());
        run.play(2);
        run.tap(runtime::keys::up);
        run.play(40);
        QTEST(run.sprite(hero).bounds().bottom, "feet");
    }

    void ridesAMovingPlatform()
    {
        Game game;
        const Channel hero = game.put("Hero", {200, 300}, "Gravity and Jump");
        const Channel lift = game.put("Platform", {200, 400}, "Solid");
        game.attach(lift, "Vector Motion", {{"pDirection", word("atTheAngle")}, {"pAngle", {45}}, {"pSpeed", {2.83}}});
        GameRehearsal run(game.movie());
        run.play(20);
        const Point seat = run.center(hero) - run.center(lift);
        run.play(50);
        QCOMPARE(run.center(hero) - run.center(lift), seat);
        QVERIFY(std::abs(run.sprite(hero).bounds().bottom - run.sprite(lift).bounds().top) <= 2);
    }

    void bouncesRoundTheStageByItself()
    {
        Game game;
        const Channel ball = game.put("Ball", {320, 240}, "Bounce", {{"pSpeed", {30}}});
        GameRehearsal run(game.movie());
        run.play();
        Rect reached = run.sprite(ball).bounds();
        for (int frame = 0; frame < 70; ++frame) {
            run.play();
            reached = reached.united(run.sprite(ball).bounds());
        }
        QCOMPARE(reached, (Rect{0, 0, 640, 480}));
    }

    void patrolsBetweenWallsAtVectorMotionsSpeed()
    {
        Game game;
        const Channel guard = game.put("Ball", {300, 200}, "Bounce");
        game.attach(guard, "Vector Motion", {{"pDirection", word("right")}, {"pSpeed", {10.0}}});
        game.put("Brick", {400, 200}, "Solid");
        GameRehearsal run(game.movie());
        run.play(6);
        QCOMPARE(run.center(guard), (Point{355, 200}));
        run.play(3);
        QCOMPARE(run.center(guard), (Point{325, 200}));
    }

    void followsASpriteOrThePointer()
    {
        Game game;
        const Channel hero = game.put("Hero", {400, 500});
        const Channel pet = game.put("Ball", {100, 100}, "Follow Sprite",
                                     {{"pLeader", game.spriteIn(hero)}, {"pSpeed", {10}}, {"pDistance", {50}}});
        const Channel bat
            = game.put("Brick", {100, 300}, "Follow Sprite", {{"pSpeed", {20}}, {"pAxes", word("leftAndRight")}});
        GameRehearsal run(game.movie());
        run.send({{GameRehearsal::Kind::Move, {333, 10}}});
        QCOMPARE(run.center(pet), (Point{106, 108}));
        run.play(60);
        QCOMPARE(run.center(pet), (Point{370, 460}));
        QCOMPARE(run.center(bat), (Point{333, 300}));
    }

    void followsTheNearestCloneRatherThanAHiddenOriginal()
    {
        Game game;
        const Channel apple = game.put("Apple", {100, 100}, "Spawn", {{"pMost", {1}}});
        const Channel fly
            = game.put("Apple", {110, 100}, "Follow Sprite", {{"pLeader", game.spriteIn(apple)}, {"pSpeed", {40}}});
        GameRehearsal run(game.movie());
        run.play(25);
        QCOMPARE(run.center(fly), run.center(fly + 1));
    }

    void wrapsToTheOppositeEdge()
    {
        Game game;
        const Channel ball = game.put("Ball", {630, 100}, "Wrap at Edge");
        game.attach(ball, "Vector Motion", {{"pDirection", word("right")}, {"pSpeed", {10.0}}});
        GameRehearsal run(game.movie());
        run.play(10);
        QCOMPARE(run.center(ball), (Point{730 - 640 - 26, 100}));
    }

    void respawnsAlongTheTopAtRandom()
    {
        Game game;
        const Channel apple = game.put("Apple", {100, -200}, "Respawn at Edge", {{"pPoints", {-1}}});
        game.attach(apple, "Vector Motion", {{"pSpeed", {30.0}}});
        GameRehearsal run(game.movie());
        run.play(20);
        QCOMPARE(run.center(apple), (Point{100, 400}));
        std::set<int> places;
        for (int fall = 1; fall <= 5; ++fall) {
            QVERIFY(run.playUntil([&] { return run.score() == -fall; }) > 0);
            const Rect rect = run.sprite(apple).bounds();
            QVERIFY(rect.top < 0 && rect.left >= 0 && rect.right <= 640);
            places.insert(rect.left);
        }
        QCOMPARE(places.size(), 5U);
    }

    void aSpriteRemovedOffStageCostsOnceAndComesBackWithTheGame()
    {
        Game game;
        const Channel apple = game.put("Apple", {100, 400}, "Vector Motion", {{"pSpeed", {20.0}}});
        game.attach(apple, "Remove off Stage", {{"pLives", {-1}}});
        GameRehearsal run(game.movie());
        run.play(20);
        QVERIFY(!run.isShown(apple));
        QCOMPARE(run.lives(), 2);
        run.click(Game::playAgain);
        QCOMPARE(run.center(apple), (Point{100, 420}));
        QCOMPARE(run.lives(), 3);
    }
};

FOOTLIGHT_TEST(GameKitMotionTest)

} // namespace footlight::tests::kit

#include "GameKitMotionTest.moc"
