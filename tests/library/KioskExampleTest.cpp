#include "tests/library/LibraryMovie.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests {

class KioskExampleTest : public QObject {
    Q_OBJECT

    using Kind = runtime::InputEvent::Kind;
    static constexpr Point seabirds{610, 850};
    static constexpr Point fish{1310, 550};
    static constexpr Point home{240, 950};

    /// Clicks, and plays on to the next hold.
    static Frame visit(Rehearsal& run, Point point)
    {
        run.click(point);
        run.play(35);
        return run.frame();
    }

    movie::Movie m_movie;

private slots:
    void initTestCase() { m_movie = loadExample("kiosk"); }

    void itWaitsInEachSceneAndEachButtonLeadsToItsOwn()
    {
        Rehearsal run(m_movie);
        run.play(40);
        QCOMPARE(run.frame(), 30);
        QCOMPARE(visit(run, {300, 300}), 60);
        QCOMPARE(visit(run, seabirds), 90);
        QCOMPARE(visit(run, fish), 90);
        QCOMPARE(visit(run, home), 60);
        QCOMPARE(visit(run, fish), 120);
        QCOMPARE(visit(run, home), 60);
    }

    void aButtonHasThreeStatesAndReleasingOutsideDoesNothing()
    {
        Rehearsal run(m_movie);
        visit(run, {});
        const Channel card = channelNamed(m_movie, "Fish Button");
        QCOMPARE(run.memberName(card), "Card");
        run.send({{.kind = Kind::Move, .point = fish}});
        QCOMPARE(run.memberName(card), "Card Rollover");
        run.send({{.kind = Kind::Down}});
        QCOMPARE(run.memberName(card), "Card Pressed");
        run.send({{.kind = Kind::Move, .point = seabirds}, {.kind = Kind::Up}});
        QCOMPARE(run.memberName(card), "Card");
        QCOMPARE(run.frame(), 60);
    }

    void aDoubleTapOverAMenuButtonStopsAtTheMenu()
    {
        Rehearsal run(m_movie);
        run.click(fish);
        QCOMPARE(visit(run, fish), 60);
    }

    void eachTransitionTakesHalfASecondOnceOnArrival()
    {
        Rehearsal run(m_movie);
        run.play();
        for (const Point button : {Point{}, seabirds, home, fish}) {
            const double before = run.seconds();
            visit(run, button);
            QVERIFY2(qAbs(run.seconds() - before - 36 / 30.0 - 0.5) < 0.08,
                     qPrintable(QString::number(run.seconds() - before)));
        }
    }

    void theMusicGoesOnAcrossJumpsAndTheGullsStayWithTheSeabirds()
    {
        Rehearsal alone(m_movie);
        alone.play(9 * 30);
        Rehearsal run(m_movie);
        for (const Point button : {Point{}, seabirds, home, fish}) {
            const bool hasGulls = visit(run, button) == 90;
            const double now = run.seconds() - 0.3;
            QVERIFY(soundDifference(alone.heard(now), {}) > 0.005);
            QCOMPARE(soundDifference(run.heard(now), alone.heard(now)) > 0.002, hasGulls);
        }
    }

    void theFilmPlaysWithCaptionsAndObeysItsControls()
    {
        Rehearsal run(m_movie);
        visit(run, {});
        QCOMPARE(visit(run, {960, 1010}), 150);
        const Channel film = channelNamed(m_movie, "The Dive");
        const Channel words = channelNamed(m_movie, "Caption Words");
        const Channel button = channelNamed(m_movie, "Play Button");
        QVERIFY(run.text(words).startsWith("A gannet"));
        QCOMPARE(run.memberName(button), "Pause Sign");
        QVERIFY(soundDifference(run.heard(run.seconds() - 0.3), {}) > 0.002);

        run.click(run.center(button));
        const int paused = run.sprite(film).elapsed;
        QVERIFY(paused > 20);
        run.play(10);
        QCOMPARE(run.sprite(film).elapsed, paused);
        visit(run, run.center(channelNamed(m_movie, "Seek Track")));
        QVERIFY(qAbs(run.sprite(film).elapsed - 108) <= 1);
        QVERIFY(run.isShown(words) && run.text(words).contains("mackerel"));
        visit(run, run.center(channelNamed(m_movie, "Captions Button")));
        QVERIFY(!run.isShown(words));

        run.click(run.center(button));
        run.play(5 * 30);
        QCOMPARE(run.sprite(film).elapsed, 215);
        QCOMPARE(run.memberName(button), "Play Sign");
        QCOMPARE(visit(run, home), 60);
    }

    void leftAloneItReturnsToAttract()
    {
        Rehearsal run(m_movie);
        visit(run, {});
        run.play(15 * 30);
        run.send({{.kind = Kind::Move, .point = {5, 5}}});
        run.play(19 * 30);
        QCOMPARE(run.frame(), 60);
        run.play(3 * 30);
        QCOMPARE(run.frame(), 30);
    }
};

FOOTLIGHT_TEST(KioskExampleTest)

} // namespace footlight::tests

#include "KioskExampleTest.moc"
