#include "model/runtime/replay/Checkpoint.h"
#include "tests/model/runtime/Score.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QTest>

namespace footlight::tests {

/// Videos of two seconds, whose sound is silent for the first of them.
class VideoSpritesTest : public QObject {
    Q_OBJECT

    using Lines = std::vector<std::string>;

    media::MediaCache m_media;

    static MemberId addVideo(Score& score, movie::Video video = {})
    {
        video.frameCount = qRound(2 * video.frameRate);
        video.sound = score.add(levelSound(1, 2));
        return score.add(video, "film");
    }

    /// A movie that holds on its one frame, and runs that Lingo as each frame ends.
    static Score held(const std::string& lingo, const movie::Video& video = {}, const std::string& handlers = {})
    {
        Score score(1, "global n\non exitFrame\n n = n + 1\n s = sprite(1)\n" + lingo + "\n go the frame\nend\n"
                           + handlers);
        score.place({}, addVideo(score, video));
        return score;
    }

    static int frameShown(runtime::Simulation& run) { return run.playback().picture().items.at(0).elapsed; }

private slots:
    void itPlaysWithItsSoundWhileThePlayheadHolds()
    {
        Listening listening(held("if n = 45 then put soundBusy(1) && s.movieTime && s.duration && s.member.duration\n"
                                 "if n = 70 then put s.movieRate && s.currentTime")
                                .movie,
                            m_media);
        QVERIFY(listening.run.play(30));
        QCOMPARE(frameShown(listening.run), 30);
        QVERIFY(std::abs(listening.heard.at(43000)) < 0.01);
        QVERIFY(listening.run.play(2));
        QCOMPARE(listening.level(), 25);
        QVERIFY(listening.run.play(40));
        QCOMPARE(frameShown(listening.run), 59);
        QCOMPARE(listening.level(), 0);
        QCOMPARE(listening.run.output(), (Lines{"-- \"0 90 120 120\"", "-- \"0.0000 2000\""}));
    }

    void everyPictureIsDrawnWhateverTheTempo_data()
    {
        QTest::addColumn<int>("tempo");
        QTest::addColumn<double>("rate");
        QTest::newRow("slow") << 2 << 30.0;
        QTest::newRow("the same") << 30 << 30.0;
        QTest::newRow("a phone's") << 30 << 29.97;
        QTest::newRow("faster") << 30 << 60.0;
        QTest::newRow("a wait") << 0 << 25.0;
    }

    void everyPictureIsDrawnWhateverTheTempo()
    {
        QFETCH(int, tempo);
        QFETCH(double, rate);
        Score score = held("", {.frameRate = rate});
        score.cue(1, tempo > 0 ? movie::TempoCue{.rate = tempo}
                               : movie::TempoCue{.kind = movie::TempoCue::Kind::WaitForInput});
        std::set<int> seen;
        runtime::Simulation run(score.movie, m_media,
                                {.onDraw = [&](const runtime::DisplayList& picture, runtime::Time) {
                                    seen.insert(picture.items.at(0).elapsed);
                                }});
        QVERIFY(run.play(3 * (tempo > 0 ? tempo : 30)));
        QCOMPARE(std::ssize(seen), qRound(2 * rate));
    }

    void aLoopStaysInStepWithAShorterSound()
    {
        Score score = held("", {.loop = true});
        movie::Member sound = *score.movie.member(score.movie.memberNamed("film")->as<movie::Video>()->sound);
        sound.content = levelSound(1, 1.5);
        score.movie = *score.movie.withMember(sound);
        Listening listening(score.movie, m_media);
        QVERIFY(listening.run.play(600));
        for (const auto& [frames, level] : {std::pair(29, 0), {2, 25}, {13, 25}, {2, 0}}) {
            QVERIFY(listening.run.play(frames));
            QCOMPARE(listening.level(), level);
        }
        QCOMPARE(frameShown(listening.run), 46);
    }

    void scriptsSetItsRateAndItsLimits()
    {
        runtime::Simulation run(
            held("case n of\n 10: put s.movieTime\n s.movieRate = 0.5\n"
                 "40: put s.movieTime\n s.movieTime = 100\n s.movieRate = -2\n"
                 "50: put s.movieTime\n s.startTime = 30\n"
                 "70: put s.movieTime && s.movieRate\n s.stopTime = 50\n s.member.loop = TRUE\n s.movieRate = 1\n"
                 "85: put s.movieTime\n end case",
                 {.isPausedAtStart = true})
                .movie,
            m_media);
        QVERIFY(run.play(90));
        QCOMPARE(run.output(), (Lines{"-- 0", "-- 30", "-- 60", "-- \"30 0.0000\"", "-- 40"}));
    }

