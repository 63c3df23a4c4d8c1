#include "model/runtime/driver/InputQueue.h"
#include "model/runtime/play/SavedGame.h"
#include "model/runtime/replay/Tape.h"
#include "tests/library/WorldMovie.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests::kit {

/// Controls, pausing, saving and music.
class GameServicesTest : public QObject {
    Q_OBJECT

    static runtime::InputEvent finger(GameRehearsal::Kind kind, int number, Point point = {})
    {
        return {.kind = kind, .point = point, .finger = number};
    }

    static movie::Movie busyLevel()
    {
        Level level;
        level.box({10, 100, 30, 120}, "Bounce", {{"pSpeed", {17}}});
        level.put("Crate", {300, -300}, "Physics Body");
        level.attach(level.place(level.addText(), {0, 50}, 1), "Countdown Timer", {{"pSeconds", {2}}});
        level.put("Apple", {0, 0}, "Spawn", {{"pSeconds", {0.31}}});
        level.place(level.add({.content = movie::Emitter::of(movie::Emitter::Preset::Smoke)}), {300, 300}, 1);
        level.box({200, 200, 300, 250}, "Pause Menu", {{"pRole", word("theResumeButton")}});
        return level.movie();
    }

    static movie::Movie savingLevel()
    {
        Level level;
        level.attach(level.map({"####################"}, {0, 300}), "Save Game");
        level.hero({20, 300});
        for (const int x : {100, 500})
            level.put("Coin", {x, 280}, "Catchable", {{"pRespawn", {0}}});
        level.put("Flag", {250, 268}, "Checkpoint");
        level.edit(level.box({0, 100, 50, 150}, "Continue Button"),
                   [](movie::Span& span) { span.start = span.end = Game::over; });
        return level.movie();
    }

    static void verifyContinued(LevelRehearsal& run)
    {
        QCOMPARE(run.frame(), 1);
        QCOMPARE(run.score(), 1);
        QCOMPARE(run.showing("Coin").size(), 1U);
        QVERIFY(run.showing("Coin")[0].left > 400);
        QVERIFY(std::abs(run.center(5).x - 240) < 20);
    }

private slots:
    void aPadWorksTheControlsAndTypesNothing()
    {
        Level level;
        const Channel hero = level.hero({100, 480});
        const Channel field
            = level.place(level.add({.content = movie::Text{.kind = movie::TextKind::Field, .editable = true}}));
        LevelRehearsal run(level.movie());
        runtime::InputQueue pad;
        pad.setPad(0, {0.9, 0.1});
        run.send({*pad.take()});
        run.play(9);
        QCOMPARE(run.inWorld(hero).left, 151);
        pad.setPad(1, {0.2, 0});
        run.send({*pad.take(), *pad.take()});
        QVERIFY(!pad.take());
        QCOMPARE(run.highestIn(20, hero), 370);
        QCOMPARE(run.text(field), "");
    }

    void twoFingersRunAndJumpWhileAThirdClicks()
    {
        using enum GameRehearsal::Kind;
        Level level;
        const Channel hero = level.hero({100, 480});
        level.box({300, 100, 340, 140}, "Catchable", {{"pCaughtBy", word("mouseClick")}, {"pCatcher", {0}}});
        LevelRehearsal run(level.movie());
        run.play(3);
        const std::size_t plain = run.simulation().picture().items.size();
        run.send({finger(Lift, 0)});
        QVERIFY(run.simulation().picture().items.size() > plain);

        run.send({finger(Touch, 7, {106, 374}), finger(Slide, 7, {170, 380}), finger(Touch, 3, {563, 374})});
        QCOMPARE(run.highestIn(14, hero), 370);
        QVERIFY(run.inWorld(hero).left > 170);
        run.send({finger(Touch, 4, {320, 120}), finger(Lift, 4)});
        QCOMPARE(run.score(), 1);
        run.send({finger(Lift, 7)});
        run.play(5);
        const int left = run.inWorld(hero).left;
        run.play(5);
        QCOMPARE(run.inWorld(hero).left, left);
    }

    void touchesAndPadButtonsSurviveARecording()
    {
        const std::string lines = "1 touch 7 10 20\n1 slide 7 11 -21\n2 lift 7\n2 keydown pad-start\n";
        const Result<runtime::Tape> tape = runtime::parseRecording("recording 1\nframes 3\n" + lines);
        QVERIFY(tape);
        QString written = QString::fromStdString(runtime::recordingText(*tape));
        QVERIFY(written.remove(QRegularExpression("\\d+ at .*\n")).endsWith(QString::fromStdString(lines)));
    }

    void aPauseLeavesNoTrace()
    {
        LevelRehearsal straight(busyLevel());
        LevelRehearsal paused(busyLevel());
        straight.play(20);
        paused.play(19);
        paused.tap(U'p');
        const Rect ball = paused.inWorld(4);
        paused.play(100);
        QCOMPARE(paused.inWorld(4), ball);
        QVERIFY(paused.isShown(9));
        paused.click({250, 220});
        for (int frame = 0; frame < 35; ++frame) {
            straight.play();
            QVERIFY(!paused.isShown(9));
            QCOMPARE(paused.text(6), straight.text(6));
            QCOMPARE(paused.showing("Apple"), straight.showing("Apple"));
            for (const Channel channel : {4, 5})
                QCOMPARE(paused.inWorld(channel), straight.inWorld(channel));
            QCOMPARE(paused.sprite(8).parts, straight.sprite(8).parts);
            paused.play();
        }
    }

