#include "tests/library/GameKitMovie.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests::kit {

/// The game kit's behaviors that keep count, make clones and end the game.
class GameKitRulesTest : public QObject {
    Q_OBJECT

    static void addPointKey(Game& game)
    {
        game.put("Ball", {50, 300}, "When-Then", {{"pKey", string("p")}, {"pThen", word("addPoints")}});
    }

private slots:
    void touchingActsOnceForEachContact()
    {
        Game game;
        const Channel hero = game.put("Hero", {100, 200}, "Move with Keys");
        game.put("Apple", {200, 200}, "When Touching",
                 {{"pOther", game.spriteIn(hero)}, {"pPoints", {5}}, {"pLives", {-1}}, {"pSound", {game.use("pop")}}});
        GameRehearsal run(game.movie());
        run.play(3);
        QCOMPARE(run.loudFrames(), 0);
        run.hold(runtime::keys::right, 25);
        QCOMPARE(run.score(), 5);
        run.hold(runtime::keys::left, 25);
        QCOMPARE(run.score(), 10);
        QCOMPARE(run.lives(), 1);
        QVERIFY(run.loudFrames() > 0);
    }

    void standingOnASolidIsOneContact()
    {
        Game game;
        const Channel hero = game.put("Hero", {100, 300}, "Gravity and Jump");
        game.attach(game.put("Platform", {100, 400}, "Solid"), "When Touching", {{"pOther", game.spriteIn(hero)}});
        GameRehearsal run(game.movie());
        run.play(30);
        QCOMPARE(run.score(), 1);
        run.tap(runtime::keys::up);
        run.play(40);
        QCOMPARE(run.score(), 2);
    }

    void eachOverlappingCloneIsAContact()
    {
        Game game;
        const Channel apple = game.put("Apple", {200, 200}, "Spawn",
                                       {{"pPlace", word("whereItIs")}, {"pSeconds", {0.1}}, {"pMost", {4}}});
        game.put("Basket", {200, 200}, "When Touching", {{"pOther", game.spriteIn(apple)}});
        GameRehearsal run(game.movie());
        run.play(30);
        QCOMPARE(run.count("Apple"), 4);
        QCOMPARE(run.score(), 4);
    }

    void spawnedClonesPassThroughAndGoWithTheGame()
    {
        Game game;
        const Channel apple
            = game.put("Apple", {200, 200}, "Spawn", {{"pPlace", word("alongTheTop")}, {"pSeconds", {0.5}}});
        game.attach(apple, "Vector Motion", {{"pSpeed", {12.0}}});
        game.attach(apple, "Remove off Stage", {{"pPoints", {1}}});
        game.attach(apple, "Catchable");
        GameRehearsal run(game.movie());
        run.play(100);
        QVERIFY(!run.isShown(apple));
        QCOMPARE(run.count("Apple"), 3);
        QCOMPARE(run.score(), 4);
        run.click(Game::playAgain);
        QVERIFY(!run.isShown(apple));
        QCOMPARE(run.count("Apple"), 1);
    }

    void shotsFlyAtTheirPaceAndAreClearedAway()
    {
        Game game;
        const Channel shot = game.put("Shot", {50, 200});
        game.put("Spaceship", {320, 400}, "Shoot");
        GameRehearsal run(game.movie());
        run.play();
        QCOMPARE(run.count("Shot"), 0);
        run.tap(U' ');
        run.play(9);
        QVERIFY(!run.isShown(shot));
        QCOMPARE(run.showing("Shot"), std::vector{Rect::at({311, 271}, {18, 18})});
        run.hold(U' ', 17);
        QCOMPARE(run.count("Shot"), 4);
        run.play(40);
        QCOMPARE(run.count("Shot"), 0);
    }

    void aShotWithVectorMotionGoesTheWayTheShooterFaces()
    {
        Game game;
        game.put("Shot", {50, 200}, "Vector Motion", {{"pSpeed", {5.0}}});
        const Channel hero = game.put("Hero", {328, 400}, "Shoot", {{"pDirection", word("theWayItFaces")}});
        game.attach(hero, "Move with Keys", {{"pFlips", {1}}});
        GameRehearsal run(game.movie());
        run.hold(runtime::keys::left, 1);
        run.tap(U' ');
        run.play(9);
        QCOMPARE(run.center(hero + 1), (Point{270, 400}));
    }

