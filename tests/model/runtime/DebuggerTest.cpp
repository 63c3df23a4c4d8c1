#include "model/runtime/debug/Debugger.h"

#include "model/media/MediaCache.h"
#include "model/movie/cast/CastEdits.h"
#include "model/runtime/debug/Variables.h"
#include "model/runtime/tuning/Tuning.h"
#include "tests/support/ScriptMovie.h"
#include "tests/support/Suite.h"

#include <QTest>

using namespace footlight;

class DebuggerTest : public QObject {
    Q_OBJECT

    using Step = runtime::Debugger::Step;
    using Reason = runtime::Debugger::Reason;
    using Pause = runtime::Pause;

    struct QuickHost : runtime::Host {
        runtime::Time now() override { return time; }
        void print(std::string_view line) override { lines.append(QString::fromUtf8(line.substr(3))); }
        void warn(const Diagnostic&) override {}

        runtime::Time time{};
        QStringList lines;
    };

    static constexpr MemberId movieScript{1};

    media::MediaCache m_media;
    QuickHost m_host;
    movie::Movie m_movie;
    runtime::Debugger m_debugger;
    std::unique_ptr<runtime::Playback> m_playback;

    void open(const std::string& source)
    {
        m_movie = tests::scriptMovie(source, 3);
        m_debugger = {};
        m_debugger.breakpoints().follow(m_movie);
        m_playback.reset();
        m_host = {};
    }

    MemberId addSprite(Channel channel, const std::string& behavior)
    {
        const movie::AddedMember box = *movie::addMember(m_movie, {.content = movie::Shape{}});
        const movie::AddedMember script
            = *movie::addMember(box.movie, {.content = movie::Script{}, .script = movie::File::of("b.ls", behavior)});
        m_movie = *script.movie.withSpan({.id = {static_cast<std::uint32_t>(channel)},
                                          .channel = channel,
                                          .keyframes = {{0, {box.id}}},
                                          .behaviors = {{script.id}}});
        m_debugger.breakpoints().follow(m_movie);
        return script.id;
    }

    void edit(const std::string& source)
    {
        m_movie = *movie::setScriptText(m_movie, movieScript, source);
        m_debugger.breakpoints().follow(m_movie);
        if (m_playback)
            runtime::tune(*m_playback, m_movie);
    }

    void breakAt(int line, const std::string& condition = {})
    {
        m_debugger.breakpoints().set({movieScript, line, condition});
    }

