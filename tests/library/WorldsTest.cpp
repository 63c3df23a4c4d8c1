#include "tests/library/WorldMovie.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests::kit {

/// Cameras, layers, doors and particles.
class WorldsTest : public QObject {
    Q_OBJECT

    /// Three stages wide.
    static Channel addGround(Level& level) { return level.map({QString(60, u'#')}, {0, 448}); }

private slots:
    void theCameraFollowsPastItsDeadZoneAndStopsAtTheLimits()
    {
        Level level;
        const Channel ground = addGround(level);
        const Channel hero = level.hero({310, 448});
        level.attach(level.camera(), "Camera Follow", {{"pEaseFrames", {0}}, {"pZoneWidth", {100}}});
        LevelRehearsal run(level.movie());
        run.hold(runtime::keys::right, 8);
        QCOMPARE(run.onStage(ground).left, 0);
        run.hold(runtime::keys::right, 60);
        QCOMPARE(run.center(hero).x, 370);
        QCOMPARE(run.onStage(Game::score).topLeft(), Point());
        run.hold(runtime::keys::right, 260);
        QCOMPARE(run.onStage(ground).right, 640);
        QCOMPARE(run.onStage(ground).bottom, 480);
        QCOMPARE(run.inWorld(hero).right, 1920);
    }

    void clicksLandUnderZoomAndInEachLayer()
    {
        Level level;
        addGround(level);
        level.hero({1000, 448});
        const Channel coin
            = level.box({1040, 400, 1060, 420}, "Catchable", {{"pCaughtBy", word("mouseClick")}, {"pCatcher", {0}}});
        const Channel button = level.box({10, 100, 50, 140}, "Jump to Marker Button", {{"pMarker", string("Over")}});
        level.attach(button, "Stay on Screen");
        level.attach(level.camera(), "Camera Follow", {{"pZoom", {200}}});
        LevelRehearsal run(level.movie());
        run.play(5);
        QCOMPARE(run.onStage(coin), (Rect{380, 320, 420, 360}));
        run.click({378, 330});
        QCOMPARE(run.score(), 0);
        run.click({382, 330});
        QCOMPARE(run.score(), 1);
        run.click({30, 120});
        QCOMPARE(run.frame(), Game::over);
    }

    void aKeyframedCameraPansAndALayerGoesAtItsOwnPace()
    {
        Level level;
        const Channel hills = level.put("Far Hills", {320, 130}, "Scroll Layer", {{"pAcross", {25}}});
        const Channel rock = level.box({900, 300, 950, 350});
        const Channel camera = level.camera();
        for (const Channel channel : {hills, rock, camera})
            level.edit(channel, [](movie::Span& span) { span.end = 11; });
        level.edit(camera, [](movie::Span& span) {
            span.keyframes.push_back({10, span.keyframes[0].pose});
            span.keyframes[1].pose.loc.x += 4000;
        });
        LevelRehearsal run(level.movie(), 1, 3);
        run.play();
        QCOMPARE(run.onStage(rock).left, 900 - 400 * (run.frame() - 1));
        QCOMPARE(run.onStage(hills).left, -100 * (run.frame() - 1));
        QCOMPARE(run.showing("Far Hills").back().left, run.onStage(hills).right);
    }

    void aHitShakesTheViewForAMoment()
    {
        Level level;
        const Channel ground = addGround(level);
        const Channel hero = level.hero({100, 448});
        level.attach(hero, "Health", {{"pSafeFrames", {150}}});
        level.attach(hero, "Shake Camera");
        level.box({90, 400, 130, 448}, "Hurts");
        level.camera();
        LevelRehearsal run(level.movie());
        QVERIFY(run.playUntil([&] { return run.onStage(ground).left != 0; }, 5) >= 0);
        run.play(12);
        QCOMPARE(run.onStage(ground).topLeft(), (Point{0, 448}));
    }

    void edgesAreTheWorldsUnderACamera()
    {
        Level level;
        addGround(level);
        level.camera();
        const Channel ball
            = level.box({600, 100, 620, 120}, "Vector Motion", {{"pDirection", word("right")}, {"pSpeed", {100.0}}});
        level.attach(ball, "Wrap at Edge");
        LevelRehearsal run(level.movie());
        run.play(12);
        QCOMPARE(run.inWorld(ball).left, 1800);
        run.play(4);
        QVERIFY(run.inWorld(ball).left < 400);
    }

