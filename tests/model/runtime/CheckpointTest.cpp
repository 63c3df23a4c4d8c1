#include "model/runtime/replay/Checkpoint.h"

#include "model/media/MediaCache.h"
#include "model/runtime/replay/Simulation.h"
#include "model/runtime/tuning/Tuning.h"
#include "model/storage/MovieFile.h"
#include "tests/support/ScriptCase.h"
#include "tests/support/Suite.h"

#include <QDirIterator>
#include <QTest>

#include <algorithm>
#include <numeric>
#include <random>

using namespace footlight;
using runtime::Checkpoint;
using runtime::Pause;

namespace {

/// A host that is copied and put back along with a checkpoint.
struct CopiedHost : runtime::MemoryDataHost {
    using MemoryDataHost::MemoryDataHost;

    runtime::Time now() override { return clock; }
    void notePoll() override { clock += std::chrono::milliseconds(1); }
    std::optional<runtime::InputEvent> nextInput(Moment moment) override
    {
        if (delivered == input.size() || (moment == Moment::BetweenHandlers && input[delivered].frame > frames + 1))
            return std::nullopt;
        return input[delivered++].event;
    }
    void print(std::string_view line) override { said.append(line).append("\n"); }
    void warn(const Diagnostic& warning) override { print(toString(warning)); }
    bool wantsSound() const override { return isHeard; }
    void playSound(std::span<const float> samples) override
    {
        sound = qHashBits(samples.data(), samples.size_bytes(), sound);
    }

    std::span<const runtime::ScriptedEvent> input;
    std::size_t delivered = 0;
    runtime::Time clock{};
    int frames = 0;
    bool isHeard = true;
    std::string said;
    std::size_t sound = 0;
};

class CopiedRun {
public:
    struct Moment {
        Checkpoint checkpoint;
        CopiedHost host;
    };

    CopiedRun(const movie::Movie& movie, media::MediaCache& media, CopiedHost first = {},
              const runtime::PlaybackOptions& options = {})
        : host(std::move(first))
        , playback(movie, host, media, options)
        , m_media(media)
    {
    }

    /// Plays a frame, and tells all that came of it.
    QString step()
    {
        host.said.clear();
        for (Pause pause = Pause::Redraw; pause != Pause::FrameDone && pause != Pause::Stopped;) {
            pause = playback.run(budget);
            if (pause == Pause::Wait)
                host.clock = std::max(host.clock, playback.wakeTime());
            else if (pause == Pause::Error)
                host.warn(playback.errors().front());
            else if (pause == Pause::Alert)
                host.print(playback.alertText());
        }
        ++host.frames;
        constexpr int framesPerPicture = 7;
        // The edges of letters depend on what Qt's cache of glyphs has seen. The hash covers texts.
        runtime::DisplayList picture = playback.picture();
        picture.transition.reset();
        std::erase_if(picture.items, [](const runtime::DisplayItem& item) { return item.member->as<movie::Text>(); });
        const Pixels stage = host.isHeard && host.frames % framesPerPicture == 0 ? m_media.render(picture) : Pixels();
        return QString("frame %1, hash %2, picture %3, sound %4: %5")
            .arg(playback.frame())
            .arg(hash())
            .arg(qHashBits(stage.argb.data(), stage.argb.size() * sizeof(std::uint32_t)))
            .arg(host.sound)
            .arg(QString::fromStdString(host.said));
    }
    QString saidInStep()
    {
        step();
        return QString::fromStdString(host.said).trimmed();
    }
    std::uint64_t hash() { return Checkpoint::hashOf(playback); }
    Moment take() { return {*Checkpoint::take(playback), host}; }
    bool restore(const Moment& moment)
    {
        host = moment.host;
        return static_cast<bool>(moment.checkpoint.restore(playback));
    }

