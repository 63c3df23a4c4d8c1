#include "model/media/MediaCache.h"
#include "model/movie/cast/CastEdits.h"
#include "model/runtime/host/MemoryDataHost.h"
#include "model/runtime/playback/Playback.h"
#include "model/runtime/probe/LiveState.h"
#include "model/runtime/probe/ScratchMovie.h"
#include "tests/support/ScriptMovie.h"
#include "tests/support/Suite.h"

#include <QTest>

using namespace footlight;

class TypedLingoTest : public QObject {
    Q_OBJECT

    struct Listener final : runtime::MemoryDataHost {
        runtime::Time now() override { return time; }
        void print(std::string_view line) override { lines << QString::fromUtf8(line); }
        void warn(const Diagnostic& warning) override { print(toString(warning)); }

        runtime::Time time{};
        QStringList lines;
    };

    static constexpr SpanId box{1};
    static constexpr char movieScript[] = "on twice n\n return n * 2\nend\n"
                                          "on greet\n put \"hi\"\nend\n"
                                          "on broken\n return 1 / 0\nend\n";

    media::MediaCache m_media;
    Listener m_host;
    movie::Movie m_movie;
    std::unique_ptr<runtime::ScratchMovie> m_scratch;
    std::unique_ptr<runtime::Playback> m_playback;
    runtime::TypedOutcome m_outcome;

    /// Twenty frames, with a box in the first ten that has this behavior.
    void make(const std::string& behavior)
    {
        m_playback.reset();
        m_host.lines.clear();
        m_host.time = {};
        const auto shape = *movie::addMember(tests::scriptMovie(movieScript, 20), {.content = movie::Shape{}});
        const auto script = *movie::addMember(
            shape.movie, {.name = "Mover", .content = movie::Script{}, .script = movie::File::of("b.ls", behavior)});
        m_movie = *script.movie.withSpan(
            {.id = box, .end = 10, .keyframes = {{0, {shape.id, {30, 40}}}}, .behaviors = {{script.id}}});
        m_scratch = std::make_unique<runtime::ScratchMovie>(m_host, m_media);
    }

    void play(const std::string& behavior)
    {
        make(behavior);
        m_playback = std::make_unique<runtime::Playback>(m_movie, m_host, m_media,
                                                         runtime::PlaybackOptions{.collectsAtEverySafepoint = true});
    }

    bool runTo(runtime::Pause wanted, int budget = 1000)
    {
        for (int run = 0; run < 100; ++run) {
            const runtime::Pause pause = m_playback->run(budget);
            if (pause == wanted)
                return true;
            if (pause == runtime::Pause::Wait)
                m_host.time = m_playback->wakeTime();
        }
        return false;
    }

    QString heard() { return std::exchange(m_host.lines, {}).join(u'|'); }

