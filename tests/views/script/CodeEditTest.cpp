#include "model/lingo/editing/Pieces.h"
#include "tests/support/Suite.h"
#include "tests/views/script/ScriptScene.h"
#include "views/script/CodeLines.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QSignalSpy>
#include <QTextLayout>

using namespace footlight;
using namespace footlight::tests;

class CodeEditTest : public QObject {
    Q_OBJECT

    static QString flattened(QString text) { return text.replace(QRegularExpression("\n +"), "\n"); }

private slots:
    /// The marks make and free cursors whenever the gutter's width changes. One that the document has lost track of is
    /// written to after it is freed.
    void noCursorGoesAstrayWhileTheTextIsReplaced()
    {
        views::CodeEdit code(nullptr);
        code.setCode(QString("nothing\n").repeated(2000));
        QList<QTextCursor> made;
        connect(code.document(), &QTextDocument::blockCountChanged, this,
                [&] { made << QTextCursor(code.document()); });
        code.setCode({});
        QVERIFY(!made.isEmpty());
        code.document()->disconnect(this);
        code.changeCode("beep");
        for (QTextCursor& cursor : made)
            cursor.setPosition(4);
        code.changeCode("-- beep");
        for (const QTextCursor& cursor : std::as_const(made))
            QCOMPARE(cursor.position(), 7);
        code.setCode("put 1");
        QCOMPARE(code.textCursor().position(), 0);
    }

