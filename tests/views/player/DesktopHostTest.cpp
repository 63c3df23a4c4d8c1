#include "views/player/DesktopHost.h"
#include "tests/support/Suite.h"
#include "views/player/InputReading.h"

#include <QKeyEvent>
#include <QTest>

using namespace footlight;

/// The parts of the player that need no movie.
class DesktopHostTest : public QObject {
    Q_OBJECT

private slots:
    void theClockStandsStillWhilePaused()
    {
        player::DesktopHost host({}, false);
        host.setRunning(true);
        QTRY_VERIFY(host.now().count() > 0);
        host.setRunning(false);
        const runtime::Time paused = host.now();
        QTest::qSleep(2);
        QCOMPARE(host.now(), paused);
    }

    void eachMovieKeepsItsOwnData()
    {
        player::DesktopHost first("/movies/a/game.footlight", false);
        QVERIFY(first.writeData("Score.txt", "12"));
        QVERIFY(!first.writeData("../score.txt", "12"));
        QVERIFY(!first.writeData("big.txt", std::string(runtime::maxDataBytes, 'x')));
        QVERIFY(player::DesktopHost("/movies/b/game.footlight", false).listData().empty());

        player::DesktopHost again("/movies/a/game.footlight", false);
        QCOMPARE(again.readData("score.TXT"), "12");
        QVERIFY(again.removeData("score.txt"));
        QVERIFY(player::DesktopHost("/movies/a/game.footlight", false).listData().empty());
    }

    void aKeyIsReleasedAsItWasPressed()
    {
        runtime::InputQueue input;
        player::queueKey(input, QKeyEvent(QEvent::KeyRelease, Qt::Key_B, {}, "b"));
        player::queueKey(input, QKeyEvent(QEvent::KeyPress, Qt::Key_A, {}, "A"));
        player::queueKey(input, QKeyEvent(QEvent::KeyRelease, Qt::Key_A, {}, "A", true));
        player::queueKey(input, QKeyEvent(QEvent::KeyRelease, Qt::Key_A, {}, "a"));
        input.releaseAll();
        QCOMPARE(input.take()->kind, runtime::InputEvent::Kind::KeyDown);
        QCOMPARE(input.take()->key, U'A');
        QCOMPARE(input.take()->kind, runtime::InputEvent::Kind::FocusLost);
        QVERIFY(!input.take());
    }
};

FOOTLIGHT_TEST(DesktopHostTest)
#include "DesktopHostTest.moc"
