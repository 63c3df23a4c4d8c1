#include "model/runtime/replay/Checkpoint.h"
#include "tests/library/WorldMovie.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests::kit {

/// The behaviors of the Library's Physics category.
class PhysicsTest : public QObject {
    Q_OBJECT

    static Channel line(Level& level, Point from, Point to, const QString& behavior)
    {
        const Channel channel = level.place(
            level.add({.content = movie::Shape{movie::ShapeKind::Line, {to.x - from.x, to.y - from.y}}}), from, 1);
        level.attach(channel, behavior);
        return channel;
    }

    static double distance(Point one, Point other) { return (PointF(one) - other).length(); }

private slots:
    void bodiesStackOnTilesAndSolids()
    {
        Level level;
        level.map({"####"}, {0, 300});
        level.box({300, 200, 400, 220}, "Solid");
        const Channel lower = level.box({40, 200, 80, 240}, "Physics Body");
        const Channel upper = level.box({45, 100, 75, 130}, "Physics Body");
        const Channel other = level.box({330, 0, 370, 40}, "Physics Body");
        LevelRehearsal run(level.movie());
        run.play(90);
        QVERIFY(std::abs(run.inWorld(lower).bottom - 300) <= 2);
        QVERIFY(std::abs(run.inWorld(upper).bottom - 260) <= 3);
        QVERIFY(std::abs(run.inWorld(other).bottom - 200) <= 2);
    }

    void aHingeOnABodyPinsItAtItsPivot()
    {
        Level level;
        const Channel plank = level.put("Plank", {300, 200}, "Physics Body");
        level.attach(plank, "Hinge", {{"pMotor", {90}}});
        LevelRehearsal run(level.movie());
        run.play(31);
        QCOMPARE_LE(distance(RectF::of(run.inWorld(plank)).center().rounded(), {300, 200}), 2);
        QCOMPARE_GT(run.inWorld(plank).height(), 3 * run.inWorld(plank).width());
    }

    void aTowerBuiltEdgeToEdgeStaysAsItWas()
    {
        Level level;
        level.box({0, 400, 640, 420}, "Solid");
        Channel top = 0;
        for (int y = 360; y >= 200; y -= 40)
            top = level.box({100, y, 140, y + 40}, "Physics Body");
        LevelRehearsal run(level.movie());
        run.play(60);
        QCOMPARE_LE(std::abs(run.inWorld(top).top - 200), 1);
    }

    void bodiesPastTheLimitStayAndSaySo()
    {
        Level level;
        level.attach(level.place(level.add({.content = movie::Shape{.size = {6, 6}}}), {}, 1), "Physics Body");
        level.add({.content = movie::Script{movie::ScriptType::Movie},
                   .script = movie::File::of(
                       "scripts/Pour.ls",
                       "on startMovie\n repeat with n = 1 to 1000\n"
                       " last = cloneSprite(sprite(4), point(n mod 50, n / 50) * 12)\n end repeat\n put last\nend")});
        media::MediaCache media;
        Channel last = 0;
        QStringList warnings;
        runtime::Simulation run(
            level.movie(), media,
            {.onPrint = [&](std::string_view line) { last = QByteArrayView(line).sliced(3).toInt(); },
             .onWarning = [&](const Diagnostic& warning) { warnings << QString::fromStdString(warning.message); }});
        QVERIFY(run.play(10));
        QCOMPARE(warnings.join(' '), "Physics moves at most 1000 bodies at a time. Further ones stay where they are.");
        const runtime::Sprites& sprites = runtime::spritesOf(run.playback().vm());
        QCOMPARE_GT(sprites.bounds(last - 1).top, 19 * 12 + 10);
        QCOMPARE(sprites.bounds(last).top, 20 * 12);
    }

    void aRoundPictureRollsWhereASquareOneSticks()
    {
        Level level;
        const Channel ramp = level.box({0, 200, 600, 210}, "Solid");
        level.edit(ramp, [](movie::Span& span) { span.keyframes[0].pose.rotation = 10; });
        const Channel crate = level.put("Crate", {60, 175}, "Physics Body");
        const Channel ball = level.put("Beach Ball", {160, 190}, "Physics Body");
        LevelRehearsal run(level.movie());
        run.play(60);
        QVERIFY(run.center(crate).x < 90);
        QVERIFY(run.center(ball).x > 300);
    }