    void readsPieces_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("pieces");
        QTest::newRow("handler") << "ON go me" << "k:ON h:go k:me";
        QTest::newRow("dashes") << "x - -1.5e3&\"a--b\" -- \"c\"" << "n:x p:- p:- 1:1.5e3 p:& s:\"a--b\" c:-- \"c\"";
        QTest::newRow("return") << "return RETURN & a.end" << "k:return K:RETURN p:& n:a p:. n:end";
        QTest::newRow("curled") << "é ≠ “a” #b" << "n:é p:≠ s:“a” #:#b";
        QTest::newRow("unclosed") << "a; \"b -- c" << "n:a !:; s:\"b -- c";
        QTest::newRow("continued string") << "\"a \\\nif\" if" << "s:\"a \\ s:if\" k:if";
        QTest::newRow("continued comment") << "-- a \\\nif\nif" << "c:-- a \\ c:if k:if";
        QTest::newRow("continued statement") << "1 \\ -- a\nif" << "1:1 c:-- a k:if";
    }

    void readsPieces()
    {
        QFETCH(QString, source);
        QStringList found;
        lingo::LinePieces read;
        for (const QString& each : source.split('\n')) {
            const std::string line = each.toStdString();
            read = lingo::piecesOf(line, read.carry);
            for (const lingo::Piece& piece : read.pieces)
                found << QString("nkKh1s#pc!").at(static_cast<int>(piece.kind))
                             + (':' + QString::fromUtf8(QByteArrayView(piece.range.in(line))));
        }
        QTEST(found.join(' '), "pieces");
    }

    void colorsSuitTheGroundAndAreNoEdit()
    {
        views::CodeEdit code(nullptr);
        code.setCode("x = \"😀\" & 12");
        const QSignalSpy edited(&code, &views::CodeEdit::edited);
        const auto numberOn = [&](const QColor& ground) {
            code.setPalette(QPalette(ground, ground));
            return code.document()->begin().layout()->formats().constLast();
        };
        QCOMPARE(numberOn(Qt::white).start, 11);
        QVERIFY(numberOn(Qt::white).format.foreground().color().lightness() < 128);
        QVERIFY(numberOn(Qt::black).format.foreground().color().lightness() > 128);
        QVERIFY(edited.isEmpty());
    }

    void indents_data()
    {
        QTest::addColumn<QString>("script");
        QTest::newRow("blocks") << "on a\n  repeat with i = 1 to 2\n    if i then -- why\n      beep\n    else if i > "
                                   "1 then\n      endless = 1\n    else\n      beep\n    end if\n  end repeat\nend\n";
        QTest::newRow("case") << "on a\n  case x of\n    1, 2:\n      y = [#a: 1]\n    #b: beep\n    otherwise\n      "
                                 "beep\n  end case\nend\n";
        QTest::newRow("one line") << "on a\n  if x then beep\n  else beep\n  if y then exit repeat\n  beep\nend\n";
        QTest::newRow("continued") << "on a\n  if x and \\\n    y then\n    beep\n  end if\nend\n";
        QTest::newRow("no end") << "on a\n  beep\non b\n  beep\nend\n";
        QTest::newRow("factory")
            << "macro a\n  beep\nend\nfactory Pen\nmethod mNew ink\n  if ink then\n    beep\n  end if\nend mNew\n";
    }

    /// Both as it is typed and afterwards.
    void indents()
    {
        QFETCH(QString, script);
        const ScriptScene scene("");
        scene.typeIn(flattened(script));
        QCOMPARE(scene.code->code(), script);
        scene.code->changeCode(flattened(script));
        scene.code->reindentAll();
        QCOMPARE(scene.code->code(), script);
    }

    void aFactoryStaysInTheMarginAfterAMethodWithNoEnd()
    {
        const QString script
            = "factory Pen\nmethod mNew\n  beep\nfactory Ink\nmethod mNew\n  beep\non a\n  method b\n  beep\nend";
        const ScriptScene scene(QString(script).replace("  beep", "beep").toStdString());
        scene.code->reindentAll();
        QCOMPARE(scene.code->code(), script);
    }

    void elseGoesWithTheIfThatTheParserGivesIt()
    {
        for (const QString script : {"on a\n  if x then\n    if y then beep\n  else\n    beep\n  end if\nend",
                                     "on a\n  if x then\n    if y then beep\n    else beep\n  end if\nend"}) {
            const ScriptScene scene(flattened(script).toStdString());
            scene.code->selectAll();
            scene.typeIn("\t");
            QCOMPARE(scene.code->code(), script);
        }
    }

    void reindentingLeavesTheLibraryAsItIs()
    {
        views::CodeEdit code(nullptr);
        int count = 0;
        for (QDirIterator files(FOOTLIGHT_SOURCE_DIR "/resources/library", {"*.ls"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext(); ++count) {
            QFile file(files.next());
            QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Text));
            const QString script = QString::fromUtf8(file.readAll());
            code.setCode(script);
            code.reindentAll();
            QCOMPARE(code.code().split('\n'), script.split('\n'));
        }
        QVERIFY(count > 0);
    }

    void commentsToggleInOneStepEach()
    {
        const std::string script = "  if a then\n\n    -- b\n  end if\n";
        ScriptScene scene(script);
        scene.code->selectAll();
        scene.code->toggleComment();
        QCOMPARE(scene.text(), "  -- if a then\n\n  --   -- b\n  -- end if\n");
        scene.code->toggleComment();
        QCOMPARE(scene.text(), script);
        QCOMPARE(scene.steps(), 2);
    }

    void matchesBlocksAndBrackets()
    {
        const ScriptScene scene(
            "on z\nend\non a\n  if f(\"é)\", [1]) then\n    if b then beep\n    beep\n  else\n  end  if\nend\n");
        const auto matched = [&](const char* part) {
            scene.putCaretIn(part);
            QStringList found;
            for (const QTextCursor& each : views::matchesAt(scene.code->textCursor()))
                found << QString("%1@%2:%3")
                             .arg(each.selectedText())
                             .arg(each.blockNumber() + 1)
                             .arg(each.positionInBlock());
            return found.join(' ');
        };
        QCOMPARE(matched("f("), "(@4:7 )@4:17");
        QCOMPARE(matched("beep"), "");
        QCOMPARE(matched("else"), "if@4:4 else@7:6 end  if@8:9");
        QVERIFY(scene.code->goToMatch());
        QCOMPARE(scene.view->currentLine(), 8);
    }
};

FOOTLIGHT_TEST(CodeEditTest)
#include "CodeEditTest.moc"
