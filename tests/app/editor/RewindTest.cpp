#include "app/editor/commands/RewindCommands.h"
#include "model/runtime/replay/InputScript.h"
#include "model/runtime/replay/Recording.h"
#include "tests/support/Files.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"

#include <QAction>
#include <QSignalSpy>
#include <QSlider>
#include <QTest>

namespace footlight::tests {

class RewindTest : public QObject {
    Q_OBJECT

    using State = player::Player::State;

    /// A movie that was played for some frames and stopped, whose sprite moves 10 pixels in each.
    struct Played : TestEditor {
        Played()
        {
            draw(views::Tool::Rectangle, {100, 100}, {120, 120});
            addScript("Main", "on exitFrame\n sprite(1).locH = sprite(1).locH + 10\n go the frame\nend",
                      movie::ScriptType::Movie);
            stageAtRest = panels().stage->geometry();
            choose("play");
            hasPlayed = QTest::qWaitFor([this] { return player().framesPlayed() >= 6; });
            stageInPlay = panels().stage->geometry();
            choose("stop");
        }

        QSlider* slider() { return findChild<QSlider*>("rewindSlider"); }
        int place() { return player().picture().items.at(0).bounds().left; }

        QRect stageAtRest;
        QRect stageInPlay;
        bool hasPlayed = false;
    };

private slots:
    void theSliderScrubsAndResumes()
    {
        Played editor;
        QVERIFY(editor.hasPlayed);
        QCOMPARE(editor.stageInPlay, editor.stageAtRest);
        QVERIFY(!editor.findChild<QAction*>("resume-here")->isEnabled());
        editor.slider()->setValue(4);
        QCOMPARE(editor.player().state(), State::Paused);
        const int place = editor.place();
        editor.choose("step-back");
        QCOMPARE(editor.slider()->value(), 3);
        QCOMPARE(editor.place(), place - 10);

        editor.choose("resume-here");
        QCOMPARE(editor.player().state(), State::Playing);
        QTRY_VERIFY(editor.player().framesPlayed() > 3);
        QCOMPARE(editor.player().recording()->lastFrame(), editor.player().framesPlayed());
    }

    void aReplayShowsTheOldResultAndCanBeSaved()
    {
        Played editor;
        const int frames = editor.player().framesPlayed();
        editor.addScript("Start", "on startMovie\n put 1\nend\non enterFrame\n sprite(1).locV = 300\nend",
                         movie::ScriptType::Movie);
        const QSignalSpy printed(&editor.player(), &player::Player::printed);
        editor.choose("replay");
        QTRY_COMPARE(editor.player().state(), State::Paused);
        QCOMPARE(editor.player().framesPlayed(), frames);
        QCOMPARE(printed.size(), 1);
        const Rect old = editor.player().ghost()->items.at(0).bounds();
        QCOMPARE(old.top, 100);
        const QColor ghost = editor.stagePixel({old.left + 10, 110});
        QVERIFY(ghost != editor.stagePixel({old.left + 10, 200}));
        QVERIFY(ghost != editor.stagePixel({old.left + 10, 310}));

        const Scratch folder;
        QVERIFY(app::saveRecording(*editor.player().recording(), folder.filePath("a.input")));
        QCOMPARE(runtime::parseRecording(folder.get("a.input").toStdString())->frames, frames);
    }

    void aCommandThatWasNotRecordedIsReported()
    {
        Played editor;
        editor.slider()->setValue(2);
        editor.choose("resume-here");
        QTRY_VERIFY(editor.player().framesPlayed() > 2);
        editor.player().noteIntervention(nullptr);
        const int frames = editor.player().framesPlayed();
        QTRY_VERIFY(editor.player().framesPlayed() > frames);
        editor.choose("replay");
        const auto* sign = editor.findChild<QWidget*>("rewindDifference");
        QVERIFY(sign->isVisible());
        QVERIFY(sign->toolTip().contains("was not recorded"));
    }
};

FOOTLIGHT_TEST(RewindTest)

} // namespace footlight::tests

#include "RewindTest.moc"
