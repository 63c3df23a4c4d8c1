#include "model/base/Encoding.h"
#include "tests/support/BareVm.h"
#include "tests/support/Suite.h"

#include <QStringEncoder>
#include <QTest>

namespace footlight::tests {

class SyntaxTest : public QObject {
    Q_OBJECT

    static QStringList problemsIn(const QString& source)
    {
        BareVm lingo;
        lingo.load(source.toStdString());
        QStringList problems;
        for (const Diagnostic& problem : lingo.diagnostics)
            problems << QString::fromStdString(toString(problem));
        return problems;
    }

private slots:
    void namesThePlaceAndCause_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("start");
        const auto row = [](const char* name, const QString& source, const char* start) {
            QTest::newRow(name) << source << start;
        };
        row("open string", "on a\n  put \"größe\" & \"x\nend", ":2:17: error: This string has no closing quote");
        row("no then", "on a\nif 1\nbeep\nend if\nend", ":2:5: error: Expected “then”");
        row("no end if", "on a\n  if 1 then\nbeep\nend", ":2:3: error: This “if” has no “end if”.");
        row("no end repeat", "on a\nif 1 then\nrepeat while 1\nend if\nend", ":3:1: error: This “repeat” has no");
        row("stray end if", "on a\nbeep\nend if\nend", ":3:1: error: This “end if” has no “if”");
        row("double equals", "on a\nif 1 == 2 then beep\nend", ":2:6: error: Lingo compares with a single");
        row("run together", "on mouseDown sendSprite(6, #lash) end",
            ":1:14: error: “sendSprite” seems to start a statement");
        row("exit repeat", "on a\nexit repeat\nend", ":2:1: error: “exit repeat” is not inside");
        row("stored in a call", "on a\nf(1) = 2\nend", ":2:1: error: A value cannot be stored");
        row("factory", "factory Pen\nmethod mNew\nmethod mDraw x, 3", ":3:17: error: Expected the name of a parameter");
        row("unset", "on a\n  put mouseH2\nend", ":2:7: warning: “mouseH2” is never given a value");
        row("brackets", "on a\nput " + QString(5000, '(') + "\nend", ":2:");
        row("long sum", "on a\nput 1" + QString(" + 1").repeated(5000) + "\nend",
            ":2:4003: error: This expression has more than 1000");
        row("size", QString(5 << 20, ' '), ":1:1: error: This script is larger than 4 MB.");
    }
    void namesThePlaceAndCause()
    {
        QFETCH(QString, source);
        QFETCH(QString, start);
        const QStringList problems = problemsIn(source);
        QCOMPARE(problems.value(0).left(start.size()), start);
        QCOMPARE(problems.size(), 1);
    }

    void goesOnAfterAnError()
    {
        QStringList lines;
        for (const QString& problem : problemsIn("on a\nx = \nif 1 + then\ny = ]\nend if\nend\non b\nput (1\nend"))
            lines << problem.section(':', 1, 1);
        QCOMPARE(lines, QStringList({"2", "3", "4", "8"}));
    }

    void refusesDeepBlocksWithoutCrashing()
    {
        QVERIFY(
            problemsIn("on a\n" + QString("if 1 then\n").repeated(100'000)).join(' ').contains("nested more than 200"));
    }

    void takesLongListsAndJoins()
    {
        BareVm lingo;
        const QString source = "on a\nput [" + QString("[1], ").repeated(50'000) + "2].count + length(1"
                               + QString(" & 1").repeated(9999) + ")\nend";
        const lingo::Script* script = lingo.load(source.toStdString());
        QVERIFY(script);
        lingo.vm.call({&script->handlers.front(), script->self}, {});
        lingo.finish(1000);
        QCOMPARE(lingo.output, std::vector<std::string>{"-- 60001"});
    }

    void readsAlikeHoweverItWasSaved_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString text = "on a\n  put \"bär é\" & ¬\n  1\nend\n";
        const auto encoded = [&](QStringEncoder::Encoding encoding, QStringEncoder::Flag flag) {
            return QByteArray(QStringEncoder(encoding, flag).encode(text));
        };
        QTest::newRow("UTF-8") << text.toUtf8();
        QTest::newRow("UTF-8 with a mark") << encoded(QStringEncoder::Utf8, QStringEncoder::Flag::WriteBom);
        QTest::newRow("UTF-16") << encoded(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QTest::newRow("UTF-16 big-endian, unmarked") << encoded(QStringEncoder::Utf16BE, QStringEncoder::Flag::Default);
        QTest::newRow("Windows-1252") << text.toLatin1().replace("\n", "\r\n");
        QTest::newRow("Mac Roman") << QByteArray("on a\r  put \"b\x8ar \x8e\" & \xc2\r  1\rend");
        QTest::newRow("Mac Roman with LF") << QByteArray("on a\n  put \"b\x8ar \x8e\" & \xc2\n  1\nend");
        QTest::newRow("web page") << QString(text).replace(' ', QChar::Nbsp).toUtf8();
        QTest::newRow("web page in Windows-1252") << QString(text).replace(' ', QChar::Nbsp).toLatin1();
    }
    void readsAlikeHoweverItWasSaved()
    {
        QFETCH(QByteArray, bytes);
        BareVm lingo;
        const lingo::Script* script = lingo.load(decodeText(bytes.toStdString()));
        QVERIFY(script);
        lingo.vm.call({&script->handlers.front(), script->self}, {});
        lingo.finish(1);
        QCOMPARE(lingo.output, std::vector<std::string>{"-- \"bär é1\""});
    }
};

FOOTLIGHT_TEST(SyntaxTest)

} // namespace footlight::tests

#include "SyntaxTest.moc"
