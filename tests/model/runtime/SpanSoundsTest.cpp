#include "model/runtime/tuning/Tuning.h"
#include "tests/model/runtime/Score.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests {

/// The trims, volumes and fades of the Score's sounds, and their cue points.
class SpanSoundsTest : public QObject {
    Q_OBJECT

    using Levels = QList<int>;

    media::MediaCache m_media;

    /// After each of those numbers of frames more.
    static Levels levelsOf(Listening& listening, const Levels& steps)
    {
        Levels levels;
        for (const int frames : steps)
            levels << (listening.run.play(frames) ? listening.level() : -1);
        return levels;
    }

    /// A quarter of full level in one step would be 0.25.
    static bool isSmooth(const Listening& listening)
    {
        return std::ranges::adjacent_find(listening.heard,
                                          [](float one, float next) { return std::abs(one - next) > 0.005F; })
               == listening.heard.end();
    }

private slots:
    void everyRowPlaysInItsChannel()
    {
        Score score(5, "on enterFrame\n if the frame = 1 then put soundBusy(3) && soundBusy(8)\nend");
        const MemberId sound = score.add(levelSound(0, 1));
        for (Channel row = sound1Channel; row < scriptChannel; ++row)
            score.place({.channel = row, .end = 5, .sound = {.volume = 20}}, sound);
        Listening listening(score.movie, m_media);
        QCOMPARE(levelsOf(listening, {3}), Levels{40});
        QCOMPARE(listening.run.output().at(0), "-- \"1 1\"");
    }

    void aRowAndABehaviorShareAChannel()
    {
        Score score(30, "on exitFrame\n if the frame = 1 or the frame = 8 then sound(7).playOver(\"hum\")\nend");
        score.place({.channel = sound1Channel + 6, .start = 5, .end = 15}, score.add(levelSound(0, 1, true), "hum"));
        Listening listening(score.movie, m_media);
        QCOMPARE(levelsOf(listening, {3, 4, 5, 8}), (Levels{25, 50, 50, 25}));
    }

    void aTrimmedSoundFadesInAndOut_data()
    {
        QTest::addColumn<bool>("isInClip");
        QTest::newRow("in the Score") << false;
        QTest::newRow("in a clip") << true;
    }

    void aTrimmedSoundFadesInAndOut()
    {
        QFETCH(bool, isInClip);
        Score score(100);
        const MemberId sound = score.add(levelSound(2, 9));
        const movie::SoundCue cue{.skipped = 2500, .volume = 80, .fadeIn = 1000, .fadeOut = 1000};
        const movie::Span head{.channel = sound2Channel, .end = 70, .keyframes = {{0, {sound}}}, .sound = cue};
        movie::Span tail = head;
        tail.start = 71;
        tail.end = 90;
        tail.continues = true;
        if (isInClip) {
            score.place({.end = 90}, score.add(movie::Clip::of({head, tail}, {10, 10})));
        } else {
            score.place(head, sound);
            score.place(tail, sound);
        }
        Listening listening(score.movie, m_media);
        QCOMPARE(levelsOf(listening, {15, 15, 30, 15, 15, 5}), (Levels{10, 20, 20, 10, 0, 0}));
        QVERIFY(isSmooth(listening));
    }

    void aSoundThatEndsFirstFadesAtItsOwnEnd()
    {
        Score score(200);
        score.place({.channel = sound1Channel, .end = 200, .sound = {.skipped = 1000, .volume = 80, .fadeOut = 1000}},
                    score.add(levelSound(0, 3)));
        Listening listening(score.movie, m_media);
        QCOMPARE(levelsOf(listening, {30, 15, 16}), (Levels{20, 10, 0}));
        QVERIFY(isSmooth(listening));
    }

    void musicStaysLoudUnderAHoldAndFadesAfterAJump()
    {
        for (const Frame end : {5, 60}) {
            Score score(200, "on exitFrame\n if the frame = 5 then go the frame\nend\non mouseUp\n go 100\nend");
            score.place({.channel = sound1Channel, .end = end, .sound = {.volume = 80, .fadeOut = 1000}},
                        score.add(levelSound(0, 1, true)));
            Listening listening(score.movie, m_media);
            QCOMPARE(levelsOf(listening, {120}), Levels{20});
            listening.run.click({});
            QCOMPARE(levelsOf(listening, {15, 16}), (Levels{10, 0}));
        }
    }

    void editsAreHeardWithoutAClick()
    {
        Score score(200);
        const MemberId sound = score.add(levelSound(1, 9));
        score.place({.channel = sound1Channel, .end = 200}, sound);
        Listening listening(score.movie, m_media);
        QCOMPARE(levelsOf(listening, {5}), Levels{0});
        movie::Span span = *score.movie.score().spanAt(sound1Channel, 1);
        for (const auto& [cue, level] :
             {std::pair(movie::SoundCue{.skipped = 3000}, 25), {{.skipped = 3000, .volume = 40}, 10}}) {
            span.sound = cue;
            score.movie = *score.movie.withSpan(span);
            runtime::tune(listening.run.playback(), score.movie);
            QCOMPARE(levelsOf(listening, {3}), Levels{level});
        }
        movie::Member other = *score.movie.member(sound);
        other.content = levelSound(4, 6);
        runtime::tune(listening.run.playback(), *score.movie.withMember(other));
        QCOMPARE(levelsOf(listening, {3}), Levels{0});
        QVERIFY(isSmooth(listening));
        QCOMPARE(levelsOf(listening, {30, 60}), (Levels{10, 0}));
    }

    void cuePointsAndCaptionsFollowTheSound()
    {
        Score score(60, "on cuePassed channel, number, name\n put [channel, number, name, the frame]\nend\n"
                        "on exitFrame\n if the frame = 20 then put the caption && sound(3).mostRecentCuePoint && "
                        "isPastCuePoint(sound 3, \"end\")\nend");
        movie::Sound sound = levelSound(0, 1.1);
        sound.cues = {{{0, 500, "One"}, {500, 900, "Two"}}, {{50, "trimmed"}, {600, "middle"}, {1100, "end"}}};
        score.place({.channel = sound1Channel + 2, .end = 60, .sound = {.skipped = 100}}, score.add(sound));
        runtime::Simulation run(score.movie, m_media);
        QVERIFY(run.play(50));
        QCOMPARE(run.output(), (std::vector<std::string>{"-- [#sound3, 2, \"middle\", 16]", "-- \"Two 2 0\"",
                                                         "-- [#sound3, 3, \"end\", 31]"}));
    }
};

FOOTLIGHT_TEST(SpanSoundsTest)

} // namespace footlight::tests

#include "SpanSoundsTest.moc"
