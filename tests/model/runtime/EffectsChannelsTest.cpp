#include "model/media/MediaCache.h"
#include "model/media/Renderer.h"
#include "model/runtime/replay/Simulation.h"
#include "tests/model/runtime/Score.h"
#include "tests/support/Suite.h"
#include "views/player/DesktopHost.h"
#include "views/player/Player.h"

#include <QMouseEvent>
#include <QSignalSpy>
#include <QTest>
#include <QTransform>

using namespace footlight;
using namespace std::chrono_literals;

using tests::levelSound;
using tests::Listening;
using tests::Score;

namespace {

int millisecondsOf(const runtime::Simulation& run)
{
    return static_cast<int>(std::chrono::round<std::chrono::milliseconds>(run.elapsed()).count());
}

} // namespace

class EffectsChannelsTest : public QObject {
    Q_OBJECT

    using Kind = movie::TempoCue::Kind;

    media::MediaCache m_media;

private slots:
    void aRateLastsUntilTheNextAndOutranksPuppetTempo()
    {
        Score score(30, "on startMovie\n puppetTempo 50\nend");
        score.cue(11, {.rate = 10});
        score.cue(21, {.rate = 100});
        runtime::Simulation run(score.movie, m_media);
        for (const int expected : {200, 1200, 1300}) {
            QVERIFY(run.play(10));
            QCOMPARE(millisecondsOf(run), expected);
        }
        runtime::Simulation fromTheMiddle(*score.movie.withMember({.id = {1}, .slot = {1, 1}}), m_media,
                                          {.playback = {.startFrame = 15}});
        QVERIFY(fromTheMiddle.play(2));
        QCOMPARE(millisecondsOf(fromTheMiddle), 200);
    }

    void aDelayCountsAsFramesAndSendsOneExitFrame()
    {
        Score score(5, "on exitFrame\n put the frame\nend");
        score.cue(2, {.kind = Kind::Delay, .delay = 1000});
        runtime::Simulation run(score.movie, m_media);
        QVERIFY(run.play(30));
        QCOMPARE(run.output().size(), 1U);
        QVERIFY(run.play(2));
        QCOMPARE(run.output(), (std::vector<std::string>{"-- 1", "-- 2", "-- 3"}));
    }

    void aWaitForInputNeedsAPressOfItsOwn()
    {
        Score score(5);
        score.cue(2, {.kind = Kind::WaitForInput});
        runtime::Simulation run(score.movie, m_media);
        run.click({});
        QVERIFY(run.play(50));
        QCOMPARE(run.playback().frame(), 2);
        run.send({.kind = runtime::InputEvent::Kind::KeyDown, .key = U' '});
        QVERIFY(run.play(2));
        QCOMPARE(run.playback().frame(), 3);
    }

    void aWaitForSoundEndsWithTheSound()
    {
        Score score(5);
        score.place({.channel = sound2Channel, .start = 1, .end = 3}, score.add(levelSound(0, 0.99)));
        score.cue(2, {.kind = Kind::WaitForSound2});
        runtime::Simulation run(score.movie, m_media);
        QVERIFY(run.play(30));
        QCOMPARE(run.playback().frame(), 2);
        QVERIFY(run.play(1));
        QCOMPARE(run.playback().frame(), 3);
    }

    void aClickAndAFlashCoincideWhereverPlayBegins()
    {
        Score score(90);
        score.place({.channel = sound1Channel, .start = 1, .end = 90}, score.add(levelSound(2, 2.5)));
        for (const Frame start : {1, 46}) {
            Listening listening(score.movie, m_media, start);
            QVERIFY(listening.run.play(61 - start));
            const auto flash = listening.run.elapsed().count() * runtime::sampleRate / 1'000'000;
            QVERIFY(listening.run.play(3));
            const auto click = std::ranges::find_if(listening.heard, [](float sample) { return sample > 0.1F; });
            QVERIFY(std::abs(click - listening.heard.begin() - flash) < runtime::sampleRate / 1000);
        }
    }

    void scoreSoundKeepsToItsSpan()
    {
        Score score(30, "on mouseUp\n go 12\nend");
        score.place({.channel = sound1Channel, .start = 5, .end = 20}, score.add(levelSound(0.2, 5)));
        Listening listening(score.movie, m_media);
        QVERIFY(listening.run.play(15));
        QCOMPARE(listening.level(), 25);
        // A jump within the span does not go back to the silent start.
        listening.run.click({});
        QVERIFY(listening.run.play(2));
        QCOMPARE(listening.level(), 25);
        QVERIFY(listening.run.play(10));
        QCOMPARE(listening.level(), 0);
    }