    void aSavedGameContinuesInAnotherRun()
    {
        LevelRehearsal first(savingLevel());
        first.hold(runtime::keys::right, 50);
        const std::optional<std::string> saved = runtime::hostOf(first.vm()).readData(runtime::savedGameFile);
        QVERIFY(saved);

        LevelRehearsal second(savingLevel(), 1, Game::over);
        second.click({20, 120});
        QCOMPARE(second.frame(), Game::over);
        QVERIFY(runtime::hostOf(second.vm()).writeData(runtime::savedGameFile, *saved));
        second.click({20, 120});
        verifyContinued(second);
    }

    /// This text must always open.
    void aGameOfTheFirstVersionContinues()
    {
        LevelRehearsal run(savingLevel(), 1, Game::over);
        const std::string saved = "\xef\xbb\xbf{\"savedGame\": 1, \"scene\": \"Play\", \"framesIn\": "
                                  "0,\r\n\"variables\": [[\"score\", 1]], \"sprites\": ["
                                  "[5, \"\", null, {\"props\": [[{\"symbol\": \"place\"}, {\"point\": [230, 260]}], "
                                  "[{\"symbol\": \"respawnPlace\"}, {\"point\": [240, 260]}]]}],"
                                  "[6, \"Coin\", null, {\"props\": [[{\"symbol\": \"isCaught\"}, 1]]}], [7, \"Gem\", "
                                  "null, {\"props\": [[{\"symbol\": \"isCaught\"}, 1]]}]]}";
        QVERIFY(runtime::hostOf(run.vm()).writeData(runtime::savedGameFile, saved));
        run.click({20, 120});
        verifyContinued(run);
    }

    void aDamagedGameIsRefusedAndKept()
    {
        for (const std::string text : {"", "{\"savedGame\": 2}", "[1]", "{\"savedGame\": 1, \"scene\": \"Gone\"}",
                                       "{\"savedGame\": 1, \"movie\": \"../x\"}"}) {
            LevelRehearsal run(savingLevel(), 1, Game::over);
            QVERIFY(runtime::hostOf(run.vm()).writeData(runtime::savedGameFile, text));
            run.simulation().click({20, 120});
            QVERIFY(run.simulation().play(2));
            QCOMPARE(run.frame(), Game::over);
            QVERIFY(listed(run.simulation().warnings()).contains("cannot be continued"));
            QCOMPARE(runtime::hostOf(run.vm()).readData(runtime::savedGameFile), text);
        }
    }

    void soundsInOneChannelAddUp()
    {
        const auto heard = [](const QStringList& sounds) {
            Level level;
            for (const QString& sound : sounds)
                level.put("Ball", {}, "Play Sound", {{"pSound", {level.use(sound)}}, {"pWhen", word("start")}});
            LevelRehearsal run(level.movie());
            run.play(6);
            return std::vector(run.heard(0).begin(), run.heard(0).end());
        };
        std::vector<float> sum = heard({"chime"});
        std::ranges::transform(sum, heard({"tune"}), sum.begin(),
                               [](float one, float other) { return std::clamp(one + other, -1.0F, 1.0F); });
        QVERIFY(soundDifference(sum, heard({"chime", "tune"})) < 1e-4);
        QVERIFY(soundDifference(sum, heard({"tune"})) > 0.01);
    }

    void musicCarriesOnAcrossScenesAndFades()
    {
        const auto heard = [](const char* later, double seconds) {
            Level level;
            level.put("Ball", {}, "Music", {{"pMusic", {level.use("tune")}}, {"pSeconds", {0.0}}});
            const Channel second
                = level.put("Ball", {}, "Music", {{"pMusic", later ? Literal{level.use(later)} : Literal{0}}});
            level.edit(second, [](movie::Span& span) { span.start = span.end = Game::over; });
            level.put("Ball", {}, "Countdown Timer", {{"pSeconds", {seconds < 0 ? 60 : 1}}});
            LevelRehearsal run(level.movie());
            run.play(80);
            return std::vector(run.heard(std::abs(seconds)).begin(), run.heard(std::abs(seconds)).end());
        };
        const double whole = soundDifference(heard("tune", -1.5), {});
        QVERIFY(soundDifference(heard("tune", 1.5), heard("tune", -1.5)) < 1e-4);
        QVERIFY(std::abs(soundDifference(heard(nullptr, 1.5), {}) / whole - 0.5) < 0.15);
        QCOMPARE(soundDifference(heard(nullptr, 2.2), {}), 0.0);
    }
};

FOOTLIGHT_TEST(GameServicesTest)

} // namespace footlight::tests::kit

#include "GameServicesTest.moc"
