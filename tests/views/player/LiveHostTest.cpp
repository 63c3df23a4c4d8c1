#include "views/player/LiveHost.h"
#include "tests/support/Suite.h"
#include "views/player/UpdatePacer.h"

#include <QKeyEvent>
#include <QTest>

using namespace footlight;

/// The parts of the player that need no movie.
class LiveHostTest : public QObject {
    Q_OBJECT

private slots:
    void theClockStandsStillWhilePaused()
    {
        player::LiveHost host({}, false);
        host.setRunning(true);
        QTRY_VERIFY(host.now().count() > 0);
        host.setRunning(false);
        const runtime::Time paused = host.now();
        QTest::qSleep(2);
        QCOMPARE(host.now(), paused);
    }

    void eachMovieKeepsItsOwnData()
    {
        player::LiveHost first("/movies/a/game.footlight", false);
        QVERIFY(first.writeData("Score.txt", "12"));
        QVERIFY(!first.writeData("../score.txt", "12"));
        QVERIFY(!first.writeData("big.txt", std::string(runtime::maxDataBytes, 'x')));
        QVERIFY(player::LiveHost("/movies/b/game.footlight", false).listData().empty());

        player::LiveHost again("/movies/a/game.footlight", false);
        QCOMPARE(again.readData("score.TXT"), "12");
        QVERIFY(again.removeData("score.txt"));
        QVERIFY(player::LiveHost("/movies/a/game.footlight", false).listData().empty());
    }

    void aKeyIsReleasedAsItWasPressed()
    {
        player::InputQueue input;
        input.addKey(QKeyEvent(QEvent::KeyRelease, Qt::Key_B, {}, "b"));
        input.addKey(QKeyEvent(QEvent::KeyPress, Qt::Key_A, {}, "A"));
        input.addKey(QKeyEvent(QEvent::KeyRelease, Qt::Key_A, {}, "A", true));
        input.addKey(QKeyEvent(QEvent::KeyRelease, Qt::Key_A, {}, "a"));
        input.releaseAll();
        QCOMPARE(input.take()->kind, runtime::InputEvent::Kind::KeyDown);
        QCOMPARE(input.take()->key, U'A');
        QCOMPARE(input.take()->kind, runtime::InputEvent::Kind::FocusLost);
        QVERIFY(!input.take());
    }

    void onlyALoopOfUpdatesIsPaced()
    {
        player::UpdatePacer pacer;
        runtime::DisplayList stage{.items = {{.channel = 1}, {.channel = 2}}};
        const runtime::Time now = std::chrono::seconds(1);
        const auto delayAfterMoving = [&](int index) {
            const runtime::DisplayList before = stage;
            ++stage.items[index].rect.left;
            return (pacer.noteUpdate(before, stage, now) - now).count();
        };
        QCOMPARE(delayAfterMoving(0), 0);
        QCOMPARE(delayAfterMoving(1), 0);
        QCOMPARE(delayAfterMoving(0), 16'666);
        pacer.startFrame();
        QCOMPARE(delayAfterMoving(0), 0);
    }
};

FOOTLIGHT_TEST(LiveHostTest)
#include "LiveHostTest.moc"
