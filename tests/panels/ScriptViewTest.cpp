#include "views/script/ScriptView.h"
#include "tests/panels/Bench.h"
#include "tests/support/Suite.h"
#include "views/MessageLog.h"
#include "views/MessageView.h"
#include "views/script/CodeEdit.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QTest>

using namespace footlight;
using namespace footlight::tests;

class ScriptViewTest : public QObject {
    Q_OBJECT

    struct Scene : Bench {
        explicit Scene(const std::string& text)
            : script(addBehavior("Lash", text))
        {
            show(new views::ScriptView(document))->showScript(script);
            code = find<views::CodeEdit>("scriptText");
        }
        std::string text() const { return std::string(movie().member(script)->script->contents()); }

        MemberId script;
        views::CodeEdit* code;
    };

private slots:
    void typingIndentsAndJoinsTheOneHistory()
    {
        Scene scene("");
        QTest::keyClicks(scene.code, "on mouseUp");
        QTest::keyClick(scene.code, Qt::Key_Return);
        QTest::keyClicks(scene.code, "beep");
        scene.document.undo();
        QCOMPARE(scene.code->code(), "");
        while (scene.document.history().canRedo())
            scene.document.redo();
        QCOMPARE(scene.text(), "on mouseUp\n  beep");
        QCOMPARE(scene.code->code(), "on mouseUp\n  beep");
    }

    void pasteTakesAnyLineEnds()
    {
        Scene scene("");
        QGuiApplication::clipboard()->setText(QStringLiteral("on a\r\n\u00a0put \"¬\"\rend\u2028"));
        scene.code->paste();
        QCOMPARE(scene.text(), "on a\n put \"¬\"\nend\n");
        QCOMPARE(scene.steps(), 1);
    }

    void clickOnAnErrorGoesToItsLine()
    {
        Scene scene("on a\n  put 1\n  x = = 2\nend\n");
        auto* problems = scene.find<views::MessageLog>("scriptProblems");
        QTRY_VERIFY(problems->toPlainText().startsWith("Line 3:"));
        QTest::mouseClick(problems->viewport(), Qt::LeftButton, {}, {20, 10});
        QCOMPARE(scene.code->textCursor().blockNumber(), 2);
    }

    void messagesKeepTheNewestLinesAndTheirPlaces()
    {
        Bench bench;
        auto* messages = bench.show(new views::MessageView);
        auto* log = bench.find<views::MessageLog>("messageLog");
        for (int line = 0; line < 3 * views::MessageLog::maxLines; ++line)
            messages->addOutput(QString::number(line));
        messages->addDiagnostic({.message = "<b>wrong", .line = 7, .member = {3}});
        QTRY_VERIFY(log->toPlainText().endsWith("<b>wrong"));
        QCOMPARE(log->blockCount(), views::MessageLog::maxLines);
        int asked = 0;
        connect(messages, &views::MessageView::scriptRequested, this, [&](MemberId, int line) { asked = line; });
        log->moveCursor(QTextCursor::End);
        QTest::keyClick(log, Qt::Key_Return);
        QCOMPARE(asked, 7);
    }
};

FOOTLIGHT_TEST(ScriptViewTest)
#include "ScriptViewTest.moc"
