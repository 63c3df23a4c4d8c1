#include "app/editor/workspace/StageBanner.h"
#include "tests/support/Suite.h"
#include "tests/support/TestEditor.h"
#include "views/script/ScriptView.h"

#include <QAbstractButton>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QTest>
#include <QTextBlock>

namespace footlight::tests {

class PreviewTest : public QObject {
    Q_OBJECT

    using State = player::Player::State;

    static void addSpriteWith(TestEditor& editor, const std::string& script)
    {
        editor.draw(views::Tool::Rectangle, {100, 100}, {200, 200});
        editor.drop({.members = {editor.addScript("Subject", script)}}, editor.onStage({150, 150}));
        editor.document().select({});
    }

private slots:
    void stopRestoresThePictureAndThePlayhead()
    {
        TestEditor editor;
        addSpriteWith(editor, "on exitFrame me\nsprite(1).locH = 400\nend");
        const QColor drawn = editor.stagePixel({150, 150});
        editor.choose("play");
        QTRY_VERIFY(editor.document().frame() > 3);
        QCOMPARE(editor.stagePixel({450, 150}), drawn);
        editor.choose("stop");
        QCOMPARE(editor.document().frame(), 1);
        QCOMPARE(editor.stagePixel({150, 150}), drawn);
    }

    void clicksAndKeysPlayInsteadOfEditing()
    {
        TestEditor editor;
        addSpriteWith(editor, "on mouseUp me\nput the mouseLoc\nend");
        editor.addScript("Keys", "on keyDown\nput charToNum(the key)\nend", movie::ScriptType::Movie);
        editor.click(editor.onStage({150, 150}));
        const movie::Movie before = editor.movie();
        const QSignalSpy printed(&editor.player(), &player::Player::printed);
        editor.choose("play");
        editor.drag(editor.onStage({150, 150}), editor.onStage({180, 160}));
        QTest::keyClick(editor.panels().stage, Qt::Key_Backspace);
        QTRY_COMPARE(printed.size(), 2);
        QCOMPARE(printed[0][0].toString(), "-- point(180, 160)");
        QCOMPARE(printed[1][0].toString(), "-- 8");
        QVERIFY(!editor.drop(libraryItems({"Pictures/Fly.svg"}), editor.onStage({9, 9})));
        QVERIFY(editor.movie() == before);
    }

    void anErrorPausesAndLeadsToItsLine()
    {
        TestEditor editor;
        addSpriteWith(editor, "on exitFrame me\n  if the frame = 2 then\n    mispelt\n  end if\nend");
        editor.choose("play");
        QTRY_COMPARE(editor.player().state(), State::Paused);
        QCOMPARE(editor.findChild<QLabel*>("errorPlace")->text(), "Error in “Subject”, line 3, sprite 1, frame 2");
        editor.findChild<QAbstractButton*>("showErrorLine")->click();
        const auto* code = qobject_cast<QPlainTextEdit*>(editor.panels().script->focusProxy());
        QVERIFY(code && code->isVisible());
        QCOMPARE(code->textCursor().block().text().trimmed(), "mispelt");

        QVERIFY(editor.panels().banner->isVisible());
        QTest::keyClicks(editor.panels().script->focusProxy(), "--");
        editor.document().finishTyping();
        QVERIFY(!editor.panels().banner->isVisible());
    }

    void stopWorksInsideAnEndlessLoop()
    {
        TestEditor editor;
        addSpriteWith(editor, "on exitFrame me\nput 1\nrepeat while TRUE\nend repeat\nend");
        const QSignalSpy printed(&editor.player(), &player::Player::printed);
        editor.choose("play");
        QTRY_COMPARE(printed.size(), 1);
        QTest::keyClick(editor.panels().stage, Qt::Key_Period, Qt::ControlModifier);
        QCOMPARE(editor.player().state(), State::Stopped);
    }

    void movingThePlayheadStopsTheMovieThere()
    {
        TestEditor editor;
        editor.draw(views::Tool::Rectangle, {100, 100}, {200, 200});
        editor.choose("play");
        editor.click(editor.inScore(4, 35));
        QCOMPARE(editor.player().state(), State::Stopped);
        QCOMPARE(editor.document().frame(), 35);
    }
};

FOOTLIGHT_TEST(PreviewTest)

} // namespace footlight::tests

#include "PreviewTest.moc"