    void aSoundOverTheWholeMoviePlaysAgainEachTimeRound()
    {
        Score score(30);
        score.place({.channel = sound1Channel, .start = 1, .end = 30}, score.add(levelSound(0, 0.5)));
        Listening listening(score.movie, m_media);
        QVERIFY(listening.run.play(25));
        QCOMPARE(listening.level(), 0);
        QVERIFY(listening.run.play(10));
        QCOMPARE(listening.level(), 25);
    }

    void puppetSoundTakesTheChannelAndGivesItBack()
    {
        Score score(30, "on exitFrame\n if the frame = 1 then puppetSound 1, \"quiet\"\n if the frame = 10 then "
                        "puppetSound 1, 0\nend");
        score.add(levelSound(1, 1), "quiet");
        score.place({.channel = sound1Channel, .start = 3, .end = 30}, score.add(levelSound(0, 1, true)));
        Listening listening(score.movie, m_media);
        QVERIFY(listening.run.play(8));
        QCOMPARE(listening.level(), 0);
        QVERIFY(listening.run.play(5));
        QCOMPARE(listening.level(), 25);
    }

    void loopingMusicPlaysOnceOverAndStopsAtOnce()
    {
        Score score(3, "on stopMovie\n put soundBusy(1)\nend");
        score.place({.channel = sound1Channel, .start = 1, .end = 3}, score.add(levelSound(0, 0.3, true)));
        Listening listening(score.movie, m_media);
        QVERIFY(listening.run.play(100));
        QCOMPARE(qRound(std::ranges::max(listening.heard) * 100), 25);
        QCOMPARE(listening.level(), 25);
        QVERIFY(listening.run.stop());
        QCOMPARE(listening.run.output(), std::vector<std::string>{"-- 0"});
    }

    void mutedChannelsAreOffAndSoloOutranksTheRest()
    {
        Score score(3);
        const MemberId box = score.add(movie::Shape{});
        for (const Channel channel : {1, 2, 3})
            score.place({.channel = channel}, box);
        score.place({.channel = sound1Channel}, score.add(levelSound(0, 1)));
        score.set(2, {.muted = true});
        score.set(sound1Channel, {.muted = true});
        const auto shown = [&] {
            Listening listening(score.movie, m_media);
            listening.run.play(1);
            QList<int> channels{listening.level()};
            for (const runtime::DisplayItem& item : listening.run.picture().items)
                channels.append(item.channel);
            return channels;
        };
        QCOMPARE(shown(), (QList<int>{0, 1, 3}));
        score.set(3, {.solo = true});
        score.set(sound1Channel, {});
        QCOMPARE(shown(), (QList<int>{25, 3}));
    }

    void aTransitionRunsOnceOnArrival()
    {
        Score score(2, "on exitFrame\n if the frame = 2 then go the frame\nend");
        score.place({.channel = transitionChannel, .start = 2, .end = 2},
                    score.add(movie::Transition{.duration = 500}));
        runtime::Simulation run(score.movie, m_media);
        QVERIFY(run.play(30));
        QCOMPARE(millisecondsOf(run), 1500);
    }

    void puppetTransitionLeadsIntoTheNextFrame()
    {
        runtime::Simulation run(tests::scriptMovie("on startMovie\n puppetTransition 3, 8, 4\nend", 30), m_media);
        QVERIFY(run.play(30));
        QCOMPARE(millisecondsOf(run), 3000);
    }

    void aTransitionIsShownAndSwallowsTaps()
    {
        Score score(2, "on mouseUp\n put 1\nend\non exitFrame\n if the frame = 2 then go the frame\nend");
        score.place({.channel = 1, .start = 2, .end = 2}, score.add(movie::Shape{.size = {640, 480}}));
        score.place({.channel = transitionChannel, .start = 2, .end = 2},
                    score.add(movie::Transition{.type = 1, .duration = 200}));
        player::Player player(m_media);
        const QSignalSpy lines(&player, &player::Player::printed);
        const auto send = [&](QEvent::Type type) {
            player.sendMouse(QMouseEvent(type, {9, 9}, {9, 9}, Qt::LeftButton, {}, {}), {});
        };
        std::optional<runtime::DisplayList> passing;
        connect(&player, &player::Player::pictureChanged, [&] {
            if (player.picture().transition && !std::exchange(passing, player.picture()))
                send(QEvent::MouseButtonPress);
        });
        player.start(score.movie);
        QTRY_VERIFY(passing && !player.picture().transition);
        for (const auto type : {QEvent::MouseButtonRelease, QEvent::MouseButtonPress, QEvent::MouseButtonRelease})
            send(type);
        QTRY_VERIFY(!lines.isEmpty());
        player.stop();
        QCOMPARE(lines.size(), 1);

        passing->transition->progress = 0.5;
        const QImage halfway = media::renderStage(*passing, m_media, 2);
        QCOMPARE(halfway.pixelColor(600, 100), QColor(Qt::black));
        QCOMPARE(halfway.pixelColor(680, 100), QColor(Qt::white));
    }