    void bounceSetsHowHighItComesBack()
    {
        Level level;
        const Channel dead = level.box({100, 60, 120, 80}, "Physics Body", {{"pBounce", {0}}});
        const Channel lively = level.put("Beach Ball", {400, 52}, "Physics Body", {{"pBounce", {80}}});
        LevelRehearsal run(level.movie());
        run.play(48);
        QVERIFY(run.inWorld(dead).bottom >= 478);
        // It keeps 64% of the 400 pixels that it fell.
        QVERIFY(std::abs(480 - run.center(lively).y - 28 - 256) < 25);
    }

    void aRopeHoldsAndASpringGives()
    {
        Level level;
        const Channel swinging = level.put("Beach Ball", {300, 100}, "Physics Body");
        const Channel rope = line(level, {180, 50}, {300, 100}, "Rope");
        const Channel hanging = level.put("Crate", {550, 150}, "Physics Body");
        line(level, {550, 50}, {550, 150}, "Spring");
        LevelRehearsal run(level.movie());
        QVERIFY(run.playUntil([&] { return run.center(swinging).x < 100 && run.center(swinging).x > 0; }, 60) > 0);
        QVERIFY(std::abs(distance(run.center(swinging), {180, 50}) - 130) < 2);
        QVERIFY(distance(run.center(rope), (PointF(run.center(swinging) + Point{180, 50}) * 0.5).rounded()) < 3);
        run.play(200);
        // Gravity over the square of its angular frequency.
        QVERIFY(std::abs(run.center(hanging).y - 150 - 12) <= 2);
    }

    void aHingesMotorTurnsItsBodyInPlace()
    {
        Level level;
        const Channel plank = level.put("Plank", {300, 200}, "Physics Body");
        level.put("Pin", {300, 200}, "Hinge", {{"pMotor", {90}}});
        LevelRehearsal run(level.movie());
        run.play(30);
        QVERIFY(distance(run.center(plank), {300, 200}) < 2);
        QVERIFY(std::abs(runtime::spritesOf(run.vm()).at(plank).state.pose.rotation - 90) < 2);
    }

    void aBodyIsDraggedThrownAndPutBack()
    {
        using enum GameRehearsal::Kind;
        Level level;
        const Channel crate = level.put("Crate", {60, 452}, "Physics Body");
        LevelRehearsal run(level.movie());
        run.play(5);
        run.send({{Move, {60, 452}}, {Down}});
        for (int step = 1; step <= 8; ++step)
            run.send({{Move, {60 + 15 * step, 452 - 20 * step}}});
        run.send({{Up}});
        QVERIFY(distance(run.center(crate), {180, 292}) < 30);
        run.play(15);
        QVERIFY(run.center(crate).x > 350);
        run.click(Game::playAgain);
        QVERIFY(distance(run.center(crate), {60, 452}) < 3);
    }

    void aHeroPushesBodies()
    {
        Level level;
        const Channel hero = level.hero({100, 480});
        const Channel crate = level.box({150, 450, 180, 480}, "Physics Body");
        LevelRehearsal run(level.movie());
        run.hold(runtime::keys::right, 30);
        QVERIFY(run.inWorld(crate).left >= run.inWorld(hero).right - 2);
    }

    void aHeapRewindsExactly()
    {
        Level level;
        for (int index = 0; index < 24; ++index)
            level.put(index % 3 == 0 ? "Beach Ball" : "Crate", {250 + index * 37 % 120, 400 - 70 * index},
                      "Physics Body");
        level.attach(level.put("Apple", {0, 0}, "Spawn", {{"pSeconds", {0.0}}}), "Physics Body");
        level.setFrameScript("property pCount\non exitFrame me\npCount = pCount + 1\nif pCount mod 9 = 0 then "
                             "sendAllSprites(#spawn)\ngo the frame\nend");
        LevelRehearsal run(level.movie());
        run.play(40);
        const Result<runtime::Checkpoint> checkpoint = runtime::Checkpoint::take(run.simulation().playback());
        QVERIFY(checkpoint);
        std::array<std::vector<Transform>, 3> ends;
        for (std::vector<Transform>& end : ends) {
            run.play(80);
            for (const runtime::DisplayItem& item : run.simulation().picture().items)
                end.push_back(item.transform);
            QVERIFY(checkpoint->restore(run.simulation().playback()));
        }
        QVERIFY(ends[0].size() > 35);
        QCOMPARE(ends[1], ends[0]);
        QCOMPARE(ends[2], ends[0]);
    }
};

FOOTLIGHT_TEST(PhysicsTest)

} // namespace footlight::tests::kit

#include "PhysicsTest.moc"