    CopiedHost host;
    runtime::Playback playback;
    int budget = 1 << 20;

private:
    media::MediaCache& m_media;
};

/// Half of the clicks are on sprites of the score.
std::vector<runtime::ScriptedEvent> monkeyInput(const movie::Movie& movie, int frames, std::mt19937& random)
{
    using enum runtime::InputEvent::Kind;
    constexpr std::array<char32_t, 7> keys = {U' ',
                                              U'a',
                                              runtime::keys::left,
                                              runtime::keys::right,
                                              runtime::keys::up,
                                              runtime::keys::down,
                                              runtime::keys::carriageReturn};
    const Size stage = movie.settings().stageSize;
    const std::vector<const movie::Span*> spans = movie.score().spans();
    std::vector<runtime::ScriptedEvent> events;
    for (int frame = 1; frame < frames; frame += 1 + static_cast<int>(random() % 3)) {
        const Point anywhere{static_cast<int>(random() % stage.width), static_cast<int>(random() % stage.height)};
        const movie::Span& span = *spans[random() % spans.size()];
        const Point point = random() % 2 == 0 || span.keyframes.empty()
                                ? anywhere
                                : span.keyframes.front().pose.loc.rounded() + Point{4, 4};
        const char32_t key = keys[random() % keys.size()];
        events.insert(events.end(), {{frame, {.kind = Move, .point = point}},
                                     {frame, {.kind = Down}},
                                     {frame, {.kind = KeyDown, .key = key}},
                                     {frame + 1, {.kind = Up}},
                                     {frame + 1, {.kind = KeyUp, .key = key}}});
    }
    return events;
}

/// It changes every kind of state in every frame, and reads it all back.
constexpr const char* busyScript = R"(--= frames 24
--= marker 3 Aside
--= marker 5 End
--= sprite 1 1 5 box 10 10 Walker
--= sprite 2 1 5 dot 90 90
--= sprite 3 1 5 note 0 200
--= sprite 4 4 5 box 0 300 Walker
global gText, gHead, gList, gTable, gImage, gFile, gCount
on startMovie
  if not voidP(gCount) then exit
  gCount = 0
  gText = "A string that is too long to lie in its own cell"
  gList = []
  gTable = [:]
  repeat with i = 1 to 40
    gTable["key" & i] = [i, date(2000, 1, 1) + i, rgb(i, 0, 0)]
  end repeat
  gImage = image(8, 8, 32)
  gFile = new xtra("fileio")
  gFile.createFile("log")
  gFile.openFile("log", 0)
  timeout("tick").new(50, #ring)
  the actorList = [new(script "Actor")]
  sprite(1).trails = TRUE
  sound(1).play([#member: member "tone", #loopCount: 0])
  sound(1).fadeTo(10, 900)
end
on ring
  put "ring" && random(1000)
end
on exitFrame
  gCount = gCount + 1
  gHead = gText
  gText = gText & random(9) & ","
  gList.add([gCount, gHead])
  gTable[symbol("made" & random(1000))] = gTable["key" & random(40)]
  gImage.setPixel(random(7), random(7), rgb(random(255), 0, 0))
  member("dot").image.copyPixels(gImage, gImage.rect, gImage.rect)
  if gCount = 5 then (the stage).image.setPixel(300, 300, rgb(255, 0, 0))
  member("note").text = string(gCount)
  gFile.writeString(gText.item[gCount])
  do "global gMade" & gCount & RETURN & "gMade" & gCount & " = [random(5)]"
  the floatPrecision = random(6)
  if gCount mod 4 = 0 then
    member("Late").scriptText = "on late" & RETURN & "return [#word" & random(99) & ", " & QUOTE & "text" & QUOTE & "]" & RETURN & "end"
    put cloneSprite(1, point(gCount, 50))
  end if
  put [script("Late").late(), gHead, gList[random(gCount)], gTable.getPropAt(gTable.count), gTable[gTable.count], 1.0 / 3]
  put [gFile.getLength(), sound(1).currentTime, gImage.getPixel(3, 3), new(script "Actor")]
  if gCount = 18 then go to movie "Second"
  if the frame = 2 then
    repeat with each in [[1], "two" & gCount]
      do "play frame " & QUOTE & "Aside" & QUOTE
      put ["back", each]
    end repeat
    go 1
  else if the frame = 5 then
    play done
  end if
end
--= behavior Walker
property pStep, pA, pB, pC, pD
on getPropertyDescriptionList
  return [#pStep: [#comment: "Step", #format: #integer, #default: random(1000)]]
end
on exitFrame me
  pD = [pD, pStep]
  sprite(me.spriteNum).locH = sprite(me.spriteNum).locH + pStep mod 9 + 1
  put pStep
end
--= parent Actor
property pSteps
on stepFrame me
  pSteps = pSteps + 1
  put pSteps
end
--= parent Late
on late
  return 0
end
--= open Second
--= marker 9 End
on ring
end
on exitFrame
  put "second" && random(1000)
  if the frame = 2 then go to movie "Untitled"
end
)";

} // namespace

class CheckpointTest : public QObject {
    Q_OBJECT

    media::MediaCache m_media;

    static movie::Movie movieOf(const QString& source) { return tests::ScriptCase(source).movie(); }
    static movie::Movie example(const QString& name)
    {
        return *storage::loadMovie(FOOTLIGHT_SOURCE_DIR "/resources/examples/" + name);
    }

    /// A run that is never copied, one that is copied in every frame, and replays from those copies in any order must
    /// all agree.
    void checkReplays(const movie::Movie& movie, const CopiedHost& host, int frames, std::uint32_t seed)
    {
        CopiedRun plain(movie, m_media, host, {.seed = seed});
        CopiedRun copied(movie, m_media, host, {.seed = seed});
        QStringList straight;
        std::vector<CopiedRun::Moment> moments;
        std::vector<std::uint64_t> hashes;
        for (int frame = 0; frame < frames; ++frame) {
            hashes.push_back(plain.hash());
            straight << plain.step();
            moments.push_back(copied.take());
            QCOMPARE(copied.step(), straight.back());
        }
        std::mt19937 random(seed);
        std::vector<int> starts(frames);
        std::iota(starts.begin(), starts.end(), 0);
        std::ranges::shuffle(starts, random);
        starts.resize(std::min(frames, 12));
        for (const int start : starts) {
            QVERIFY(copied.restore(moments[start]));
            QCOMPARE(copied.hash(), hashes[start]);
            for (int frame = start; frame < std::min(frames, start + 8); ++frame)
                QCOMPARE(copied.step(), straight[frame]);
            // The next restore starts from somewhere else again: stopped, or in the middle of a handler.
            if (random() % 2 == 0)
                copied.playback.stop();
            copied.playback.run(static_cast<int>(random() % 50));
        }
    }

    void checkScript(const QString& source, std::uint32_t seed)
    {
        const tests::ScriptCase script(source);
        const std::vector<runtime::ScriptedEvent> input = script.input();
        CopiedHost host([&](const std::string& name) { return script.movieNamed(name == "Untitled" ? "" : name); });
        host.input = input;
        checkReplays(script.movie(), host, script.frames(), seed);
    }

    /// After a frame that begins with these statements.
    std::uint64_t hashAfter(const QString& statements)
    {
        CopiedRun run(movieOf("--= sprite 1 1 5 box 10 10\nglobal g\non startMovie\n"
                              + QString(statements).replace(';', '\n') + "\nend\n--= parent Thing\nproperty p"),
                      m_media);
        const QString said = run.saidInStep();
        [&] { QCOMPARE(said, ""); }();
        return run.hash();
    }

private slots:
    void replaysEveryExample_data()
    {
        QTest::addColumn<QString>("name");
        const QStringList names
            = QDir(FOOTLIGHT_SOURCE_DIR "/resources/examples").entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        QVERIFY(!names.isEmpty());
        for (const QString& name : names)
            QTest::newRow(qPrintable(name)) << name;
    }
    void replaysEveryExample()
    {
        QFETCH(QString, name);
        constexpr int frames = 90;
        const movie::Movie movie = example(name);
        const auto seed = static_cast<std::uint32_t>(qEnvironmentVariableIntValue("FOOTLIGHT_SEED") + 1);
        std::mt19937 random(seed);
        const std::vector<runtime::ScriptedEvent> input = monkeyInput(movie, frames, random);
        CopiedHost host;
        host.input = input;
        checkReplays(movie, host, frames, seed);
    }

    void replaysEveryScriptThatSpansFrames_data()
    {
        QTest::addColumn<QString>("source");
        for (QDirIterator files(FOOTLIGHT_SOURCE_DIR "/tests/model/lingo/scripts", {"*.ls"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            QFile file(files.next());
            QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Text));
            if (const QString source = QString::fromUtf8(file.readAll()); source.contains("--= frames"))
                QTest::newRow(qPrintable(files.fileName())) << source;
        }
    }
    void replaysEveryScriptThatSpansFrames()
    {
        QFETCH(QString, source);
        checkScript(source, 1);
    }

    void replaysEveryKindOfState()
    {
        const QStringList lines = tests::ScriptCase(QString(busyScript).replace("frames 24", "frames 12")).run();
        QVERIFY2(lines.filter("error").isEmpty(), qPrintable(lines.filter("error").join('\n')));
        QVERIFY(!lines.filter("back").isEmpty());
        for (std::uint32_t seed = 1; seed <= 3; ++seed)
            checkScript(busyScript, seed);
    }

    void hashesAlikeWheneverGarbageIsCollectedAndWhetherOrNotAnyoneLooksOrListens()
    {
        const tests::ScriptCase script(busyScript);
        CopiedHost host([&](const std::string& name) { return script.movieNamed(name == "Untitled" ? "" : name); });
        CopiedRun plain(script.movie(), m_media, host);
        host.isHeard = false;
        CopiedRun harried(script.movie(), m_media, host, {.collectsAtEverySafepoint = true});
        harried.budget = 1;
        for (int frame = 0; frame < script.frames(); ++frame) {
            QCOMPARE(harried.saidInStep(), plain.saidInStep());
            harried.playback.currentPicture();
            QCOMPARE(harried.hash(), plain.hash());
        }
    }

    void hashesDifferingStatesDifferently()
    {
        const QStringList states = {"",
                                    "g = 1",
                                    "g = 1.0",
                                    "g = #a",
                                    "g = #b",
                                    "g = \"a\"",
                                    "g = \"ab\"",
                                    "global h;h = 1",
                                    "g = []",
                                    "g = [:]",
                                    "g = [1, 2]",
                                    "g = [2, 1]",
                                    "g = point(1, 2)",
                                    "g = [[], []]",
                                    "a = [];g = [a, a]",
                                    "g = [];g.add(g)",
                                    "g = [];g.sort()",
                                    "g = [#a: 1]",
                                    "g = [#a: 2]",
                                    "g = rgb(1, 2, 3)",
                                    "g = rgb(1, 2, 4)",
                                    "g = date(2000, 1, 1)",
                                    "g = date(2000, 1, 2)",
                                    "g = new(script \"Thing\")",
                                    "g = new(script \"Thing\");g.p = 1",
                                    "script(\"Thing\").p = 1",
                                    "g = image(2, 2, 32)",
                                    "g = image(2, 2, 32);g.setPixel(1, 1, rgb(9, 0, 0))",
                                    "a = random(9)",
                                    "the itemDelimiter = \"-\"",
                                    "the actorList = [1]",
                                    "the mouseDownScript = \"nothing\"",
                                    "timeout(\"a\").new(900, #a)",
                                    "timeout(\"a\").new(901, #a)",
                                    "g = new xtra(\"fileio\")",
                                    "sprite(1).locH = 11",
                                    "sprite(1).blend = 50",
                                    "sprite(1).visible = 0",
                                    "sprite(1).scriptInstanceList = [new(script \"Thing\")]",
                                    "member(\"note\").text = \"a\"",
                                    "member(\"note\").text = \"b\"",
                                    "member(\"box\").filled = 0",
                                    "member(\"dot\").image.setPixel(1, 1, rgb(9, 0, 0))",
                                    "member(\"dot\").image.setPixel(1, 2, rgb(9, 0, 0))",
                                    "member(\"tick\").erase()",
                                    "the stageColor = rgb(1, 2, 3)",
                                    "puppetSound 1, \"tone\"",
                                    "puppetSound 2, \"tone\"",
                                    "sound(1).volume = 9",
                                    "puppetTempo 5",
                                    "cursor 4"};
        QHash<quint64, QString> seen;
        for (const QString& state : states) {
            const std::uint64_t hash = hashAfter(state);
            QVERIFY2(!seen.contains(hash), qPrintable(state + " hashes like " + seen.value(hash)));
            seen[hash] = state;
        }
        QCOMPARE(hashAfter("a = [1, [2]];g = [\"ab\"]"), hashAfter("g = [\"a\" & \"b\"]"));
    }

    void forgetsTheSpellingOfALaterSymbol()
    {
        CopiedRun run(movieOf("on exitFrame\n put symbol(getPref(\"word\"))\nend"), m_media);
        const CopiedRun::Moment start = run.take();
        for (const QString word : {"Zebra", "zEBRA"}) {
            QVERIFY(run.restore(start));
            QVERIFY(run.host.writeData("word.txt", word.toStdString()));
            QCOMPARE(run.saidInStep(), "-- #" + word);
        }
    }

    void goesBackAndForthAcrossAnEdit()
    {
        const QString source = "--= sprite 1 1 9 box 0 0 Counter\n--= behavior Counter\nproperty %1\non exitFrame me\n "
                               "me.n = me.n + %2\n put me.n\nend";
        CopiedRun run(movieOf(source.arg("n", "1")), m_media);
        QCOMPARE(run.saidInStep(), "-- 1");
        const CopiedRun::Moment before = run.take();
        runtime::tune(run.playback, movieOf(source.arg("a, b, c, d, e, n", "10")));
        QCOMPARE(run.saidInStep(), "-- 11");
        const CopiedRun::Moment after = run.take();
        QVERIFY(run.restore(before));
        QCOMPARE(run.saidInStep(), "-- 2");
        runtime::tune(run.playback, movieOf(source.arg("a, n", "100")));
        QCOMPARE(run.saidInStep(), "-- 102");
        QVERIFY(run.restore(after));
        QCOMPARE(run.saidInStep(), "-- 21");
    }

    void refusesARunningHandlerAndAnotherPlayback()
    {
        const movie::Movie movie
            = movieOf("on prepareMovie\n spin\nend\non spin\n repeat while TRUE\n end repeat\nend");
        auto run = std::make_unique<CopiedRun>(movie, m_media);
        const CopiedRun::Moment start = run->take();
        QCOMPARE(run->playback.run(1000), Pause::BudgetSpent);
        QVERIFY(QString::fromStdString(Checkpoint::take(run->playback).error().message).contains("spin"));
        run.reset();
        run = std::make_unique<CopiedRun>(movie, m_media);
        QVERIFY(!run->restore(start));
    }

    void countsAnImageOnceUntilItChanges()
    {
        constexpr std::size_t imageBytes = std::size_t{500} * 500 * 4;
        CopiedRun run(
            movieOf("--= marker 9 End\nglobal g\non exitFrame\n if the frame = 1 then g = image(500, 500, 32)\n"
                    " if the frame = 3 then g.setPixel(1, 1, rgb(9, 0, 0))\nend"),
            m_media);
        std::vector<Checkpoint> taken;
        for (int frame = 1; frame <= 3; ++frame) {
            run.step();
            taken.push_back(run.take().checkpoint);
        }
        QVERIFY(taken[1].size() > imageBytes);
        QVERIFY(taken[1].size(taken.data()) < imageBytes / 10);
        QVERIFY(taken[2].size(&taken[1]) > imageBytes);
    }

    void keepsTheMonsterSmall()
    {
        CopiedRun run(example("monster"), m_media);
        for (int frame = 0; frame < 30; ++frame)
            run.step();
        const Checkpoint first = run.take().checkpoint;
        run.step();
        QVERIFY(run.take().checkpoint.size(&first) < 64'000);
    }
};

FOOTLIGHT_TEST(CheckpointTest)
#include "CheckpointTest.moc"
