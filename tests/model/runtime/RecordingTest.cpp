#include "model/runtime/replay/Recording.h"
#include "model/media/MediaCache.h"
#include "model/runtime/replay/InputScript.h"
#include "model/runtime/replay/Simulation.h"
#include "model/runtime/tuning/Tuning.h"
#include "model/storage/MovieFile.h"
#include "tests/model/runtime/RestlessHost.h"
#include "tests/support/ScriptMovie.h"
#include "tests/support/Suite.h"

#include <QDir>
#include <QTest>

using namespace footlight;

class RecordingTest : public QObject {
    Q_OBJECT

    using Lines = std::vector<std::string>;

    /// A recording, and the state after each of its frames.
    struct Take {
        explicit Take(const movie::Movie& movie, unsigned seed = 1, std::size_t bytes = std::size_t{256} << 20)
            : host(seed)
            , recording(movie, host, media, {.seed = seed, .isPreview = true}, {bytes, 20})
        {
        }

        void play(int frames)
        {
            for (int left = frames; left > 0 && host.playFrame(recording, 1 + left * 37); --left)
                hashes[recording.framesPlayed()] = hash();
        }

        /// What the replay prints.
        Lines replay()
        {
            host.lines.clear();
            recording.replay();
            while (recording.isReplaying())
                play(1);
            return host.lines;
        }

        std::uint64_t hash() const { return runtime::Checkpoint::hashOf(*recording.playback()); }

        bool seeksExactly(int frame)
        {
            recording.seek(frame);
            return recording.framesPlayed() == frame && hash() == hashes.at(frame);
        }

        media::MediaCache media;
        tests::RestlessHost host;
        runtime::Recording recording;
        std::map<int, std::uint64_t> hashes;
    };

    /// Its sprite moves by `speed` each frame, and each click prints its frame, its place and a random number.
    static movie::Movie game(int speed, const std::string& more = {})
    {
        const movie::Movie movie = tests::scriptMovie(
            "global n\non exitFrame\n n = n + 1\n sprite(1).locH = sprite(1).locH + " + std::to_string(speed) + "\n"
            + more + "\n go the frame\nend\non mouseDown\n put [n, the clickLoc, random(1000)]\nend");
        return *movie.withMember({.id = {2}, .slot = {1, 2}, .content = movie::Shape{}})
                    ->withSpan({.id = {1}, .keyframes = {{0, {MemberId{2}}}}});
    }

    /// The game with another speed, as an edit would make it.
    static movie::Movie edited(const movie::Movie& movie, int speed)
    {
        return *movie.withMember(*game(speed).member({1}));
    }

    static int placeOf(const runtime::DisplayList& picture) { return picture.items.at(0).bounds().left; }

private slots:
    void seekAndSavedFileRepeatEveryExample_data()
    {
        QTest::addColumn<QString>("path");
        const QDir examples(FOOTLIGHT_SOURCE_DIR "/resources/examples");
        for (const QString& name : examples.entryList(QDir::Dirs | QDir::NoDotAndDotDot))
            QTest::newRow(qPrintable(name)) << examples.filePath(name);
    }

    void seekAndSavedFileRepeatEveryExample()
    {
        QFETCH(const QString, path);
        const movie::Movie movie = *storage::loadMovie(path);
        Take take(movie, 7);
        take.play(70);
        for (const int frame : {33, 1, 70, 19, 59})
            QVERIFY2(take.seeksExactly(frame), qPrintable(QString::number(frame)));
        QCOMPARE(take.recording.takeReports(), Lines());

        const auto tape = std::make_shared<runtime::Tape>(*runtime::parseRecording(*take.recording.inputFile()));
        runtime::Simulation run(movie, take.media, {.playback = tape->options, .tape = tape});
        QVERIFY(run.play(tape->frames));
        QCOMPARE(runtime::Checkpoint::hashOf(run.playback()), take.hashes.at(70));
    }

    void clockReadingsAndWaitingLoopsRepeat()
    {
        const movie::Movie movie = game(1, " t = the milliseconds + 9\n repeat while the milliseconds < t\n end "
                                           "repeat\n put the milliseconds && the mouseH");
        Take take(movie);
        take.play(45);
        const Lines first = take.host.lines;
        QVERIFY(take.seeksExactly(39));
        QCOMPARE(take.host.lines, first);
        take.recording.seek(45);
        QCOMPARE(take.replay(), first);
        QCOMPARE(take.recording.takeReports(), Lines());
        QVERIFY(take.recording.ghost()->items.empty());
    }

    void editsAreOnTheTape()
    {
        const movie::Movie movie = game(1);
        Take take(movie);
        take.play(25);
        take.recording.tune(edited(movie, 5));
        take.play(20);
        QVERIFY(take.seeksExactly(30));
        QVERIFY(take.seeksExactly(24));
        QCOMPARE(take.recording.takeReports(), Lines());
        QCOMPARE(take.recording.omissions().size(), 1U);

        // It goes on with the movie as it is now, and without the frames that came after.
        take.play(2);
        const int before = placeOf(take.recording.playback()->picture());
        take.play(1);
        QCOMPARE(placeOf(take.recording.playback()->picture()), before + 5);
        QCOMPARE(take.recording.lastFrame(), 27);
        QVERIFY(take.seeksExactly(26));
    }

    void replayGivesTheSameClicksToTheChangedMovie_data()
    {
        QTest::addColumn<int>("from");
        QTest::newRow("start") << 0;
        QTest::newRow("midway") << 30;
    }

