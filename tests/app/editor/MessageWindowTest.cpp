#include "app/editor/workspace/BusyBar.h"
#include "model/movie/score/BehaviorEdits.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"
#include "views/messages/MessageLog.h"

#include <QAbstractButton>
#include <QLabel>
#include <QTest>
#include <QTextBlock>
#include <QTreeWidget>

namespace footlight::tests {

class MessageWindowTest : public QObject {
    Q_OBJECT

    /// One selected sprite with a behavior, and the Message window open.
    struct Desk : TestEditor {
        explicit Desk(const std::string& source)
        {
            draw(views::Tool::Rectangle, {100, 100}, {200, 200});
            const SpanId span = movie().score().spanAt(1, 1)->id;
            const MemberId script = addScript("Mover", source);
            document().apply("Attach", movie::attachToSpans(movie(), {&span, 1}, script)->movie);
            document().select({.spans = {span}});
            app::Workspace::reveal(findChild<QWidget*>("messageView"));
        }

        void enter(const char* text)
        {
            QTest::keyClicks(prompt, text);
            QTest::keyClick(prompt, Qt::Key_Return);
        }

        QString lastLine() const { return log->document()->lastBlock().text(); }

        QPlainTextEdit* prompt = findChild<QPlainTextEdit*>("messagePrompt");
        views::MessageLog* log = findChild<views::MessageLog*>("messageLog");
    };

private slots:
    void stoppedItLeavesTheDocumentAloneAndRemembers()
    {
        Desk desk("");
        const movie::Movie before = desk.movie();
        QTest::keyClicks(desk.prompt, "n = 4");
        QTest::keyClick(desk.prompt, Qt::Key_Return, Qt::ShiftModifier);
        desk.enter("sprite(1).locH = n");
        QTRY_VERIFY(desk.lastLine().contains("scratch copy"));
        desk.enter("sprite(1).locH + n");
        QTRY_COMPARE(desk.lastLine(), "-- 8");
        QVERIFY(desk.movie() == before);

        QTest::keyClicks(desk.prompt, "draft");
        QTest::keyClick(desk.prompt, Qt::Key_Up);
        QTest::keyClick(desk.prompt, Qt::Key_Up);
        QCOMPARE(desk.prompt->toPlainText(), "n = 4\nsprite(1).locH = n");
        QTest::keyClick(desk.prompt, Qt::Key_Down);
        QTest::keyClick(desk.prompt, Qt::Key_Down);
        QCOMPARE(desk.prompt->toPlainText(), "draft");
    }

    void playingItReachesTheMovieAndTheInspectorShowsIt()
    {
        Desk desk("property pLives\non beginSprite me\n pLives = 3\nend");
        auto* live = desk.findChild<QTreeWidget*>("liveProperties");
        const auto lives = [live] {
            const QTreeWidgetItem* row = live->topLevelItem(0)->child(0);
            return row ? row->text(0) + u'=' + row->text(1) : QString();
        };
        QVERIFY(!live->isVisible());
        desk.choose("play");
        QTRY_COMPARE(lives(), "Lives=3");
        QVERIFY(live->isVisible());
        desk.enter("oops 1");
        QTRY_VERIFY(desk.lastLine().startsWith("error: "));
        QCOMPARE(desk.player().state(), player::Player::State::Playing);
        desk.choose("play");
        desk.enter("sprite(1).pLives = 9");
        QTRY_COMPARE(lives(), "Lives=9");
        desk.enter("halt");
        QCOMPARE(desk.player().state(), player::Player::State::Stopped);
        QVERIFY(!live->isVisible());
    }

    void aLongHandlerRaisesTheBarUntilFramesCome()
    {
        Desk desk("global gFree\non beginSprite me\n put 1\n repeat while not gFree\n end repeat\nend");
        app::BusyBar* bar = desk.panels().busy;
        const auto raise = [&] {
            desk.log->clearLines();
            desk.choose("play");
            QTRY_COMPARE(desk.lastLine(), "-- 1");
            for (int look = 0; look <= app::BusyBar::patience; ++look)
                bar->look();
            QVERIFY(bar->isVisible());
        };
        raise();
        QCOMPARE(bar->findChild<QLabel*>("busyPlace")->text(), "“beginSprite” in “Mover” is still running, at line 4");
        desk.enter("gFree = TRUE");
        QTRY_VERIFY(!bar->isVisible());
        desk.choose("stop");
        raise();
        bar->findChild<QAbstractButton*>("stopBusy")->click();
        QCOMPARE(desk.player().state(), player::Player::State::Stopped);
        QVERIFY(!bar->isVisible());
    }

    void aFloodOfLongLinesIsThinnedBeforeItIsShown()
    {
        views::MessageLog log(nullptr);
        for (int line = 0; line < 500; ++line)
            log.addLine(QString(10'000, u'x'));
        log.addLine("last");
        QTRY_VERIFY(log.toPlainText().endsWith("last"));
        QVERIFY(log.blockCount() <= 101);
    }
};

FOOTLIGHT_TEST(MessageWindowTest)

} // namespace footlight::tests

#include "MessageWindowTest.moc"