    void itIsTrimmedAndGoesOnAcrossASplitWhereverPlayBegins()
    {
        Score score(40);
        const MemberId video = addVideo(score);
        score.place({.start = 1, .end = 10, .sound = {.skipped = 500, .volume = 40}}, video);
        score.place({.start = 11, .end = 40, .continues = true, .sound = {.volume = 80}}, video);
        for (const Frame start : {1, 6, 15}) {
            Listening listening(score.movie, m_media, start);
            QVERIFY(listening.run.play(21 - start));
            QCOMPARE(frameShown(listening.run), 34);
            QCOMPARE(listening.level(), 20);
            QVERIFY(listening.run.play(21));
            QCOMPARE(frameShown(listening.run), 15);
        }
    }

    void itPlaysInAClip()
    {
        Score score(1, "on exitFrame\n go the frame\nend");
        const movie::Span part{.keyframes = {{0, {addVideo(score, {.frameRate = 10})}}}};
        score.place({}, score.add(movie::Clip::of({part}, {640, 360})));
        Listening listening(score.movie, m_media);
        QVERIFY(listening.run.play(47));
        QCOMPARE(listening.run.playback().picture().items.at(0).parts.at(0).elapsed, 15);
        QCOMPARE(listening.level(), 25);
    }

    void itStopsWithTheGame()
    {
        Listening listening(
            held("if n = 35 then the gamePaused = TRUE", {}, "on mouseUp\n the gamePaused = FALSE\nend").movie,
            m_media);
        QVERIFY(listening.run.play(100));
        QCOMPARE(frameShown(listening.run), 36);
        QCOMPARE(listening.level(), 0);
        listening.run.click({});
        QVERIFY(listening.run.play(11));
        QCOMPARE(frameShown(listening.run), 46);
        QCOMPARE(listening.level(), 25);
    }

    void cuePointsAndEndsAreToldOnceEachTimeRound()
    {
        const movie::Cues cues{.points = {{0, "first"}, {700, "Chorus"}, {1990, "chorus"}}};
        runtime::Simulation run(held("if n = 30 then put s.mostRecentCuePoint && isPastCuePoint(s, \"CHORUS\") && "
                                     "s.isPastCuePoint(3) && s.member.cuePointTimes",
                                     {.loop = true, .cues = cues},
                                     "on cuePassed channel, number, name\n put channel && number && name\nend\n"
                                     "on videoEnded channel\n put channel\nend")
                                    .movie,
                                m_media);
        QVERIFY(run.play(70));
        QCOMPARE(run.output(), (Lines{"-- \"1 1 first\"", "-- \"1 2 Chorus\"", "-- \"2 1 0 [0, 700, 1990]\"",
                                      "-- \"1 3 chorus\"", "-- 1", "-- \"1 1 first\""}));
    }

    void aHandlerMayGoBackToItsOwnCuePoint()
    {
        runtime::Simulation run(
            held("", {.cues = {.points = {{110, "again"}}}}, "on cuePassed\n sprite(1).currentTime = 110\nend").movie,
            m_media);
        QVERIFY(run.play(40));
        QVERIFY(frameShown(run) <= 4);
    }

    void aRunIsTheSameHeardOrNotAndAfterARewind()
    {
        QRandomGenerator random(20);
        const char* const changes[] = {"s.movieRate = (random(9) - 4) / 2.0",
                                       "s.movieTime = random(130)",
                                       "s.volume = random(255)",
                                       "s.startTime = random(60)",
                                       "s.stopTime = random(120)",
                                       "s.member.loop = random(2) - 1"};
        for (int round = 0; round < 8; ++round) {
            std::string lingo;
            for (int change = 0; change < 12; ++change)
                lingo += "if n = " + std::to_string(random.bounded(80)) + " then " + changes[random.bounded(6)] + "\n";
            const Score score = held(lingo, {.frameRate = 24, .cues = {.points = {{500, "a"}, {1000, "b"}}}},
                                     "on cuePassed\n n = n + 1\nend");
            Listening heard(score.movie, m_media);
            runtime::Simulation silent(score.movie, m_media);
            QVERIFY(heard.run.play(40) && silent.play(40));
            const std::uint64_t midway = runtime::Checkpoint::hashOf(silent.playback());
            const Result<runtime::Checkpoint> checkpoint = runtime::Checkpoint::take(silent.playback());
            QVERIFY(checkpoint && heard.run.play(40) && silent.play(40));
            QCOMPARE(runtime::Checkpoint::hashOf(heard.run.playback()), runtime::Checkpoint::hashOf(silent.playback()));
            QVERIFY(checkpoint->restore(silent.playback()));
            QCOMPARE(runtime::Checkpoint::hashOf(silent.playback()), midway);
        }
    }

    void aSpriteWithNoVideoSaysSo()
    {
        runtime::Simulation run(
            scriptMovie("on startMovie\n sprite(2).movieRate = 1\n put sprite(2).movieTime\nend", 1), m_media);
        QVERIFY(run.play(1));
        QCOMPARE(run.output(), Lines{"-- 0"});
        QCOMPARE(run.warnings().at(0).message, "Sprite 2 does not show a video.");
    }
};

FOOTLIGHT_TEST(VideoSpritesTest)

} // namespace footlight::tests

#include "VideoSpritesTest.moc"
