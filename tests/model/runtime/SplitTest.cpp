#include "model/format/MovieJson.h"
#include "model/movie/score/SpanCommands.h"
#include "model/storage/FileNames.h"
#include "tests/model/runtime/Score.h"
#include "tests/support/Suite.h"

#include <QTest>

using namespace footlight;

class SplitTest : public QObject {
    Q_OBJECT

    static constexpr Frame length = 12;

    media::MediaCache m_media;

    static Size noSize(const movie::Member&) { return {}; }

    /// A clip of five frames, whose one sprite is as many pixels from the left as frames have passed.
    static MemberId addCounter(tests::Score& score, bool loops = true)
    {
        const MemberId box = score.add(movie::Shape{});
        const movie::Span sprite{.end = 5, .keyframes = {{0, {box}}, {4, {box, {4, 0}}}}};
        return score.add(movie::Clip::of({sprite}, {50, 50}, loops));
    }

    static tests::Score counting(const std::string& script = {})
    {
        tests::Score score(length, script);
        score.place({.end = length}, addCounter(score));
        return score;
    }

    static movie::Movie splitAt(const movie::Movie& movie, Channel channel, Frame frame)
    {
        return movie::splitSpans(movie, {&movie.score().spanAt(channel, frame)->id, 1}, frame, noSize)->movie;
    }

    static movie::Movie exchangedAt(const movie::Movie& movie, Channel channel, Frame frame, MemberId member)
    {
        return *movie::exchangeMember(movie, {&movie.score().spanAt(channel, frame)->id, 1}, frame, member);
    }

    /// A dash where the sprite is no clip.
    static QString countShown(const runtime::DisplayItem& item)
    {
        if (item.parts.empty())
            return "-";
        const runtime::DisplayItem& part = item.parts.front();
        return part.parts.empty() ? QString::number(part.bounds().left) : countShown(part);
    }

    QString scrubbed(const movie::Movie& movie)
    {
        QString counts;
        for (Frame frame = 1; frame <= length; ++frame)
            counts += countShown(runtime::authoredPicture(movie, m_media, frame).items.at(0));
        return counts;
    }

    QString played(const movie::Movie& movie, int frames = length, Frame start = 1)
    {
        runtime::Simulation run(movie, m_media, {.playback = {.startFrame = start}});
        QString counts;
        while (counts.size() < frames && run.play(1))
            counts += countShown(run.playback().picture().items.at(0));
        return counts;
    }

    /// For each frame, a 1 if it ends with a sound.
    QString heard(const movie::Movie& movie, int frames = length, Frame start = 1)
    {
        tests::Listening listening(movie, m_media, start);
        QString levels;
        while (levels.size() < frames && listening.run.play(1))
            levels += listening.level() > 0 ? '1' : '0';
        return levels;
    }

    /// At 30 frames a second, it is silent at the end of two frames and heard at the end of the next seven.
    static movie::Sound lateSound() { return tests::levelSound(0.08, 0.32); }

private slots:
    void aClipGoesOnThroughEverySplit()
    {
        const movie::Movie split = splitAt(splitAt(counting().movie, 1, 4), 1, 8);
        QCOMPARE(scrubbed(split), "012340123401");
        QCOMPARE(played(split, 15), "012340123401234");
        QCOMPARE(played(split, 3, 9), "340");
    }

    void aClipKeepsTheFramesThatItGainedWhileHeld()
    {
        const movie::Movie whole
            = counting("global n\non exitFrame\n n = n + 1\n if n = 2 or n = 3 then go the frame\nend").movie;
        QCOMPARE(played(splitAt(whole, 1, 4)), played(whole));
        QCOMPARE(played(whole).right(6), "123401");
    }

    void anExchangedClipKeepsStepUnlessItPlaysOnce()
    {
        tests::Score score = counting();
        const MemberId repeating = addCounter(score);
        const MemberId once = addCounter(score, false);
        const MemberId still = score.add(movie::Shape{});
        const movie::Movie split = splitAt(score.movie, 1, 4);
        const std::pair<movie::Movie, QString> rows[] = {
            {exchangedAt(split, 1, 4, repeating), "012340123401"},
            {exchangedAt(split, 1, 4, once), "012012344444"},
            {exchangedAt(split, 1, 1, still), "---012340123"},
        };
        for (const auto& [movie, counts] : rows) {
            QCOMPARE(scrubbed(movie), counts);
            QCOMPARE(played(movie), counts);
        }
    }

    void aPartThatIsMovedAwayStartsAfresh()
    {
        const movie::Movie split = splitAt(counting().movie, 1, 4);
        const movie::Movie moved = *movie::moveSpans(split, {&split.score().spanAt(1, 4)->id, 1}, {.frames = 1});
        QCOMPARE(played(moved, 3, 5), "012");
    }

    void reversedPartsStillGoOnFromEachOther()
    {
        const movie::Movie split = splitAt(counting().movie, 1, 4);
        QCOMPARE(scrubbed(*movie::reverseSprites(split, split.score().spansIn(1), noSize)), "012340123401");
    }

    void partsGoOnInsideAnotherClip()
    {
        tests::Score score = counting();
        const movie::Movie split = splitAt(score.movie, 1, 4);
        const MemberId outer
            = score.add(movie::Clip::of({*split.score().spanAt(1, 1), *split.score().spanAt(1, 4)}, {50, 50}));
        QCOMPARE(scrubbed(exchangedAt(score.movie, 1, 1, outer)), "012340123401");
    }

    void aSoundGoesOnThroughASplit()
    {
        tests::Score score(length);
        score.place({.channel = sound1Channel, .end = length}, score.add(lateSound()));
        const MemberId other = score.add(lateSound());
        const movie::Movie split = splitAt(score.movie, sound1Channel, 6);
        QCOMPARE(heard(split, 2 * length), "001111111000001111111000");
        QCOMPARE(heard(split, 4, 8), "1100");
        QCOMPARE(heard(exchangedAt(split, sound1Channel, 6, other)), "001110011111");
    }

    void spansThatOnlyMeetEachStartOver()
    {
        tests::Score score(length);
        const MemberId counter = addCounter(score);
        const MemberId sound = score.add(lateSound());
        for (const Frame start : {1, 7}) {
            score.place({.start = start, .end = start + 5}, counter);
            score.place({.channel = sound1Channel, .start = start, .end = start + 5}, sound);
        }
        QCOMPARE(scrubbed(score.movie), "012340012340");
        QCOMPARE(played(score.movie), "012340012340");
        QCOMPARE(heard(score.movie), "001111001111");
    }

    void aSplitIsSavedAndJoiningUndoesIt()
    {
        const movie::Movie whole = counting().movie.withoutMember({1});
        const movie::Movie split = splitAt(whole, 1, 4);
        QCOMPARE(scrubbed(*format::readMovieJson(*storage::movieJsonFor(split, {}), {})), "012340123401");
        QCOMPARE(storage::movieJsonFor(whole, {})->find("continues"), std::string::npos);
        const movie::Movie joined = *movie::joinSpans(split, split.score().spansIn(1), noSize);
        QVERIFY(!joined.score().spanAt(1, 4)->continues);
        QCOMPARE(scrubbed(joined), "012340123401");
    }
};

FOOTLIGHT_TEST(SplitTest)
#include "SplitTest.moc"