    void aPitSendsTheHeroToTheLatestCheckpoint()
    {
        Level level;
        level.map({"########...."}, {0, 300});
        const Channel flag = level.put("Flag", {150, 268});
        level.attach(flag, "Checkpoint", {{"pPicture", {level.use("Flag Raised")}}});
        const Channel hero = level.hero({20, 300});
        level.attach(hero, "Health");
        LevelRehearsal run(level.movie());
        run.press(runtime::keys::right);
        QVERIFY(run.playUntil([&] { return run.lives() == 2; }) > 0);
        run.release(runtime::keys::right);
        QCOMPARE(run.center(hero), (Point{150, 280}));
        QCOMPARE(run.memberName(flag), "Flag Raised");
        run.click(Game::playAgain);
        QCOMPARE(run.memberName(flag), "Flag");
        QCOMPARE(run.inWorld(hero).left, 20);
    }

    void aHeroComesOutAtTheDoorThatLeadsBack()
    {
        Level level;
        level.box({200, 420, 240, 480}, "Door", {{"pMarker", string("Over")}});
        const Channel back = level.box({500, 420, 540, 480}, "Door", {{"pMarker", string("Play")}});
        level.edit(back, [](movie::Span& span) { span.start = span.end = Game::over; });
        const Channel hero = level.hero({100, 480}, {{"pRunUpFrames", {1}}});
        level.edit(hero, [](movie::Span& span) { span.end = Game::over; });
        LevelRehearsal run(level.movie());
        run.press(runtime::keys::right);
        QVERIFY(run.playUntil([&] { return run.frame() == Game::over; }) > 0);
        run.release(runtime::keys::right);
        run.play(10);
        QCOMPARE(run.frame(), Game::over);
        QVERIFY(std::abs(run.center(hero).x - 520) <= 6);
    }

    void particlesBurstWhereACoinWasAndDieAway()
    {
        Level level;
        const Channel sparks
            = level.place(level.add({.content = movie::Emitter::of(movie::Emitter::Preset::Sparks)}), {10, 10}, 1);
        const Channel coin = level.box({400, 300, 420, 320}, "Catchable",
                                       {{"pCaughtBy", word("mouseClick")}, {"pCatcher", {0}}, {"pRespawn", {0}}});
        level.attach(coin, "Burst Particles", {{"pEmitter", level.spriteIn(sparks)}});
        LevelRehearsal run(level.movie());
        run.play(5);
        QVERIFY(run.sprite(sparks).parts.empty());
        run.click({410, 310});
        run.play();
        const runtime::DisplayItem burst = run.sprite(sparks);
        QCOMPARE(burst.parts.size(), 24U);
        for (const runtime::DisplayItem& particle : burst.parts)
            QVERIFY((burst.transform.map(particle.transform.offset()) - PointF{410, 310}).length() < 32);
        run.play(21);
        QVERIFY(run.sprite(sparks).parts.empty());
    }

    void tilesAreDrawnWithoutSeamsAtAnyZoom()
    {
        for (const int zoom : {100, 137, 61, 9}) {
            Level level;
            const MemberId picture = level.add(
                {.content = movie::Bitmap{.drawn = std::make_shared<const Pixels>(Size{16, 16}, 0xff204080U)}});
            movie::TileMap map{.picture = picture, .tileSize = {16, 16}, .size = {500, 400}};
            for (int index = 0; index < 500 * 400; ++index)
                map.cells.set({index % 500, index / 500}, movie::TileCell::of(0));
            level.edit(level.place(level.add({.content = map}), {-7, -3}, 1),
                       [=](movie::Span& span) { span.keyframes[0].pose.scale = zoom; });
            LevelRehearsal run(level.movie());
            run.play();
            const Pixels stage = level.media().render(run.simulation().picture());
            QCOMPARE(std::ranges::count(stage.argb, 0xff204080U), 640 * 480);
        }
    }
};

FOOTLIGHT_TEST(WorldsTest)

} // namespace footlight::tests::kit

#include "WorldsTest.moc"
