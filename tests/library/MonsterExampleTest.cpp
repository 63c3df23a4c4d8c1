#include "tests/library/LibraryMovie.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests {

class MonsterExampleTest : public QObject {
    Q_OBJECT

    movie::Movie m_movie;

private slots:
    void initTestCase() { m_movie = loadExample("monster"); }

    void aClickOnEmptySpaceLashesAndMisses()
    {
        Rehearsal run(m_movie);
        run.click({350, 440});
        run.play(3);
        QCOMPARE(run.center(channelNamed(m_movie, "Tongue Tip")), (Point{350, 440}));
        run.play(30);
        QCOMPARE(run.text(channelNamed(m_movie, "Score")), "Flies: 0");
        QVERIFY(run.loudFrames() > 0);
    }

    void aimingAtFliesScoresAndTheButtonStartsAgain()
    {
        Rehearsal run(m_movie);
        const Channel score = channelNamed(m_movie, "Score");
        run.play();
        for (const char* fly : {"Fly 1", "Fly 2", "Fly 3"}) {
            run.click(run.center(channelNamed(m_movie, fly)));
            run.play(8);
        }
        QVERIFY2(run.text(score).section(' ', 1).toInt() >= 3, qPrintable(run.text(score)));
        run.click(run.center(channelNamed(m_movie, "Start Again")));
        QCOMPARE(run.text(score), "Flies: 0");
        QVERIFY(!run.isShown(channelNamed(m_movie, "Tongue")));
    }
};

FOOTLIGHT_TEST(MonsterExampleTest)

} // namespace footlight::tests

#include "MonsterExampleTest.moc"