    void replayGivesTheSameClicksToTheChangedMovie()
    {
        QFETCH(const int, from);
        const movie::Movie movie = game(1);
        Take take(movie);
        take.play(from);
        take.host.lines.clear();
        take.play(90 - from);
        const Lines clicks = take.host.lines;
        const int oldPlace = placeOf(take.recording.playback()->picture());
        QVERIFY(clicks.size() > 2);
        take.recording.stop();
        if (from > 0)
            take.recording.seek(from);

        // One that is cut short costs nothing.
        take.recording.tune(edited(movie, 2));
        take.recording.replay();
        take.play(5);
        take.recording.tune(edited(movie, 3));
        QCOMPARE(take.replay(), clicks);
        QCOMPARE(take.recording.framesPlayed(), 90);
        QCOMPARE(placeOf(*take.recording.ghost()), oldPlace);
        QCOMPARE(placeOf(take.recording.playback()->picture()), oldPlace + 2 * (90 - from));
        QVERIFY(take.seeksExactly(50));
        QCOMPARE(placeOf(*take.recording.ghost()), oldPlace - 40);
        QCOMPARE(take.recording.takeReports(), Lines());
        take.play(1);
        QVERIFY(!take.recording.ghost());
    }

    void aLoopThatOutlastsTheTapeEnds()
    {
        Take take(game(1));
        take.play(1);
        take.recording.tune(game(1, " t = the ticks + 30\n repeat while the ticks < t\n end repeat"));
        take.replay();
        QVERIFY(take.recording.time() >= std::chrono::milliseconds(490));
    }

    void seekingWritesNoFilesAndReadsThoseOfItsTime()
    {
        Take take(game(1, " put getPref(\"n\")\n setPref(\"n\", string(n))"));
        take.play(30);
        const std::string name = take.host.listData().at(0);
        take.recording.seek(25);
        QCOMPARE(*take.host.readData(name), "30");
        take.play(1);
        QCOMPARE(take.host.lines.back(), "-- \"25\"");
        QCOMPARE(*take.host.readData(name), "26");
    }

    void unrecordedChangesAreReported_data()
    {
        QTest::addColumn<bool>("isNoted");
        QTest::newRow("noted") << true;
        QTest::newRow("found by the hash") << false;
    }

    void unrecordedChangesAreReported()
    {
        QFETCH(const bool, isNoted);
        const movie::Movie movie = game(1);
        Take take(movie);
        take.play(25);
        runtime::tune(*take.recording.playback(), edited(movie, 9));
        if (isNoted)
            take.recording.noteUnrecorded("A command");
        take.play(25);
        QCOMPARE(take.seeksExactly(30), isNoted);
        QCOMPARE(take.recording.takeReports().empty(), isNoted);
        take.recording.seek(50);
        take.replay();
        QVERIFY(take.recording.takeReports().at(0).starts_with(isNoted ? "A command in frame 26"
                                                                       : "Though the movie is unchanged"));
    }

    void theOldestFramesGoToKeepWithinTheLimit()
    {
        Take measured(game(1));
        measured.play(100);
        const std::size_t limit = measured.recording.size();
        Take take(game(1), 1, limit);
        for (int frame = 0; frame < 400; ++frame) {
            take.play(1);
            QVERIFY(take.recording.size() <= limit);
        }
        QVERIFY(take.recording.firstFrame() > 100);
        take.recording.seek(1);
        QCOMPARE(take.recording.framesPlayed(), take.recording.firstFrame());
        QVERIFY(take.seeksExactly(399));
    }

    void everyEventSurvivesTheFile()
    {
        using Kind = runtime::InputEvent::Kind;
        runtime::Tape tape{.options = {.startFrame = 4, .seed = 4'000'000'000, .loops = false}, .frames = 2};
        for (const char32_t key : {U'A', U'#', U' ', U'\u00a0', U'é', runtime::keys::enter})
            tape.cues.push_back({.event = runtime::InputEvent{.kind = Kind::KeyDown, .key = key}});
        tape.cues.push_back(
            {.event = runtime::InputEvent{.kind = Kind::ModifiersChanged, .modifiers = {.shift = true}}});
        tape.cues.push_back({.frame = 2, .step = 3, .event = runtime::InputEvent{.kind = Kind::FocusLost}});
        const std::string text = runtime::recordingText(tape);
        QVERIFY(runtime::isRecording(text));
        QVERIFY(text.ends_with(
            "seed 4000000000\nframes 2\nstart 4\nloop 0\ndate 0\nchecks " + std::to_string(runtime::stateHashVersion)
            + "\n1 at 0 0\n1 keydown A\n1 keydown #\n1 keydown space\n"
              "1 keydown U+A0\n1 keydown U+E9\n1 keydown enter\n1 modifiers shift\n2 at 3 0\n2 focuslost\n"));
        QCOMPARE(runtime::recordingText(*runtime::parseRecording(text)), text);
        QVERIFY(!runtime::isRecording("# recording\n2 down\n"));
    }

    void aBadFileNamesItsLine()
    {
        for (const char* line :
             {"recording 2", "seed -1", "speed 3", "1 down", "5 at x", "5 check", "5 modifiers meta", "5 down 3"}) {
            const std::string message
                = runtime::parseRecording(std::string("recording 1\n5 up\n") + line).error().message;
            QVERIFY2(message.starts_with("input:3:"), line);
        }
    }
};

FOOTLIGHT_TEST(RecordingTest)
#include "RecordingTest.moc"