    void livesShowAsARowOfPictures()
    {
        LibraryMovie set;
        const Channel heart = set.place(set.use("Heart"), {30, 30});
        set.attach(heart, "Lives Display", {{"pLives", {4}}});
        const Channel button = set.place(set.use("Start Again"), Game::playAgain);
        set.attach(button, "Reset Score");
        set.attach(button, "When-Then", {{"pThen", word("addLives")}, {"pAmount", {-3}}});
        GameRehearsal run(set.movie());
        run.play();
        QCOMPARE(run.count("Heart"), 4);
        QCOMPARE(run.showing("Heart").back().left, 13 + 3 * 38);
        run.tap(U' ');
        QCOMPARE(run.count("Heart"), 1);
        run.tap(U' ');
        QCOMPARE(run.count("Heart"), 0);
        run.click(Game::playAgain);
        QCOMPARE(run.count("Heart"), 4);
    }

    void theCountdownTakesRealSeconds_data()
    {
        QTest::addColumn<int>("tempo");
        for (const int tempo : {10, 30, 60})
            QTest::addRow("%d", tempo) << tempo;
    }
    void theCountdownTakesRealSeconds()
    {
        QFETCH(int, tempo);
        Game game;
        const Channel clock = game.place(game.addText());
        game.attach(clock, "Countdown Timer", {{"pSeconds", {3}}});
        movie::Settings settings = game.movie().settings();
        settings.tempo = tempo;
        GameRehearsal run(*game.movie().withSettings(settings));
        for (int round = 0; round < 2; ++round) {
            const double start = run.seconds();
            run.play(tempo * 3 / 2);
            QCOMPARE(run.text(clock), "Time: 2");
            QVERIFY(run.playUntil([&] { return run.frame() == Game::over; }) > 0);
            QVERIFY(std::abs(run.seconds() - start - 3) <= 1.01 / tempo);
            QCOMPARE(run.text(clock), "Time: 0");
            run.click(Game::playAgain);
            QCOMPARE(run.text(clock), "Time: 3");
        }
    }

    void theCountdownTakesMoreTimeAndSendsItsMessageOnce()
    {
        Game game;
        const Channel ball
            = game.put("Ball", {50, 300}, "Countdown Timer",
                       {{"pSeconds", {1}}, {"pAction", word("sendMessage")}, {"pMessage", word("timeIsUp")}});
        game.attach(ball, "When-Then", {{"pThen", word("sendMessage")}, {"pMessage", word("addTime")}});
        game.attach(ball, "When-Then",
                    {{"pWhen", word("aMessageComes")}, {"pHeard", word("timeIsUp")}, {"pThen", word("addPoints")}});
        GameRehearsal run(game.movie());
        run.tap(U' ');
        run.play(175);
        QCOMPARE(run.score(), 0);
        run.play(30);
        QCOMPARE(run.score(), 1);
    }

    void reachingTheScoreEndsEachGameAfterItsDelay()
    {
        Game game;
        addPointKey(game);
        game.attach(Game::score, "When Score Reaches", {{"pScore", {2}}, {"pDelay", {0.5}}});
        GameRehearsal run(game.movie());
        for (int round = 0; round < 2; ++round) {
            run.tap(U'p');
            run.play(20);
            run.tap(U'p');
            run.play(13);
            QCOMPARE(run.frame(), 1);
            run.play(5);
            QCOMPARE(run.frame(), Game::over);
            run.click(Game::playAgain);
            QCOMPARE(run.frame(), 1);
        }
    }

    void livesBeginAtThreeWithoutADisplay()
    {
        LibraryMovie set;
        set.addScene("Play");
        set.addScene("Over");
        const Channel ball = set.place(set.use("Ball"));
        set.attach(ball, "When-Then", {{"pThen", word("addLives")}, {"pAmount", {-1}}});
        set.attach(ball, "When Lives Run Out");
        GameRehearsal run(set.movie());
        for (int life = 0; life < 3; ++life) {
            QCOMPARE(run.frame(), 1);
            run.tap(U' ');
        }
        QCOMPARE(run.frame(), Game::over);
    }

    void aLostGameStartsOverWithoutResetScore()
    {
        Game set;
        const Channel ball = set.put("Ball", {100, 300}, "When-Then", {{"pThen", word("addLives")}, {"pAmount", {-1}}});
        set.attach(ball, "When-Then", {{"pThen", word("addPoints")}});
        set.attach(ball, "When Lives Run Out");
        set.attach(set.place(set.use("Apple"), {300, 400}), "Jump to Marker Button", {{"pMarker", string("Play")}});
        GameRehearsal run(set.movie());
        for (int game = 0; game < 2; ++game) {
            run.play(20);
            QCOMPARE(run.lives(), 3);
            for (int life = 0; life < 3; ++life) {
                QCOMPARE(run.frame(), 1);
                run.tap(U' ');
            }
            run.play(20);
            QCOMPARE(run.frame(), Game::over);
            QCOMPARE(run.score(), 3);
            run.click({300, 400});
        }
    }

