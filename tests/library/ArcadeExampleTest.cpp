// Qt 6.4's moc trips over the standard concepts header that these reach, and needs none of them.
#ifndef Q_MOC_RUN
#include "model/builder/Reader.h"
#include "model/builder/Writer.h"
#endif
#include "tests/library/GameKitMovie.h"
#include "tests/support/Suite.h"

#include <QTest>

#include <limits>

namespace footlight::tests::kit {

class ArcadeExampleTest : public QObject {
    Q_OBJECT

    static constexpr Frame playScene = 31;
    static constexpr Frame overScene = 61;
    static constexpr Point button{320, 334};
    static constexpr int basketSpeed = 8;

    movie::Movie m_movie;

    Channel named(std::string_view name) const { return channelNamed(m_movie, name); }

    /// Plays a frame with the key down that takes the basket toward x.
    void steer(GameRehearsal& run, int x) const
    {
        const int way = x - run.center(named("Basket")).x;
        if (std::abs(way) < basketSpeed)
            run.play();
        else
            run.hold(way < 0 ? runtime::keys::left : runtime::keys::right, 1);
    }

    /// Where the lowest of these pictures is that has not yet fallen past the basket.
    static int nextToLand(GameRehearsal& run, std::string_view picture)
    {
        Rect lowest{320, -1000, 320, -1000};
        for (const Rect& rect : run.showing(picture))
            lowest = rect.top > lowest.top && rect.top < 420 ? rect : lowest;
        return (lowest.left + lowest.right) / 2;
    }

    /// The place nearest the next apple that the basket can reach without meeting a bomb.
    int safePlace(GameRehearsal& run) const
    {
        const int here = run.center(named("Basket")).x;
        const int apple = nextToLand(run, "Apple");
        const std::pair<Point, int> bombs[]
            = {{run.center(named("Bomb 1")), 4}, {run.center(named("Bomb 2")), 5}, {run.center(named("Bomb 3")), 3}};
        std::pair best{std::numeric_limits<int>::max(), here};
        for (int x = 54; x <= 586; x += 14) {
            int cost = std::abs(x - apple);
            for (int frames = 2; frames < 70; frames += 2) {
                const int basket = std::clamp(x, here - frames * basketSpeed, here + frames * basketSpeed);
                for (const auto& [loc, speed] : bombs)
                    cost += std::abs(loc.x - basket) < 88 && std::abs(loc.y + frames * speed - 432) < 62 ? 1000 : 0;
            }
            best = std::min(best, {cost, x});
        }
        return best.second;
    }

    void verifyNewGame(GameRehearsal& run) const
    {
        QCOMPARE(run.frame(), playScene);
        QCOMPARE(run.text(named("Score")), "Score: 0");
        QCOMPARE(run.text(named("Clock")), "Time: 30");
        QCOMPARE(run.count("Heart"), 3);
        QCOMPARE(run.count("Apple"), 8);
    }

private slots:
    void initTestCase() { m_movie = loadExample("arcade"); }

    void aCarefulPlayerLastsThirtySeconds()
    {
        GameRehearsal run(m_movie);
        run.play(10);
        QCOMPARE(run.frame(), 1);
        run.click(button);
        verifyNewGame(run);
        const double start = run.seconds();
        QString score;
        bool sawGold = false;
        for (int frame = 0; frame < 1000 && run.frame() == playScene; ++frame) {
            score = run.text(named("Score"));
            sawGold = sawGold || run.count("Golden Apple") > 0;
            steer(run, safePlace(run));
        }
        QCOMPARE(run.frame(), overScene);
        // The dissolve into the last scene takes 0.4 seconds.
        QVERIFY(std::abs(run.seconds() - start - 30.4) < 0.1);
        QVERIFY(sawGold && run.count("Heart") > 0);
        QVERIFY(run.text(named("Result")).toInt() >= 15);
        // An apple may land in the very last frame.
        const int lastCatch = run.text(named("Result")).toInt() - score.section(' ', 1).toInt();
        QVERIFY(lastCatch == 0 || lastCatch == 1);
        run.tap(U' ');
        verifyNewGame(run);
    }

    void theThirdBombEndsTheGame()
    {
        GameRehearsal run(m_movie);
        run.tap(U' ');
        verifyNewGame(run);
        std::vector<int> hearts{3};
        for (int frame = 0; frame < 600 && run.frame() == playScene; ++frame) {
            steer(run, nextToLand(run, "Bomb"));
            if (run.count("Heart") != hearts.back())
                hearts.push_back(run.count("Heart"));
        }
        QCOMPARE(run.frame(), overScene);
        QCOMPARE(hearts, (std::vector{3, 2, 1, 0}));
        run.click(button);
        verifyNewGame(run);
    }

    void theBombIsWhatTheMenusWrite()
    {
        const std::string script(m_movie.memberNamed("Bomb Rules")->script->contents());
        const Result<builder::Behavior> rules = builder::readScript(script);
        QVERIFY(rules && rules->rules.size() == 1 && rules->typed == builder::Handwriting{});
        QCOMPARE(builder::writeScript(*rules, m_movie), script);
    }
};

FOOTLIGHT_TEST(ArcadeExampleTest)

} // namespace footlight::tests::kit

#include "ArcadeExampleTest.moc"
