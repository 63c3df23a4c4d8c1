#include "model/movie/score/MarkerEdits.h"
#include "tests/library/GameKitMovie.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests::kit {

class PlatformerExampleTest : public QObject {
    Q_OBJECT

    movie::Movie m_movie;

    std::string sceneOf(GameRehearsal& run) const { return movie::markerBefore(m_movie, run.frame() + 1)->name; }

private slots:
    void initTestCase() { m_movie = loadExample("platformer"); }

    void theRecordedPlayGoesThroughBothLevelsAndWins()
    {
        GameRehearsal run(m_movie);
        run.simulation().schedule(*runtime::parseInputScript(
            textOfFile(FOOTLIGHT_SOURCE_DIR "/tests/library/platformer-win.txt").toStdString()));
        for (const char* scene : {"Meadow", "Cave", "Won"})
            QVERIFY2(run.playUntil([&] { return sceneOf(run) == scene; }, 600) > 0, scene);
        QVERIFY(run.loudFrames() > 0);
    }

    void runningWithoutJumpingDoesNotGetThrough()
    {
        GameRehearsal run(m_movie);
        run.play();
        run.hold(U' ', 2);
        run.press(runtime::keys::right);
        run.play(900);
        QVERIFY(sceneOf(run) == "Meadow" || sceneOf(run) == "Over");
    }
};

FOOTLIGHT_TEST(PlatformerExampleTest)

} // namespace footlight::tests::kit

#include "PlatformerExampleTest.moc"