    void aQuickTapScoresBeforeItsButtonJumps()
    {
        Game set;
        const Channel ball
            = set.put("Ball", {100, 300}, "When-Then", {{"pWhen", word("itIsClicked")}, {"pThen", word("addPoints")}});
        set.attach(ball, "Jump to Marker Button");
        GameRehearsal run(set.movie());
        run.play();
        run.click({100, 300});
        QCOMPARE(run.frame(), Game::over);
        QCOMPARE(run.score(), 1);
    }

    void whenThenHearsEachTrigger_data()
    {
        QTest::addColumn<int>("times");
        QTest::newRow("aKeyIsPressed") << 2;
        QTest::newRow("itIsClicked") << 1;
        QTest::newRow("itTouchesTheSprite") << 1;
        QTest::newRow("aMessageComes") << 2;
        QTest::newRow("afterSomeSeconds") << 1;
        QTest::newRow("everyFewSeconds") << 3;
        QTest::newRow("theSpriteBegins") << 1;
    }
    void whenThenHearsEachTrigger()
    {
        Game game;
        const Channel apple = game.put("Apple", {200, 100}, "Vector Motion");
        game.attach(apple, "When-Then", {{"pThen", word("sendMessage")}, {"pMessage", word("ring")}});
        game.put("Basket", {200, 200}, "When-Then",
                 {{"pWhen", word(QTest::currentDataTag())},
                  {"pOther", game.spriteIn(apple)},
                  {"pHeard", word("ring")},
                  {"pSeconds", {0.5}},
                  {"pThen", word("addPoints")}});
        GameRehearsal run(game.movie());
        run.tap(U'x');
        run.tap(U' ');
        run.press(U' ');
        run.hold(U' ', 1); // The key repeats.
        run.click({200, 200});
        run.click({400, 200});
        run.play(45);
        QTEST(run.score(), "times");
    }

    void whenThenShowsHidesSoundsAndJumps()
    {
        Game game;
        const Channel prize = game.put("Apple", {200, 100});
        const Channel rules = game.put("Ball", {50, 300}, "When-Then");
        game.attach(rules, "When-Then",
                    {{"pKey", string("s")},
                     {"pThen", word("show")},
                     {"pTarget", game.spriteIn(prize)},
                     {"pStartsHidden", {1}}});
        game.attach(rules, "When-Then",
                    {{"pKey", string("h")}, {"pThen", word("hide")}, {"pTarget", game.spriteIn(prize)}});
        game.attach(rules, "When-Then",
                    {{"pKey", string("n")}, {"pThen", word("playSound")}, {"pSound", {game.use("pop")}}});
        game.attach(rules, "When-Then", {{"pKey", string("g")}, {"pThen", word("goToMarker")}});
        GameRehearsal run(game.movie());
        run.tap(U' ');
        QVERIFY(!run.isShown(rules) && !run.isShown(prize));
        run.tap(U's');
        QVERIFY(run.isShown(prize));
        run.tap(U'h');
        QVERIFY(!run.isShown(prize));
        QCOMPARE(run.loudFrames(), 0);
        run.tap(U'n');
        run.play(2);
        QVERIFY(run.loudFrames() > 0);
        run.tap(U'g');
        QCOMPARE(run.frame(), Game::over);
        run.click(Game::playAgain);
        QVERIFY(run.isShown(rules) && !run.isShown(prize));
    }

    void aSpriteThatHasGoneIsNoError()
    {
        Game game;
        const Literal lost{lostSpan};
        const Channel ball = game.put("Ball", {50, 300}, "Shoot", {{"pShot", lost}, {"pTrigger", word("byItself")}});
        game.attach(ball, "When Touching", {{"pOther", lost}});
        game.attach(ball, "Catchable", {{"pCatcher", lost}});
        game.attach(ball, "When-Then", {{"pWhen", word("itTouchesTheSprite")}, {"pOther", lost}});
        GameRehearsal run(game.movie());
        run.play(20);
        QCOMPARE(run.score(), 0);
        QCOMPARE(run.count("Ball"), 1);
    }
};

FOOTLIGHT_TEST(GameKitRulesTest)

} // namespace footlight::tests::kit

#include "GameKitRulesTest.moc"