    QString type(const QString& text, Frame frame = 1)
    {
        int slices = 0;
        const runtime::TypedOptions options{true, [&] { return ++slices < 20; }};
        m_outcome = m_playback ? runtime::runTyped(m_playback->vm(), text.toStdString(), options)
                               : m_scratch->run(m_movie, "Test", frame, text.toStdString(), options);
        for (const Diagnostic& problem : m_outcome.problems)
            m_host.warn(problem);
        return heard();
    }

private slots:
    void answers_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("answer");
        const std::pair<const char*, const char*> rows[] = {
            {"put sprite(1).loc", "-- point(30, 40)"},
            {"sprite(1).loc", "-- point(30, 40)"},
            {"the locH of sprite 1", "-- 30"},
            {"1 + 2", "-- 3"},
            {"score", "-- 7"},
            {"score - 1", "-- 6"},
            {"score -1", "-- 6"},
            {"score = 8", ""},
            {"(score = 7)", "-- 1"},
            {"put -1", "-- -1"},
            {"put (1) + 2", "-- 3"},
            {"twice 4", "-- 8"},
            {"twice -4", "-- -8"},
            {"twice(4) + 1", "-- 9"},
            {"greet", "-- \"hi\""},
            {"greet()", "-- \"hi\""},
            {"VOID", "-- <Void>"},
            {"TRUE", "-- 1"},
            {"[1, 2].count", "-- 2"},
            {"sendSprite 1, #answer", "-- 42"},
            {"repeat with i = 1 to 2\n put i\nend repeat", "-- 1|-- 2"},
            {"put 1\nabort\nput 2", "-- 1"},
            {"-- a remark", ""},
        };
        for (const auto& [text, answer] : rows)
            QTest::newRow(text) << text << answer;
    }

    void answers()
    {
        QFETCH(QString, text);
        QFETCH(QString, answer);
        make("on answer\n return 42\nend");
        QCOMPARE(type("score = 7"), "");
        QCOMPARE(type(text), answer);
    }

    void errorsHaveAPlaceOnlyInsideScripts()
    {
        make("");
        QVERIFY(type("put 1 +").startsWith("error: "));
        QVERIFY(!m_outcome.hasRun);
        QVERIFY(type("put 1\nput = = 2").startsWith("error: Line 2: "));
        QVERIFY(type("twise 4").contains("Did you mean “twice”?"));
        QVERIFY(type("broken").startsWith("main.ls:8:"));
    }

    void scratchKeepsGlobalsAndFollowsTheMovie()
    {
        make("");
        QCOMPARE(type("n = 3\nsprite(1).locH = 5"), "");
        QVERIFY(m_outcome.changedStage);
        QCOMPARE(type("sprite(1).locH"), "-- 5");
        QVERIFY(!m_outcome.changedStage);
        m_movie = *movie::setScriptText(m_movie, {1}, "on twice n\n return n & n\nend");
        QCOMPARE(type("put twice(n), the frame, sprite(1).locH", 4), "-- \"33\" 4 30");
        QVERIFY(type("repeat while TRUE\nend repeat").contains("cut short"));
        QCOMPARE(type("go \"End\""), "");
        QCOMPARE(m_scratch->frame(), 20);
    }

    void aStoppedHandlerLendsItsVariablesAndGoesOn()
    {
        play("property pSpeed\non exitFrame me\n pSpeed = 2\n waits = TRUE\n kept = [1]\n"
             " repeat while waits\n end repeat\n put kept, pSpeed\nend");
        QVERIFY(runTo(runtime::Pause::Wait));
        QVERIFY(!runTo(runtime::Pause::FrameDone, 50));
        const std::vector<runtime::RunningHandler> running = runtime::runningHandlers(m_playback->vm());
        QCOMPARE(running.back().name + '/' + running.back().script, "exitFrame/Mover");
        QCOMPARE(running.back().line, 6);
        QCOMPARE(type("put kept, pSpeed"), "-- [1] 2");
        QVERIFY(type("put 1 / 0").startsWith("error: "));
        QVERIFY(type("repeat while TRUE\nend repeat").startsWith("error: This took too long"));
        QCOMPARE(type("waits = FALSE\npSpeed = 9"), "");
        QVERIFY(runTo(runtime::Pause::FrameDone));
        QCOMPARE(heard(), "-- [1] 9");
    }

    void afterAnErrorItsVariablesCanBeRead()
    {
        play("on exitFrame me\n n = the frame - 1\n put 6 / n\nend");
        QVERIFY(runTo(runtime::Pause::Error));
        QCOMPARE(type("n"), "-- 0");
        QVERIFY(type("nonsense 1").startsWith("error: "));
        QCOMPARE(m_playback->errors().front().line, 3);
        QVERIFY(runTo(runtime::Pause::FrameDone) && runTo(runtime::Pause::FrameDone));
        QCOMPARE(heard(), "-- 6");
    }

    void goWorksWhereverTheFrameCycleRests()
    {
        for (const runtime::Pause rest : {runtime::Pause::Redraw, runtime::Pause::Wait, runtime::Pause::FrameDone}) {
            play("on endSprite\n put #gone\nend");
            QVERIFY(runTo(rest));
            QCOMPARE(type("puppetTransition 23\ngo 15"), "-- #gone");
            QVERIFY(m_outcome.changedStage && !m_playback->picture().transition);
            QCOMPARE(m_playback->frame(), 15);
            QVERIFY(runTo(runtime::Pause::Redraw));
            QCOMPARE(m_playback->frame(), 16);
        }
    }

    void alertsAndHaltAreLeftToTheCaller()
    {
        play("");
        QVERIFY(runTo(runtime::Pause::Wait));
        QCOMPARE(type("alert \"a\"\nalert \"b\"\nhalt\nput 1"), "alert: b");
        QCOMPARE(m_outcome.alert.value_or(""), "a");
        QVERIFY(m_outcome.halts);
    }

    void playAndPlayDoneLeaveTheMoviePlaying()
    {
        play("on exitFrame\n if the frame = 1 then\n  play frame 15\n  put #back\n end if\nend");
        while (m_playback->frame() != 16)
            QVERIFY(runTo(runtime::Pause::Redraw));
        const QString said = type("play done");
        QVERIFY(runTo(runtime::Pause::Wait));
        QCOMPARE(said + heard(), "-- #back");
        QVERIFY(type("play frame 12").startsWith("warning: "));
        QCOMPARE(m_playback->frame(), 12);
        QVERIFY(runTo(runtime::Pause::FrameDone));
    }

    void livePropertiesAreShortWhateverTheyHold()
    {
        play("property pRing, pText, pAt\non beginSprite me\n pRing = []\n pRing.add(pRing)\n"
             " pText = \"a\" & RETURN & \"b\"\n pAt = [#at: point(1, 2)]\nend");
        QVERIFY(runTo(runtime::Pause::Wait));
        const auto behaviors
            = runtime::liveBehaviors(m_playback->vm(), box).value_or(std::vector<runtime::LiveBehavior>());
        QCOMPARE(behaviors.size(), 1U);
        const std::vector<runtime::LiveProperty>& properties = behaviors.front().properties;
        QCOMPARE(properties.size(), 3U);
        QCOMPARE(properties[0].value, std::string(200, '[') + "…");
        QCOMPARE(properties[1].value, "\"a b\"");
        QCOMPARE(properties[2].name + properties[2].value, "pAt[#at: point(1, 2)]");
        type("go 15");
        QVERIFY(!runtime::liveBehaviors(m_playback->vm(), box));
    }
};

FOOTLIGHT_TEST(TypedLingoTest)
#include "TypedLingoTest.moc"
