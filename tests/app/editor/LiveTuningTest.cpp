#include "app/editor/workspace/TuningBar.h"
#include "model/movie/cast/CastEdits.h"
#include "model/movie/score/BehaviorEdits.h"
#include "model/movie/score/ScoreEdits.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"

#include <QAbstractButton>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QTest>

namespace footlight::tests {

class LiveTuningTest : public QObject {
    Q_OBJECT

    static constexpr char source[] = "property pSpeed\non exitFrame me\n sprite(1).locV = 300\n put pSpeed\nend\n"
                                     "on getPropertyDescriptionList\n"
                                     " return [#pSpeed: [#comment: \"Speed:\", #format: #integer, #default: 5]]\nend";

    /// A playing movie whose one sprite prints its speed.
    struct Game : TestEditor {
        Game()
        {
            draw(views::Tool::Rectangle, {100, 100}, {200, 200});
            span = movie().score().spanAt(1, 1)->id;
            script = addScript("Mover", source);
            document().apply("Attach", movie::attachToSpans(movie(), {&span, 1}, script)->movie);
            setSpeed(5);
            atPlay = movie();
            stepsAtPlay = undoSteps();
            connect(&player(), &player::Player::printed, this, [this](const QString& line) { lastLine = line; });
            choose("play");
        }

        void setSpeed(int speed)
        {
            const movie::AttachmentRef attachment{span, 0};
            const movie::Parameter value{"pSpeed", {speed}};
            document().apply("Change Speed", movie::setParameters(movie(), {&attachment, 1}, {&value, 1}));
        }

        /// What the bar lists after Stop; nothing if it is hidden.
        QString stop()
        {
            choose("stop");
            QCoreApplication::processEvents();
            return panels().tuning->isVisible() ? findChild<QPlainTextEdit*>("tunedChanges")->toPlainText() : QString();
        }

        void press(const char* button) { findChild<QAbstractButton*>(button)->click(); }

        SpanId span;
        MemberId script;
        movie::Movie atPlay;
        int stepsAtPlay = 0;
        QString lastLine;
    };

private slots:
    void keepMakesOneStepAndWhatScriptsChangedIsNotInIt()
    {
        Game game;
        QTRY_COMPARE(game.lastLine, "-- 5");
        game.setSpeed(3);
        game.setSpeed(2);
        QTRY_COMPARE(game.lastLine, "-- 2");
        game.document().apply("Edit", movie::setScriptText(game.movie(), game.script,
                                                           QString(source).replace("put ", "put -").toStdString()));
        QTRY_COMPARE(game.lastLine, "-- -2");
        const movie::Movie tuned = game.movie();
        QCOMPARE(game.stop(), "Mover: script edited\nMover on Rectangle (channel 1): Speed from 5 to 2");
        game.press("keepTuning");
        QVERIFY(!game.panels().tuning->isVisible());
        QVERIFY(game.movie() == tuned);
        QCOMPARE(game.spriteRect(1).top, 100);
        QCOMPARE(game.undoSteps(), game.stepsAtPlay + 1);
        game.document().undo();
        QVERIFY(game.movie() == game.atPlay);
    }

    void revertCanBeTakenBack()
    {
        Game game;
        game.setSpeed(3);
        game.setSpeed(2);
        const movie::Movie tuned = game.movie();
        QVERIFY(!game.stop().isEmpty());
        game.press("revertTuning");
        QVERIFY(game.movie() == game.atPlay);
        game.document().redo();
        QVERIFY(game.movie() == tuned);
    }

    void aSliderIsHeardWhileItIsDraggedAndACancelledOneIsNotListed()
    {
        Game game;
        game.document().beginGesture();
        const movie::AttachmentRef attachment{game.span, 0};
        const movie::Parameter value{"pSpeed", {9}};
        game.document().preview(movie::setParameters(game.movie(), {&attachment, 1}, {&value, 1}));
        QTRY_COMPARE(game.lastLine, "-- 9");
        game.document().cancelGesture();
        QTRY_COMPARE(game.lastLine, "-- 5");
        QCOMPARE(game.stop(), "");
    }

    void undoingPastPlayCanBeRevertedToo()
    {
        Game game;
        game.document().undo();
        game.setSpeed(8);
        game.setSpeed(7);
        QVERIFY(game.stop().endsWith("Speed from 5 to 7"));
        game.choose("revert-tuning");
        QVERIFY(game.movie() == game.atPlay);
    }

    void carryingOnKeepsTheChangesAndASavedMovieStaysSaved()
    {
        Game game;
        game.setSpeed(3);
        game.document().apply("Move", movie::offsetSprites(game.movie(), {&game.span, 1}, {7, 0}));
        game.document().history().setClean();
        QVERIFY(game.stop().contains("from 100, 100 to 107, 100"));
        QVERIFY(game.document().history().isClean());
        game.setSpeed(4);
        QVERIFY(!game.panels().tuning->isVisible());
        QCOMPARE(game.undoSteps(), game.stepsAtPlay + 2);
    }

    void aSpriteCanBeSelectedWhereTheGameHasPutIt()
    {
        Game game;
        game.document().select({});
        QTRY_VERIFY(game.document().frame() > 2);
        game.click(game.onStage({150, 350}), Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(game.document().selection().spans == std::vector{game.span});
        QCOMPARE(game.player().state(), player::Player::State::Playing);
    }

    void theStagePlaysOnBesideAScript()
    {
        Game game;
        game.workspace().showScript(game.script);
        QVERIFY(game.panels().stage->isVisible());
        game.stop();
        QVERIFY(!game.panels().stage->isVisible());
        game.workspace().showStage();
        QVERIFY(game.panels().stage->isVisible());
    }
};

FOOTLIGHT_TEST(LiveTuningTest)

} // namespace footlight::tests

#include "LiveTuningTest.moc"
