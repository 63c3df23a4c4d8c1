#include "tests/library/GameKitMovie.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests::kit {

/// The recipes of docs/game-kit.md, each played twice to show that Play Again leaves nothing behind.
class GameKitRecipesTest : public QObject {
    Q_OBJECT

private slots:
    void catcher()
    {
        Game game;
        game.put("Basket", {320, 440}, "Move with Keys");
        const Channel apple = game.put("Apple", {400, 200}, "Catchable");
        game.attach(apple, "Respawn at Edge");
        game.attach(apple, "Vector Motion", {{"pSpeed", {7.0}}});
        game.put("Cloud", {100, 100}, "Countdown Timer", {{"pSeconds", {3}}});
        GameRehearsal run(game.movie());
        for (int round = 0; round < 2; ++round) {
            run.hold(runtime::keys::right, 10);
            QVERIFY(run.playUntil([&] { return !run.isShown(apple); }) > 0);
            QCOMPARE(run.score(), 1);
            QCOMPARE(run.playUntil([&] { return run.isShown(apple); }), 30);
            QVERIFY(run.sprite(apple).bounds().top < 0);
            run.play(10);
            QVERIFY(run.sprite(apple).bounds().top > 0);
            QVERIFY(run.playUntil([&] { return run.frame() == Game::over; }) > 0);
            QCOMPARE(run.score(), 1);
            run.click(Game::playAgain);
            QCOMPARE(run.score(), 0);
        }
    }

    void platformer()
    {
        Game game;
        const Channel hero = game.put("Hero", {100, 300}, "Move with Keys");
        game.attach(hero, "Gravity and Jump", {{"pHasFloor", {0}}});
        game.attach(hero, "Respawn at Edge",
                    {{"pPlace", word("whereItBegan")}, {"pEdge", word("bottom")}, {"pLives", {-1}}});
        game.put("Platform", {100, 400}, "Solid", {{"pKind", word("platform")}});
        const Channel ledge = game.put("Platform", {340, 330}, "Solid", {{"pKind", word("platform")}});
        game.put("Apple", {380, 280}, "Catchable", {{"pCatcher", game.spriteIn(hero)}, {"pRespawn", {0}}});
        game.attach(Game::lives, "When Lives Run Out");
        GameRehearsal run(game.movie());
        for (int round = 0; round < 2; ++round) {
            run.play(15);
            run.hold(runtime::keys::right, 8);
            run.press(runtime::keys::up);
            run.hold(runtime::keys::right, 27);
            run.release(runtime::keys::up);
            run.play(5);
            QCOMPARE(run.sprite(hero).bounds().bottom, run.sprite(ledge).bounds().top);
            QCOMPARE(run.score(), 1);
            run.press(runtime::keys::right);
            QVERIFY(run.playUntil([&] { return run.lives() == 2; }) > 0);
            QCOMPARE(run.center(hero), (Point{100, 300}));
            QVERIFY(run.playUntil([&] { return run.frame() == Game::over; }) > 0);
            run.release(runtime::keys::right);
            run.click(Game::playAgain);
            QCOMPARE(run.lives(), 3);
        }
    }

    void shooter_data()
    {
        QTest::addColumn<bool>("isShotFirst");
        QTest::newRow("the shot looks first") << true;
        QTest::newRow("the enemy looks first") << false;
    }
    void shooter()
    {
        QFETCH(bool, isShotFirst);
        Game game;
        const Channel ship = game.put("Spaceship", {320, 440}, "Move with Keys");
        const Channel shot = game.put("Shot", {20, 200});
        const Channel enemy = game.put("Fly", {320, 60});
        game.attach(ship, "Shoot");
        game.attach(shot, "When Touching",
                    {{"pOther", game.spriteIn(enemy)}, {"pPoints", {0}}, {"pFate", word("vanishes")}});
        game.attach(enemy, "Spawn", {{"pPlace", word("whereItIs")}});
        game.attach(enemy, "Vector Motion");
        game.attach(enemy, "Catchable", {{"pCatcher", game.spriteIn(shot)}});
        game.attach(enemy, "Remove off Stage", {{"pLives", {-1}}});
        game.attach(Game::lives, "When Lives Run Out");
        GameRehearsal run(game.movie());
        for (int round = 0; round < 2; ++round) {
            // Clones take channels, and so get their turns, in the order that they are made.
            run.play(isShotFirst ? 0 : 2);
            run.tap(U' ');
            QVERIFY(run.playUntil([&] { return run.score() == 1; }) > 0);
            run.play(2);
            QCOMPARE(run.count("Shot"), 0);
            QVERIFY(run.count("Fly") <= 1);
            QVERIFY(run.playUntil([&] { return run.frame() == Game::over; }) > 0);
            QCOMPARE(run.score(), 1);
            QCOMPARE(run.count("Fly"), 0);
            run.click(Game::playAgain);
        }
    }

    void batAndBall()
    {
        Game game;
        const Channel bat = game.put("Platform", {320, 450}, "Move with Keys");
        game.attach(bat, "Solid", {{"pKind", word("bat")}});
        const Channel ball = game.put("Ball", {320, 300}, "Vector Motion", {{"pSpeed", {10.0}}});
        game.attach(ball, "Bounce", {{"pEdges", word("allButTheBottom")}});
        game.attach(ball, "Respawn at Edge", {{"pPlace", word("whereItBegan")}, {"pLives", {-1}}});
        for (const int y : {100, 130})
            game.attach(game.put("Brick", {320, y}, "Solid"), "Catchable",
                        {{"pCatcher", game.spriteIn(ball)}, {"pRespawn", {0}}});
        game.attach(Game::score, "When Score Reaches", {{"pScore", {2}}});
        GameRehearsal run(game.movie());
        QVERIFY(run.playUntil([&] { return run.score() == 1; }) > 0);
        run.play(5);
        QCOMPARE(run.count("Brick"), 1);
        QVERIFY(run.playUntil([&] { return run.frame() == Game::over; }) > 0);
        QCOMPARE(run.lives(), 3);

        run.click(Game::playAgain);
        QCOMPARE(run.count("Brick"), 2);
        run.hold(runtime::keys::left, 6);
        run.play(20);
        QVERIFY2(run.center(ball).x > 360, "The bat's right end sends it to the right.");
        run.hold(runtime::keys::left, 30);
        QVERIFY(run.playUntil([&] { return run.lives() == 2; }) > 0);
        QCOMPARE(run.center(ball), (Point{320, 300}));
    }
};

FOOTLIGHT_TEST(GameKitRecipesTest)

} // namespace footlight::tests::kit

#include "GameKitRecipesTest.moc"
