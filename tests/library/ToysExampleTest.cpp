#include "tests/library/GameKitMovie.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests::kit {

class ToysExampleTest : public QObject {
    Q_OBJECT

    movie::Movie m_movie;

    Channel named(std::string_view name) const { return channelNamed(m_movie, name); }
    static double distance(Point one, Point other) { return (PointF(one) - other).length(); }

private slots:
    void initTestCase() { m_movie = loadExample("toys"); }

    void leftAloneTheTowerStandsAndThePaddleTurns()
    {
        GameRehearsal run(m_movie);
        run.play();
        const Point roof = run.center(named("Roof"));
        run.play(600);
        QCOMPARE_LE(distance(run.center(named("Roof")), roof), 3);
        const runtime::DisplayItem paddle = run.sprite(named("Paddle"));
        run.play(5);
        QVERIFY(run.sprite(named("Paddle")).transform != paddle.transform);
    }

    void theBallIsSwungAtTheTowerAndAllIsPutBack()
    {
        using enum runtime::InputEvent::Kind;
        GameRehearsal run(m_movie);
        run.play(10);
        const Point roof = run.center(named("Roof"));
        run.send({{.kind = Move, .point = run.center(named("Wrecking Ball"))}, {.kind = Down}});
        run.send({{.kind = Move, .point = {30, 200}}});
        run.play(20);
        run.send({{.kind = Up}});
        run.play(150);
        QCOMPARE_GT(run.center(named("Roof")).y, roof.y + 40);
        run.click(run.center(named("Start Again")));
        run.play(30);
        QCOMPARE_LE(distance(run.center(named("Roof")), roof), 3);
    }
};

FOOTLIGHT_TEST(ToysExampleTest)

} // namespace footlight::tests::kit

#include "ToysExampleTest.moc"