    /// The call stack where it next stops or has run that often, or "over".
    QString go(Step step = Step::None, int mostRuns = 100'000)
    {
        QFETCH_GLOBAL(int, budget);
        if (!m_playback)
            m_playback = std::make_unique<runtime::Playback>(
                m_movie, m_host, m_media,
                runtime::PlaybackOptions{.loops = false, .collectsAtEverySafepoint = budget == 1});
        m_debugger.step(*m_playback, step);
        for (int runs = 0; runs < mostRuns; ++runs) {
            const Pause pause = m_playback->run(budget, &m_debugger);
            if (pause == Pause::Stopped)
                return "over";
            if (pause == Pause::Wait)
                m_host.time = m_playback->wakeTime();
            if (pause == Pause::Breakpoint || pause == Pause::Error)
                break;
        }
        return stack();
    }

    QString stack()
    {
        QStringList calls;
        for (const runtime::Debugger::Call& call : m_debugger.callStack(*m_playback))
            calls.append(QString("%1:%2").arg(QString::fromStdString(call.handler)).arg(call.line));
        return calls.join(' ');
    }

    runtime::Variables variables(std::size_t call = 0, const runtime::Variables::IsOpen& isOpen = {})
    {
        return {*m_playback, m_debugger.callStack(*m_playback).at(call).frame, isOpen};
    }

    QString watch(const std::string& expression, std::size_t call = 0)
    {
        return QString::fromStdString(variables(call).watch(expression).value);
    }

    static QString listed(const std::vector<runtime::Variable>& variables)
    {
        QStringList rows;
        for (const runtime::Variable& variable : variables)
            rows.append(QString::fromStdString(variable.place + '=' + variable.value));
        return rows.join("; ");
    }

    QList<int> breakpointLines() const
    {
        QList<int> lines;
        for (const runtime::Breakpoint& breakpoint : m_debugger.breakpoints().all())
            lines.append(breakpoint.line);
        return lines;
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<int>("budget");
        QTest::newRow("in slices") << 1000;
        QTest::newRow("a step at a time") << 1;
    }

    void stepsGoOverIntoAndOut()
    {
        open("on startMovie\n a = twice(1)\n b = twice(a)\n greet\n put b\nend\non twice n\n n = n * 2\n return "
             "n\nend\non greet\nend");
        breakAt(2);
        QCOMPARE(go(), "startMovie:2");
        QCOMPARE(m_debugger.reason(*m_playback), Reason::Breakpoint);
        QCOMPARE(go(Step::Over), "startMovie:3");
        QCOMPARE(go(Step::Into), "twice:8 startMovie:3");
        QCOMPARE(go(Step::Out), "startMovie:4");
        QCOMPARE(go(Step::Into), "greet:12 startMovie:4");
        QCOMPARE(go(Step::Over), "startMovie:5");
        QCOMPARE(go(Step::Over), "startMovie:6");
        QCOMPARE(go(Step::Out), "over");
        QCOMPARE(m_host.lines, QStringList{"4"});
    }

    void steppingVisitsEachLineThatRuns()
    {
        open("on startMovie\n repeat with i = 1 to 2\n  if i = 1 then\n   put #a\n  else if i = 2 then\n   put #b\n  "
             "end if\n end repeat\n"
             " repeat with x in [7, 8]\n  if x = 8 then put x\n end repeat\n repeat while TRUE\n  exit repeat\n end "
             "repeat\n"
             " case i of\n  1: put #no\n  3: put #c\n end case\nend");
        QStringList lines;
        for (QString place = go(Step::Into); place != "over"; place = go(Step::Into))
            lines.append(place.section(':', 1));
        QCOMPARE(lines.join(' '), "2 3 4 2 3 5 6 2 9 10 9 10 9 12 13 15 17 19");
        QCOMPARE(m_host.lines.join(' '), "#a #b 8 #c");
    }

    void aConditionPicksThePassAndABrokenOneStops()
    {
        open("on startMovie\n repeat with i = 1 to 300\n  n = n + i\n end repeat\n put n\nend");
        breakAt(3, "i = 200");
        breakAt(5, "nonsense(n)");
        QCOMPARE(go(), "startMovie:3");
        QCOMPARE(watch("n"), "19900");
        QCOMPARE(go(), "startMovie:5");
        QVERIFY(m_debugger.conditionProblem().starts_with("There is no handler named “nonsense”"));
        QCOMPARE(go(), "over");
        QCOMPARE(m_host.lines, QStringList{"45150"});
    }

    void theStackCrossesSendSpriteAndDo()
    {
        open("on enterFrame\n mine = 5\n do \"sendSprite 2, #hit, mine + 1\"\n put mine\nend");
        const MemberId behavior = addSprite(2, "property pLives\non hit me, force\n pLives = force\nend");
        m_debugger.breakpoints().set({behavior, 4});
        QCOMPARE(go(), "hit:4 do:3 enterFrame:3");
        QCOMPARE(m_debugger.callStack(*m_playback).front().channel, 2);
        QCOMPARE(listed(variables().properties().variables), "pLives=6; me[#spriteNum]=2");
        QCOMPARE(listed(variables(2).locals().variables), "mine=5");
        QCOMPARE(go(Step::Out), "enterFrame:4");
    }

    void variablesOpenAndCanBeChanged()
    {
        open("global g\nproperty p\non startMovie\n g = [#a: [1, \"x\" & QUOTE]]\n n = 1\n show 0\n put [n, g, "
             "p]\nend\non show g\nend");
        breakAt(10);
        QCOMPARE(go(), "show:10 startMovie:6");
        const runtime::Scope globals = variables(0, [](const std::string&) { return true; }).globals();
        const runtime::Variable& inner = globals.variables.at(0).parts.at(0);
        QCOMPARE(listed(inner.parts), "_global.g[1][1]=1; _global.g[1][2]=\"x\" & QUOTE & \"\"");
        QVERIFY(variables().assign(inner.parts.at(1).place, "#y"));
        QVERIFY(variables().assign("p", "point(1, 2)"));
        QVERIFY(variables(1).assign("n", "n + 41"));
        QVERIFY(!variables(1).assign("n", "(1"));
        QVERIFY(!variables(1).assign("n", "1 / 0"));
        QCOMPARE(go(), "over");
        QCOMPARE(m_host.lines, QStringList{"[42, [#a: [1, #y]], point(1, 2)]"});
    }

    void watchesLeaveTheMovieAsItWas()
    {
        const std::string source
            = "on startMovie\n l = [1]\n l.add(l)\n five\n a = 3\n put [a, the result, random(100000)]\nend\n"
              "on five\n return [5]\nend\non forever\n repeat while TRUE\n end repeat\nend";
        open(source);
        QCOMPARE(go(), "over");
        const QStringList undisturbed = m_host.lines;
        open(source);
        breakAt(6);
        QCOMPARE(go(), "startMovie:6");
        breakAt(9);
        QCOMPARE(watch("five()[1] + a + random(1)"), "9");
        QCOMPARE(watch("l"), "[1, [1, [1, […]]]]");
        QVERIFY(variables().watch("1 +").isProblem);
        QVERIFY(variables().watch("l[9]").isProblem);
        QFETCH_GLOBAL(int, budget);
        QVERIFY(budget == 1 || watch("forever()").contains("too long"));
        QCOMPARE(go(), "over");
        QCOMPARE(m_host.lines, undisturbed);
    }

    void anErrorKeepsItsLineAndVariables()
    {
        open("on startMovie\n share 0\nend\non share n\n x = 6 / n\n put x\nend\non exitFrame\n put 1\nend");
        QCOMPARE(go(), "share:5 startMovie:2");
        QCOMPARE(m_debugger.reason(*m_playback), Reason::Error);
        QCOMPARE(watch("n + 1"), "1");
        QCOMPARE(go(Step::Over), "exitFrame:9");
    }

    void anEndlessLoopShowsItsLineAndCanBeLeft()
    {
        open("on startMovie\n stuck = TRUE\n repeat while stuck\n end repeat\n put #free\nend");
        QCOMPARE(go(Step::None, 200), "startMovie:3");
        QCOMPARE(m_debugger.reason(*m_playback), Reason::Busy);
        QVERIFY(variables().assign("stuck", "FALSE"));
        QCOMPARE(go(Step::Over), "startMovie:5");
    }

    void aScriptEditedWhilePausedFinishesAsItWas()
    {
        open("property p\non exitFrame\n p = p + 1\n put p\nend");
        breakAt(3);
        QCOMPARE(go(), "exitFrame:3");
        edit("property a, b, c, d, p\n\non exitFrame\n a = 0\n p = p + 10\n put p\nend");
        QCOMPARE(stack(), "exitFrame:5");
        QVERIFY(m_debugger.callStack(*m_playback).front().isOutdated);
        QCOMPARE(go(Step::Over), "exitFrame:6");
        QCOMPARE(go(), "exitFrame:5");
        QVERIFY(!m_debugger.callStack(*m_playback).front().isOutdated);
        m_debugger.breakpoints().clear();
        QCOMPARE(go(), "over");
        QCOMPARE(m_host.lines.join(' '), "1 11 21");
    }

    void breakpointsFollowTheirLines()
    {
        open("on a\n first\n second 1\n third\nend");
        breakAt(2);
        breakAt(3);
        breakAt(4);
        edit("-- new\non a\n  first\n  other\n  second 12\n  third\nend\n-- more");
        QCOMPARE(breakpointLines(), (QList{3, 5, 6}));
        edit("-- new\non a\n  first\n  other\n  third 3\nend\n-- more");
        QCOMPARE(breakpointLines(), (QList{3, 5}));
        m_debugger.breakpoints().follow(m_movie.withoutMember(movieScript));
        QVERIFY(breakpointLines().isEmpty());
        m_debugger.breakpoints().follow(m_movie);
        QCOMPARE(breakpointLines(), (QList{3, 5}));
        QCOMPARE(m_debugger.breakpoints().stoppingLine(movieScript, 1), 3);
        QCOMPARE(m_debugger.breakpoints().stoppingLine(movieScript, 7), 0);
    }
};

FOOTLIGHT_TEST(DebuggerTest)
#include "DebuggerTest.moc"