    void aClipTurnsWhileThePlayheadHolds()
    {
        Score score(1, "on exitFrame\n go the frame\nend");
        const MemberId box = score.add(movie::Shape{.size = {10, 10}});
        const movie::Span slide{.end = 3, .keyframes = {{0, {box, {0, 0}}}, {2, {box, {20, 0}}}}};
        score.place({.keyframes = {{0, {.loc = {30, 10}, .size = Size{60, 20}}}}},
                    score.add(movie::Clip::of({slide}, {30, 10})));
        runtime::Simulation run(score.movie, m_media);
        for (const int left : {20, 40, 0, 20}) {
            QVERIFY(run.play(1));
            const runtime::DisplayList picture = run.picture();
            const QImage stage = media::renderStage(picture, m_media);
            QCOMPARE(stage.pixelColor(left + 10, 10), QColor(Qt::black));
            QCOMPARE(stage.pixelColor((left + 30) % 60, 10), QColor(Qt::white));
            QVERIFY(picture.items[0].isHit({left + 10, 10}, m_media));
            QVERIFY(!picture.items[0].isHit({(left + 30) % 60, 10}, m_media));
        }
    }

    void aClipThatHoldsItselfEnds()
    {
        Score score(1);
        const movie::Span itself{.keyframes = {{0, {score.movie.nextMemberId()}}}};
        score.place({}, score.add(movie::Clip::of(std::vector(50, itself), {10, 10})));
        const runtime::DisplayList picture = runtime::authoredPicture(score.movie, m_media, 1);
        QCOMPARE(picture.items.size(), 1U);
        QCOMPARE(media::renderStage(picture, m_media).pixelColor(1, 1), QColor(Qt::white));
    }

    void trailsStayInFrontOfTheBackgroundUntilTheirSpanEnds()
    {
        Score score(310);
        const MemberId box = score.add(movie::Shape{.size = {2, 2}});
        score.place({.channel = 1, .end = 310, .keyframes = {{0, {.size = Size{640, 480}, .color = {255, 0, 0}}}}},
                    box);
        score.place({.channel = 2,
                     .end = 301,
                     .keyframes = {{0, {.color = {0, 0, 255}}}, {300, {.loc = {600, 0}, .color = {0, 0, 255}}}},
                     .trails = true},
                    box);
        runtime::Simulation run(score.movie, m_media);
        QVERIFY(run.play(250));
        QVERIFY(run.picture().items.size() < 110);
        const QImage stage = media::renderStage(run.picture(), m_media);
        for (int x = 0; x < 640; ++x)
            QCOMPARE(stage.pixelColor(x, 1), QColor(x < 500 ? Qt::blue : Qt::red));
        QVERIFY(run.play(55));
        QCOMPARE(run.picture().items.size(), 1U);
    }

    void aMovieWithNoSoundsInItsCastIsStillListenedTo()
    {
        player::DesktopHost host({}, false);
        host.setRunning(true);
        host.playSound(std::array{0.0F, 0.0F});
        QVERIFY(host.wantsSound());
    }

    void aHeldFrameRepaintsNothing()
    {
        Score score(1, "on exitFrame\n sprite(1).locH = 5\n put 1\n go the frame\nend");
        score.place({.keyframes = {{0, {.loc = {5, 5}}}}, .trails = true}, score.add(movie::Shape{}));
        player::Player player(m_media);
        player.start(score.movie);
        const QSignalSpy lines(&player, &player::Player::printed);
        QTRY_VERIFY(!lines.isEmpty());
        const QSignalSpy repaints(&player, &player::Player::pictureChanged);
        const qsizetype before = lines.size();
        QTRY_VERIFY(lines.size() >= before + 3);
        QCOMPARE(repaints.size(), 0);
    }
};

FOOTLIGHT_TEST(EffectsChannelsTest)
#include "EffectsChannelsTest.moc"
