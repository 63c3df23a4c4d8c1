#include "model/director/Decompiler.h"
#include "tests/model/director/DirectorFile.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace footlight::tests {

/// Lingo from bytecode. The expected scripts are model-labelled.
class CompiledFilesTest : public QObject {
    Q_OBJECT

    static director::Imported imported(int version, const StoredCode& code, const std::string& text = {})
    {
        DirectorFile file(version);
        file.members() = {{1, storedScript("Game", text, 3)}};
        file.members()[1].code = code;
        return file.import();
    }

    static QString scriptOf(const director::Imported& imported)
    {
        return QString::fromUtf8(QByteArrayView(imported.movie.memberAt({1, 1})->script->contents()));
    }

private slots:
    void recovers_data()
    {
        QTest::addColumn<int>("version");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("lingo"); // With a bar for each new line.
        const QString sum = "1 parameter:a + 3 * 4 5 - - setLocal:x";
        QTest::newRow("brackets only where needed") << 8 << sum << "x = (1 + a) * 3 - (4 - 5)";
        QTest::newRow("the same in Director 4") << 4 << sum << "set x = (1 + a) * 3 - (4 - 5)";
        QTest::newRow("the same in MX 2004") << 10 << sum << "x = (1 + a) * 3 - (4 - 5)";
        QTest::newRow("two minus signs are no comment") << 8 << "-3 negate setLocal:x" << "x = -(-3)";
        const QString property = "parameter:a parameter:a dot:size setDot:width";
        QTest::newRow("dots") << 8 << property << "a.width = a.size";
        QTest::newRow("no dots") << 6 << property << "set the width of a to the size of a";
        QTest::newRow("a global is declared") << 8 << "global:g 1 + setGlobal:g" << "global g|g = g + 1";
        QTest::newRow("lists") << 8 << "symbol:k 'b of:1 list of:2 propList do:1 call:put" << "put [#k: [\"b\"]]";
        QTest::newRow("a quote in a string") << 8 << "'a\"b setLocal:x" << "x = \"a\" & QUOTE & \"b\"";
        QTest::newRow("an index") << 8 << "parameter:a 2 of:2 method:getAt setLocal:x" << "x = a[2]";
        QTest::newRow("chunks") << 6 << "2 4 1 0 0 0 0 0 parameter:a chunk setLocal:x"
                                << "set x = char 2 to 4 of word 1 of a";
        QTest::newRow("a sprite's property") << 6 << "3 10 13 setNumbered:6" << "set the locH of sprite 3 to 10";
        QTest::newRow("else if")
            << 8 << "parameter:a unless:b 1 setLocal:x jump:z b: 0 unless:c 2 setLocal:x jump:z c: 3 setLocal:x z:"
            << "if a then|  x = 1|else if 0 then|  x = 2|else|  x = 3|end if";
        QTest::newRow("repeat while") << 8 << "t: parameter:a unless:z 1 unless:n jump:z n: 2 setLocal:x back:t z:"
                                      << "repeat while a|  if 1 then|    exit repeat|  end if|  x = 2|end repeat";
        QTest::newRow("repeat down")
            << 8 << "9 setLocal:i t: local:i 1 >= unless:z do:0 call:beep -1 local:i + setLocal:i back:t z:"
            << "repeat with i = 9 down to 1|  beep()|end repeat";
        QTest::newRow("repeat in") << 8
                                   << "parameter:a peek:0 of:1 call:count 1 t: peek:0 peek:2 <= unless:z peek:2 peek:1 "
                                      "of:2 call:getAt setLocal:x local:x do:1 call:put 1 + back:t z: discard:3"
                                   << "repeat with x in a|  put x|end repeat";
        QTest::newRow("case") << 8
                              << "parameter:a peek:0 1 <> unless:y peek:0 2 = unless:n y: 5 setLocal:x jump:z "
                                 "n: 6 setLocal:x z: discard:1"
                              << "case a of|  1, 2:|    x = 5|  otherwise:|    x = 6|end case";
        QTest::newRow("tell") << 8 << "the:stage tell 1 setLocal:x endTell" << "tell the stage|  x = 1|end tell";
    }

    void recovers()
    {
        QFETCH(int, version);
        QFETCH(QString, code);
        QFETCH(QString, lingo);
        QCOMPARE(scriptOf(imported(version, {{}, {{"work a", code}}})),
                 "on work a\n  " + lingo.replace('|', "\n  ") + "\nend\n");
    }

    void theReportSaysThatTheRightsStayWithTheAuthors()
    {
        const director::Imported whole = imported(8, {{"pSize"}, {{"size me", "property:pSize do:1 call:return"}}});
        QCOMPARE(scriptOf(whole), "property pSize\n\non size me\n  return pSize\nend\n");
        QVERIFY(reportOf(whole).contains("recovered"));
        QVERIFY(reportOf(whole).contains("rights"));
    }

    void textThatCompilesIsKeptAndTextThatDoesNotFallsBackOnTheCode()
    {
        const StoredCode code{{}, {{"good", "1 do:1 call:put"}, {"bad", "2 do:1 call:put"}}};
        QCOMPARE(scriptOf(imported(8, code, "on good -- Kept\rput 1\rend")), "on good -- Kept\nput 1\nend");
        const QString mended = scriptOf(imported(8, code, "on good\rput 1\rend\ron bad\rput 2 +* (\rend"));
        QVERIFY2(mended.startsWith("on good\nput 1\nend\n-- on bad\n-- put 2 +* (\n"), qPrintable(mended));
        QVERIFY2(mended.endsWith("\non bad\n  put 2\nend\n"), qPrintable(mended));
    }

    void aHandlerThatCannotBeReadIsNamedAndSparesTheRest_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("cause");
        QTest::newRow("unknown") << "unknown" << "instruction 63 is unknown";
        QTest::newRow("too few values") << "1 +" << "an instruction lacks a value";
        QTest::newRow("a tangle") << "1 unless:z t: 2 setLocal:x z: back:t" << "its jumps make no if, repeat or case";
        QTest::newRow("too deep") << QString("1 unless:z ").repeated(director::deepestCompiledBlock) + "z:"
                                  << "the limit of 500 blocks";
    }

    void aHandlerThatCannotBeReadIsNamedAndSparesTheRest()
    {
        QFETCH(QString, code);
        QFETCH(QString, cause);
        const director::Imported partly = imported(8, {{}, {{"bad", code}, {"good", "1 do:1 call:put"}}});
        QVERIFY(reportOf(partly).contains("“bad” could not be recovered"));
        QVERIFY2(reportOf(partly).contains(cause), qPrintable(reportOf(partly)));
        QVERIFY(scriptOf(partly).endsWith("on good\n  put 1\nend\n"));
    }
};

FOOTLIGHT_TEST(CompiledFilesTest)

} // namespace footlight::tests

#include "CompiledFilesTest.moc"
