#include "tests/library/WorldMovie.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests::kit {

/// Games that are seen from above.
class MazeGameTest : public QObject {
    Q_OBJECT

    using Values = Level::Values;

    static Channel addHero(Level& level) { return level.box({200, 200, 220, 220}, "Top-Down"); }

private slots:
    void anEnemyDoesNotFallAndACoinCountsOnce()
    {
        Level level;
        addHero(level);
        const Channel enemy = level.put("Beetle", {400, 100}, "Patrol");
        level.put("Coin", {210, 210}, "Catchable");
        LevelRehearsal run(level.movie());
        run.play(5);
        run.hold(runtime::keys::right, 40);
        run.hold(runtime::keys::left, 50);
        QCOMPARE(run.center(enemy).y, 100);
        QVERIFY(run.center(enemy).x < 400);
        QCOMPARE(run.score(), 1);
    }

    void aDoorIsLockedUntilItsKeyIsPickedUp()
    {
        Level level;
        const Channel hero = addHero(level);
        level.box({300, 190, 340, 250}, "Door", {{"pMarker", string("Over")}});
        const Channel key = level.put("Golden Key", {500, 210}, "Key");
        LevelRehearsal run(level.movie());
        run.play();
        run.press(runtime::keys::right);
        QVERIFY(run.playUntil([&] { return !run.isShown(key); }) > 0);
        run.release(runtime::keys::right);
        QCOMPARE(run.frame(), 1);
        QVERIFY(run.center(hero).x > 400);
        run.press(runtime::keys::left);
        QVERIFY(run.playUntil([&] { return run.frame() == Game::over; }) > 0);
        run.release(runtime::keys::left);
        run.click(Game::playAgain);
        run.play(3);
        QVERIFY(run.frame() == 1 && run.isShown(key));
    }

    void whatVanishesAtATouchIsStillSeenToBeTouched()
    {
        for (const QString taker : {"Catchable", "Key", "When Touching"}) {
            for (const bool isFirst : {true, false}) {
                Level level;
                const Values byHero{{"pOther", level.spriteIn(addHero(level))}};
                const Channel key = level.put("Golden Key", {300, 210});
                Values taking = taker == "When Touching" ? byHero : Values();
                if (!taking.empty())
                    taking.push_back({"pFate", word("vanishes")});
                Values rule = byHero;
                rule.insert(rule.end(), {{"pWhen", word("itTouchesTheSprite")}, {"pThen", word("addLives")}});
                level.attach(key, isFirst ? taker : "When-Then", isFirst ? taking : rule);
                level.attach(key, isFirst ? "When-Then" : taker, isFirst ? rule : taking);
                LevelRehearsal run(level.movie());
                run.hold(runtime::keys::right, 40);
                QVERIFY2(!run.isShown(key) && run.lives() == 4, qPrintable(taker));
            }
        }
    }

    void aGateNeedsAllItsKeys()
    {
        Level level;
        const Channel hero = addHero(level);
        const Channel gate = level.box({400, 100, 420, 300}, "Solid");
        for (const int x : {300, 100})
            level.put("Golden Key", {x, 210}, "Key", {{"pLock", level.spriteIn(gate)}});
        LevelRehearsal run(level.movie());
        run.hold(runtime::keys::right, 60);
        QCOMPARE(run.inWorld(hero).right, 400);
        run.hold(runtime::keys::left, 70);
        QVERIFY(run.count("Golden Key") == 0 && run.isShown(gate));
        run.hold(runtime::keys::right, 100);
        QVERIFY(!run.isShown(gate) && run.inWorld(hero).left > 420);
        run.click(Game::playAgain);
        run.play(3);
        QVERIFY(run.count("Golden Key") == 2 && run.isShown(gate));
    }

    void theHighScoreOutlastsTheGameAndItsSprite()
    {
        Level level;
        addHero(level);
        level.put("Coin", {300, 210}, "Catchable", {{"pPoints", {7}}});
        level.box({400, 190, 440, 250}, "Door", {{"pMarker", string("Over")}});
        const Channel best = level.place(level.addText(), {10, 400}, 1);
        level.attach(best, "High Score");
        LevelRehearsal run(level.movie());
        run.play();
        QCOMPARE(run.text(best), "Best: 0");
        run.hold(runtime::keys::right, 60);
        QCOMPARE(run.frame(), Game::over);
        run.click(Game::playAgain);
        run.play(3);
        QCOMPARE(run.score(), 0);
        QCOMPARE(run.text(best), "Best: 7");
    }
};

FOOTLIGHT_TEST(MazeGameTest)

} // namespace footlight::tests::kit

#include "MazeGameTest.moc"
