#include "model/runtime/replay/Simulation.h"
#include "model/media/MediaCache.h"
#include "tests/support/ScriptMovie.h"
#include "tests/support/Suite.h"

#include <QTest>

using namespace footlight;

class SimulationTest : public QObject {
    Q_OBJECT

    media::MediaCache m_media;

private slots:
    void inputFilesAreReadAsPeopleTypeThem()
    {
        const auto events = runtime::parseInputScript(
            "\xef\xbb\xbf# start\r\n9\tKeyDown #  # hash\r\n\r\n2 move -3 4#x\r9 keyup Left");
        QCOMPARE(events->size(), 3U);
        QCOMPARE((*events)[0].event.point, (Point{-3, 4}));
        QCOMPARE((*events)[1].event.key, U'#');
        QCOMPARE((*events)[2].event.key, runtime::keys::left);
    }

    void aBadInputLineIsNamed()
    {
        QCOMPARE(runtime::parseInputScript("1 up\n2 move 3 x", "in.txt").error().message,
                 "in.txt:2:10: error: expected a coordinate in whole pixels, but found “x”");
        for (const char* line :
             {"0 down", "down", "1", "1 jump", "1 down 3", "1 keydown", "1 keydown ab", "99999999999 up"})
            QVERIFY2(!runtime::parseInputScript(line), line);
    }

    void eventsArriveInTheirFrameAndTimeFollowsTheTempo()
    {
        runtime::Simulation simulation(tests::scriptMovie("on mouseDown\n put the mouseH\nend"), m_media);
        simulation.schedule(*runtime::parseInputScript("3 move 7 8\n3 down"));
        QVERIFY(simulation.play(2));
        QVERIFY(simulation.output().empty());
        QVERIFY(simulation.play(1));
        QCOMPARE(simulation.output(), std::vector<std::string>{"-- 7"});
        const runtime::Time before = simulation.elapsed();
        QVERIFY(simulation.play(30));
        QCOMPARE(std::chrono::round<std::chrono::milliseconds>(simulation.elapsed() - before).count(), 1000);
    }

    void aLoopThatWaitsForTheMouseEnds()
    {
        runtime::Simulation simulation(
            tests::scriptMovie("on mouseDown\n repeat while the stillDown\n end repeat\n put the mouseH\nend"),
            m_media);
        simulation.schedule(*runtime::parseInputScript("1 down\n5 move 9 9\n6 up\n60 move 1 1"));
        QVERIFY(simulation.play(1));
        QCOMPARE(simulation.output(), std::vector<std::string>{"-- 9"});
    }

    void anEndlessFrameIsNamed_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("words");
        const QString input = "The movie is waiting for the mouse or a key in ";
        const QString running = "The movie is still running in ";
        QTest::newRow("not the mouseDown") << "" << input;
        QTest::newRow("not rollOver(1)") << "updateStage" << input;
        QTest::newRow("not keyPressed(49)") << "help" << input;
        QTest::newRow("the ticks >= 0") << "updateStage" << "The movie is waiting for the clock in ";
        QTest::newRow("not soundBusy(1)") << "" << "The movie is waiting for a sound in ";
        QTest::newRow("the key <> RETURN") << "updateStage" << running;
        QTest::newRow("TRUE") << "" << running;
        QTest::newRow("1 < 2") << "n = 0\n repeat while n < 3\n n = n + 1\n end repeat\n help" << running;
    }

    void anEndlessFrameIsNamed()
    {
        QFETCH(QString, body);
        QFETCH(QString, words);
        const QString loop = QString("repeat while ") + QTest::currentDataTag();
        const QString source = "on exitFrame\n put 1\n " + loop + '\n' + body
                               + "\n end repeat\nend\n"
                                 "on help\n repeat with i = 1 to 5\n end repeat\nend";
        runtime::Simulation simulation(tests::scriptMovie(source.toStdString()), m_media,
                                       {.budget = 10'000, .timeLimit = std::chrono::milliseconds(20)});
        QVERIFY(!simulation.play(1));
        QVERIFY(simulation.isStuck());
        const QString error = QString::fromStdString(toString(simulation.errors().at(0)));
        QVERIFY2(error.startsWith("main.ls:3:2: error: " + words + "“" + loop + "”"), qPrintable(error));
    }

    void aLongCalculationCanBeLeftToFinish()
    {
        for (const bool limits : {true, false}) {
            runtime::Simulation simulation(
                tests::scriptMovie("on exitFrame\n repeat with i = 1 to 20000000\n end repeat\nend"), m_media,
                {.budget = 10'000, .timeLimit = std::chrono::milliseconds(1), .limitsCalculation = limits});
            QCOMPARE(simulation.play(1), !limits);
        }
    }

    void aLoopKeepsPollingThroughUpdates()
    {
        runtime::Simulation simulation(
            tests::scriptMovie(
                "on prepareFrame\nend\non exitFrame\n repeat while not the mouseDown\n updateStage\n end repeat\nend"),
            m_media, {.timeLimit = runtime::usualTimeLimit});
        simulation.schedule(*runtime::parseInputScript("5 down"));
        QVERIFY(simulation.play(1));
    }

    void aLongWaitThatEndsIsLeftToEnd()
    {
        runtime::Simulation simulation(
            tests::scriptMovie(
                "on exitFrame\n repeat while the milliseconds < 120000 and not the mouseDown\n end repeat\nend"),
            m_media, {.timeLimit = runtime::usualTimeLimit});
        QVERIFY(simulation.play(1));
        QVERIFY(simulation.elapsed() >= std::chrono::minutes(2));
    }
};

FOOTLIGHT_TEST(SimulationTest)
#include "SimulationTest.moc"
