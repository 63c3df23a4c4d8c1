#include "model/media/MediaCache.h"
#include "model/runtime/play/Parameters.h"
#include "model/runtime/probe/Probe.h"
#include "tests/support/ScriptCase.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests {

/// What a script cannot see for itself: pauses, sound, cursors, and being asked about parameters.
class PlaybackTest : public QObject {
    Q_OBJECT

    media::MediaCache m_media;

    runtime::BehaviorDescription describe(const movie::Movie& movie)
    {
        return runtime::describeBehavior(movie, m_media, movie.memberNamed("B")->id, {});
    }

private slots:
    void stopsInsideAnEndlessLoop()
    {
        const ScriptCase script("on startMovie\nrepeat while 1\nend repeat\nend\non stopMovie\nput 1\nend");
        runtime::Simulation simulation(script.movie(), m_media);
        QCOMPARE(simulation.playback().run(1000), runtime::Pause::Redraw);
        QCOMPARE(simulation.playback().run(1000), runtime::Pause::BudgetSpent);
        QVERIFY(simulation.stop());
        QCOMPARE(simulation.output(), std::vector<std::string>{"-- 1"});
    }

    void anErrorNamesItsPlaceAndTheMovieCanGoOn()
    {
        const ScriptCase script("--= sprite 4 2 3 box 0 0 B\non exitFrame\nput the frame\nend\n--= behavior B\non "
                                "beginSprite\n  x = 1 / 0\nend");
        runtime::Simulation simulation(script.movie(), m_media);
        QVERIFY(!simulation.play(3));
        QCOMPARE(toString(simulation.errors().at(0)),
                 "B.ls:7:9: error: A number cannot be divided by zero. (sprite 4, frame 2)");
        QVERIFY(simulation.play(1));
        QCOMPARE(simulation.output(), (std::vector<std::string>{"-- 1", "-- 2"}));
    }

    void mixesWithVolumeAndPan()
    {
        const ScriptCase script("--= frames 45\non startMovie\nsound(1).pan = -100\nsound(1).play(\"tone\")\n"
                                "sound(2).volume = 51\nsound(2).play([#member: \"tone\", #loopCount: 0])\nend");
        std::vector<float> heard;
        script.run({.onSound = [&](std::span<const float> samples) {
            heard.insert(heard.end(), samples.begin(), samples.end());
        }});
        QCOMPARE(heard.size(), std::size_t{3} * runtime::sampleRate);
        const auto percent = [&](double seconds, std::size_t side) {
            return qRound(100 * heard[2 * static_cast<std::size_t>(seconds * runtime::sampleRate) + side]);
        };
        QCOMPARE(QList({percent(0.5, 0), percent(0.5, 1), percent(1.25, 0)}), QList({60, 10, 10}));
    }

    void aSpritesCursorWinsOverTheMovies()
    {
        const ScriptCase script("--= sprite 1 1 9 box 100 100\non startMovie\ncursor 4\nsprite(1).cursor = 280\nend");
        runtime::Simulation simulation(script.movie(), m_media);
        QVERIFY(simulation.play(1));
        QCOMPARE(simulation.playback().cursor(), Cursor::Watch);
        simulation.click({110, 110});
        QVERIFY(simulation.play(1));
        QCOMPARE(simulation.playback().cursor(), Cursor::Finger);
    }

    void bringsOddDefaultsToTheirKinds_data()
    {
        QTest::addColumn<QString>("entry");
        QTest::addColumn<QString>("initial");
        QTest::newRow("numeral") << "#format: #integer, #default: \"7\"" << "7";
        QTest::newRow("word for a truth") << "#format: #boolean, #default: \"true\"" << "1";
        QTest::newRow("number for a string") << "#format: #string, #default: 3" << "\"3\"";
        QTest::newRow("none") << "#format: #string, #range: [\"L\", \"R\"]" << "\"L\"";
        QTest::newRow("not a choice") << "#format: #integer, #range: [2, 4], #default: 0" << "2";
        QTest::newRow("member of another type") << "#format: #sound, #default: \"box\"" << "member(\"tone\")";
        QTest::newRow("no such member") << "#format: #flash, #default: 0" << "0";
        QTest::newRow("from the sprite") << "#format: #member, #default: sprite(the currentSpriteNum).member"
                                         << "member(\"dot\")";
        QTest::newRow("3D") << "#format: #vector, #default: \"vector(0, 0, 1)\"" << "\"vector(0, 0, 1)\"";
    }
    void bringsOddDefaultsToTheirKinds()
    {
        QFETCH(QString, entry);
        const ScriptCase script("--= sprite 1 1 1 dot 0 0\n--= behavior B\non getPropertyDescriptionList\nreturn [#p: ["
                                + entry + "]]\nend");
        const runtime::BehaviorDescription about = describe(script.movie());
        QCOMPARE(about.parameters.size(), 1U);
        QTEST(QString::fromStdString(
                  runtime::literalText(script.movie(), runtime::initialValue(script.movie(), about.parameters[0]))),
              "initial");
    }

    void anEndlessDescriptionIsCutShort()
    {
        const ScriptCase script("--= behavior B\non getPropertyDescriptionList\nrepeat while 1\nend repeat\nend\non "
                                "getBehaviorTooltip\nreturn \"Tip\"\nend");
        const runtime::BehaviorDescription about = describe(script.movie());
        QCOMPARE(about.errors.size(), 1U);
        QCOMPARE(about.errors[0].line, 3);
        QCOMPARE(about.tooltip, "Tip");
    }

    void literalsReadBack()
    {
        const movie::Movie movie = ScriptCase("").movie();
        const Literal::Props props{{{}, {Literal::Symbol{"two words"}}}, {{PointF{1.5, 2}}, {Color{1, 2, 3}}}};
        const Literal value{Literal::List{
            {5.0}, {-1e-9}, {std::string("\"a\"\r\n")}, {movie.memberAt({2, 1})->id}, {props}, {Literal::Props{}}}};
        const Result<Literal> read = runtime::readLiteral(movie, m_media, runtime::literalText(movie, value));
        QVERIFY(read && *read == value);
        QVERIFY(!runtime::readLiteral(movie, m_media, "1 2"));
    }
};

FOOTLIGHT_TEST(PlaybackTest)

} // namespace footlight::tests

#include "PlaybackTest.moc"
